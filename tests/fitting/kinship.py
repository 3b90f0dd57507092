"""Broader rows that exist only while fitting, so that a rare row starts from what its kin learnt.

Each is added into its members at the end, and costs the solver nothing.
"""

import numpy as np

from tui_bridge.solver.kernels import ordering

NO_ROW = ordering.ROWS


def broader_rows():
    """For each row, and for NO_ROW, the numbers of two broader ones. They come after NO_ROW."""
    keys = np.zeros((NO_ROW + 1, 2), np.int64)
    for first, end, size, kin in (
        (ordering.LENGTH_ROWS, ordering.HONOUR_ROWS, ordering.LENGTHS, _length_kin),
        (ordering.TRUMP_LENGTH_ROWS, ordering.PLAYED_ROWS, ordering.LENGTHS, _length_kin),
        (ordering.LED_LENGTH_ROWS, ordering.OWN_HONOUR_ROWS, ordering.LENGTHS, _length_kin),
        (ordering.HONOUR_ROWS, ordering.OWN_GOAL_ROWS, ordering.HONOURS, _honour_kin),
        (ordering.OWN_HONOUR_ROWS, ordering.RIVAL_ROWS, ordering.HONOURS, _honour_kin),
    ):
        rows = np.arange(first, end)
        within = (rows - first) % size
        for column, key in enumerate(kin(within)):
            keys[rows, column] = 1 + 2 * (rows - within + key) + column
    return NO_ROW + np.unique(keys, return_inverse=True)[1].reshape(keys.shape).astype(np.int32)


def _length_kin(lengths):
    """Suits with the same lengths for the leader's side; for the other side."""
    first, second, third, fourth = (lengths // 6**place % 6 for place in range(4))
    return first * 6 + third, second * 6 + fourth


def _honour_kin(owners):
    """Suits with the same owners of the top two cards; with the same sides holding the top four."""
    return owners & 0xCC, owners & 0x0F
