"""Solving all layouts of one shape, a block of them with each proof.

A layout is one holding for the first hidden hand in each suit, numbered in dictionary order.
Holdings that agree down to a floor are then neighbours, so a proof settles a box of four ranges.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tui_bridge.solver.kernels.cards import Hands, lowest
from tui_bridge.solver.kernels.root import STOPPED, ask
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import YES
from tui_bridge.support.compiled.jit import inlined, step

Bounds = Any
"""An int8 for each layout."""
Holdings = NDArray[np.int64]
Question = tuple[int, int, int, int, int]
"""The two seats, their hidden cards, the leader and the open trick."""
Layout = tuple[int, int, int, int]


@step
def solve_layouts(
    state: State,
    known: Hands,
    question: Question,
    holdings: Holdings,
    least: Bounds,
    most: Bounds,
) -> bool:
    """Close the gap between `least` and `most` in every layout. False if stopped."""
    first, second, hidden, leader, open_trick = question
    guess = state.guess
    for layout in np.ndindex(least.shape):
        while least[layout] < most[layout]:
            target = min(max(guess, least[layout] + 1), most[layout])
            share = holdings[0, layout[0]] | holdings[1, layout[1]]
            share |= holdings[2, layout[2]] | holdings[3, layout[3]]
            seats = _dealt(known, first, share, second, hidden ^ share)
            proof = ask(state, seats, leader, open_trick, target)
            if proof == STOPPED:
                return False
            _record(proof, target, holdings, layout, least, most)
            guess = least[layout] if least[layout] == most[layout] else target
    return True


@inlined
def _dealt(known: Hands, first: int, share: int, second: int, rest: int) -> Hands:
    return (
        known[0] | (share * (first == 0)) | (rest * (second == 0)),
        known[1] | (share * (first == 1)) | (rest * (second == 1)),
        known[2] | (share * (first == 2)) | (rest * (second == 2)),
        known[3] | (share * (first == 3)) | (rest * (second == 3)),
    )


@inlined
def _record(
    proof: int, target: int, holdings: Holdings, layout: Layout, least: Bounds, most: Bounds
) -> None:
    spades = _agreeing(proof, holdings, layout, least, 0)
    hearts = _agreeing(proof, holdings, layout, least, 1)
    diamonds = _agreeing(proof, holdings, layout, least, 2)
    start, end = _agreeing(proof, holdings, layout, least, 3)
    # Layouts of earlier spade holdings are finished.
    for s in range(layout[0], spades[1]):
        for h in range(*hearts):
            for d in range(*diamonds):
                if proof & YES:
                    for c in range(start, end):
                        least[s, h, d, c] = max(least[s, h, d, c], target)
                else:
                    for c in range(start, end):
                        most[s, h, d, c] = min(most[s, h, d, c], target - 1)


@inlined
def _agreeing(
    proof: int, holdings: Holdings, layout: Layout, bounds: Bounds, suit: int
) -> tuple[int, int]:
    """The range of a suit's holdings that agree with the layout's down to the proof's floor."""
    relevant = -lowest(proof & (0x7FFC << (16 * suit)))
    start, end = layout[suit], layout[suit] + 1
    own = holdings[suit, start] & relevant
    while start > 0 and (holdings[suit, start - 1] & relevant) == own:
        start -= 1
    while end < bounds.shape[suit] and (holdings[suit, end] & relevant) == own:
        end += 1
    return start, end
