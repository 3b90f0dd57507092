"""Writing PBN 2.1 in its export form. It holds all of a problem."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tui_bridge.formats.losses import Losses
from tui_bridge.formats.notation import first_number
from tui_bridge.formats.pbn.lines import (
    LONGEST_LINE,
    comment_lines,
    directive_lines,
    is_table,
    move_rows,
    tag_lines,
)
from tui_bridge.formats.pbn.names import SKIPPED
from tui_bridge.formats.pbn.own_tags import own_tags
from tui_bridge.formats.record import in_order, usual_leader
from tui_bridge.game import PASSED_OUT, SEATS, Auction, Note, Problem, Seat, Tag

_HEADER = ("% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8")
_ORDER = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South", "Dealer"),
    *("Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
_NOTE_NUMBERS = tuple(map(str, range(1, 33)))


def write(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    yield from _HEADER
    for number, problem in enumerate(problems, 1):
        for directive in problem.layout.directives:
            yield from directive_lines(directive)
        lines = list(game_lines(problem, number))
        if max(map(len, lines)) > LONGEST_LINE + 2:
            losses.change("long_table")
        yield from lines
        yield ""


def game_lines(problem: Problem, number: int) -> Iterator[str]:
    """`number` stands in for a missing board number, which other programs cannot do without."""
    asides: list[str] = []
    tags = _tags(problem, number, asides)
    comments = _comments(problem, tags, asides)
    yield from comments.pop("", ())
    for tag in tags:
        yield from tag_lines(tag)
        if tag.name in comments:
            yield from comments.pop(tag.name)


class _Notes:
    """A section's Note tags. Moves share one that says the same; past 32, a comment takes it."""

    def __init__(self, numbers: Iterable[str], asides: list[str]) -> None:
        self._free, self._asides = iter(numbers), asides
        self.numbers: dict[str, str] = {}

    def annotated(self, move: str, note: Note, name: str) -> str:
        """The move, its note's number, and its marks."""
        words = [SKIPPED if move == "Pass" and SKIPPED in note.marks else move]
        if text := ": ".join(filter(None, ("Alert" * note.alert, note.text))):
            if number := self.numbers.get(text) or next(self._free, None):
                self.numbers[text] = number
                words.append(f"={number}=")
            else:
                self._asides.append(f"After {name}, note: {' '.join(text.splitlines())}")
        self._asides += [f"After {name}: {line}" for line in note.comment.splitlines()]
        return " ".join([*words, *(mark for mark in in_order(note.marks) if mark != SKIPPED)])

    def tags(self) -> list[Tag]:
        return [Tag("Note", f"{number}:{text}") for text, number in self.numbers.items()]


def _tags(problem: Problem, number: int, asides: list[str]) -> list[Tag]:
    """What the export form has no tag for is added to `asides`."""
    held, loose_notes = _each_once(problem.tags, asides)
    values = {name: tag.value for name, tag in held.items()} | _field_values(problem, number)
    extras = own_tags(problem)
    if problem.hidden:
        extras.append(Tag("Hidden", "".join(map(str, sorted(problem.hidden)))))
    taken = {*_ORDER, "Auction", "Play", *(tag.name for tag in extras)}
    extras += [tag for name, tag in held.items() if name not in taken]
    extras.sort(key=lambda tag: tag.name)
    free = [n for n in _NOTE_NUMBERS if n not in loose_notes]
    of_calls = _Notes(free, asides)
    auction = _auction(problem.auction, problem, of_calls) if problem.auction else []
    # Some programs keep one list of notes for a game, so the auction's numbers are used last.
    used = len(of_calls.numbers)
    return [
        *(Tag(name, values.get(name, "?")) for name in _ORDER),
        *(tag for tag in extras if not is_table(tag)),
        *auction,
        *_play(problem, _Notes(free[used:] + free[:used], asides)),
        *loose_notes.values(),
        *filter(is_table, extras),
    ]


