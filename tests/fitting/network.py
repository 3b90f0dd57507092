"""Fitting the ordering network to labelled turns, by Adagrad in plain loops."""

import numba
import numpy as np

from tests.fitting.examples import choices_at, trick_of
from tests.fitting.kinship import NO_ROW, broader_rows
from tui_bridge.solver.kernels import ordering
from tui_bridge.solver.kernels.cards import lowest
from tui_bridge.solver.kernels.state import FIELDS, state_at
from tui_bridge.solver.kernels.trick import nothing_played, with_card
from tui_bridge.solver.kernels.vectors import UNITS
from tui_bridge.support.compiled.machine import count

_SCALE = 64
"""Stored weights are whole numbers of these parts."""
_SHARED, _OWN = 13, 4
"""Rows for a turn, and for each card."""


def examples_of(turns, sharpness=1.0, floor_cost=0.1, failing=0.45):
    """Each turn's rows, its cards' rows, where its cards start, and each card's merit.

    The best card has merit 1. A card that fails costs its own search and then the best card's.
    """
    cards = np.count_nonzero(turns["nodes"], axis=1)
    starts = np.concatenate(([0], np.cumsum(cards)))
    shared = np.full((len(turns), _SHARED), NO_ROW, np.int32)
    own = np.zeros((starts[-1], _OWN), np.int32)
    state, classes = np.zeros(1, FIELDS), ordering.length_classes()
    no_weights = np.zeros(ordering.ROWS * UNITS, np.int8)
    state["length_classes"] = classes.ctypes.data
    state["weights"] = no_weights.ctypes.data
    _select_rows(state.ctypes.data, turns, starts, shared, own)

    cost = turns["nodes"].astype(np.float32) * np.exp(np.float32(floor_cost) * turns["relied_on"])
    least = np.where(turns["works"], cost, np.inf).min(axis=1, keepdims=True)
    cost = np.where(turns["works"], cost, (cost + least) / failing)
    played = turns["nodes"] > 0
    merit = (np.broadcast_to(least, cost.shape)[played] / cost[played]) ** sharpness
    return shared, own, starts, merit.astype(np.float32)


@numba.njit
def _select_rows(address, turns, starts, shared, own):
    for number, turn in enumerate(turns):
        trick, place = trick_of(turn.trick), turn.place
        view, played = ordering.view_of(state_at(address), trick), nothing_played(trick, 0)
        for earlier in range(place):
            played = with_card(trick, played, earlier, turn.before[earlier])
        choices = choices_at(trick, played, place)
        kind = ordering.kind_of(played, place, choices)
        rows = ordering.deal_rows(trick, view.lengths, view.honours) + ordering.turn_rows(
            trick, view, kind
        )
        shared[number, : len(rows)] = rows
        if place:
            shared[number, len(rows) :] = ordering.played_rows(trick, view, played, place, kind)
        for card in range(count(choices)):
            rows_of_card = ordering.card_rows(trick, view, played, place, kind, lowest(choices))
            own[starts[number] + card] = rows_of_card
            choices &= choices - 1


def joined(batches):
    """Examples of many batches of turns, as those of one."""
    shared, own, starts, merit = zip(*batches, strict=True)
    starts = np.cumsum(np.concatenate([[0], *map(np.diff, starts)]))
    return np.concatenate(shared), np.concatenate(own), starts, np.concatenate(merit)


def fit(examples, seed, epochs=4, rate=0.08, caution=10.0):
    """The int8 weights, and the mean log merit of the first choice on examples held back."""
    chance, broader = np.random.default_rng(seed), broader_rows()
    shared, own, _, _ = examples
    family = np.hstack((np.arange(len(broader), dtype=np.int32)[:, None], broader))
    weights = chance.normal(0, 0.02, (broader.max() + 1, UNITS)).astype(np.float32)
    uses = sum(np.bincount(rows.ravel(), minlength=len(family)) for rows in (shared, own))
    uses = np.bincount(family.ravel(), np.repeat(uses, family.shape[1]))
    weights[uses < 1000] = weights[NO_ROW] = 0
    squares = np.full(len(weights), caution, np.float32)
    learnt, arrays = len(shared) * 97 // 100, (weights, squares, family, *examples)
    for epoch in range(epochs):
        _epoch(*arrays, chance.permutation(learnt), np.float32(rate * (1 - epoch / epochs)))
    held_back = _epoch(*arrays, np.arange(learnt, len(shared)), np.float32(0))
    folded = (weights[: NO_ROW + 1] + weights[broader].sum(axis=1))[:NO_ROW]
    return np.clip(np.rint(folded * _SCALE), -127, 127).astype(np.int8), held_back


@numba.njit(error_model="numpy")
def _epoch(weights, squares, family, shared, own, starts, merit, order, pace):
    """Raise the log of the merit expected when cards are drawn by the softmax of their ratings."""
    signs = np.where(np.arange(UNITS) < UNITS // 2, 1, -1).astype(np.float32)
    units, chances = np.zeros((13, UNITS), np.float32), np.zeros(13, np.float32)
    base, slope, total = np.zeros((3, UNITS), np.float32)
    score = 0.0
    for turn in order:
        first, cards = starts[turn], starts[turn + 1] - starts[turn]
        base[:] = total[:] = 0
        _add_rows(base, weights, family, shared[turn])
        for card in range(cards):
            chances[card] = _rate(units[card], base, weights, family, own[first + card], signs)
        best = np.argmax(chances[:cards])
        score += np.log(merit[first + best])
        top, whole, expected = chances[best], np.float32(0), np.float32(1e-30)
        for card in range(cards):
            chances[card] = np.exp(chances[card] - top)
            whole += chances[card]
            expected += chances[card] * merit[first + card]
        for card in range(cards):
            pull = chances[card] * (merit[first + card] / expected - np.float32(1) / whole)
            if abs(pull) > 1e-3:
                for unit in range(UNITS):
                    slope[unit] = pull * signs[unit] * np.float32(units[card, unit] > 0)
                    total[unit] += slope[unit]
                _move_rows(weights, squares, family, own[first + card], slope, pace)
        _move_rows(weights, squares, family, shared[turn], total, pace)
    return score / len(order)


@numba.njit(inline="always")
def _add_rows(sums, weights, family, rows):
    """With each row go its broader ones."""
    for chosen in rows:
        for member in range(3):
            row = family[chosen, member]
            if row != NO_ROW:
                for unit in range(UNITS):
                    sums[unit] += weights[row, unit]


@numba.njit(fastmath={"reassoc"})
def _rate(units, base, weights, family, rows, signs):
    for unit in range(UNITS):
        units[unit] = base[unit]
    _add_rows(units, weights, family, rows)
    rating = np.float32(0)
    for unit in range(UNITS):
        rating += max(units[unit], np.float32(0)) * signs[unit]
    return rating


@numba.njit(fastmath={"reassoc"}, error_model="numpy")
def _move_rows(weights, squares, family, rows, slope, pace):
    size = np.float32(0)
    for unit in range(UNITS):
        size += slope[unit] * slope[unit] * np.float32(1 / UNITS)
    for chosen in rows:
        for member in range(3):
            row = family[chosen, member]
            if row != NO_ROW:
                squares[row] += size
                stride = pace / np.sqrt(squares[row])
                for unit in range(UNITS):
                    weights[row, unit] += stride * slope[unit]
