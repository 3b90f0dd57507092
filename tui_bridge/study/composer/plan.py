"""What the shipped library is made of."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from tui_bridge.formats import write_file
from tui_bridge.game import Problem
from tui_bridge.study.composer.order import Order
from tui_bridge.study.kinds import Kind
from tui_bridge.study.library import place_of
from tui_bridge.support.errors import Message

LIBRARY_SEED = 1
DECLARER, DEFENCE, MISERE_MAKE, MISERE_CATCH = Kind

LIBRARY_PLAN: list[tuple[Order, int]] = []


def write_library(folder: Path, problems: Iterable[Problem]) -> list[Message]:
    """Put each problem in its file. Returns notices, such as of files left from another build."""
    files: dict[Path, list[Problem]] = defaultdict(list)
    for problem in problems:
        files[folder / place_of(problem)].append(problem)
    notices = [loss for path, held in files.items() for loss in write_file(path, held)]
    others = sorted(set(folder.glob("*/*/grade-*/*")) - set(files))
    return notices + [Message("compose.left_over", {"path": str(path)}) for path in others]
