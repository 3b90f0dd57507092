"""All that one solver's kernels share, as a record that they reach by its address."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from tui_bridge.support.compiled.machine import record_dtype, record_viewer

KILLER_BITS = 16
HISTORY_BITS = 14
TRUMP_FACTS_BITS = 12
CLAIM_BITS = 9
OUTBOX, RING = 1 << 8, 1 << 12


class State:
    # First, so that each row is one cache line.
    trump_facts: Annotated[NDArray[np.int64], (np.int64, 8 << TRUMP_FACTS_BITS)]
    address: int  # of this record
    search: int  # the C function that searches a trick of this game
    misere_turns: int  # the one through which `misere_layouts` recurses
    stop: int  # the address of the stop flag
    raised_flag: int  # the address of one that is always set
    nodes: int  # cards played so far
    # Parts of the `Trick` that `search` is called for.
    real: int
    need: int
    forced: int
    doubt: int
    guess: int  # at the next result of many: layouts or leaders
    glances: int  # 1 if `glancing` is worth its cost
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
    history: Annotated[NDArray[np.int16], (np.int16, 1 << HISTORY_BITS)]
    # For `strain`: the question in hand, and by leader the bounds and the threads that took it.
    leader: int
    target: int
    least: Annotated[NDArray[np.int64], (np.int64, 4)]
    most: Annotated[NDArray[np.int64], (np.int64, 4)]
    takers: Annotated[NDArray[np.int64], (np.int64, 4)]
    claims: Annotated[NDArray[np.int64], (np.int64, (1 << CLAIM_BITS, 2))]
    # For `exchange`. A proof there is a key and the two words of an entry.
    host: int  # the address of its state, or 0 while this thread searches alone
    heard: int  # of the host's `told`
    untold: int
    outbox: Annotated[NDArray[np.int64], (np.int64, (OUTBOX, 3))]
    newcomer: int  # the address of a guest that waits in `joining`, or 0
    ring_lock: Annotated[NDArray[np.int64], (np.int64, (1,))]  # over the next two
    told: int  # the proofs put in the ring so far
    ring: Annotated[NDArray[np.int64], (np.int64, (RING, 3))]


FIELDS = record_dtype(State)
state_at = record_viewer(State)
