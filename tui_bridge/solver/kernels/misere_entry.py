"""The search that takes the place of preferans's for the layouts of a misère."""

import numpy as np

from tui_bridge.solver.kernels import misere_layouts, misere_position
from tui_bridge.support.compiled.jit import kernel

IS_A_SEARCH = True

_suit_facts = np.zeros(misere_position.LANES, np.int32)
kernel("void(int32[::1])")(misere_position.tabulate)(_suit_facts)

LINKS = {
    "search": misere_layouts.search_trick,
    "misere_turns": misere_layouts.search_turns,
    "suit_facts": _suit_facts,
}
"""The state's fields that hold an address."""
