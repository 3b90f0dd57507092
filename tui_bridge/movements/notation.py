"""The movement file: a round to a line, each table written like `3-6 A`; or else CSV."""

import io
import re
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_uppercase

from tui_bridge.movements.check import Fault, faults
from tui_bridge.movements.movement import Meeting, Movement, Place, boards_named
from tui_bridge.movements.round_line import looks_like_round, parse_round, plain
from tui_bridge.movements.rows import is_header, read_rows
from tui_bridge.support.errors import AmbiguousError, LimitError, MalformedError, Message
from tui_bridge.support.text import printable

MOST_PAIRS = 100
MOST_ROUNDS = 100
MOST_SETS = 200
MOST_CHARACTERS = 200_000
MOST_BYTES = 4 * MOST_CHARACTERS + 8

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
    movement, lines, found = _read_either_form(io.StringIO(text, newline=None).read().split("\n"))
    _require_within_limits(movement, file)
    try:
        movement = _with_sets_in_capitals(movement)
    except AmbiguousError as error:
        found.append(error.message)
    if clash := _clash_of_boards(movement):
        found.append(clash.message.at(line=lines[clash.place]))
    if not found and not movement.played:
        found.append(Message("movement.nothing_played"))
    is_whole = not found
    if is_whole:
        found = [fault.message.at(line=lines[fault.place]) for fault in faults(movement)]
    return Reading(movement, tuple(message.at(file) for message in found), is_whole)


def parse_meeting(text: str, movement: Movement, place: Place) -> Meeting:
    """A table such as `3-6 A`, read as it would be at that place in the movement's file."""
    meetings = parse_round(plain(text), place.table)
    if len(meetings) != 1:
        raise MalformedError("movement.bad_table", table=place.table, text=text)
    edited = movement.with_meetings({place: meetings[0]})
    _require_within_limits(edited, None)
    if clash := _clash_of_boards(edited):
        raise MalformedError(clash.message)
    return _with_sets_in_capitals(edited)[place]


def parse_numbers(text: str) -> frozenset[int]:
    """Pairs, tables or rounds, such as `1, 4-6`."""
    numbers: set[int] = set()
    for word in re.sub(" ?- ?", "-", plain(text)).split():
        span = re.fullmatch(r"(\d{1,3})(?:-(\d{1,3}))?", word)
        if not span or not (run := range(int(span[1]), int(span[2] or span[1]) + 1)):
            raise MalformedError("movement.bad_numbers", text=word)
        numbers.update(run)
    return frozenset(numbers)


def format_movement(movement: Movement) -> str:
    lines = [f"# {remark}" for remark in movement.remarks]
    if title := movement.title:
        is_plain = _sort_lines([title]) == ({}, [title], []) and not is_header(title)
        lines.insert(0, title if is_plain else f"# {title}")
    width = max((len(str(meeting)) for _, meeting in movement.meetings()), default=0)
    for tables in movement.rounds:
        lines.append("  ".join(str(meeting).ljust(width) for meeting in tables).rstrip())
    return "".join(f"{line}\n" for line in lines)


def _read_either_form(lines: list[str]) -> tuple[Movement, dict[Place, int], list[Message]]:
    """The movement, the line of each of its tables, and what could not be read."""
    header = next((n for n, line in enumerate(lines) if is_header(line)), len(lines))
    by_line, prose, found = _sort_lines(lines[:header])
    if header < len(lines) and not (by_line or found):
        rounds, places, found = read_rows(lines[header:], header + 1)
        prose = [line.rstrip(",;\t").strip('"') for line in prose]
    else:
        by_line, prose, found = _sort_lines(lines)
        rounds, numbers = tuple(by_line.values()), list(by_line)
        places = {place: numbers[place.round - 1] for place, _ in Movement(rounds).meetings()}
    return Movement(rounds, prose[0] if prose else "", tuple(prose[1:])), places, found


def _sort_lines(
    lines: list[str],
) -> tuple[dict[int, tuple[Meeting, ...]], list[str], list[Message]]:
    """The rounds by line number, the prose, and what is neither."""
    rounds: dict[int, tuple[Meeting, ...]] = {}
    prose: list[str] = []
    found: list[Message] = []
    for number, raw in enumerate(lines, 1):
        written, _, comment = printable(raw).partition("#")
        line = plain(written)
        if _RULE.fullmatch(line):
            pass
        elif rounds or found or looks_like_round(line):
            try:
                rounds[number] = parse_round(line)
            except MalformedError as error:
                found.append(error.message.at(line=number))
        elif not _TABLE_NUMBERS.fullmatch(line):
            prose.append(printable(raw).strip("\ufeff \t"))
            continue
        if comment.strip():
            prose.append(comment.strip())
    return rounds, prose, found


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


def _clash_of_boards(movement: Movement) -> Fault | None:
    """Sets that go by their boards must all do so, be of one size and share no board."""
    places = {meeting.board_set: place for place, meeting in reversed(movement.played.items())}
    for one, other in pairwise(movement.board_sets):
        lower, upper = boards_named(one), boards_named(other)
        if lower is None and upper is None:
            continue
        if not lower or not upper or len(lower) != len(upper) or lower[-1] >= upper[0]:
            message = Message("movement.boards_clash", {"one": one, "other": other})
            return Fault(max(places[one], places[other]), message)
    return None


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
