"""Drawing from a frame with the odds tilted towards the limits on strength.

A deal is proposed with the weight exp(favour). Its favour is the sum, over the limits, of a tilt
times how far inside the limit it is. A deal within all limits is then kept with the chance
exp(-favour), so each is equally likely whatever the tilts; they decide only how many tries are
wasted. Every such deal weighs at least 1, so a total weight under 1 proves that there is none.
"""

from functools import reduce
from math import exp, inf

import numpy as np
from numpy.typing import NDArray

from tui_bridge.dealing.conditions import Holder
from tui_bridge.dealing.errors import ImpossibleError
from tui_bridge.dealing.matching import hands_meeting
from tui_bridge.dealing.sampling.frame import COLUMNS, Frame
from tui_bridge.dealing.sampling.holdings import Mask, Numbers
from tui_bridge.dealing.seeds import derived
from tui_bridge.game import SUITS
from tui_bridge.support.stop import Stop

Reals = NDArray[np.float64]

_SURVEY = 2048
_MOST_STEPS = 30
# In natural logarithms: a step that would save under a tenth of the tries is not worth taking.
_LEAST_GAIN = 0.1
# Past this, the weight of a wanted deal could vanish beside the greatest in floating point.
_MOST_FAVOUR = 500
# Tilts are rounded to this, so that a machine's last digits do not change what a seed deals.
_GRAIN = 1 / 64
_DAMPING = 0.02


class Proposal:
    def __init__(self, frame: Frame, tilts: Reals) -> None:
        self.frame, self.tilts = frame, tilts
        starts, amounts, *_ = frame.splits
        favours = np.einsum("sn,n->s", amounts, tilts)
        tops = np.maximum.reduceat(favours, starts[:, 0])
        most_favour = tops.sum() - tilts @ np.where(tilts > 0, frame.lows, frame.highs)
        self.weight = inf if most_favour > 0 else 0.0
        if not 0 <= most_favour <= _MOST_FAVOUR:
            return
        favours -= np.repeat(tops, starts[:, -1] - starts[:, 0])
        first_weights, first_sums = np.empty((2, len(frame.tables[0])))
        columns = np.empty((len(SUITS), COLUMNS))
        self._weights = (frame.ways * np.exp(favours), columns, first_weights, first_sums)
        frame.kernels.weigh(frame.tables, starts, self._weights)
        self.weight = float(first_weights.sum()) * exp(most_favour)

    @property
    def is_empty(self) -> bool:
        return self.weight < 0.5

    @property
    def keeps_every_try(self) -> bool:
        regions = self.frame.regions.values()
        return not len(self.tilts) and all(region.is_plain for region in regions)

    def within_limits(self, seed: int, tries: int, survey: Numbers | None = None) -> Numbers:
        """The deals kept from so many tries, as rows of four `Hand.bits`."""
        frame, deals = self.frame, np.empty((tries, 4), np.int64)
        state = np.frombuffer(seed.to_bytes(32), ">u8").astype(np.uint64)
        limits = (frame.lows, frame.highs, self.tilts)
        survey = deals[:0] if survey is None else survey
        arranged = (frame.tables, frame.splits, self._weights, limits, frame.seating)
        return deals[: frame.kernels.draw(state, tries, *arranged, survey, deals)]

    def verdicts(self, deals: Numbers) -> dict[Holder, Mask]:
        """Which deals each holder allows, for those that ask more than the kernel checks."""
        return {
            holder: hands_meeting(region.rule, np.bitwise_or.reduce(deals[:, holder.seats], axis=1))
            for holder, region in self.frame.regions.items()
            if not region.is_plain
        }

    def deals(self, seed: int, tries: int) -> Numbers:
        deals = self.within_limits(seed, tries)
        verdicts = self.verdicts(deals).values()
        return deals[reduce(np.logical_and, verdicts)] if verdicts else deals


def best_proposal(frame: Frame, stop: Stop) -> Proposal:
    """Find tilts that make the total weight, and so the waste, about as small as it can be.

    The weight's logarithm is convex in a pull up from each low limit and a pull down from each
    high one. Its slope and curvature are the mean and covariance of the margins: Newton's method.
    """
    count = len(frame.lows)
    best, pulls = Proposal(frame, np.zeros(count)), np.zeros(2 * count)
    if best.is_empty:
        raise ImpossibleError("dealing.cause.shapes")
    for step in range(_MOST_STEPS if count else 0):
        survey = np.empty((_SURVEY, count), np.int64)
        best.within_limits(derived(0, "survey", step), _SURVEY, survey)
        move, gain = _newton_step(np.hstack([survey - frame.lows, frame.highs - survey]), pulls)
        while gain > _LEAST_GAIN:
            stop.check()
            up, down = np.split(pulls + move, 2)
            trial = Proposal(frame, np.round((up - down) / _GRAIN) * _GRAIN)
            if trial.is_empty:
                raise ImpossibleError("dealing.cause.strength")
            if trial.weight < best.weight:
                break
            move, gain = move / 2, gain / 2
        else:
            break
        best, pulls = trial, np.maximum(np.concatenate([trial.tilts, -trial.tilts]), 0)
    return best


def _newton_step(margins: Numbers, pulls: Reals) -> tuple[Reals, float]:
    """The move that keeps the pulls positive and does best on a parabola, and its gain there."""
    slope = margins.mean(axis=0)
    spread = margins - slope
    curvature = np.einsum("sm,sn->mn", spread, spread) / len(margins)
    curvature += _DAMPING * np.eye(len(pulls))
    move = np.zeros(len(pulls))
    for _ in range(100):
        before = move.copy()
        for n, row in enumerate(curvature):
            move[n] = max(move[n] - (slope[n] + row @ move) / row[n], -pulls[n])
        if np.abs(move - before).max() < _GRAIN / 16:
            break
    return move, -float(slope @ move + move @ curvature @ move / 2)
