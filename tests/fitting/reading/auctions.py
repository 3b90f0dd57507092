"""Fitting the auction network, which gives each seat a profile (`play/kernels/fit.py`).

The real deal must fit better than the same deal with a few cards exchanged between two hands. The
loss is that of telling the two apart, whose optimum is the true log-likelihood.
"""

import numba
import numpy as np

from tests.fitting.reading.network import FAST, Network, Weights, rates
from tui_bridge.play.kernels import fit
from tui_bridge.play.kernels.chains import one_of
from tui_bridge.play.kernels.fit import PATTERNS, PROFILE, THRESHOLDS, VALUES, fit_of, traits_of
from tui_bridge.play.reading.networks import EXPECTED

_BATCH, _RIVALS = 512, 48
_MEANS, _SPREADS = np.float32([3.25] * 4 + [10]), np.float32([1] * 4 + [3])


def _smoothing():
    """Outputs to profile. Each output moves many traits, so that rare ones follow their kin."""
    traits = np.eye(PROFILE + EXPECTED, dtype=np.float32)
    rows = []
    for first, size in (
        *((suit * fit.LENGTHS, fit.LENGTHS) for suit in range(4)),
        (fit.FIRST_POINTS, fit.POINTS),
        (fit.FIRST_ACES, fit.ACES),
    ):
        rows += [traits[first + least : first + size].sum(axis=0) for least in range(1, size)]
    for suit in range(4):
        honours = traits[fit.FIRST_HONOURS + suit * fit.HONOURS :][: fit.HONOURS]
        rows += [0.3 * honours[np.arange(fit.HONOURS) >> bit & 1 == 1].sum(0) for bit in range(5)]
    return np.vstack([*rows, traits[fit.TRAITS :]])


def fit_auctions(boards, learnt, chance, epochs=5, report=print):
    """The stored arrays, and what they expect of every seat of every board."""
    smoothing = _smoothing()
    network = Network(
        4 * len(boards.phrases), (128, 256, len(smoothing)), chance, decay=1.0, caution=0.5
    )
    patterns = Weights(chance.normal(0, 0.3, (fit.TRAITS, PATTERNS)), decay=0.02)
    facts = _summary(boards.hands)

    def judge(numbers):
        outputs = network.forward(*_facts_by_seat(boards.facts, boards.starts, numbers)) @ smoothing
        slope = np.zeros_like(outputs)
        loss = _contrast(boards.hands[numbers], outputs, patterns.values, slope, patterns.slope)
        slope[:, PROFILE:] = 0.2 * (outputs[:, PROFILE:] - facts[numbers].reshape(-1, EXPECTED))
        return loss, slope, outputs[:, PROFILE:] * _SPREADS + _MEANS

    pace = rates(epochs * (learnt // _BATCH), 4e-3)
    for epoch in range(epochs):
        losses = []
        for numbers in chance.permutation(learnt)[: learnt // _BATCH * _BATCH].reshape(-1, _BATCH):
            (loss, slope, _), rate = judge(numbers), next(pace)
            network.learn(slope @ smoothing.T, rate)
            patterns.step(2 * rate)
            losses.append(loss)
        held_back = judge(np.arange(learnt, len(boards.hands)))[0]
        patterns.slope[:] = 0
        report(
            f"auctions, epoch {epoch + 1}: loss {np.mean(losses):.4f}, held back {held_back:.4f}"
        )
    expected = [judge(part)[2] for part in np.array_split(np.arange(len(boards.hands)), 200)]
    scale, shift = np.r_[np.ones(PROFILE), _SPREADS], np.r_[np.zeros(PROFILE), _MEANS]
    network.layers[-1].values = network.layers[-1].values @ smoothing * scale
    network.biases[-1].values = np.float32(network.biases[-1].values @ smoothing * scale + shift)
    arrays = network.arrays("auction") | {"phrases": boards.phrases, "patterns": patterns.values}
    return arrays, np.concatenate(expected).reshape(-1, 4, EXPECTED)


def _summary(hands):
    lengths = [np.bitwise_count((hands >> (16 * suit)) & 0xFFFF) for suit in range(4)]
    honours = [np.bitwise_count((hands >> rank) & 0x1000100010001) for rank in range(11, 15)]
    points = sum(worth * held for worth, held in enumerate(honours, 1))
    return (np.stack([*lengths, points], axis=-1) - _MEANS) / _SPREADS


@numba.njit
def _facts_by_seat(facts, starts, numbers):
    """An example for each seat of each board, with the seats counted from that one."""
    rows, ends, used = np.empty(len(numbers) * 1200, np.int32), [0], 0
    for number in numbers:
        for seat in range(4):
            for fact in facts[starts[number] : starts[number + 1]]:
                rows[used] = (fact & ~3) + (fact - seat) % 4
                used += 1
            ends.append(used)
    return rows, np.array(ends)


@numba.njit(**FAST)
def _contrast(deals, profiles, patterns, slope, pattern_slope):
    loss = 0.0
    for number, hands in enumerate(deals):
        row, fits, pulls = 4 * number, np.zeros(4, np.float32), np.zeros(4, np.float32)
        for seat in range(4):
            fits[seat] = fit_of(hands[seat], profiles, row + seat, patterns)
        for rival in range(_RIVALS):
            first = rival % 4
            second, moved = (first + 1 + rival // 4 % 3) % 4, 0
            for _ in range((2, 3, 4, 6)[rival // 12]):
                card = one_of(hands[first] & ~moved, np.random.random())
                moved |= card | one_of(hands[second] & ~moved, np.random.random())
            gain = -fits[first] - fits[second]
            for seat in (first, second):
                gain += fit_of(hands[seat] ^ moved, profiles, row + seat, patterns)
            loss += max(gain, 0) + np.log1p(np.exp(-abs(gain)))
            pull = np.float32(0.25 / (1 + np.exp(min(-gain, 30))))
            for seat in (first, second):
                if pull > 1e-3:
                    pulls[seat] -= pull
                    _pull(
                        hands[seat] ^ moved,
                        pull,
                        row + seat,
                        profiles,
                        patterns,
                        slope,
                        pattern_slope,
                    )
        for seat in range(4):
            _pull(hands[seat], pulls[seat], row + seat, profiles, patterns, slope, pattern_slope)
    return loss / len(deals) / _RIVALS


@numba.njit(**FAST)
def _pull(hand, pull, row, profiles, patterns, slope, pattern_slope):
    """Add `pull` times the slope of a hand's fit."""
    traits, match = traits_of(hand), profiles[row, THRESHOLDS:VALUES].copy()
    for trait in traits:
        slope[row, trait] += pull
        for n in range(len(match)):
            match[n] += patterns[trait, n]
    for n in range(len(match)):
        slope[row, VALUES + n] += pull * max(match[n], np.float32(0))
        match[n] = pull * profiles[row, VALUES + n] * np.float32(match[n] > 0)
        slope[row, THRESHOLDS + n] += match[n]
    for trait in traits:
        for n in range(len(match)):
            pattern_slope[trait, n] += match[n]
