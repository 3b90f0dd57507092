"""The plays that come to mind first. They are read off the cards and never ask the solver."""

from collections.abc import Iterator

from tui_bridge.game import SUITS, Card, Hand, Position, Suit
from tui_bridge.game.cards import JACK
from tui_bridge.study.goal import Choice
from tui_bridge.study.reading import (
    best_so_far,
    holds_the_trick,
    is_master,
    opposing_cards,
    partners_hand,
    takes_the_lead,
    top,
)


def obvious_choices(position: Position) -> list[Choice]:
    """The mover's obvious choices, the most natural first."""
    if position.objective.avoids_tricks:
        cards = _misere_follows(position) if position.trick else _misere_leads(position)
    else:
        cards = _follows(position) if position.trick else _leads(position)
    choice_of = {card: choice for choice in position.sequences() for card in choice}
    return list(dict.fromkeys(choice_of[card] for card in cards))


def most_natural(position: Position, choices: list[Choice]) -> Choice:
    """The first obvious one of some choices, or else the lowest."""
    if len(choices) == 1:
        return choices[0]
    obvious = (choice for choice in obvious_choices(position) if choice in choices)
    return next(obvious, None) or min(choices, key=lambda choice: choice[-1].rank)


def natural_card(position: Position, choices: list[Choice]) -> Card:
    """Of the most natural choice, as at the table: its top to lead and its lowest to follow."""
    choice = most_natural(position, choices)
    return choice[-1] if position.trick else choice[0]


def _holdings(hand: Hand) -> list[list[Card]]:
    """The suits held, the longest first, each from its top."""
    return sorted(filter(None, (list(hand.suit(suit)) for suit in SUITS)), key=len, reverse=True)


def _leads(position: Position) -> Iterator[Card]:
    seat = position.to_play
    holdings = _holdings(position.hands[seat])
    is_defender = position.declarer and not position.objective.are_allies(seat, position.declarer)
    if is_defender and position.tricks_left == position.game.hand_size:
        yield from _book_leads(holdings, position.strain.trump)
    yield from (cards[0] for cards in holdings if is_master(position, seat, cards[0]))
    for cards in holdings:
        yield from _leads_to_partner(position, cards)
    yield from (cards[-1] for cards in holdings if _partner_ruffs(position, cards[0].suit))
    yield from (cards[0] for cards in holdings if _drives_out(position, cards[0]))


def _book_leads(holdings: list[list[Card]], trump: Suit | None) -> Iterator[Card]:
    """Top of touching honours, a singleton against a trump contract, low from the longest suit."""
    plain = [cards for cards in holdings if cards[0].suit is not trump]
    for cards in plain:
        if len(cards) > 1 and cards[0].rank >= JACK and cards[0] - cards[1] == 1:
            yield cards[0]
    if trump:
        yield from (cards[0] for cards in plain if len(cards) == 1)
    for cards in plain:
        if len(cards) == len(plain[0]):
            yield from cards[3:] or cards[-1:]


def _leads_to_partner(position: Position, cards: list[Card]) -> Iterator[Card]:
    """Low to partner's winner, and the finesses against the next hand's honour."""
    seat, suit = position.to_play, cards[0].suit
    partners = top(partners_hand(position, seat), suit)
    opposing = list(opposing_cards(position, seat).suit(suit))
    above_partner = [card for card in opposing if card > partners]
    above_leader = [card for card in opposing if card > cards[0]]
    second_hand = position.hands[position.deal.after(seat)]
    if partners > cards[-1] and len(above_partner) <= 1:
        if all(card in second_hand for card in above_partner):
            yield cards[-1]
        if not above_partner and len(above_leader) == 1 and above_leader[0] in second_hand:
            yield cards[0]


def _partner_ruffs(position: Position, suit: Suit) -> bool:
    partners, trump = partners_hand(position, position.to_play), position.strain.trump
    return bool(trump and partners.suit(trump) and not partners.suit(suit))


def _drives_out(position: Position, card: Card) -> bool:
    """Whether a card forces out the one card above it, and so sets up another of our side's."""
    seat = position.to_play
    ours = list((position.hands[seat] | partners_hand(position, seat)).suit(card.suit))
    theirs = list(opposing_cards(position, seat).suit(card.suit))
    if len(ours) < 2 or len(theirs) < 2:
        return False
    return theirs[0] > ours[0] and min(card, ours[1]) > theirs[1]


def _follows(position: Position) -> Iterator[Card]:
    """The cheapest win, or else a low card."""
    rising = sorted(position.legal_cards(), key=lambda card: card.rank)
    is_partners = position.objective.are_allies(position.to_play, best_so_far(position).seat)
    low = _low_cards(position)
    if is_partners and holds_the_trick(position, low[0]):
        yield from low
        return
    beating = [card for card in rising if takes_the_lead(position, card)]
    sure = [card for card in beating if holds_the_trick(position, card)]
    # Ducking is a decision only for a hand that could have had the trick, with no help to come.
    is_low_natural = not sure or _partner_can_win(position)
    is_second = len(position.trick) == 1
    if is_low_natural and is_second:
        yield from low
    yield from sure[:1] or beating[-1:]
    yield from beating[:1]
    if is_low_natural:
        yield from low


def _low_cards(position: Position) -> list[Card]:
    """The lowest card of each suit that may be played, sparing trumps and then winners."""
    lowest = [cards[-1] for cards in _holdings(position.legal_cards())]
    plain = [card for card in lowest if card.suit is not position.strain.trump] or lowest
    return [card for card in plain if not is_master(position, position.to_play, card)] or plain


def _partner_can_win(position: Position) -> bool:
    """Whether partner is still to play and, after a low card, tops the suit led."""
    seat, led = position.to_play, position.trick[0].card.suit
    if any(position.objective.are_allies(seat, turn.seat) for turn in position.trick):
        return False
    rivals = opposing_cards(position, seat) | Hand.of(turn.card for turn in position.trick)
    return top(partners_hand(position, seat), led) > top(rivals, led)


def _misere_leads(position: Position) -> Iterator[Card]:
    """A suit's lowest card: declarer's where it can be beaten, a defender's under declarer's."""
    seat = position.to_play
    rivals = opposing_cards(position, seat)
    lowest = [cards[-1] for cards in _holdings(position.hands[seat])]
    beatable = [card for card in lowest if card < top(rivals, card.suit)]
    if seat is position.declarer:
        least = min((card.rank for card in beatable), default=0)
        beatable = [card for card in beatable if card.rank == least]
    yield from sorted(beatable, key=lambda card: card.rank)


def _misere_follows(position: Position) -> Iterator[Card]:
    """The highest card that stays under, or the highest discard.

    A defender also plays lowest in front of declarer, and highest on partner's trick.
    """
    falling = sorted(position.legal_cards(), key=lambda card: -card.rank)
    if falling[0].suit is not position.trick[0].card.suit or len(_holdings(Hand.of(falling))) > 1:
        yield from (card for card in falling if card.rank == falling[0].rank)
        return
    yield next((card for card in falling if not takes_the_lead(position, card)), falling[-1])
    if all(turn.seat is not position.declarer for turn in position.trick):
        yield falling[-1]
    if best_so_far(position).seat is not position.declarer is not position.to_play:
        yield falling[0]
