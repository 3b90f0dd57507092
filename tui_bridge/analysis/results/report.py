"""An event's scores joined with what has been solved so far: a line for each table's result."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, product

from tui_bridge.analysis.results.findings import BoardFindings, Phase, Slip
from tui_bridge.analysis.results.swings import Split, splits
from tui_bridge.game import Seat
from tui_bridge.game.event import Board, Entrant, TableResult, partnership
from tui_bridge.game.par import Par
from tui_bridge.game.scoring import imps
from tui_bridge.game.scoring.ranking import ScoredBoard, ScoredEvent

SIDES = (Seat.NORTH, Seat.EAST)


@dataclass(frozen=True, slots=True)
class Line:
    place: tuple[int, int]
    """Of its board in the event, and of its result on the board."""
    board: Board
    result: TableResult
    entrants: tuple[Entrant, Entrant]
    score: int | None
    points: tuple[float, float] | None
    """Where no board was played twice, IMPs against par."""
    par: Par | None = None
    slips: tuple[Slip, ...] | None = None
    """None unless its contract is solved."""
    split: Split | None = None

    def player(self, seat: Seat) -> str:
        """Empty if the record does not name them."""
        return self.result.record.player(seat) if self.result.record else ""

    def pair(self, side: Seat) -> str:
        return partnership(self.result.record, side) if self.result.record else ""

    def names(self, side: Seat) -> tuple[str, ...]:
        """All that a side goes by: its team or number, its pair and each player."""
        return str(self.entrants[side]), self.pair(side), *map(self.player, (side, side.partner))

    def side_of(self, who: str) -> Seat | None:
        """North or East: where a team, a pair or a player sat, if at this table."""
        return next((side for side in SIDES if who and who in self.names(side)), None)

    def share(self, phase: Phase, side: Seat) -> float | None:
        return self.split[phase] * sign(side) if self.split else None

    def telling_slip(self, who: str = "") -> Slip | None:
        """The card that cost the most points: a player's own first, and then their side's."""
        side = self.side_of(who)

        def weight(slip: Slip) -> tuple[bool, bool, bool, int]:
            is_own = bool(who) and self.player(slip.player) == who
            is_of_side = side is not None and sign(slip.player) == sign(side)
            return slip.card is not None, is_own, is_of_side, abs(slip.score)

        return max(self.slips or (), key=weight, default=None)


def sign(side: Seat) -> int:
    """What turns North-South's figure into this side's."""
    return 1 if side.is_north_south else -1


@dataclass(frozen=True)
class Report:
    scored: ScoredEvent
    findings: tuple[BoardFindings, ...]
    """Of the first boards, or of all."""
    by_board: tuple[tuple[Line, ...], ...]

    @staticmethod
    def of(scored: ScoredEvent, findings: Sequence[BoardFindings] = ()) -> "Report":
        known = dict(enumerate(findings))
        lines = (tuple(_lines(scored, n, known.get(n))) for n in range(len(scored.boards)))
        return Report(scored, tuple(findings), tuple(lines))

    def with_findings(self, index: int, found: BoardFindings) -> "Report":
        """For the next board, or anew for an earlier one."""
        findings = (*self.findings[:index], found, *self.findings[index + 1 :])
        own = tuple(_lines(self.scored, index, found))
        by_board = (*self.by_board[:index], own, *self.by_board[index + 1 :])
        return replace(self, findings=findings, by_board=by_board)

    @cached_property
    def lines(self) -> list[Line]:
        return list(chain.from_iterable(self.by_board))

    @cached_property
    def entrants(self) -> dict[str, Entrant]:
        return {str(e): e for line in self.lines for e in line.entrants if e.name}

    @property
    def is_solved(self) -> bool:
        return len(self.findings) == len(self.by_board)

    @property
    def is_match(self) -> bool:
        return bool(self.scored.event.teams)

    def chosen(self, who: str = "", by_cost: bool = False) -> list[Line]:
        """With a name, only its tables, the worst first. Otherwise the largest swings first."""

        def gain(line: Line) -> float:
            if not line.points:
                return float("inf")
            if side := line.side_of(who):
                return line.points[side] - self.scored.average
            return -abs(line.points[0] - self.scored.average)

        lines = [line for line in self.lines if not who or line.side_of(who)]
        return sorted(lines, key=gain) if by_cost else lines

    def telling_table(self, line: Line) -> Line:
        """Its own, unless in a match only the other room had a card that cost a trick."""
        rooms = self.by_board[line.place[0]] if self.is_match else ()
        costly = (t for t in (line, *rooms) if any(s.card is not None for s in t.slips or ()))
        return next(costly, line)

    def totals(self, who: str) -> Split:
        """What each phase won or lost for a team, a pair or a player's side."""
        sat = self._split_boards.get(who, {}).values()
        if not sat:
            return {}
        return {phase: sum(line.share(phase, side) or 0 for line, side in sat) for phase in Phase}

    @cached_property
    def _split_boards(self) -> dict[str, dict[int, tuple[Line, Seat]]]:
        """By name and board, as a team sits at both tables and its swing counts once."""
        boards: defaultdict[str, dict[int, tuple[Line, Seat]]] = defaultdict(dict)
        for line, side in product((line for line in self.lines if line.split), SIDES):
            for name in filter(None, line.names(side)):
                boards[name].setdefault(line.place[0], (line, side))
        return boards


def _lines(scored: ScoredEvent, index: int, found: BoardFindings | None) -> Iterator[Line]:
    board: ScoredBoard = scored.boards[index]
    shares = splits(board, found, scored) if found else {}
    par = found.par if found else None
    for n, own in enumerate(board.results):
        points = own.points
        if par and own.score is not None and not scored.is_compared:
            points = imps(own.score - par.score), imps(par.score - own.score)
        slips = found.slips.get(n) if found else None
        seated = board.board, own.result, scored.event.entrants(own.result)
        yield Line((index, n), *seated, own.score, points, par, slips, shares.get(n))
