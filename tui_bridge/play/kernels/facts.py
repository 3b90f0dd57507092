"""What the card network is told about one suit at one turn: numbers of rows in its first layer.

*Open* facts are known to the whole table, so they are the same in every layout. *Closed* facts
depend on the chooser's hand. A list of facts starts with its length and its next unused row.
"""

from typing import Any

from tui_bridge.play.kernels.fit import holding_of, points_of
from tui_bridge.play.kernels.moment import (
    DUMMY,
    KINDS,
    NO_TRUMP,
    Board,
    Moment,
    beats,
    kind_of,
    playing_hand,
    suit_cards,
)
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import count, highest_index, lowest_index

LENGTH, NEXT_ROW, FIRST_FACT = 0, 1, 2
ROOM = 96


@inlined
def begin(facts: Any, row: int) -> None:
    facts[LENGTH], facts[NEXT_ROW] = 0, row


@step
def note(facts: Any, value: int, values: int, group: int, groups: int) -> None:
    """One fact, with rows of its own in each group. A value is held within its range."""
    row = facts[NEXT_ROW] + group * values + max(0, min(value, values - 1))
    facts[FIRST_FACT + facts[LENGTH]] = row
    facts[LENGTH] += 1
    facts[NEXT_ROW] += values * groups


@inlined
def cards_above(live: int, rank: int) -> int:
    return count(live >> (rank + 1))


@step
def _note_cards(facts: Any, holding: int, live: int, group: int, groups: int) -> None:
    """A fact for each card of a holding: how many of the `live` ones are higher."""
    first = facts[NEXT_ROW]
    while holding:
        facts[NEXT_ROW] = first
        note(facts, cards_above(live, lowest_index(holding)), 13, group, groups)
        holding &= holding - 1
    facts[NEXT_ROW] = first + 13 * groups


@inlined
def _suit_role(board: Board, suit: int) -> int:
    return 0 if board.trump == NO_TRUMP else 1 if suit == board.trump else 2


