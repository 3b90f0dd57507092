"""The values of a few cards in each of many layouts that have little in common."""

from typing import Any

from tui_bridge.solver.kernels import directory
from tui_bridge.solver.kernels.root import STOPPED, ask
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import YES
from tui_bridge.support.compiled.jit import step

BYTES_WORTH_KEEPING = 1 << 18
"""Proofs hold for any deal, but more than this of another deal's slow the look-ups down."""
_BYTES_WORTH_SHARING = 1 << 25
"""The same for layouts that share a hand or two."""
_WORTH_FORGETTING = 9
"""With so many tricks left, rating the cards afresh beats what worked in the last layout."""


@step
def solve_samples(
    state: State, layouts: Any, leader: int, open_tricks: Any, tricks_left: int, values: Any
) -> bool:
    """`open_tricks` has the open trick after each card. False if stopped."""
    total = state.guess
    for layout in range(len(layouts)):
        if state.unused - state.memory > _BYTES_WORTH_SHARING:
            directory.clear(state)
        if tricks_left >= _WORTH_FORGETTING:
            state.killers[:] = 0
        seats = layouts[layout, 0], layouts[layout, 1], layouts[layout, 2], layouts[layout, 3]
        # The first card is guessed to be as good as it has been so far, and the others as it is.
        guess = (2 * total + layout + 1) // (2 * layout + 2)
        for card in range(len(open_tricks)):
            least, most = 0, tricks_left
            while least < most:
                target = min(max(guess, least + 1), most)
                proof = ask(state, seats, leader, open_tricks[card], target)
                if proof == STOPPED:
                    return False
                least, most = (target, most) if proof & YES else (least, target - 1)
            values[layout, card] = least
            guess = values[layout, 0]
        total += guess
    return True
