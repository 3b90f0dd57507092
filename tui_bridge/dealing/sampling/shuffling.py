"""Plain deals straight from the operating system's generator: no board tells of another."""

import os
from collections.abc import Generator

import numpy as np

from tui_bridge.dealing.conditions import Conditions
from tui_bridge.dealing.sampling.frame import hand_sizes
from tui_bridge.dealing.sampling.holdings import Numbers
from tui_bridge.support.stop import Stop

_BLOCK = 2048


def shuffled_deals(
    table: Conditions, count: int, stop: Stop | None
) -> Generator[Numbers, None, None]:
    """Rows of four `Hand.bits`. The pack is sorted by a random 64-bit number for each card."""
    pack = np.array([1 << card for card in table.game.pack], np.int64)
    starts = np.cumsum([0, *hand_sizes(table.game, table.absent)[:-1]])
    for done in range(0, count, _BLOCK):
        if stop:
            stop.check()
        noise = os.urandom(8 * len(pack) * min(_BLOCK, count - done))
        order = np.frombuffer(noise, np.uint64).reshape(-1, len(pack)).argsort(axis=1)
        yield np.bitwise_or.reduceat(pack[order], starts, axis=1)
