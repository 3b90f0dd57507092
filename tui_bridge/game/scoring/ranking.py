"""Scoring a whole event: the points of each result, and the standings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from tui_bridge.game.event import Board, Entrant, Event, Scoring, TableResult
from tui_bridge.game.scoring import comparing

AVERAGE_PLUS_IMPS = 3
"""What 60% stands for at IMPs, by Law 12C2."""
_PLACES = 9
"""Totals that agree to so many decimals are a tie: Neuberg's fractions do not add up exactly."""


@dataclass(frozen=True, slots=True)
class ScoredResult:
    result: TableResult
    score: int | None
    """North-South's."""
    points: tuple[float, float] | None = None
    """North-South's and East-West's. None if there is no result, or none to compare it with."""


@dataclass(frozen=True, slots=True)
class ScoredBoard:
    board: Board
    results: tuple[ScoredResult, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    entrant: Entrant
    players: str
    points: float
    """In a match at IMPs, those won, with nothing taken off and no carry-over."""
    percent: float | None
    """At matchpoints."""
    boards: int
    rank: int = 1
    """Within its direction, where there are two rankings."""
    is_tied: bool = False

    @property
    def merit(self) -> float:
        """What it is ranked by. It is a mean, so that a sit-out costs nothing."""
        return round(self.points / self.boards if self.percent is None else self.percent, _PLACES)


@dataclass(frozen=True, slots=True)
class ScoredEvent:
    event: Event
    scoring: Scoring
    tables: int
    """The most results that a board has."""
    boards: tuple[ScoredBoard, ...]
    standings: tuple[Standing, ...] = ()
    """Best first."""

    @property
    def rankings(self) -> dict[str, list[Standing]]:
        """Under `NS` and `EW`, or all under an empty name."""
        rankings = defaultdict(list)
        for standing in self.standings:
            rankings[standing.entrant.direction].append(standing)
        return dict(sorted(rankings.items(), reverse=True))

    @property
    def top(self) -> int:
        """A board's most matchpoints."""
        return 2 * max(self.tables - 1, 0)

    @property
    def average(self) -> float:
        """The points of a board that is neither won nor lost."""
        return self.top / 2 if self.scoring is Scoring.MATCHPOINTS else 0

    @property
    def is_compared(self) -> bool:
        """Whether any board was played at a second table."""
        return self.tables > 1

    def percent(self, points: float) -> float | None:
        """Of one board's top, at matchpoints."""
        return 100 * points / self.top if self.average else None

    def sittings(self) -> Iterator[tuple[Entrant, ScoredResult, float]]:
        """Each side of each result that counts, with its points."""
        for board in self.boards:
            for scored in board.results:
                sides = zip(self.event.entrants(scored.result), scored.points or (), strict=False)
                yield from ((entrant, scored, points) for entrant, points in sides if entrant.name)


def score_event(event: Event, scoring: Scoring | None = None) -> ScoredEvent:
    """By the event's own scoring unless told. A field's IMPs are cross-IMPs."""
    scoring = scoring or event.scoring
    if scoring is Scoring.IMPS and not event.teams:
        scoring = Scoring.CROSS_IMPS
    tables = max((sum(r.is_entered for r in board.results) for board in event.boards), default=0)
    boards = tuple(_compared(board, scoring, tables) for board in event.boards)
    scored = _with_awards(ScoredEvent(event, scoring, tables, boards))
    return replace(scored, standings=_standings(scored))


def _compared(board: Board, scoring: Scoring, tables: int) -> ScoredBoard:
    scores = [result.score(board.vulnerable) for result in board.results]
    real = [score for score in scores if score is not None]
    worth = dict(zip(real, board_points(real, scoring, tables), strict=True)) if real[1:] else {}
    shared = 2 * (tables - 1) if scoring is Scoring.MATCHPOINTS else 0
    points = {score: (won, shared - won) for score, won in worth.items()}
    results = (
        ScoredResult(result, score, None if score is None else points.get(score))
        for result, score in zip(board.results, scores, strict=True)
    )
    return ScoredBoard(board, tuple(results))


def board_points(scores: Sequence[int], scoring: Scoring, tables: int) -> list[float]:
    if scoring is Scoring.MATCHPOINTS:
        return comparing.matchpoints(scores, tables)
    if scoring is Scoring.BUTLER:
        return comparing.butler_imps(scores)
    return comparing.cross_imps(scores)


def _with_awards(scored: ScoredEvent) -> ScoredEvent:
    earned = defaultdict(list)
    for entrant, _, points in () if scored.event.teams else scored.sittings():
        earned[entrant].append(points)
    means = {entrant: fmean(points) for entrant, points in earned.items()}
    boards = (
        replace(board, results=tuple(_awarded(result, scored, means) for result in board.results))
        for board in scored.boards
    )
    return replace(scored, boards=tuple(boards))


def _awarded(
    line: ScoredResult, scored: ScoredEvent, means: Mapping[Entrant, float]
) -> ScoredResult:
    if not line.result.award:
        return line
    sides = zip(line.result.award, scored.event.entrants(line.result), strict=True)
    ns, ew = (_award_points(percent, means.get(entrant), scored) for percent, entrant in sides)
    return replace(line, points=(ns, ew))


def _award_points(percent: int, own_mean: float | None, scored: ScoredEvent) -> float:
    """By Law 12C2, a pair that averages over 60%, or under 40%, gets that average instead."""
    if scored.scoring is Scoring.MATCHPOINTS:
        points = scored.top * percent / 100
    else:
        points = AVERAGE_PLUS_IMPS * ((percent > 50) - (percent < 50))
    if own_mean is None or percent not in (40, 60):
        return points
    return max(points, own_mean) if percent == 60 else min(points, own_mean)


def _standings(scored: ScoredEvent) -> tuple[Standing, ...]:
    earned = _imps_won(scored) if scored.scoring is Scoring.IMPS else _points_earned(scored)
    standings = [
        Standing(who, scored.event.players(who), sum(each), scored.percent(fmean(each)), len(each))
        for who, each in earned.items()
    ]
    # Among those tied, pair 9 comes before pair 10.
    standings.sort(key=lambda s: (-s.merit, len(s.entrant.name), s.entrant))
    places: defaultdict[tuple[str, float], list[int]] = defaultdict(list)
    for direction, ranking in replace(scored, standings=tuple(standings)).rankings.items():
        for place, standing in enumerate(ranking, 1):
            places[direction, standing.merit].append(place)
    shared = (places[standing.entrant.direction, standing.merit] for standing in standings)
    return tuple(
        replace(standing, rank=own[0], is_tied=len(own) > 1)
        for standing, own in zip(standings, shared, strict=True)
    )


def _points_earned(scored: ScoredEvent) -> dict[Entrant, list[float]]:
    earned = defaultdict(list)
    for entrant, _, points in scored.sittings():
        earned[entrant].append(points)
    return earned


def _imps_won(scored: ScoredEvent) -> dict[Entrant, list[float]]:
    """A team sits at both tables, and wins a board's swing once."""
    won = defaultdict(list)
    for board in scored.boards:
        for team, points in _points_earned(replace(scored, boards=(board,))).items():
            won[team].append(max(fmean(points), 0))
    return won
