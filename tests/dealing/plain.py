"""Slow, plain readings of the rules of conditions, and a chi-square test."""

import re
from math import sqrt

from tui_bridge.dealing.language.recipe import CLASSES
from tui_bridge.game import SUITS


def losers(hand):
    total = 0
    for ranks in map(hand.ranks, SUITS):
        tops = "AKQ"[: len(ranks)]
        total += len(tops) - sum(top in ranks for top in tops)
    return total


def controls(hand):
    return sum({"A": 2, "K": 1}.get(card.rank_letter, 0) for card in hand)


def pattern(hand):
    return "".join(map(str, sorted(hand.lengths, reverse=True)))


def is_balanced(hand):
    return pattern(hand) in ("4333", "4432", "5332")


def meets_expression(ranks, expression):
    """Try every way to give each card to a code, or to none."""
    codes, closed = [], ""
    for low, high, letter in re.findall(r"(?:\((\d+)-(\d+)\))?(.)", expression):
        members = CLASSES.get(letter, letter)
        if letter == "B":
            closed += CLASSES["X"]
        else:
            codes.append((members, int(low or 1), int(high or 1)))
            closed += members if low else ""
    states = {(0,) * len(codes)}
    for rank in ranks:
        given = {
            (*state[:n], state[n] + 1, *state[n + 1 :])
            for state in states
            for n, (members, _, high) in enumerate(codes)
            if rank in members and state[n] < high
        }
        states = given if rank in closed else given | states
    return any(all(n >= c[1] for n, c in zip(state, codes, strict=True)) for state in states)


def fits(observed, weights):
    """Whether counts pass a chi-square test against exact weights, at about one in 10,000."""
    assert set(observed) <= {key for key, weight in weights.items() if weight}
    scale = sum(observed.values()) / sum(weights.values())
    cells, rare = [], [0, 0.0]
    for key, weight in weights.items():
        if scale * weight >= 10:
            cells.append((observed.get(key, 0), scale * weight))
        else:
            rare = [rare[0] + observed.get(key, 0), rare[1] + scale * weight]
    cells += [rare] if rare[1] >= 5 else []
    freedom = len(cells) - 1
    assert freedom > 0
    statistic = sum((seen - expected) ** 2 / expected for seen, expected in cells)
    # Wilson and Hilferty: the cube root of the statistic is close to normal.
    variance = 2 / (9 * freedom)
    return ((statistic / freedom) ** (1 / 3) - 1 + variance) / sqrt(variance) < 3.7
