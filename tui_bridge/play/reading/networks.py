"""The fitted networks, as `python -m tests.fitting.reading` stores them."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import Auction, Contract, Seat, Vulnerability
from tui_bridge.play.reading.auction_facts import auction_facts

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
EXPECTED = 5
"""The auction network's last outputs: a seat's four lengths and its points."""

Floats = NDArray[np.float32]


class Bidding(NamedTuple):
    """What an auction says of each seat, clockwise from declarer."""

    profiles: Floats
    patterns: Floats
    expected: Floats


@cache
def _stored() -> dict[str, NDArray[Any]]:
    with np.load(WEIGHTS_FILE) as stored:
        return dict(stored)


@cache
def _layers(name: str) -> tuple[Floats, ...]:
    parts = ("rows", "layer0", "bias0", "layer1", "bias1")
    rows, *others = (_stored()[f"{name}_{part}"].astype(np.float32) for part in parts)
    rows *= _stored()[f"{name}_scale"]
    return rows, *others


@cache
def _phrase_numbers() -> dict[str, int]:
    return {phrase: number for number, phrase in enumerate(_stored()["phrases"].tolist())}


@cache
def card_network() -> tuple[Floats, ...]:
    rows, middle, middle_bias, outputs, output_bias = _layers("card")
    return rows, middle, middle_bias, outputs.T.copy(), output_bias


@lru_cache(maxsize=16)
def read_bidding(
    auction: Auction | None, contract: Contract, declarer: Seat, vulnerable: Vulnerability | None
) -> Bidding:
    rows, middle, middle_bias, last, last_bias = _layers("auction")
    numbers, units = _phrase_numbers(), np.zeros((4, rows.shape[1]), np.float32)
    for phrase, seat in auction_facts(auction, contract, declarer, vulnerable):
        if phrase in numbers:
            units += rows[4 * numbers[phrase] + (seat - declarer - np.arange(4)) % 4]
    outputs = np.maximum(np.maximum(units, 0) @ middle + middle_bias, 0) @ last + last_bias
    return Bidding(outputs, _stored()["patterns"], outputs[:, -EXPECTED:].copy())
