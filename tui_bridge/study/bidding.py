"""Whether a full bridge deal looks as if it had been bid. A rule of thumb, on points alone."""

from itertools import takewhile

from tui_bridge.game import BRIDGE, SUITS, Contract, Hand, Position, Strain
from tui_bridge.game.cards import ACE
from tui_bridge.study.goal import Goal, contract_for

# The points that a partnership has for each level. Five of a major is a slam try that stopped.
_NO_TRUMP = {3: range(23, 32), 6: range(29, 37), 7: range(33, 41)}
_SLAMS = {6: range(30, 39), 7: range(34, 60)}
_MAJOR = {3: range(22, 27), 4: range(24, 34), 5: range(30, 34), **_SLAMS}
_MINOR = {4: range(24, 28), 5: range(27, 34), **_SLAMS}
_NO_SHORTNESS = 3
_MOST_OVERTRICKS = 3


def likely_contract(start: Position, goal: Goal) -> Contract | None:
    """The contract that the goal just makes or beats, or a lower one if the points say so.

    The goal is then about overtricks. None if none fits, or declarer has top tricks to spare.
    """
    exact, declarer = contract_for(start, goal), start.declarer
    if start.game is not BRIDGE or not exact or not declarer:
        return exact
    hands = start.deal[declarer], start.deal[declarer.partner]
    if goal.is_ours(start, declarer) and _top_tricks(*hands) > goal.target:
        return None
    likely = _likely_levels(*hands, start.strain)
    levels = [level for level in likely if 0 <= exact.level - level <= _MOST_OVERTRICKS]
    return Contract(max(levels), start.strain) if levels else None


def looks_bid(start: Position, goal: Goal) -> bool:
    """Whether the goal is to make or beat a likely contract. An ending always passes."""
    return likely_contract(start, goal) == contract_for(start, goal)


def _likely_levels(one: Hand, other: Hand, strain: Strain) -> list[int]:
    points, trump, ranges = (one | other).hcp, strain.trump, _NO_TRUMP
    if trump:
        ranges = _MAJOR if trump in SUITS[:2] else _MINOR
        lengths = (len(h.suit(suit)) for h in (one, other) for suit in SUITS if suit is not trump)
        points += sum(max(0, _NO_SHORTNESS - length) for length in lengths)
    aces_missing = len(SUITS) - sum(card.rank == ACE for card in one | other)
    highest = max(5, 7 - aces_missing)
    return [level for level, fitting in ranges.items() if points in fitting and level <= highest]


def _top_tricks(one: Hand, other: Hand) -> int:
    """A suit runs once its top cards have drawn half of the opponents' and one more."""
    tricks = 0
    for suit in SUITS:
        ours, longest = (one | other).suit(suit), max(len(one.suit(suit)), len(other.suit(suit)))
        tops = len(list(takewhile(ours.__contains__, BRIDGE.pack.suit(suit))))
        runs = tops > (BRIDGE.hand_size - len(ours) + 1) // 2
        tricks += longest if runs else min(tops, longest)
    return tricks
