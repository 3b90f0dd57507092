"""One suit played with all four holdings in view."""

from functools import lru_cache

from tui_bridge.analysis.advice.suit.combination import NO_CARD, Ranks, without

Holdings = tuple[Ranks, Ranks, Ranks, Ranks]
"""Clockwise from one of our hands: within a trick, from the one that led."""


@lru_cache(maxsize=1 << 16)
def open_tricks(holdings: Holdings, trick: Ranks = ()) -> int:
    """Our tricks still to come, with the open one."""
    if not trick:
        return _from_the_lead(_by_level(holdings))
    place = len(trick)
    if place == len(holdings):
        return (max(trick[0], trick[2]) > max(trick[1], trick[3])) + open_tricks(holdings)
    # A card that does not head the trick may as well be the lowest, and last hand wins cheaply.
    hand = holdings[place] or (NO_CARD,)
    heading = [rank for rank in hand if rank > max(trick)]
    ranks = {hand[0], *(heading[:1] if place == 3 else heading)}
    return (min if place % 2 else max)(_after(holdings, trick, rank) for rank in ranks)


def _after(holdings: Holdings, trick: Ranks, rank: int) -> int:
    hands = list(holdings)
    hands[len(trick)] = without(hands[len(trick)], rank)
    return open_tricks((hands[0], hands[1], hands[2], hands[3]), (*trick, rank))


@lru_cache(maxsize=1 << 16)
def _from_the_lead(holdings: Holdings) -> int:
    first, second, third, fourth = holdings
    if not (second or fourth) or not (first or third):
        return max(len(first), len(third))
    turned = (holdings, (third, fourth, first, second))
    return max(_after(hands, (), rank) for hands in turned for rank in set(hands[0]))


def _by_level(holdings: Holdings) -> Holdings:
    """With one rank for each run of a side's cards, so that like positions are one."""
    ours, levels, level = {*holdings[0], *holdings[2]}, {}, NO_CARD
    side = None
    for rank in sorted({*ours, *holdings[1], *holdings[3]}):
        level += side != (rank in ours)
        levels[rank], side = level, rank in ours
    first, second, third, fourth = (tuple([levels[rank] for rank in hand]) for hand in holdings)
    return first, second, third, fourth
