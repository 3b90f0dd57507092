"""The raw material: random endings, and full deals with a likely strain. South declares."""

from dataclasses import replace
from functools import cache

from tui_bridge.game import (
    BRIDGE,
    SEATS,
    SUITS,
    Card,
    Deal,
    Game,
    Hand,
    Position,
    Strain,
    Suit,
    Turn,
)
from tui_bridge.game.cards import TWO
from tui_bridge.game.position import winning_turn
from tui_bridge.study.composer.dice import Dice
from tui_bridge.study.composer.moulds import mould
from tui_bridge.study.composer.order import Order
from tui_bridge.study.themes import KILLING_LEAD
from tui_bridge.study.themes.catalogue import CATALOGUE

NORTH, EAST, SOUTH, WEST = SEATS
_GAME_POINTS = 23
_TALON = 2


def pick_strain(order: Order, dice: Dice) -> Strain:
    """The strain of an ending. A full deal is given the one that suits it."""
    if order.kind.is_misere:
        return Strain.MISERE
    needs_trumps = order.theme and CATALOGUE[order.theme].needs_trumps
    return dice.pick([*map(Strain, SUITS), *([] if needs_trumps else [Strain.NO_TRUMP] * 3)])


def draw(order: Order, strain: Strain, dice: Dice) -> Position:
    if order.is_full_deal and order.game is BRIDGE:
        return Position.start(*_bridge_deal(dice), WEST, SOUTH)
    if order.is_full_deal:
        deal, strain = _preferans_deal(order, dice)
    else:
        deal = _ending(order, strain, dice)
    leaders = deal.seats
    if order.theme == KILLING_LEAD:
        leaders = (EAST, WEST)
    elif not (order.mid_trick or order.is_full_deal):
        leaders = tuple(seat for seat in leaders if seat.is_north_south != order.kind.is_defence)
    return Position.start(deal, strain, dice.pick(leaders), SOUTH)


def varied(opening: Position, dice: Dice) -> Position:
    """The same position with two cards changing hands.

    A full deal keeps its shapes, and with them its strain.
    """
    deal = opening.deal
    one, other = dice.shuffled(deal.seats)[:2]
    given = dice.pick(list(deal[one]))
    offered = deal[other].suit(given.suit) if deal.size == deal.game.hand_size else deal[other]
    if not offered:
        return opening
    taken = dice.pick(list(offered))
    deal = deal.with_hand(one, deal[one].without(given).with_card(taken))
    deal = deal.with_hand(other, deal[other].without(taken).with_card(given))
    return Position.start(deal, opening.strain, opening.to_play, SOUTH)


def with_a_trick_more(ending: Position, dice: Dice) -> Position | None:
    """The ending with a card more in each hand: a trick that the side on lead can play first.

    None if a suit would outgrow the pack.
    """
    deal, trick = ending.deal, _some_trick(ending, dice)
    hands = dict.fromkeys(deal.seats, Hand())
    for suit in SUITS:
        old = [Turn(seat, card) for seat in deal.seats for card in deal[seat].suit(suit)]
        new = [turn for turn in trick if turn.card.suit is suit]
        if len(old) + len(new) > len(deal.game.pack.suit(suit)):
            return None
        for pile in (old, new):
            pile.sort(key=lambda turn: turn.card)
        # The new cards go anywhere among the old, and each pile keeps its own order.
        piles = dice.shuffled([old] * len(old) + [new] * len(new)) if new else [old] * len(old)
        for pile, card in zip(piles, _plain_ranks(deal.game, suit, len(piles)), strict=True):
            seat = pile.pop().seat
            hands[seat] = hands[seat].with_card(card)
    return Position.start(Deal.of(hands, absent=deal.absent), ending.strain, trick[0].seat, SOUTH)


def _some_trick(ending: Position, dice: Dice) -> list[Turn]:
    """One that the side on lead wins. Its ranks only tell how the cards compare."""
    side = ending.objective.side_of(ending.to_play)
    while True:
        seat, led = dice.pick(side), dice.pick(SUITS)
        turns: list[Turn] = []
        for rank in dice.shuffled(range(TWO, TWO + ending.game.players)):
            follows = not turns or ending.hands[seat].suit(led) or dice.share() < 0.5
            turns.append(Turn(seat, Card.of(led if follows else dice.pick(SUITS), rank)))
            seat = ending.deal.after(seat)
        if winning_turn(tuple(turns), ending.strain.trump).seat in side:
            return turns


