"""What Python uses of the kernels."""

from tui_bridge.play.planning.kernels.search import find_front
from tui_bridge.play.planning.kernels.state import CASE, NO_LIMIT, NO_TRUMP, NODE, SEARCH

__all__ = ["CASE", "NODE", "NO_LIMIT", "NO_TRUMP", "SEARCH", "find_front"]
