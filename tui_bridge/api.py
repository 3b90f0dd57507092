"""What `tui_bridge` exports, and the few calls that exist only to keep that simple."""

from collections.abc import Iterable
from pathlib import Path

from tui_bridge.analysis.tables.solving import solve_table
from tui_bridge.analysis.tables.trick_table import TrickTable as TrickTable
from tui_bridge.compute.runner import Runner
from tui_bridge.formats import describe as describe
from tui_bridge.formats import load as load
from tui_bridge.formats import write_file
from tui_bridge.game import BRIDGE as BRIDGE
from tui_bridge.game import PREFERANS as PREFERANS
from tui_bridge.game import Card as Card
from tui_bridge.game import Contract as Contract
from tui_bridge.game import Deal as Deal
from tui_bridge.game import Hand as Hand
from tui_bridge.game import Position as Position
from tui_bridge.game import Problem as Problem
from tui_bridge.game import Seat as Seat
from tui_bridge.game import Strain as Strain
from tui_bridge.game import Suit as Suit
from tui_bridge.settings.language import Language
from tui_bridge.settings.places import paths as paths
from tui_bridge.solver import Solver as Solver
from tui_bridge.support.errors import BridgeError as BridgeError
from tui_bridge.support.stop import Stop as Stop
from tui_bridge.support.stop import Stopped as Stopped


def trick_table(deal: Deal, *, threads: int | None = None, stop: Stop | None = None) -> TrickTable:
    """The tricks of every declarer in every strain, solved on all cores unless told otherwise."""
    return solve_table(deal, Runner(threads), stop)


def save(path: Path | str, problems: Iterable[Problem]) -> list[str]:
    """Write the format of the path's extension, atomically. Returns what it could not hold.

    An old file that held more than the new one is kept beside it, and that is returned too.
    """
    language = Language()
    return [language.tell(loss) for loss in write_file(path, problems)]


def explain(error: BridgeError, language: str = "english") -> str:
    """The error in words, with its file and line."""
    return Language(language).tell(error.message)
