"""The two cards that a preferans declarer may lay away."""

from collections import defaultdict
from itertools import combinations

from tui_bridge.game.cards import Hand


def equal_discards(twelve: Hand) -> list[tuple[Hand, ...]]:
    """All 66, in groups that differ only in which cards of a sequence go; lowest first."""
    bottom: dict[int, int] = {}
    for card in sorted(twelve):
        bottom[int(card)] = bottom.get(card - 1, int(card))
    groups = defaultdict(list)
    for pair in combinations(sorted(twelve), 2):
        groups[tuple(bottom[card] for card in pair)].append(Hand.of(pair))
    return [tuple(group) for group in groups.values()]
