"""All that one solver's kernels share, as a record that they reach by its address."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from tui_bridge.support.compiled.machine import record_dtype, record_viewer

KILLER_BITS = 16
TRUMP_FACTS_BITS = 12


class State:
    # First, so that each row is one cache line.
    trump_facts: Annotated[NDArray[np.int64], (np.int64, 8 << TRUMP_FACTS_BITS)]
    address: int  # of this record
    search: int  # the C function that searches a trick of this game
    misere_turns: int  # the one through which `misere_layouts` recurses
    stop: int  # the address of the stop flag
    nodes: int  # cards played so far
    # Parts of the `Trick` that `search` is called for.
    real: int
    need: int
    forced: int
    doubt: int
    blurred: int  # see `misere_layouts`
    guess: int  # at the first result of a shape's layouts
    # The rules in force.
    players: int
    absent: int  # the empty seat, or -1
    declarer: int  # a seat, in preferans
    misere: int
    trump_lane: int  # where the trump suit is in a real hand
    trumps: int  # the first suit's cards, or none
    # Addresses of tables that all solvers share.
    weights: int
    length_classes: int
    cashing: int
    suit_facts: int
    # The directory and its blocks.
    memory: int
    memory_end: int
    unused: int  # the first address not handed out yet
    directory: int
    slot_mask: int  # the directory's size, less one
    keys: int  # the slots in use
    spare: Annotated[NDArray[np.int64], (np.int64, 32)]  # for each size, a chain of freed blocks
    killers: Annotated[NDArray[np.uint16], (np.uint16, 1 << KILLER_BITS)]


FIELDS = record_dtype(State)
state_at = record_viewer(State)