def _each_once(tags: Iterable[Tag], asides: list[str]) -> tuple[dict[str, Tag], dict[str, Tag]]:
    """The first tag of each name, and the first Note of each number. Others become comments."""
    named: dict[str, Tag] = {}
    notes: dict[str, Tag] = {}
    for tag in tags:
        if tag.name != "Note":
            first = named.setdefault(tag.name, tag)
        else:
            number = tag.value.partition(":")[0]
            first = notes.setdefault(number, tag) if number in _NOTE_NUMBERS else Tag("", "")
        if first is not tag and first != tag:
            asides += [f"{tag.name}: {tag.value}", *tag.section]
    return named, notes


def _field_values(problem: Problem, number: int) -> dict[str, str]:
    unset = "" if problem.contract == PASSED_OUT else "?"
    label = problem.tag("Board")
    board = number if problem.board is None else problem.board
    swapped = "^" if (problem.tag("Declarer") or "").startswith("^") else ""
    return {
        "Board": label if label and first_number(label) == problem.board else str(board),
        "Dealer": str(problem.dealer or "?"),
        "Vulnerable": str(problem.vulnerable or ("" if problem.deal.absent else "?")),
        "Deal": problem.deal.format(problem.dealer or Seat.NORTH),
        "Declarer": f"{swapped}{problem.declarer}" if problem.named_declarer else unset,
        "Contract": str(problem.contract or problem.strain or "?"),
        "Result": _result(problem) or unset,
    }


def _result(problem: Problem) -> str | None:
    if problem.result is not None:
        return str(problem.result)
    if "Result" not in problem.layout.unfinished or not problem.declarer:
        return problem.tag("Result")
    return str(problem.replay(problem.play).tricks_taken(problem.declarer))


def _auction(auction: Auction, problem: Problem, notes: _Notes) -> list[Tag]:
    calls = [
        notes.annotated(str(call), call.note, f"call {number} ({call})") if call.note else str(call)
        for number, call in enumerate(auction.calls, 1)
    ]
    goes_on = "Auction" in problem.layout.unfinished and not auction.is_over
    calls += "+" * goes_on
    rows = [row for n in range(0, len(calls), 4) for row in move_rows(calls[n : n + 4])]
    rows += "*" * (not auction.is_over and not goes_on)
    return [Tag("Auction", str(auction.first), tuple(rows)), *notes.tags()]


def _play(problem: Problem, notes: _Notes) -> list[Tag]:
    usual = usual_leader(problem.deal, problem.named_declarer)
    goes_on = "Play" in problem.layout.unfinished
    if not problem.play and problem.leader in (None, usual) and not (goes_on and usual):
        return []
    leader, replay, noted = problem.opening_leader, problem.replay(), dict(problem.card_notes)
    tricks: defaultdict[int, list[str]] = defaultdict(lambda: ["-"] * len(SEATS))
    for card in problem.play:
        cell = notes.annotated(str(card), noted[card], str(card)) if card in noted else str(card)
        tricks[len(replay.winners)][(replay.to_play - leader) % 4] = cell
        replay.play(card)
    if goes_on and not replay.is_over:
        tricks[len(replay.winners)][(replay.to_play - leader) % 4] = "+"
    rows = [row for trick in tricks.values() for row in move_rows(trick)]
    ends_in_comment = any(after == "Play" for after, _ in problem.layout.comments)
    rows += "*" * (not goes_on and (not replay.is_over or ends_in_comment))
    return [Tag("Play", str(leader), tuple(rows)), *notes.tags()]


def _comments(problem: Problem, tags: list[Tag], asides: list[str]) -> dict[str, list[str]]:
    """Comment lines by the tag that they follow.

    Nothing goes among a section's rows or right below its calls, where other programs stumble.
    """
    if not (problem.comment or asides):
        return {}
    names = ["", *(tag.name for tag in tags)]
    placed = problem.layout.comments
    if "\n".join(text for _, text in placed).strip() != problem.comment:
        placed = (("Result", problem.comment),) if problem.comment else ()
    lines: defaultdict[str, list[str]] = defaultdict(list)
    place = 0
    for after, text in placed:
        has_place = after in names and after not in problem.layout.unfinished
        wanted = names.index(after) - (after == "Auction") if has_place else names.index("Result")
        place = max(place, wanted)
        lines[names[place]] += comment_lines(text)
    for text in asides:
        lines["Result"] += comment_lines(text)
    return lines
