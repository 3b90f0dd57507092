"""Who met whom: two teams in two rooms, or pairs that keep or change their direction."""

import re
from collections import Counter
from collections.abc import Sequence

from tui_bridge.formats.pbn.tables import read_rows
from tui_bridge.game import Problem, Seat
from tui_bridge.game.event import AND, DIRECTIONS, Entrant, Event, Scoring, TableResult, partnership

SCORING_NAMES = {
    Scoring.IMPS: "IMP",
    Scoring.MATCHPOINTS: "MP",
    Scoring.CROSS_IMPS: "IMP;Cross",
    Scoring.BUTLER: "IMP;Butler",
}
"""As PBN's `Scoring` tag has them."""
TEAM_TAGS = ("HomeTeam", "VisitTeam")
CARRY_OVER_TAGS = ("HomeCarryOver", "VisitCarryOver")
_UNNAMED_TEAMS = ("1", "2")


class Sides:
    def __init__(self, problems: Sequence[Problem]) -> None:
        self._problems = problems
        self.teams = _teams(problems)

    def seated(self, problem: Problem, earlier: int) -> tuple[str, str]:
        """North-South and East-West at its table, which `earlier` tables of its board precede."""
        if not self.teams:
            return _pair(problem, Seat.NORTH), _pair(problem, Seat.EAST)
        home, visitors = _named_teams(problem) or self.teams
        is_open = _room(problem) == "open" if _room(problem) else not earlier
        return (home, visitors) if is_open else (visitors, home)

    def places(self, result: TableResult, event: Event) -> list[Entrant]:
        """Those at a table who can be at no other. Robots, of one name, can be at every table."""
        if self.teams:
            return list(map(Entrant, (result.ns, result.ew), DIRECTIONS))
        return [e for e in event.entrants(result) if e.name and not _is_robots(e.name)]

    def carry_over(self) -> dict[str, float]:
        first = self._problems[0] if self.teams else None
        stated = [first.tag(name) or "" for name in CARRY_OVER_TAGS] if first else []
        return {
            team: float(text)
            for team, text in zip(self.teams, stated, strict=True)
            if re.fullmatch(r"-?\d{1,6}(\.\d+)?", text) and float(text)
        }


def has_two_rankings(boards: Sequence[Sequence[TableResult]]) -> bool:
    """No pair changes direction, or each direction numbers its pairs from 1.

    Then most numbers stand in both columns of a traveller, where one alone would be a slip.
    """
    columns = [({r.ns for r in board} - {""}, {r.ew for r in board} - {""}) for board in boards]
    north_south = {pair for ns, _ in columns for pair in ns}
    east_west = {pair for _, ew in columns for pair in ew}
    if len(north_south) < 2 or len(east_west) < 2:
        return False
    in_both = sum(len(ns & ew) for ns, ew in columns)
    return north_south.isdisjoint(east_west) or 2 * in_both > sum(len(ns) for ns, _ in columns)


def _teams(problems: Sequence[Problem]) -> tuple[str, ...]:
    named = list(filter(None, map(_named_teams, problems)))
    if len({team for teams in named for team in teams}) > 2:
        return ()
    teams = named[0] if named else _UNNAMED_TEAMS
    rows = [
        cells or {}
        for problem in problems
        for tag in problem.tags
        if tag.name == "ScoreTable"
        for _, cells in read_rows(tag)
    ]
    if rows:
        return (
            teams if named and all(row.get("pairid_ns") in (*teams, None) for row in rows) else ()
        )
    tables = Counter(problem.board or problem.deal for problem in problems if problem.contract)
    usual = Counter(tables.values()).most_common(1)
    is_match = named or any(map(_room, problems)) or (usual and usual[0][0] == 2)
    return teams if is_match else ()


def _named_teams(problem: Problem) -> tuple[str, ...]:
    home, visitors = (problem.tag(name) or "" for name in TEAM_TAGS)
    if home == visitors:
        return tuple(f"{home} {number}" for number in _UNNAMED_TEAMS) if home else ()
    return home or _UNNAMED_TEAMS[0], visitors or _UNNAMED_TEAMS[1]


def _room(problem: Problem) -> str:
    room = (problem.tag("Room") or "").lower()
    return room if room in ("open", "closed") else ""


def _pair(problem: Problem, seat: Seat) -> str:
    number = problem.tag("PairNS" if seat.is_north_south else "PairEW")
    return number or partnership(problem, seat)


def _is_robots(pair: str) -> bool:
    one, _, other = pair.partition(AND)
    return one == other
