"""Boards of duplicate bridge, with what happened on each at every table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tui_bridge.game.cards import Card
from tui_bridge.game.contract import PASSED_OUT, Contract
from tui_bridge.game.problem import Problem
from tui_bridge.game.results import Result
from tui_bridge.game.rules import BRIDGE
from tui_bridge.game.scoring.bridge import bridge_score
from tui_bridge.game.seats import Seat, Vulnerability, vulnerability_of

DIRECTIONS = ("NS", "EW")
AND = " & "


class Scoring(StrEnum):
    IMPS = "imps"
    MATCHPOINTS = "matchpoints"
    CROSS_IMPS = "cross-imps"
    BUTLER = "butler"


class Award(NamedTuple):
    """An artificial score: each side's percentage of the top."""

    ns: int
    ew: int

    def __str__(self) -> str:
        return f"{self.ns}/{self.ew}"


@dataclass(frozen=True, slots=True)
class TableResult:
    """One line of a traveller: a contract, a bare score, an award, or nothing yet."""

    ns: str
    ew: str
    """Pairs' numbers or names, or in a match the teams. Empty if not known."""
    contract: Contract | None = None
    declarer: Seat | None = None
    tricks: int | None = None
    bare_score: int | None = None
    """North-South's, where the contract is not known."""
    award: Award | None = None
    lead: Card | None = None
    round: int | None = None
    table: int | None = None
    record: Problem | None = field(default=None, compare=False, repr=False)
    """The table's own players, auction and play."""

    @property
    def outcome(self) -> Result | None:
        if not (self.contract and self.declarer) or self.tricks is None:
            return None
        return Result(BRIDGE, self.contract, self.tricks)

    @property
    def is_entered(self) -> bool:
        return bool(self.award) or self.score(Vulnerability.NONE) is not None

    def score(self, vulnerable: Vulnerability) -> int | None:
        """North-South's. An award has none."""
        if self.contract == PASSED_OUT:
            return 0
        if not (self.contract and self.declarer) or self.tricks is None:
            return self.bare_score
        score = bridge_score(self.contract, self.tricks, vulnerable.includes(self.declarer))
        return score if self.declarer.is_north_south else -score


@dataclass(frozen=True, slots=True)
class Board:
    number: int
    results: tuple[TableResult, ...] = ()
    """In a match, the open room comes first."""
    problem: Problem | None = None
    """The deal and its tags, if there is a record of them."""

    @property
    def vulnerable(self) -> Vulnerability:
        return (self.problem and self.problem.vulnerable) or vulnerability_of(self.number)


class Entrant(NamedTuple):
    """A pair or a team."""

    name: str
    direction: str = ""
    """`NS` or `EW` where each direction has its own ranking, and perhaps its own pair 1."""

    def __str__(self) -> str:
        return f"{self.name} {self.direction}".strip()


@dataclass(frozen=True, slots=True)
class Event:
    """A match of two teams, or a session of pairs."""

    boards: tuple[Board, ...]
    title: str = ""
    scoring: Scoring = Scoring.MATCHPOINTS
    names: Mapping[str, str] = field(default_factory=dict)
    """A pair's players, under `3`, or under `3 NS` if both directions have a pair 3."""
    by_direction: bool = False
    """Whether there are two rankings, as in a Mitchell with no arrow switch."""
    teams: tuple[str, ...] = ()
    """The two of a match. The first sits North-South in the open room."""
    carry_over: Mapping[str, float] = field(default_factory=dict)
    """Each team's IMPs from earlier boards."""

    def entrants(self, result: TableResult) -> tuple[Entrant, Entrant]:
        """North-South and East-West."""
        ns, ew = DIRECTIONS if self.by_direction else ("", "")
        return Entrant(result.ns, ns), Entrant(result.ew, ew)

    def players(self, entrant: Entrant) -> str:
        return self.names.get(str(entrant)) or self.names.get(entrant.name, "")


def partnership(problem: Problem, seat: Seat) -> str:
    """Partners in the order of their names, so that it is one pair whichever way it sits."""
    return AND.join(sorted(filter(None, map(problem.player, (seat, seat.partner)))))
