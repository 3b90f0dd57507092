"""Writing PBN 2.1 in its export form. It holds all of a problem."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count

from tui_bridge.formats.losses import Losses
from tui_bridge.formats.notation import first_number
from tui_bridge.formats.pbn_names import SUIT_CODES, WRAPPED
from tui_bridge.formats.pbn_own_tags import own_tags
from tui_bridge.formats.record import usual_leader
from tui_bridge.game import PASSED_OUT, SEATS, Auction, Note, Problem, Seat, Tag

_HEADER = ("% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8")
_ORDER = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer"),
    *("Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
_NEEDS_ESCAPE = re.compile(r'"|\\(?=["\\]|$)')
_LONGEST_COMMENT = 250


def write(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    yield from _HEADER
    for number, problem in enumerate(problems, 1):
        yield from problem.layout.directives
        yield from game_lines(problem, number)
        yield ""


def game_lines(problem: Problem, number: int) -> Iterator[str]:
    """`number` stands in for a missing board number, which other programs cannot do without."""
    tags = _tags(problem, number)
    comments = _comments(problem, tags)
    yield from comments.pop("", ())
    for tag in tags:
        yield _tag_line(tag)
        yield from (row.replace("\t", " ") for row in tag.section if row.strip())
        if tag.name in comments:
            yield from comments.pop(tag.name)


def _tag_line(tag: Tag) -> str:
    value = _NEEDS_ESCAPE.sub(r"\\\g<0>", tag.value.replace("\n", " ").replace("\t", " "))
    # A space keeps a value from being read as the sign of inheritance.
    padding = " " if value == "#" or value.startswith("##") else ""
    return f'[{tag.name} "{padding}{value}"]'


def _tags(problem: Problem, number: int) -> list[Tag]:
    fields = _field_values(problem, number)
    extras = own_tags(problem)
    if problem.hidden:
        extras.append(Tag("Hidden", "".join(map(str, sorted(problem.hidden)))))
    taken = {*_ORDER, "Auction", "Play", "Note", *(tag.name for tag in extras)}
    extras += [tag for tag in problem.tags if tag.name not in taken]
    extras.sort(key=lambda tag: tag.name)
    held = {tag.name: tag.value for tag in reversed(problem.tags)} | fields
    loose_notes = [tag for tag in problem.tags if tag.name == "Note"]
    used = {first_number(tag.value) for tag in loose_notes}
    numbers = (n for n in count(1) if n not in used)
    return [
        *(Tag(name, held.get(name, "?")) for name in _ORDER),
        *(tag for tag in extras if not _is_table(tag)),
        *(_auction(problem.auction, numbers) if problem.auction else ()),
        *_play(problem, numbers),
        *loose_notes,
        *filter(_is_table, extras),
    ]


def _is_table(tag: Tag) -> bool:
    return bool(tag.section) or (tag.name.endswith("Table") and tag.name != "Table")


def _field_values(problem: Problem, number: int) -> dict[str, str]:
    unset = "" if problem.contract == PASSED_OUT else "?"
    label = problem.tag("Board")
    board = number if problem.board is None else problem.board
    result = problem.tag("Result") or unset if problem.result is None else problem.result
    return {
        "Board": label if label and first_number(label) == problem.board else str(board),
        "Dealer": str(problem.dealer or ""),
        "Vulnerable": str(problem.vulnerable or ""),
        "Deal": problem.deal.format(problem.dealer or Seat.NORTH),
        "Declarer": str(problem.declarer or unset),
        "Contract": str(problem.contract or problem.strain or "?"),
        "Result": str(result),
    }


def _auction(auction: Auction, numbers: Iterator[int]) -> list[Tag]:
    notes: list[Tag] = []
    calls = [_annotated(str(call), call.note, notes, numbers) for call in auction.calls]
    rows = [" ".join(calls[n : n + 4]) for n in range(0, len(calls), 4)]
    return [Tag("Auction", str(auction.first), (*rows, *"*" * (not auction.is_over))), *notes]


def _play(problem: Problem, numbers: Iterator[int]) -> list[Tag]:
    usual = usual_leader(problem.deal, problem.declarer)
    if not problem.play and problem.leader in (None, usual):
        return []
    leader, notes = problem.opening_leader, list[Tag]()
    replay, noted = problem.replay(), dict(problem.card_notes)
    rows: defaultdict[int, list[str]] = defaultdict(lambda: ["-"] * len(SEATS))
    for card in problem.play:
        cell = _annotated(str(card), noted[card], notes, numbers) if card in noted else str(card)
        rows[len(replay.winners)][(replay.to_play - leader) % 4] = cell
        replay.play(card)
    ends_in_comment = any(after == "Play" for after, _ in problem.layout.comments)
    ending = "*" * (not replay.is_over or ends_in_comment)
    return [Tag("Play", str(leader), (*map(" ".join, rows.values()), *ending)), *notes]


def _annotated(move: str, note: Note, notes: list[Tag], numbers: Iterator[int]) -> str:
    # Other programs take a word of its own for a move, so marks are joined on. They know `$1` as
    # `!`. On a double they know no mark at all: those go into a comment.
    if not move.startswith("X"):
        move += "!" if note.marks == ("$1",) and move[0].isdigit() else "".join(note.marks)
    if text := ": ".join(filter(None, ("Alert" * note.alert, note.text))):
        number = next(numbers)
        notes.append(Tag("Note", f"{number}:{text}"))
        move += f" ={number}="
    return move


def _comments(problem: Problem, tags: list[Tag]) -> dict[str, list[str]]:
    """Comment lines by the tag that they follow.

    Nothing goes among a section's rows or right below its calls, where other programs stumble.
    """
    if not (problem.comment or problem.auction or problem.card_notes):
        return {}
    names = ["", *(tag.name for tag in tags)]
    placed = problem.layout.comments
    if "\n".join(text for _, text in placed).strip() != problem.comment:
        placed = (("Result", problem.comment),) if problem.comment else ()
    lines: defaultdict[str, list[str]] = defaultdict(list)
    place = 0
    for after, text in placed:
        wanted = names.index(after if after in names else "Result") - (after == "Auction")
        place = max(place, wanted)
        lines[names[place]] += _comment_lines(text)
    for text in _move_comments(problem):
        lines["Result"] += _comment_lines(text)
    return lines


def _move_comments(problem: Problem) -> Iterator[str]:
    calls = problem.auction.calls if problem.auction else ()
    for number, call in enumerate(calls, 1):
        marks = [" ".join(call.note.marks)] if call.doubles and call.note.marks else []
        for line in marks + call.note.comment.splitlines():
            yield f"After call {number} ({call}): {line}"
    for card, note in problem.card_notes:
        if card in problem.play:
            yield from (f"After {card}: {line}" for line in note.comment.splitlines())


def _comment_lines(text: str) -> Iterator[str]:
    """Braces around each line by itself, which is the form that every program reads."""
    for line in SUIT_CODES.to_codes(text).replace("\t", " ").split("\n"):
        for piece in _wrapped(line.rstrip()):
            yield f"; {piece}" if "}" in piece else f"{{{piece}}}"


def _wrapped(line: str) -> Iterator[str]:
    start = 0
    while len(line) - start > _LONGEST_COMMENT:
        cut = line.rfind(" ", start + WRAPPED, start + _LONGEST_COMMENT)
        if cut < 0 and (cut := line.find(" ", start + _LONGEST_COMMENT)) < 0:
            break
        yield line[start : cut + 1]
        start = cut + 1
    yield line[start:]
