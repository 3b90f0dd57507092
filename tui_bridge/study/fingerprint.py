"""Telling whether two problems are the same one."""

from hashlib import blake2b

from tui_bridge.game import SUITS, Position, Seat, Suit
from tui_bridge.study.goal import Goal


def fingerprint(position: Position, goal: Goal) -> str:
    """Ten hex digits, alike for problems that differ in seats, suit names or small cards.

    A suit is played at most as many rounds as its longest holding. Its cards below that many are
    small: only their number in each hand counts.
    """
    trump = position.strain.trump
    suits = sorted((suit is trump, _suit_pattern(position, suit)) for suit in SUITS)
    allies = [goal.is_ours(position, seat) for seat in _seats_from_leader(position)]
    needed = goal.target - goal.tricks_taken(position)
    facts = suits, allies, needed, position.objective.avoids_tricks
    return digest(repr(facts))


def digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=5).hexdigest()


def _seats_from_leader(position: Position) -> list[Seat]:
    seats = [position.leader]
    while len(seats) < position.game.players:
        seats.append(position.deal.after(seats[-1]))
    return seats


def _suit_pattern(position: Position, suit: Suit) -> tuple[list[int], list[int], list[int]]:
    """Each hand's length, the owners of the high cards, and where the open trick's cards rank."""
    deal = position.remaining_deal()
    holdings = [deal[seat].suit(suit) for seat in _seats_from_leader(position)]
    lengths = [len(holding) for holding in holdings]
    high = list(deal.cards.suit(suit))[: max(lengths)]
    owners = [n for card in high for n, holding in enumerate(holdings) if card in holding]
    on_table = [
        -1 if card.suit is not suit else high.index(card) if card in high else len(high)
        for _, card in position.trick
    ]
    return lengths, owners, on_table
