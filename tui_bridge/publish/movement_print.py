"""A movement's cards as PDF, HTML or text, and its meetings as CSV."""

from collections.abc import Collection
from pathlib import Path

from tui_bridge.movements.evening import Evening
from tui_bridge.movements.movement import boards_named
from tui_bridge.movements.rows import COLUMNS
from tui_bridge.publish.cards import print_cards
from tui_bridge.publish.extensions import format_named
from tui_bridge.publish.movement_cards import guide_cards, master_sheets, table_cards
from tui_bridge.publish.movement_report import size_line
from tui_bridge.support.csv_text import csv_text
from tui_bridge.support.errors import Translator

EXTENSIONS = {"pdf": ".pdf", "html": ".html", "text": ".txt", "csv": ".csv"}
PARTS = {"master": master_sheets, "tables": table_cards, "pairs": guide_cards}


def format_for(path: Path) -> str:
    return format_named(path, EXTENSIONS, "movement.bad_extension")


def print_movement(
    evening: Evening,
    form: str,
    say: Translator,
    parts: Collection[str] = tuple(PARTS),
    paper: str = "A4",
) -> bytes:
    """`form` is a key of `EXTENSIONS`. CSV is always the whole movement."""
    if form == "csv":
        return _as_csv(evening).encode()
    title = evening.movement.title or size_line(evening.movement, say)
    sheets = {name: make(evening, say) for name, make in PARTS.items() if name in parts}
    return print_cards(title, sheets, form, say, paper)


def _as_csv(evening: Evening) -> str:
    rows: list[tuple[object, ...]] = [COLUMNS]
    for place, meeting in evening.movement.meetings():
        if meeting.is_played:
            boards = evening.boards(meeting.board_set)
            # A spreadsheet would make a date of `1-3`, and the next two cells say as much.
            name = "" if boards_named(meeting.board_set) else meeting.board_set
            rows.append((*place, *meeting.pairs, name, boards[0], boards[-1]))
        else:
            rows.append((*place, meeting.north_south, meeting.east_west, "", "", ""))
    return csv_text(rows)
