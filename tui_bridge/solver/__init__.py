"""The exact solver. Importing it is cheap: the kernels load at the first search."""

from tui_bridge.solver.solver import DEFAULT_MEMORY_MB, Solver, borrowed_solver
from tui_bridge.solver.spread import Spread

__all__ = ["DEFAULT_MEMORY_MB", "Solver", "Spread", "borrowed_solver"]
