"""An event with a line for every table of every board, and the changes that a director makes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tui_bridge.analysis.tables.trick_table import has_par
from tui_bridge.game import Problem, Tag
from tui_bridge.game.event import Board, Entrant, Event, Scoring, TableResult
from tui_bridge.movements.check import listed
from tui_bridge.movements.evening import Evening
from tui_bridge.support.errors import BridgeError, Message

MOST_BOARDS_A_MATCH = 128


class Spot(NamedTuple):
    """A line of a traveller, as indexes into an event's boards and that board's results."""

    board: int
    line: int


def blank_pairs(evening: Evening, title: str, scoring: Scoring) -> Event:
    lines: dict[int, list[TableResult]] = {}
    for place, (ns, ew, board_set) in evening.movement.played.items():
        line = TableResult(str(ns), str(ew), round=place.round, table=place.table)
        for number in evening.boards(board_set):
            lines.setdefault(number, []).append(line)
    north_south, east_west, _ = map(set, zip(*evening.movement.played.values(), strict=True))
    boards = tuple(Board(number, tuple(lines[number])) for number in sorted(lines))
    return Event(boards, title, scoring, by_direction=north_south.isdisjoint(east_west))


def blank_match(title: str, home: str, visitors: str, first: int, count: int) -> Event:
    """The home team sits North-South at table 1, the open room."""
    if not (home and visitors) or home == visitors:
        raise BridgeError("evening.two_teams")
    if not (0 < count <= MOST_BOARDS_A_MATCH and 0 < first < 1000):
        raise BridgeError("evening.bad_boards", most=MOST_BOARDS_A_MATCH)
    lines = TableResult(home, visitors, table=1), TableResult(visitors, home, table=2)
    boards = tuple(Board(number, lines) for number in range(first, first + count))
    return Event(boards, title, Scoring.IMPS, teams=(home, visitors))


def spots(event: Event) -> Iterator[tuple[Spot, TableResult]]:
    for index, board in enumerate(event.boards):
        for line, result in enumerate(board.results):
            yield Spot(index, line), result


def pairs(event: Event) -> list[Entrant]:
    """In the order of their numbers. A match has none."""
    seated = {who for _, result in spots(event) for who in event.entrants(result) if who.name}
    in_order = sorted(seated, key=lambda who: (who.direction == "EW", len(who.name), who.name))
    return [] if event.teams else in_order


def missing(event: Event) -> list[Message]:
    """Whole rounds that have no result yet, and then the boards that lack any other."""
    blank = [(spot, result) for spot, result in spots(event) if not result.is_entered]
    if not blank:
        return []
    begun = {result.round for _, result in spots(event) if result.is_entered}
    rounds = {result.round for _, result in blank if result.round} - begun
    boards = {event.boards[s.board].number for s, result in blank if result.round not in rounds}
    return [
        Message("evening.missing.count", {"count": len(blank)}),
        *[Message("evening.missing.rounds", {"numbers": listed(rounds)})] * bool(rounds),
        *[Message("evening.missing.boards", {"numbers": listed(boards)})] * bool(boards),
    ]


def with_result(event: Event, spot: Spot, result: TableResult) -> Event:
    boards, results = list(event.boards), list(event.boards[spot.board].results)
    results[spot.line] = result
    boards[spot.board] = replace(boards[spot.board], results=tuple(results))
    return replace(event, boards=tuple(boards))


def with_names(event: Event, pair: Entrant, players: str) -> Event:
    names = {key: text for key, text in event.names.items() if key not in (pair.name, str(pair))}
    return replace(event, names=names | ({str(pair): players} if players else {}))


def with_deals(event: Event, problems: Iterable[Problem]) -> tuple[Event, list[Message]]:
    """Each board takes the deal of its number. The messages name those that got none."""
    dealt: dict[int | None, Problem] = {}
    twice = set()
    for problem in problems:
        is_whole = has_par(problem.deal) and not problem.deal.unknown
        if is_whole and dealt.setdefault(problem.board, problem).deal != problem.deal:
            twice.add(problem.board)
    numbers = {board.number for board in event.boards}
    usable = numbers & (dealt.keys() - twice)
    if not numbers & dealt.keys():
        raise BridgeError("evening.no_deals", boards=listed(numbers))
    boards = (_dealt(b, dealt[b.number]) if b.number in usable else b for b in event.boards)
    unusable = {
        "evening.deals_lack": numbers - dealt.keys(),
        "evening.deals_clash": numbers & twice,
    }
    notices = [Message(key, {"boards": listed(own)}) for key, own in unusable.items() if own]
    return replace(event, boards=tuple(boards)), notices


def _dealt(board: Board, source: Problem) -> Board:
    """The source's own contract and play are no part of this evening."""
    problem = Problem(source.deal, board.number, source.dealer, source.vulnerable)
    if board.problem:
        tags = board.problem.tags if board.problem.deal == source.deal else _undealt(board.problem)
        problem = replace(problem, tags=tags, comment=board.problem.comment)
    return replace(board, problem=problem)


def _undealt(problem: Problem) -> tuple[Tag, ...]:
    """Without the tags that were worked out from its cards."""
    return tuple(
        tag for tag in problem.tags if not tag.name.startswith(("Optimum", "Double", "Par"))
    )
