"""The order in which sampled layouts are solved."""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import SUITS, Position


def by_shape(position: Position, layouts: NDArray[np.int64]) -> NDArray[np.intp]:
    """The layouts' numbers, with like shapes together: only those can use each other's proofs."""
    cards = np.unpackbits(layouts.astype("<i8").view(np.uint8), axis=1)
    lengths = cards.reshape(len(layouts), 4, len(SUITS), 16).sum(axis=3, dtype=np.int64)
    # The fewer cards a suit has to deal out, the more it matters how they break; trumps most.
    spread = lengths.std(axis=0).sum(axis=0)
    suits = sorted(SUITS, key=lambda suit: (suit is not position.strain.trump, spread[suit]))
    keys = lengths[:, :, suits].transpose(2, 1, 0)
    # Each suit runs back the way that it came, so that neighbours always differ little.
    turns = np.cumsum(keys[:, position.leader], axis=0) - keys[:, position.leader]
    keys = np.where(turns[:, None] % 2, -keys, keys)
    return np.lexsort(keys.reshape(-1, len(layouts))[::-1])