def _seated(game: Game, hands: list[Hand]) -> Deal:
    """South has the first hand."""
    if game is BRIDGE:
        return Deal.of(dict(zip((SOUTH, WEST, NORTH, EAST), hands, strict=True)))
    return Deal.of(dict(zip((SOUTH, WEST, EAST), hands, strict=True)), absent=NORTH)


def _shared_out(cards: list[Card], sizes: list[int]) -> list[Hand]:
    pack = iter(cards)
    return [Hand.of(next(pack) for _ in range(size)) for size in sizes]


def _ending(order: Order, strain: Strain, dice: Dice) -> Deal:
    given, pack = mould(order, strain, dice)
    cards = _low_first(pack, dice, spread=24) if order.kind.is_misere else dice.shuffled(pack)
    cards[order.cards :] = dice.shuffled(cards[order.cards :])
    dealt = _shared_out(cards, [order.cards - len(hand) for hand in given])
    hands = [one | other for one, other in zip(given, dealt, strict=True)]
    return _with_plain_ranks(_seated(order.game, hands))


def _with_plain_ranks(deal: Deal) -> Deal:
    names: dict[Card, Card] = {}
    for suit in SUITS:
        cards = deal.cards.suit(suit)
        names |= zip(cards, _plain_ranks(deal.game, suit, len(cards)), strict=True)
    hands = (hand and Hand.of(names[card] for card in hand) for hand in deal.hands)
    return replace(deal, hands=tuple(hands))


@cache
def _plain_ranks(game: Game, suit: Suit, count: int) -> list[Card]:
    """The upper half from the ace down and the rest from the bottom up, which is easy to read."""
    pack, low = list(game.pack.suit(suit)), count // 2
    return pack[: count - low] + pack[len(pack) - low :]


def _low_first(pack: Hand, dice: Dice, spread: int) -> list[Card]:
    """A shuffle that favours the first hand with low cards, as a misère bidder's is."""
    return sorted(pack, key=lambda card: card.rank + spread * dice.share())


def _bridge_deal(dice: Dice) -> tuple[Deal, Strain]:
    """North-South have about the values for game, and play in their fit or else in no trump."""
    while True:
        south, west, north, east = _shared_out(dice.shuffled(BRIDGE.pack), [13] * 4)
        if (south | north).hcp >= _GAME_POINTS:
            break
    strain = _bridge_strain(south, north)
    trump = strain.trump
    north, south = sorted((north, south), key=lambda h: (len(h.suit(trump)) if trump else 0, h.hcp))
    return _seated(BRIDGE, [south, west, north, east]), strain


def _bridge_strain(south: Hand, north: Hand) -> Strain:
    fits = (south | north).lengths
    major, minor = (max(pair, key=fits.__getitem__) for pair in (SUITS[:2], SUITS[2:]))
    if fits[major] >= 8:
        return Strain(major)
    has_shortness = min(*south.lengths, *north.lengths) <= 1
    return Strain(minor) if fits[minor] >= 9 and has_shortness else Strain.NO_TRUMP


def _preferans_deal(order: Order, dice: Dice) -> tuple[Deal, Strain]:
    """South has taken the talon and put away two cards."""
    game, size = order.game, order.cards
    if order.kind.is_misere:
        cards = _low_first(game.pack, dice, spread=14)
        taken, rest = cards[: size + _TALON], dice.shuffled(cards[size + _TALON :])
        kept = Hand.of(sorted(taken, key=lambda card: card.rank)[:size])
        return _seated(game, [kept, *_shared_out(rest, [size, size])]), Strain.MISERE
    *hands, talon = _shared_out(dice.shuffled(game.pack), [size] * 3 + [_TALON])
    hands.sort(key=lambda hand: hand.hcp + 3 * max(hand.lengths), reverse=True)
    south = hands[0] | talon
    trump = max(SUITS, key=lambda suit: (len(south.suit(suit)), south.suit(suit).hcp))
    worth = {c: (c.suit is trump, c.rank + len(south.suit(c.suit))) for c in south}
    hands[0] = Hand.of(sorted(south, key=worth.__getitem__)[_TALON:])
    return _seated(game, hands), Strain(trump) if len(south.suit(trump)) > 3 else Strain.NO_TRUMP
