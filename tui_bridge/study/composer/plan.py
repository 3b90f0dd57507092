"""What the shipped library is made of."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from tui_bridge.formats import write_file
from tui_bridge.game import BRIDGE, PREFERANS, Game, Problem
from tui_bridge.study.composer.order import Order
from tui_bridge.study.kinds import Kind
from tui_bridge.study.library import place_of
from tui_bridge.support.errors import Message
from tui_bridge.support.store.atomic import is_backup

LIBRARY_SEED = 1
DECLARER, DEFENCE, MISERE_MAKE, MISERE_CATCH = Kind


def _orders(
    game: Game, kind: Kind, counts: dict[int, int], grade: int = 1, theme: str | None = None
) -> list[tuple[Order, int]]:
    """`counts` gives the number of problems for each size of hand."""
    return [(Order(game, kind, cards, grade, theme), count) for cards, count in counts.items()]


LIBRARY_PLAN = [
    *_orders(BRIDGE, DECLARER, {4: 40, 5: 60, 6: 55, 7: 40, 8: 20, 9: 10, 13: 125}),
    *_orders(BRIDGE, DECLARER, {5: 15, 6: 15}, grade=3),
    *_orders(BRIDGE, DECLARER, {6: 8, 7: 14, 8: 10}, grade=4),
    *_orders(BRIDGE, DECLARER, {8: 4, 9: 6}, grade=5),
    *_orders(BRIDGE, DECLARER, {5: 16, 6: 14, 7: 6}, theme="squeeze"),
    *_orders(BRIDGE, DECLARER, {5: 6, 6: 6}, theme="trump-coup"),
    *_orders(BRIDGE, DECLARER, {6: 4}, theme="duck"),
    *_orders(BRIDGE, DEFENCE, {4: 15, 5: 40, 6: 50, 7: 40, 8: 25, 9: 10, 13: 45}),
    *_orders(BRIDGE, DEFENCE, {13: 35}, theme="killing-lead"),
    *_orders(PREFERANS, DECLARER, {4: 5, 5: 10, 6: 12, 7: 12, 8: 10, 10: 30}),
    *_orders(PREFERANS, DEFENCE, {5: 10, 6: 14, 7: 14, 8: 12, 10: 35}),
    *_orders(PREFERANS, MISERE_MAKE, {4: 4, 5: 6, 6: 8, 7: 8, 8: 8, 10: 20}),
    *_orders(PREFERANS, MISERE_MAKE, {8: 12}, grade=3),
    *_orders(PREFERANS, MISERE_CATCH, {4: 4, 5: 8, 6: 14, 7: 16, 8: 16, 9: 8, 10: 4}),
]


def write_library(folder: Path, problems: Iterable[Problem]) -> list[Message]:
    """Put each problem in its file. Returns notices, such as of files left from another build."""
    files: dict[Path, list[Problem]] = defaultdict(list)
    for problem in problems:
        files[folder / place_of(problem)].append(problem)
    notices = [loss for path, held in files.items() for loss in write_file(path, held)]
    others = sorted(p for p in folder.glob("*/*/grade-*/*") if not (p in files or is_backup(p)))
    return notices + [Message("compose.left_over", {"path": str(path)}) for path in others]