@step
def open_facts(facts: Any, board: Board, moment: Moment, suit: int) -> None:
    kind, role, live = kind_of(moment, suit), _suit_role(board, suit), holding_of(moment.live, suit)
    note(facts, 4 * moment.seat + moment.turn % 4, 16, 3 * kind + role, 3 * KINDS)
    note(facts, moment.turn // 4, 12, kind, KINDS)
    note(facts, 2 * (board.level - 1) + (role == 0), 14, kind, KINDS)
    note(facts, 2 * board.is_doubled + (suit < 2), 4, kind, KINDS)
    note(facts, 8 - board.level - moment.tricks_lost, 6, kind, KINDS)
    note(facts, count(live), 14, kind, KINDS)
    dummy, trumps = holding_of(moment.dummy, suit), suit_cards(board.trump)
    _note_cards(facts, dummy, live, moment.seat, 4)
    note(facts, count(dummy), 7, 3 * moment.seat + role, 12)
    note(facts, count(moment.dummy & trumps), 6, kind, KINDS)
    _trick_facts(facts, board, moment, suit)
    _suit_story(facts, board, moment, suit)
    for steps in range(4):
        _seat_facts(facts, board, moment, suit, (moment.seat + steps) % 4)


@step
def _trick_facts(facts: Any, board: Board, moment: Moment, suit: int) -> None:
    place, side, live = moment.turn % 4, moment.seat % 2, holding_of(moment.live, suit)
    for back in range(1, 4):
        card = board.cards[moment.turn - back] if back <= place else -1
        is_of_suit = (card >> 4) == suit
        note(facts, 1 + cards_above(live, card & 15) if is_of_suit else 0, 12, side, 2)
        note(facts, card & 15 if is_of_suit else 0, 15, side, 2)
    is_ruffed, winner = (moment.best >> 4) != moment.led, (moment.seat - moment.winner) % 4
    note(facts, 2 * winner + is_ruffed if place else 0, 8, kind_of(moment, suit), KINDS)
    higher = cards_above(holding_of(moment.live, moment.best >> 4), moment.best & 15)
    is_partners = place > 0 and winner == 2
    note(facts, 1 + higher if is_partners else 0, 6, kind_of(moment, suit), KINDS)


@step
def _suit_story(facts: Any, board: Board, moment: Moment, suit: int) -> None:
    """Who has led the suit, who has thrown it away, and partner's first card in it."""
    ours = theirs = thrown = first_led = last_led = partners_card = partners_way = 0
    for turn in range(moment.turn):
        card, steps = board.cards[turn], (board.seats[turn] - moment.seat) % 4
        is_discard = (board.cards[turn & ~3] >> 4) != suit
        if (card >> 4) != suit:
            continue
        if turn % 4 == 0 and turn < (moment.turn & ~3):
            ours, theirs = ours + (steps % 2 == 0), theirs + steps % 2
            first_led = first_led or 1 + steps + 4 * (turn == 0)
            last_led = 1 + steps if turn + 4 == (moment.turn & ~3) else 0
        thrown += is_discard and steps == 0
        if steps == 2 and not partners_card:
            partners_card, partners_way = card & 15, 2 if is_discard else min(turn % 4, 1)
    kind = kind_of(moment, suit)
    note(facts, 3 * min(ours, 2) + min(theirs, 2), 9, kind, KINDS)
    note(facts, first_led, 9, kind, KINDS)
    note(facts, last_led, 5, kind, KINDS)
    note(facts, thrown, 3, kind, KINDS)
    note(facts, partners_card if moment.seat % 2 else 0, 15, partners_way, 3)


@step
def _seat_facts(facts: Any, board: Board, moment: Moment, suit: int, seat: int) -> None:
    """What a seat is likely to have left, by the auction and the play."""
    played = lacks = 0
    for turn in range(moment.turn):
        if board.seats[turn] == seat:
            led = board.cards[turn & ~3] >> 4
            played |= 1 << board.cards[turn]
            lacks |= ((board.cards[turn] >> 4) != led) << led
    side = 1 + moment.seat % 2 if moment.turn else 0
    length = board.expected[seat, suit] - count(holding_of(played, suit))
    note(facts, int(2 * length + 2), 15, side, 3)
    note(facts, int(board.expected[seat, 4] - points_of(played)) // 2, 11, side, 3)
    note(facts, ((lacks >> suit) & 1) + 2 * ((lacks >> board.trump) & 1), 4, side, 3)


@step
def closed_facts(facts: Any, board: Board, moment: Moment, suit: int, closed: int) -> None:
    """`closed` is the chooser's hand as dealt."""
    kind, role, live = kind_of(moment, suit), _suit_role(board, suit), holding_of(moment.live, suit)
    hand, trumps, side = closed & ~moment.gone, suit_cards(board.trump), moment.seat % 2
    holding, dummy = holding_of(hand, suit), holding_of(moment.dummy, suit)
    turn_kind = 2 * kind + (moment.seat >= DUMMY)
    _note_cards(facts, holding, live, turn_kind, 2 * KINDS)
    _note_cards(facts, holding & 0x7F00, 0x7FFC, kind, KINDS)
    note(facts, _top_owners(live, holding, dummy), 81, turn_kind, 2 * KINDS)
    note(facts, count(holding), 8, 3 * turn_kind + role, 6 * KINDS)
    note(facts, count(holding_of(closed, suit)), 8, kind, KINDS)
    note(facts, count(holding), 7, 7 * side + min(count(dummy), 6), 14)
    note(facts, points_of(closed) // 2, 11, kind, KINDS)
    note(facts, count(hand & trumps), 7, kind, KINDS)
    note(facts, count(trumps & ~(moment.gone | hand | moment.dummy)), 8, kind, KINDS)
    note(facts, count(trumps & moment.live & _top_cards(moment.live, hand)), 4, kind, KINDS)
    ours = hand if side else hand | moment.dummy
    winners = count(_top_cards(moment.live, ours))
    note(facts, 13 - moment.turn // 4 - winners, 11, kind, KINDS)
    note(facts, _winning_cards(board, moment, suit, closed), 4, 4 * side + moment.turn % 4, 8)


@inlined
def _top_owners(live: int, holding: int, dummy: int) -> int:
    """Who has each of the four highest cards: the chooser, dummy, or neither."""
    owners = 0
    for _ in range(4):
        top = 1 << highest_index(live | 1)
        owners = 3 * owners + (1 if holding & top else 2 if dummy & top else 0)
        live &= ~top
    return owners


@inlined
def _top_cards(live: int, cards: int) -> int:
    """Those of `cards` that no other live card beats in its suit."""
    top = 0
    for suit in range(4):
        others = holding_of(live & ~cards, suit) | 1
        top |= (holding_of(cards, suit) & -(1 << highest_index(others))) << (16 * suit)
    return top


@inlined
def _winning_cards(board: Board, moment: Moment, suit: int, closed: int) -> int:
    holding, winning = holding_of(playing_hand(moment, closed), suit), 0
    while holding and moment.led >= 0:
        winning += beats(16 * suit + lowest_index(holding), moment.best, board.trump)
        holding &= holding - 1
    return winning


OUTPUTS = 48


@inlined
def outputs_of(board: Board, moment: Moment, hand: int, card: int) -> tuple[int, ...]:
    """The outputs of the card's suit whose sum rates it, each for one way to describe it."""
    suit, rank = card >> 4, card & 15
    live, holding = holding_of(moment.live, suit), holding_of(hand, suit)
    lower, higher = holding & ((1 << rank) - 1), holding >> (rank + 1)
    below, above = live & ((1 << rank) - 1), live >> (rank + 1)
    touches_lower = lower > 0 and highest_index(lower | 1) == highest_index(below | 1)
    touches_higher = higher > 0 and (higher & -higher) == (above & -above)
    wins = moment.led >= 0 and beats(card, moment.best, board.trump)
    lower_wins = lower > 0 and beats(16 * suit + highest_index(lower | 1), moment.best, board.trump)
    return (
        count(above),
        13 + rank - 2,
        26 + min(count(lower), 4),
        31 + min(count(higher), 5),
        37 + 2 * touches_lower + touches_higher,
        41 + wins + (wins and lower_wins),
    )
