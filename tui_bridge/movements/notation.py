"""The movement file: a round to a line, each table written like `3-6 A`."""

import re
import unicodedata
from dataclasses import dataclass
from string import ascii_uppercase

from tui_bridge.movements.check import faults
from tui_bridge.movements.movement import Meeting, Movement, Place
from tui_bridge.support.errors import AmbiguousError, LimitError, MalformedError, Message
from tui_bridge.support.text import printable

MOST_PAIRS = 100
MOST_ROUNDS = 100
MOST_SETS = 200
MOST_CHARACTERS = 200_000
MOST_BYTES = 4 * MOST_CHARACTERS + 8

_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys(",;|\"'“”", " ") | dict.fromkeys("\ufeff\u200b")
)
_COUPLE = r"(?<![\d-])(\d{1,3}) ?- ?(\d{1,3})(?!\d)"
# A number before a dash is the next table's North-South, not this table's set.
_SET = r" ?([^\W\d_](?![^\W\d_])|\d{1,3}(?!\d| ?-))"
_TABLE = re.compile(f" ?{_COUPLE}(?:{_SET})?")
_ROUND_LABEL = re.compile(r"(?:[^\W\d_]+\.? ?)?\d{1,3}(?: ?[:.)] ?| )(?=\d{1,3} ?-)")
_DATE = re.compile(r"\d{1,4}-\d\d?-\d{2,4}")
_RULE = re.compile(r"[-=_+*: ]*")
_TABLE_NUMBERS = re.compile(r"\D*1\D+2(?:\D+\d+)*\D*")


@dataclass(frozen=True)
class Reading:
    """The rounds that could be read, and every fault: of spelling, or else of the rules."""

    movement: Movement
    faults: tuple[Message, ...]
    is_whole: bool
    """Whether every line was understood, so that writing the movement loses nothing."""


def read_movement(text: str, file: str | None = None) -> Reading:
    """Raises `LimitError` for a movement too large to rate."""
    if len(text) > MOST_CHARACTERS:
        raise LimitError(_too_large().at(file))
    rounds, prose, found = _sort_lines(text)
    heading = prose[0] if prose else ""
    movement = Movement(tuple(rounds.values()), heading, tuple(prose[1:]))
    _require_within_limits(movement, file)
    try:
        movement = _with_sets_in_capitals(movement)
    except AmbiguousError as error:
        found.append(error.message)
    if not found and not movement.played:
        found.append(Message("movement.nothing_played"))
    is_whole, lines = not found, list(rounds)
    if is_whole:
        found = [fault.message.at(line=lines[fault.place.round - 1]) for fault in faults(movement)]
    return Reading(movement, tuple(message.at(file) for message in found), is_whole)


def parse_movement(text: str, file: str | None = None) -> Movement:
    """A legal movement, or an error that names the first fault."""
    reading = read_movement(text, file)
    if reading.faults:
        raise MalformedError(reading.faults[0])
    return reading.movement


def parse_meeting(text: str, movement: Movement, place: Place) -> Meeting:
    """A table such as `3-6 A`, read as it would be at that place in the movement's file."""
    meetings = _parse_round(_plain(text), place.table)
    if len(meetings) != 1:
        raise MalformedError("movement.bad_table", table=place.table, text=text)
    edited = movement.with_meetings({place: meetings[0]})
    _require_within_limits(edited, None)
    return _with_sets_in_capitals(edited)[place]


def parse_numbers(text: str) -> frozenset[int]:
    """Pairs, tables or rounds, such as `1, 4-6`."""
    numbers: set[int] = set()
    for word in re.sub(" ?- ?", "-", _plain(text)).split():
        span = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", word)
        if not span or not (run := range(int(span[1]), int(span[2] or span[1]) + 1)):
            raise MalformedError("movement.bad_numbers", text=word)
        numbers.update(run)
    return frozenset(numbers)


def format_movement(movement: Movement) -> str:
    lines = [f"# {remark}" for remark in movement.remarks]
    if title := movement.title:
        lines.insert(0, title if _sort_lines(title) == ({}, [title], []) else f"# {title}")
    width = max((len(str(meeting)) for _, meeting in movement.meetings()), default=0)
    for tables in movement.rounds:
        lines.append("  ".join(str(meeting).ljust(width) for meeting in tables).rstrip())
    return "".join(f"{line}\n" for line in lines)


def _sort_lines(text: str) -> tuple[dict[int, tuple[Meeting, ...]], list[str], list[Message]]:
    """The rounds by line number, the prose, and what is neither."""
    rounds: dict[int, tuple[Meeting, ...]] = {}
    prose: list[str] = []
    found: list[Message] = []
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        written, _, comment = printable(raw).partition("#")
        line = _plain(written)
        if _RULE.fullmatch(line):
            pass
        elif rounds or found or _looks_like_round(line):
            try:
                rounds[number] = _parse_round(line)
            except MalformedError as error:
                found.append(error.message.at(line=number))
        elif not _TABLE_NUMBERS.fullmatch(line):
            prose.append(printable(raw).strip("\ufeff \t"))
            continue
        if comment.strip():
            prose.append(comment.strip())
    return rounds, prose, found


def _looks_like_round(line: str) -> bool:
    """A mistyped first round must not pass for a title."""
    tables = _TABLE.findall(_DATE.sub("", line))
    return len(tables) > 1 or any(name for _, _, name in tables) or bool(_TABLE.fullmatch(line))


def _parse_round(line: str, first_table: int = 1) -> tuple[Meeting, ...]:
    label = _ROUND_LABEL.match(line)
    rest = line[label.end() :] if label else line
    meetings: list[Meeting] = []
    at = 0
    while at < len(rest):
        table = _TABLE.match(rest, at)
        meeting = Meeting(int(table[1]), int(table[2]), table[3] or "") if table else None
        if not table or not meeting or (meeting.is_played and not meeting.board_set):
            text = rest[at : at + 16].strip()
            raise MalformedError("movement.bad_table", table=first_table + len(meetings), text=text)
        if meeting.board_set.isdecimal():
            meeting = meeting._replace(board_set=str(int(meeting.board_set)))
        meetings.append(meeting)
        at = table.end()
    return tuple(meetings)


def _with_sets_in_capitals(movement: Movement) -> Movement:
    names = {meeting.board_set for _, meeting in movement.meetings()}
    letters = sorted(name for name in names if name.isalpha())
    if letters and letters[0].isascii() and not letters[-1].isascii():
        # A Cyrillic А among Latin ones would be rated as a set of its own, unnoticed.
        raise AmbiguousError("movement.mixed_alphabets", set=letters[-1])
    if names.issuperset(ascii_uppercase):
        # Past Z, some files go on in small letters.
        return movement
    capitals = {name: name.upper() for name in letters if len(name.upper()) == 1}
    return movement.renamed({}, capitals)


def _require_within_limits(movement: Movement, file: str | None) -> None:
    if (
        len(movement.rounds) > MOST_ROUNDS
        or max(len(movement.pairs), movement.table_count) > MOST_PAIRS
        or len(movement.board_sets) > MOST_SETS
    ):
        raise LimitError(_too_large().at(file))


def _too_large() -> Message:
    limits = {"pairs": MOST_PAIRS, "rounds": MOST_ROUNDS, "sets": MOST_SETS}
    return Message("movement.too_large", {**limits, "characters": MOST_CHARACTERS})


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAIN).split())
