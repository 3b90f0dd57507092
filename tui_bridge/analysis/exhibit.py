"""What analysis hands to a publisher."""

from collections.abc import Mapping
from dataclasses import dataclass

from tui_bridge.analysis.line_notes import NotedLine
from tui_bridge.analysis.tables.trick_table import TrickTable
from tui_bridge.game import Card, Problem


@dataclass(frozen=True)
class Exhibit:
    """A problem with the results to print beside it."""

    problem: Problem
    values: Mapping[Card, int] | None = None
    """The counted side's tricks after each legal card, where the problem stands."""
    table: TrickTable | None = None
    """For the deal before any play."""
    line: NotedLine | None = None
    """From where the problem stands."""
