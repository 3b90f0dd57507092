"""A whole game of preferans: its players, its deals, and the figures after each."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from tui_bridge.game.scoring.house_rules import USUAL_RULES, WHISTS_A_POINT, HouseRules
from tui_bridge.game.scoring.outcomes import Outcome
from tui_bridge.game.scoring.tally import Tally
from tui_bridge.support.errors import BridgeError, IllegalError, LimitError

MOST_ROWS = 1000
MOST_TARGET = 1000
LONGEST_NAME = 20
_NOT_IN_NAMES = ",;:=#"


@dataclass(frozen=True, slots=True)
class Figures:
    """What a player writes without a deal: a fine, or the standing of a sheet kept on paper."""

    pool: float = 0
    mountain: float = 0
    whists: tuple[float, ...] = ()
    """Against each of the others, or none."""

    def tally(self, rules: HouseRules, players: int, run: int = 0) -> Tally:
        if len(self.whists) not in (0, players - 1):
            raise IllegalError("sheet.whists_against_each", count=players - 1)
        tally = Tally.blank(players)
        tally.pool[0], tally.mountain[0] = self.pool, self.mountain
        tally.whists[0][1 : len(self.whists) + 1] = self.whists
        return tally

    def run_after(self, run: int, rules: HouseRules) -> int:
        return run


class Row(NamedTuple):
    outcome: Outcome | Figures
    places: tuple[int, ...]
    """The sheet's players in the outcome's order. Of four in a deal, the last is the dealer."""
    note: str = ""


class Standing(NamedTuple):
    """Where a game stands between deals."""

    tally: Tally
    run: int
    """The all-passes in a row that the next deal follows."""
    dealer: int


@dataclass(frozen=True)
class ScoreSheet:
    names: tuple[str, ...]
    """Clockwise. The last deals first."""
    rules: HouseRules = USUAL_RULES
    target: int = 0
    """For each pool, or for their sum if they are common. 0 sets no end."""
    title: str = ""
    note: str = ""
    rows: tuple[Row, ...] = ()

    def __post_init__(self) -> None:
        if len(self.names) not in (3, 4):
            raise IllegalError("scoring.bad_players", players=len(self.names))
        for name in self.names:
            if not 0 < len(name) <= LONGEST_NAME or set(name) & set(_NOT_IN_NAMES):
                signs = " ".join(_NOT_IN_NAMES)
                raise IllegalError("sheet.bad_name", name=name[:40], most=LONGEST_NAME, signs=signs)
        if len({name.casefold() for name in self.names}) < len(self.names):
            raise IllegalError("sheet.same_names")
        if not 0 <= self.target <= MOST_TARGET:
            raise IllegalError("sheet.bad_target", most=MOST_TARGET)
        if len(self.rows) > MOST_ROWS:
            raise LimitError("sheet.too_long", most=MOST_ROWS)

    @property
    def players(self) -> range:
        return range(len(self.names))

    @cached_property
    def standings(self) -> list[Standing]:
        """Before each row, and after the last."""
        standings = [Standing(Tally.blank(len(self.names)), 0, self.players[-1])]
        for row in self.rows:
            standings.append(self.after(standings[-1], row))
        return standings

    @property
    def tally(self) -> Tally:
        return self.standings[-1].tally

    @property
    def scores(self) -> tuple[float, ...]:
        return self.tally.settlement(self.rules)

    @property
    def pool_to_play(self) -> float | None:
        """The pool points that remain until the game ends, if it has an end."""
        if not self.target:
            return None
        whole = self.target * (1 if self.rules.tariff.has_common_pool else len(self.names))
        return max(whole - sum(self.tally.pool), 0)

    def checked(self) -> "ScoreSheet":
        """The same sheet, once the rules are known to allow every deal."""
        for number, row in enumerate(self.rows, 1):
            try:
                row.outcome.tally(self.rules, len(self.names))
            except BridgeError as error:
                raise IllegalError("sheet.in_deal", number=number, cause=error.message) from None
        return self

    def with_row(self, index: int, row: Row | None) -> "ScoreSheet":
        """With a row replaced, removed or, at the end, added."""
        rows = (*self.rows[:index], *([row] if row else []), *self.rows[index + 1 :])
        return replace(self, rows=rows)

    def clockwise(self, first: int, dealer: int) -> tuple[int, ...]:
        """Those who hold cards, from `first` on, and then a dealer who sits out."""
        around = [(first + step) % len(self.names) for step in self.players]
        return tuple(sorted(around, key=lambda player: len(around) == 4 and player == dealer))

    def after(self, standing: Standing, row: Row) -> Standing:
        count, outcome = len(self.names), row.outcome
        tally = standing.tally.plus(outcome.tally(self.rules, count, standing.run), row.places)
        if self.target and not self.rules.tariff.has_common_pool:
            for giver in row.places:
                _give_away_surplus(tally, giver, self.target)
        dealer = standing.dealer
        if not isinstance(outcome, Figures):
            dealer = ((row.places[-1] if count == 4 else dealer) + 1) % count
        return Standing(tally, outcome.run_after(standing.run, self.rules), dealer)


def _give_away_surplus(tally: Tally, giver: int, target: int) -> None:
    """Fill the fullest pools first, of equal ones the next clockwise. No result changes."""
    surplus = max(tally.pool[giver] - target, 0)
    tally.pool[giver] -= surplus
    others = [(giver + step) % len(tally.pool) for step in tally.players[1:]]
    for owner in sorted(others, key=lambda player: -tally.pool[player]):
        points = min(surplus, max(target - tally.pool[owner], 0))
        tally.pool[owner] += points
        tally.whists[giver][owner] += WHISTS_A_POINT * points
        surplus -= points
    tally.mountain[giver] -= surplus
