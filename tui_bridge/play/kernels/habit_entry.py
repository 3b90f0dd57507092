"""The two networks, which are all that the natural card needs."""

from typing import Any

import numpy as np

from tui_bridge.play.kernels.card_network import NETWORK, Network, rate_cards, sums_at
from tui_bridge.play.kernels.moment import BOARD, Board, moment_at
from tui_bridge.support.compiled.jit import kernel, stored_arrays

_stored = stored_arrays("tui_bridge/play/reading/weights.npz")


def _floats(name: str) -> Any:
    return _stored[name].astype(np.float32)


CARD_NETWORK = (
    _floats("card_rows") * _stored["card_scale"],
    _floats("card_layer0"),
    _floats("card_bias0"),
    _floats("card_layer1").T,
    _floats("card_bias1"),
)
PHRASES = {phrase: number for number, phrase in enumerate(_stored["phrases"].tolist())}
AUCTION_ROWS, AUCTION_SCALE = _stored["auction_rows"], float(_stored["auction_scale"])
AUCTION_LAYERS = tuple((_floats(f"auction_layer{n}"), _floats(f"auction_bias{n}")) for n in (0, 1))
PATTERNS = _stored["patterns"]


@kernel("void(float32[::1], int8[:, ::1], int64, float32)")
def add_row(units: Any, rows: Any, row: int, scale: float) -> None:
    for unit in range(len(units)):
        units[unit] += scale * np.float32(rows[row, unit])


@kernel("void(float32[::1], float32[:, ::1], float32[::1])")
def add_layer(inputs: Any, weights: Any, outputs: Any) -> None:
    """What the inputs that are above zero give to each output."""
    for row in range(len(inputs)):
        if inputs[row] > 0:
            for unit in range(len(outputs)):
                outputs[unit] += inputs[row] * weights[row, unit]


@kernel(f"void(int64, {NETWORK}, {BOARD}, int64, float32[::1])")
def card_chances(closed: int, weights: Any, terms: Any, turn: int, chances: Any) -> None:
    network, board = Network(*weights), Board(*terms)
    moment = moment_at(board, turn)
    sums = sums_at(network, board, moment)
    rate_cards(network, board, moment, closed, sums)
    for card in range(len(chances)):
        chances[card] = sums.chances[card]
