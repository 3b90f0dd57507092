"""All that one solver's kernels share, as a record that they reach by its address."""

from typing import Any

import numba
import numpy as np

from tui_bridge.support.compiled.machine import viewer

State = Any

KILLER_BITS = 15

FIELDS = np.dtype(
    [
        (name, np.int64)
        for name in (
            "address",  # of this record
            "search",  # the C function that searches a trick of this game
            "misere_turns",  # the one through which `misere_layouts` recurses
            "stop",  # the address of the stop flag
            "nodes",  # cards played so far
            # Parts of the `Trick` that `search` is called for.
            "real",
            "need",
            "forced",
            "blurred",  # see `misere_layouts`
            "guess",  # at the first result of a shape's layouts
            # The rules in force.
            "players",
            "absent",  # the empty seat, or -1
            "declarer",  # a seat, in preferans
            "misere",
            "trump_lane",  # where the trump suit is in a real hand
            "trumps",  # the first suit's cards, or none
            # Addresses of tables that all solvers share.
            "weights",
            "length_classes",
            "cashing",
            "suit_facts",
            # The directory and its blocks.
            "memory",
            "memory_end",
            "unused",  # the first address not handed out yet
            "directory",
            "slot_mask",  # the directory's size, less one
            "keys",  # the slots in use
        )
    ]
    + [
        ("spare", np.int64, 32),  # for each size of block, a chain of freed ones
        ("killers", np.uint16, 1 << KILLER_BITS),
    ],
    align=True,
)

state_at = viewer(numba.from_dtype(FIELDS))
