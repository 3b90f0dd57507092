"""Gathering played problems and their travellers into one event."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tui_bridge.formats.events import travellers
from tui_bridge.formats.events.sides import SCORING_NAMES, Sides, has_two_rankings
from tui_bridge.formats.pbn.tables import Cells, read_rows
from tui_bridge.formats.record import clipped
from tui_bridge.formats.sources import Entry
from tui_bridge.game import BRIDGE, Deal, Problem, Tag
from tui_bridge.game.event import Board, Event, Scoring, TableResult
from tui_bridge.support.errors import Message


class Reading(NamedTuple):
    event: Event
    faults: list[Message]
    """Each cost a result."""
    warnings: list[Message]


@dataclass
class _Sheet:
    """A board while its results are gathered, each with where it was read."""

    board: Board
    entry: Entry
    lines: list[tuple[TableResult, Entry]] = field(default_factory=list)
    travellers: set[Tag] = field(default_factory=set)
    """Some programs write a game for each table, and the whole traveller in each."""
    is_explained: bool = False
    """Whether a fault already says why it is short of results."""


def read_event(entries: Iterable[Entry]) -> Reading:
    """A match if the boards were played in two rooms, and otherwise a session of pairs."""
    return _Gathering(list(entries)).reading()


class _Gathering:
    def __init__(self, entries: list[Entry]) -> None:
        self._entries = [entry for entry in entries if _is_board(entry.problem)]
        self._problems = [entry.problem for entry in self._entries]
        self._sides = Sides(self._problems)
        self._sheets: dict[int, dict[Deal | None, _Sheet]] = {}
        self._faults = [
            entry.place(Message("results.not_a_board"))
            for entry in entries
            if not _is_board(entry.problem)
        ]
        self._warnings: list[Message] = []

    def reading(self) -> Reading:
        for place, entry in enumerate(self._entries, 1):
            self._take(entry, self._sheet(entry, place))
        sheets = [sheet for _, deals in sorted(self._sheets.items()) for sheet in deals.values()]
        by_direction = not self._sides.teams and has_two_rankings(
            [[result for result, _ in sheet.lines] for sheet in sheets]
        )
        event = Event(
            boards=(),
            title=self._title(),
            scoring=self._scoring(),
            names=self._names(),
            by_direction=by_direction,
            teams=self._sides.teams,
            carry_over=self._sides.carry_over(),
        )
        event = replace(event, boards=tuple(self._board(sheet, event) for sheet in sheets))
        self._warnings += _lone_boards(sheets, event.boards)
        return Reading(event, self._faults, self._warnings)

    def _sheet(self, entry: Entry, place: int) -> _Sheet:
        """A second deal under one number is a board of its own, as the Laws have a fouled one."""
        problem = entry.problem
        deal = None if problem.deal.unknown else problem.deal
        number = place if problem.board is None else problem.board
        if problem.board is None and deal:
            number = next((n for n, deals in self._sheets.items() if deal in deals), place)
        deals = self._sheets.setdefault(number, {})
        if deal and None in deals:
            deals[deal] = deals.pop(None)
            deals[deal].board = Board(number, problem=problem)
        if deals and not deal:
            return next(iter(deals.values()))
        if deal not in deals:
            deals[deal] = _Sheet(Board(number, problem=problem), entry)
            if len(deals) > 1:
                next(iter(deals.values())).is_explained = True
                self._fault("results.two_deals", deals[deal], entry)
        return deals[deal]

    def _fault(self, key: str, sheet: _Sheet, entry: Entry, **values: object) -> None:
        sheet.is_explained = True
        message = Message(key, {"board": sheet.board.number, **values})
        self._faults.append(entry.place(clipped(message)))

    def _take(self, entry: Entry, sheet: _Sheet) -> None:
        problem = entry.problem
        traveller = next((t for t in problem.tags if t.name == "ScoreTable" and t.section), None)
        if traveller:
            if traveller not in sheet.travellers:
                sheet.travellers.add(traveller)
                self._take_traveller(traveller, entry, sheet)
            _attach_record(problem, sheet)
        elif _was_begun(problem):
            result = _recorded(problem, *self._sides.seated(problem, len(sheet.lines)))
            sheet.lines.append((result, entry))
            if not result.is_entered:
                self._fault("results.no_result", sheet, entry)

    def _take_traveller(self, traveller: Tag, entry: Entry, sheet: _Sheet) -> None:
        for text, cells in read_rows(traveller):
            try:
                result = travellers.table_result(cells) if cells is not None else None
            except ValueError:
                result = None
            if result and cells is not None:
                sheet.lines.append((result, entry))
                self._warnings += map(entry.place, _disagreement(result, cells, sheet.board))
            else:
                self._fault("results.bad_result", sheet, entry, text=text)

    def _board(self, sheet: _Sheet, event: Event) -> Board:
        """Without the later results of a pair that is entered twice."""
        results, seen = [], set()
        for result, entry in sheet.lines:
            places = self._sides.places(result, event) if result.is_entered else []
            twice = [p for p, n in Counter(places).items() if n > 1 or p in seen]
            if twice:
                self._fault("results.twice", sheet, entry, pair=str(twice[0]))
            else:
                seen.update(places)
                results.append(result)
        if event.teams:
            results.sort(key=lambda result: result.ns != event.teams[0])
        return replace(sheet.board, results=tuple(results))

    def _first(self, tag: str) -> str:
        return next(filter(None, (problem.tag(tag) for problem in self._problems)), "")

    def _title(self) -> str:
        stages = {problem.tag("Stage") for problem in self._problems}
        stage = self._first("Stage") if len(stages) == 1 else ""
        return ", ".join(filter(None, (self._first("Event"), stage)))

    def _scoring(self) -> Scoring:
        if self._sides.teams:
            return Scoring.IMPS
        stated = self._first("Scoring").replace(" ", "").lower()
        named = (
            s for s in (Scoring.BUTLER, Scoring.CROSS_IMPS) if SCORING_NAMES[s].lower() == stated
        )
        return next(named, Scoring.MATCHPOINTS)

    def _names(self) -> dict[str, str]:
        tags = (tag for p in self._problems for tag in p.tags if tag.name == "TotalScoreTable")
        return {pair: names for tag in tags for pair, names in travellers.pair_names(tag).items()}


def _is_board(problem: Problem) -> bool:
    deal = problem.deal
    return problem.game is BRIDGE and (bool(deal.unknown) or deal.size == BRIDGE.hand_size)


def _was_begun(problem: Problem) -> bool:
    """A hand record has none of these, and lacks no result."""
    return bool(problem.contract or problem.auction or problem.tag("Room"))


def _recorded(problem: Problem, ns: str, ew: str) -> TableResult:
    tricks, declarer = problem.result, problem.named_declarer
    if tricks is None and declarer and len(problem.play) == len(BRIDGE.pack):
        tricks = problem.replay(problem.play).tricks_taken(declarer)
    lead = problem.play[0] if problem.play else None
    tricks = tricks if declarer else None
    return TableResult(ns, ew, problem.contract, declarer, tricks, lead=lead, record=problem)


def _attach_record(problem: Problem, sheet: _Sheet) -> None:
    """A game's own play belongs to the one line of its traveller that has its result."""
    own = _recorded(problem, "", "")
    if not (own.outcome and problem.play):
        return
    alike = [
        index
        for index, (result, _) in enumerate(sheet.lines)
        if (result.outcome, result.declarer) == (own.outcome, own.declarer)
        and result.lead in (None, own.lead)
    ]
    if len(alike) == 1:
        result, entry = sheet.lines[alike[0]]
        sheet.lines[alike[0]] = replace(result, lead=own.lead, record=problem), entry


def _disagreement(result: TableResult, cells: Cells, board: Board) -> Iterator[Message]:
    with suppress(ValueError):
        stated, score = travellers.stated_score(cells), result.score(board.vulnerable)
        if result.contract and stated not in (None, score):
            values = {"board": board.number, "pair": result.ns, "stated": stated, "score": score}
            yield Message("results.other_score", values)


def _lone_boards(sheets: list[_Sheet], boards: tuple[Board, ...]) -> list[Message]:
    """One player's download has nothing but these, and gets one message for them all."""
    counts = [sum(result.is_entered for result in board.results) for board in boards]
    lone = [s for s, n in zip(sheets, counts, strict=True) if n == 1 and not s.is_explained]
    if len(lone) > 1 and max(counts) == 1:
        span = {"first": lone[0].board.number, "last": lone[-1].board.number}
        return [Message("results.all_at_one_table", span, file=lone[0].entry.file)]
    return [s.entry.place(Message("results.one_table", {"board": s.board.number})) for s in lone]
