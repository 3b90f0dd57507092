"""All that one preferans position needs."""

from tui_bridge.solver.kernels import preferans
from tui_bridge.solver.kernels.entry import clear, probe, prove
from tui_bridge.solver.kernels.ordering import length_classes
from tui_bridge.solver.kernels.root import STOPPED
from tui_bridge.solver.kernels.samples import BYTES_WORTH_KEEPING
from tui_bridge.solver.kernels.state import FIELDS
from tui_bridge.solver.kernels.trick import YES
from tui_bridge.support.compiled.jit import stored_arrays
from tui_bridge.support.compiled.machine import HAS_BMI2

__all__ = ["BYTES_WORTH_KEEPING", "FIELDS", "HAS_BMI2", "STOPPED", "YES", "clear", "probe", "prove"]

IS_A_SEARCH = True

_networks = stored_arrays("tui_bridge/solver/ordering.npz")

LINKS = {"search": preferans.search_trick, "length_classes": length_classes()}
"""The state's fields that hold an address."""
WEIGHTS = {name: _networks[name] for name in ("preferans", "misere")}
