"""One round as people type it: `3-6 A`, `3 v 6 A` or `3 v 6 1-3` for each table."""

import re
import unicodedata

from tui_bridge.movements.movement import Meeting, boards_named
from tui_bridge.support.errors import MalformedError

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys(",;|\"'“”", " ") | dict.fromkeys("\ufeff\u200b")
)
_AGAINST = r" ?(?:-|[vV][sS]?\.?)"
_COUPLE = rf"(?<![\d-])(\d{{1,3}}){_AGAINST} ?(\d{{1,3}})(?!\d)"
_BOARDS = r"\d{1,4} ?- ?\d{1,4}(?!\d)"
# A number before a dash is the next table's North-South, not this table's set.
_NUMBER = rf"\d{{1,3}}(?!\d| ?-|{_AGAINST} ?\d)"
_SET = rf" ?([^\W\d_](?![^\W\d_])|{_NUMBER}|\( ?(?:{_BOARDS}|\d{{1,3}}) ?\))"
_TABLE = re.compile(f" ?{_COUPLE}(?:{_SET})?")
# Without brackets, boards look like two pairs: only their place in the line tells them apart.
_TABLE_AND_BOARDS = re.compile(f" ?{_COUPLE} ({_BOARDS})")
_ROUND_LABEL = re.compile(rf"(?:[^\W\d_]+\.? ?)?\d{{1,3}}(?: ?[:.)] ?| )(?=\d{{1,3}}{_AGAINST})")
_DATE = re.compile(r"\d{1,4}-\d\d?-\d{2,4}")


def plain(text: str) -> str:
    """With one kind of dash, and single spaces for all that may part two words."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())


def looks_like_round(line: str) -> bool:
    """A mistyped first round must not pass for a title."""
    tables = _TABLE.findall(_DATE.sub("", line))
    return len(tables) > 1 or any(name for _, _, name in tables) or bool(_TABLE.fullmatch(line))


def parse_round(line: str, first_table: int = 1) -> tuple[Meeting, ...]:
    """The tables of a line that is `plain`."""
    label = _ROUND_LABEL.match(line)
    rest = line[label.end() :] if label else line
    readings = [
        _tables(rest, played, idle)
        for played, idle in (
            (_TABLE, _TABLE),
            (_TABLE_AND_BOARDS, _TABLE),
            (_TABLE_AND_BOARDS, _TABLE_AND_BOARDS),
        )
    ]
    # The first that takes the whole line; failing that, the one that made sense of most tables.
    meetings, unread = min(readings, key=lambda r: -len(r[0]) if r[1] else -len(rest) - 1)
    if unread:
        table = first_table + len(meetings)
        raise MalformedError("movement.bad_table", table=table, text=unread[:16].strip())
    return tuple(meetings)


def _tables(line: str, played: re.Pattern[str], idle: re.Pattern[str]) -> tuple[list[Meeting], str]:
    """The tables that the line begins with, and the rest. `idle` is how a sit-out is written."""
    meetings: list[Meeting] = []
    at = 0
    while couple := _TABLE.match(line, at):
        meeting = Meeting(int(couple[1]), int(couple[2]), "")
        table = (played if meeting.is_played else idle).match(line, at)
        name = set_name(table[3] or "") if table else ""
        if not table or (not name and (meeting.is_played or table[3])):
            break
        meetings.append(meeting._replace(board_set=name))
        at = table.end()
    return meetings, line[at:]


def set_name(text: str) -> str:
    """A letter, a number or boards as a set is called; empty if the text names no set."""
    text = text.strip("() ")
    if text.isalpha():
        return text if len(text) == 1 else ""
    if not re.fullmatch(rf"\d{{1,3}}|{_BOARDS}", text):
        return ""
    name = "-".join(str(int(number)) for number in text.split("-"))
    boards = boards_named(name)
    return name if boards is None or (boards and boards[0] > 0) else ""
