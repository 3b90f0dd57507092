"""The kernels that Python calls. A *row* is four hands as dealt, clockwise from declarer."""

from typing import Any

import numpy as np

from tui_bridge.play.kernels.card_network import NETWORK, Network, rate_cards, sums_at
from tui_bridge.play.kernels.chains import exchanges, run_chain
from tui_bridge.play.kernels.fit import fit_of
from tui_bridge.play.kernels.moment import BOARD, Board, chooser_of, legal_cards, moment_at
from tui_bridge.support.compiled.jit import kernel
from tui_bridge.support.compiled.machine import count

_ROWS, _TABLE = "int64[:, ::1]", "float32[:, ::1]"


@kernel("int64(int64)")
def fractions_needed(layouts: int) -> int:
    """At most, by a chain of so many layouts."""
    return 3 * exchanges(layouts)


@kernel(f"void({_ROWS}, int64[::1], int64, {_TABLE}, {_TABLE}, float64[::1], int64[:, :, ::1])")
def run_chains(
    starts: Any, seats: Any, free: int, profiles: Any, patterns: Any, luck: Any, drawn: Any
) -> None:
    """`luck` has fractions for each chain, as many as `fractions_needed` tells."""
    used = 0
    for chain in range(len(starts)):
        used += run_chain(starts[chain], seats, free, profiles, patterns, luck[used:], drawn[chain])


@kernel(f"void({_ROWS}, int64, {_TABLE}, {_TABLE}, float64[::1])")
def add_fits(rows: Any, seat: int, profiles: Any, patterns: Any, logs: Any) -> None:
    for row in range(len(rows)):
        logs[row] += fit_of(rows[row, seat], profiles, seat, patterns)


@kernel(f"void({_ROWS}, {NETWORK}, {BOARD}, int64, float64, float64[::1])")
def add_card_logs(rows: Any, weights: Any, terms: Any, turn: int, whim: float, logs: Any) -> None:
    """The log chance of the card played at a turn. With chance `whim`, any legal card is played."""
    network, board = Network(*weights), Board(*terms)
    moment = moment_at(board, turn)
    sums = sums_at(network, board, moment)
    for row in range(len(rows)):
        closed = rows[row, chooser_of(moment.seat)]
        choices = count(legal_cards(moment, closed))
        if choices > 1:
            rate_cards(network, board, moment, closed, sums)
            logs[row] += np.log((1 - whim) * sums.chances[board.cards[turn]] + whim / choices)
