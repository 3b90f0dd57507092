"""The exact solver. Importing it is cheap: the kernels load at the first search."""

from tui_bridge.compute.threads import DEFAULT_MEMORY_MB
from tui_bridge.solver.solver import Solver, borrowed_solver
from tui_bridge.solver.spread import Spread

__all__ = ["DEFAULT_MEMORY_MB", "Solver", "Spread", "borrowed_solver"]
