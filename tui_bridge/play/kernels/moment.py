"""What everyone at the table knows when a card is about to be played."""

from typing import Any, NamedTuple

from tui_bridge.support.compiled.jit import inlined, step

PACK = 0x7FFC_7FFC_7FFC_7FFC
NO_TRUMP = 4
DECLARER, LEADER, DUMMY = 0, 1, 2
"""Seats are counted clockwise from declarer."""

OPENING_LEAD, LEAD, FOLLOW, VOID = 0, 1, 2, 3
DECLARING = 3
"""Added to the last three for declarer's side."""
KINDS = 7


class Board(NamedTuple):
    trump: int
    level: int
    is_doubled: int
    dummy: int
    """As dealt."""
    seats: Any
    """Who played each card, and who is to play."""
    cards: Any
    expected: Any
    """By seat: the four lengths and the points that the auction suggests."""


BOARD = "Tuple((i8, i8, i8, i8, i1[::1], i1[::1], f4[:, ::1]))"
"""A `Board` in a kernel's signature."""


class Moment(NamedTuple):
    turn: int
    seat: int
    live: int
    """The cards in the hands and in the open trick."""
    gone: int
    """The cards played."""
    dummy: int
    """What can be seen of it."""
    led: int
    """A suit, or -1."""
    best: int
    winner: int
    tricks_lost: int
    """By declarer."""


@inlined
def suit_cards(suit: int) -> int:
    return 0x7FFC << (16 * suit) if 0 <= suit < NO_TRUMP else 0


@inlined
def beats(card: int, best: int, trump: int) -> bool:
    return card > best if (card >> 4) == (best >> 4) else (card >> 4) == trump


@step
def moment_at(board: Board, turn: int) -> Moment:
    start, live, gone, lost = turn & ~3, PACK, 0, 0
    best, winner = 0, 0
    for earlier in range(turn):
        card = board.cards[earlier]
        gone |= 1 << card
        if earlier % 4 == 3:
            live &= ~gone
            lost += board.seats[earlier + 1] % 2
        if earlier == start or (earlier > start and beats(card, best, board.trump)):
            best, winner = card, board.seats[earlier]
    led = board.cards[start] >> 4 if turn > start else -1
    dummy = board.dummy & ~gone if turn else 0
    return Moment(turn, board.seats[turn], live, gone, dummy, led, best, winner, lost)


@inlined
def chooser_of(seat: int) -> int:
    """Whose closed hand bears on a seat's card."""
    return DECLARER if seat == DUMMY else seat


@inlined
def playing_hand(moment: Moment, closed: int) -> int:
    """What the seat to play holds, given the chooser's hand as dealt."""
    return moment.dummy if moment.seat == DUMMY else closed & ~moment.gone


@inlined
def legal_cards(moment: Moment, closed: int) -> int:
    hand = playing_hand(moment, closed)
    return (hand & suit_cards(moment.led)) or hand


@inlined
def kind_of(moment: Moment, suit: int) -> int:
    """The kind of turn at which a card of this suit would be played."""
    if moment.turn == 0:
        return OPENING_LEAD
    kind = LEAD if moment.led < 0 else FOLLOW if suit == moment.led else VOID
    return kind + DECLARING * (moment.seat % 2 == 0)
