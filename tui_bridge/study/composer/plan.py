"""What the shipped library is made of."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tui_bridge.formats import write_file
from tui_bridge.game import BRIDGE, PREFERANS, Game, Problem
from tui_bridge.study.composer.order import Order
from tui_bridge.study.grades import TOP_TIER
from tui_bridge.study.kinds import Kind
from tui_bridge.study.library import place_of
from tui_bridge.support.errors import Message
from tui_bridge.support.store.atomic import is_backup

LIBRARY_SEED = 1
DECLARER, DEFENCE, MISERE_MAKE, MISERE_CATCH = Kind


def _orders(
    game: Game, kind: Kind, counts: dict[int, int], **wishes: Any
) -> list[tuple[Order, int]]:
    """`counts` gives the number of problems for each size of hand."""
    return [(Order(game, kind, cards, **wishes), count) for cards, count in counts.items()]


# A library has at least so many that fit each order. One problem may count for several.
LIBRARY_PLAN = [
    *_orders(PREFERANS, DECLARER, {10: 6, 9: 23}, grade=4),
    *_orders(PREFERANS, DEFENCE, {9: 22, 10: 11}, grade=4),
    *_orders(PREFERANS, MISERE_MAKE, {9: 5}, grade=4),
    *_orders(PREFERANS, MISERE_CATCH, {9: 3}, grade=4),
    *_orders(BRIDGE, DEFENCE, {4: 1}, theme="uppercut"),
    *_orders(BRIDGE, DECLARER, {13: 122}),
    *_orders(BRIDGE, DECLARER, {9: 51, 10: 22}, grade=4, only_moves=TOP_TIER),
    *_orders(BRIDGE, DECLARER, {13: 26}, only_moves=TOP_TIER),
    *_orders(BRIDGE, DECLARER, {5: 16, 6: 14, 7: 6}, theme="squeeze", mid_trick=True),
    *_orders(BRIDGE, DECLARER, {5: 6, 6: 6}, theme="trump-coup", mid_trick=True),
    *_orders(BRIDGE, DECLARER, {4: 35, 5: 95, 6: 98, 7: 58, 8: 34}),
    *_orders(BRIDGE, DEFENCE, {13: 35}, theme="killing-lead"),
    *_orders(BRIDGE, DEFENCE, {4: 15, 5: 40, 6: 50, 7: 40, 8: 25, 9: 10, 13: 80}),
    *_orders(PREFERANS, DECLARER, {4: 5, 5: 10, 6: 12, 7: 12, 8: 10, 10: 30}),
    *_orders(PREFERANS, DEFENCE, {5: 10, 6: 14, 7: 14, 8: 12, 10: 35}),
    *_orders(PREFERANS, MISERE_MAKE, {4: 4, 5: 6, 6: 8, 7: 8, 8: 20, 10: 20}),
    *_orders(PREFERANS, MISERE_CATCH, {4: 4, 5: 8, 6: 14, 7: 16, 8: 16, 9: 8, 10: 4}),
]


def library_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*/*/grade-*/*") if not is_backup(path))


def write_library(folder: Path, problems: Iterable[Problem]) -> list[Message]:
    """Put each problem in its file. Returns notices, such as of files left from another build."""
    files: dict[Path, list[Problem]] = defaultdict(list)
    for problem in problems:
        files[folder / place_of(problem)].append(problem)
    notices = [loss for path, held in files.items() for loss in write_file(path, held)]
    others = [path for path in library_files(folder) if path not in files]
    return notices + [Message("compose.left_over", {"path": str(path)}) for path in others]
