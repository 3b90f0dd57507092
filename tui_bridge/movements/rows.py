"""A movement as CSV: a row for each table in each round, as `movement print` writes it."""

import csv
import re
from collections.abc import Mapping, Sequence
from itertools import groupby

from tui_bridge.movements.movement import Meeting, Movement, Place, boards_named
from tui_bridge.movements.round_line import plain, set_name
from tui_bridge.support.errors import MalformedError, Message
from tui_bridge.support.text import printable

COLUMNS = ("round", "table", "north_south", "east_west", "set", "first_board", "last_board")
_LONGEST_ROW = 10_000

Rounds = tuple[tuple[Meeting, ...], ...]


def is_header(line: str) -> bool:
    return _delimiter(line) is not None


def read_rows(
    lines: Sequence[str], first_line: int
) -> tuple[Rounds, dict[Place, int], list[Message]]:
    """From the header on: the rounds, the line of each table, and the faults."""
    delimiter = _delimiter(lines[0]) or ","
    names = _names(lines[0], delimiter)
    meetings: dict[Place, Meeting] = {}
    boards: dict[str, str] = {}
    numbers: dict[Place, int] = {}
    found: list[Message] = []
    for number, line in enumerate(lines[1:], first_line + 1):
        if not plain(line) or line.lstrip().startswith("#") or is_header(line):
            continue
        try:
            row = dict(zip(names, _cells(line, delimiter), strict=False))
            place, meeting, span = _parse_row(row)
            if place in meetings:
                raise MalformedError("movement.row_twice", round=place.round, table=place.table)
            if span and boards.setdefault(meeting.board_set, span) != span:
                other = boards[meeting.board_set]
                raise MalformedError("movement.boards_clash", one=other, other=span)
            meetings[place], numbers[place] = meeting, number
        except MalformedError as error:
            found.append(error.message.at(line=number))
    if found := found or _gaps(numbers):
        return (), {}, found
    in_rounds = groupby(sorted(meetings), key=lambda place: place.round)
    movement = Movement.of(map(meetings.__getitem__, places) for _, places in in_rounds)
    return _with_boards(movement, boards).rounds, numbers, []


def _delimiter(line: str) -> str | None:
    """The sign that makes a header of the line."""
    if "round" not in line.lower() or line.lstrip().startswith("#"):
        return None
    return next((sign for sign in ",;\t|" if set(COLUMNS[:4]) <= set(_names(line, sign))), None)


def _names(header: str, delimiter: str) -> list[str]:
    return [re.sub("[ -]+", "_", cell.lower()) for cell in _cells(header, delimiter)]


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([printable(line[:_LONGEST_ROW])], delimiter=delimiter), [])
    return list(map(plain, cells))


def _parse_row(row: Mapping[str, str]) -> tuple[Place, Meeting, str]:
    """The place, its meeting, and its boards such as `4-6`, if the row gives them."""
    place = Place(_number(row, "round", 1), _number(row, "table", 1))
    meeting = Meeting(_number(row, "north_south", 0), _number(row, "east_west", 0), "")
    if not meeting.is_played:
        return place, meeting._replace(board_set=set_name(row.get("set", ""))), ""
    span = ""
    if row.get("first_board") and row.get("last_board"):
        first = _number(row, "first_board", 1, 9999)
        span = f"{first}-{_number(row, 'last_board', first, 9999)}"
    if not (name := set_name(row.get("set") or span)):
        raise MalformedError("movement.bad_cell", column="set", text=row.get("set", "")[:16])
    return place, meeting._replace(board_set=name), span


def _number(row: Mapping[str, str], column: str, least: int, most: int = 999) -> int:
    text = row.get(column, "")
    whole = re.fullmatch(r"(\d{1,4})(?:\.0+)?", text)
    if not whole or not least <= int(whole[1]) <= most:
        raise MalformedError("movement.bad_cell", column=column, text=text[:16])
    return int(whole[1])


def _gaps(numbers: Mapping[Place, int]) -> list[Message]:
    """A lost row would move the tables or rounds after it."""
    last = Place(0, 0)
    for place in sorted(numbers):
        is_same_round = place.round == last.round
        due = Place(last.round, last.table + 1) if is_same_round else Place(last.round + 1, 1)
        if place != due:
            return [Message("movement.row_missing", due._asdict(), line=numbers[place])]
        last = place
    return []


def _with_boards(movement: Movement, boards: Mapping[str, str]) -> Movement:
    """The sets keep their names, unless the cards would then show other boards than the rows."""
    if not boards or len(boards) < len(movement.board_sets):
        return movement
    size = movement.usual_set_size
    is_usual = all(
        boards_named(boards[name]) == range(n * size + 1, (n + 1) * size + 1)
        for n, name in enumerate(movement.board_sets)
    )
    return movement if is_usual else movement.renamed({}, boards)
