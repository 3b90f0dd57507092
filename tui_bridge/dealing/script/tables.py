"""The functions of scripts as tables: by a suit's holding, by shape, or by a number."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from tui_bridge.dealing.sampling.holdings import (
    BASE,
    HOLDINGS,
    LENGTH,
    MEASURED,
    RANKS,
    SHAPE_LENGTHS,
    Mask,
    Numbers,
    shape_mask,
    shapes_of,
)
from tui_bridge.dealing.script.kernels.codes import MIDDLE
from tui_bridge.dealing.script.program import Scoring, ShapeSet, Weights
from tui_bridge.game import BRIDGE
from tui_bridge.game.scoring import bridge_score, imps

SHAPES = np.flatnonzero(shapes_of(BRIDGE.hand_size, BRIDGE))
"""The 560 shapes of a hand."""
LENGTHS = SHAPE_LENGTHS[:, SHAPES].astype(np.int64)

_HELD = [HOLDINGS >> bit & 1 for bit in reversed(range(RANKS))]
_ACE, _KING, _QUEEN, _JACK, _TEN, _NINE, _EIGHT = _HELD[:7]
_NUMBERS = HOLDINGS - MIDDLE


@lru_cache(maxsize=256)
def table_of(key: str | Weights | Scoring) -> Numbers:
    if isinstance(key, Scoring):
        return _scores(key)
    if isinstance(key, str):
        named = {"quality": _quality, "cccc": _cccc, "ltc": _half_losers, "imps": _imps}
        return MEASURED[key] if key == "losers" else named[key]()
    return sum((weight * held for weight, held in zip(key, _HELD, strict=False)), 0 * HOLDINGS)


@lru_cache(maxsize=1024)
def shapes_in(written: ShapeSet) -> Mask:
    """Which of `SHAPES` are in a set."""
    inside = np.zeros(len(SHAPES), np.bool_)
    for is_added, pattern in written:
        inside[shape_mask(pattern)[SHAPES]] = is_added
    return inside


def by_three_suits(sets: list[ShapeSet]) -> Mask:
    """The sets as the interpreter looks them up: the clubs follow from the other lengths."""
    masks = np.zeros((len(sets), BASE**3), np.bool_)
    for mask, written in zip(masks, sets, strict=True):
        mask[SHAPES // BASE] = shapes_in(written)
    return masks


def _quality() -> Numbers:
    honours = _ACE + _KING + _QUEEN + _JACK
    if_long = 2 * np.minimum(LENGTH - 6, 2 * (1 - _QUEEN) + 1 - _JACK)
    if_short = _TEN * (1 + ((honours >= 2) | _JACK)) + _NINE * ((honours == 2) | _TEN | _EIGHT)
    halves = 2 * MEASURED["hcp"] + np.where(LENGTH >= 7, if_long, if_short)
    return np.asarray(5 * LENGTH * halves)


def _cccc() -> Numbers:
    """A suit's share of the Kaplan-Rubens count, with 100 for each card it is short of three."""
    above_queen = _ACE + _KING
    above_jack = above_queen + _QUEEN
    above_ten = above_jack + _JACK
    honours = (
        300 * _ACE
        + _KING * np.where(LENGTH == 1, 50, 200)
        + _QUEEN * (100 - 75 * (LENGTH == 1) - 25 * (LENGTH == 2) - 25 * (above_queen == 0))
        + _JACK * (50 * (above_jack == 2) + 25 * (above_jack == 1))
        + _TEN * 25 * ((above_ten == 2) | ((above_ten == 1) & _NINE))
    )
    return np.asarray(_quality() + honours + 100 * np.maximum(3 - LENGTH, 0))


def _half_losers() -> Numbers:
    """In hundredths, judged by a suit's top three cards."""
    exceptions = {"K": 50, "AQ": 50, "AKJ": 50, "AQJ": 50, "AJT": 150, "KJT": 150}
    exceptions |= {"Qxx": 250, "QTx": 250}
    tops = (
        "".join(rank for n, rank in enumerate("AKQJTxxxxxxxx") if holding >> 12 - n & 1)[:3]
        for holding in range(len(HOLDINGS))
    )
    usual = 100 * MEASURED["losers"]
    return np.array([exceptions.get(top, losers) for top, losers in zip(tops, usual, strict=True)])


def _imps() -> Numbers:
    return np.array([imps(difference) for difference in _NUMBERS.tolist()])


def _scores(key: Scoring) -> Numbers:
    """A guess at the tricks may fall outside 0 to 13; there the last step goes on."""
    scores = np.array([bridge_score(key.contract, n, key.vulnerable) for n in range(BASE)])
    low_bid = replace(key.contract, level=1)
    overtrick = np.diff([bridge_score(low_bid, n, key.vulnerable) for n in (12, 13)])
    beyond = np.maximum(_NUMBERS - RANKS, 0) * overtrick
    beyond += np.minimum(_NUMBERS, 0) * (scores[1] - scores[0])
    return np.asarray(scores[np.clip(_NUMBERS, 0, RANKS)] + beyond)
