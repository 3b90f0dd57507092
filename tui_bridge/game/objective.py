"""Who is on whose side, and who wants tricks."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from tui_bridge.game.contract import Strain
from tui_bridge.game.rules import BRIDGE, PREFERANS
from tui_bridge.game.seats import SEATS, Seat

Side = tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class Objective:
    """What the seats play for: a contract, a misère or an all-pass deal."""

    sides: tuple[Side, ...]
    counted: Side
    """The side that a trick count speaks of. An all-pass deal has none."""
    avoids_tricks: bool
    """Whether every side wants as few tricks as it can get, rather than as many."""

    @staticmethod
    @cache
    def of(absent: Seat | None, strain: Strain | None, declarer: Seat | None) -> "Objective":
        """A contract or a misère. An absent seat makes the game preferans."""
        game, seats = PREFERANS if absent else BRIDGE, _seats(absent)
        counted = tuple(seat for seat in seats if game.is_counted(seat, declarer))
        others = tuple(seat for seat in seats if seat not in counted)
        return Objective((counted, others), counted, avoids_tricks=strain is Strain.MISERE)

    @staticmethod
    @cache
    def all_pass(absent: Seat) -> "Objective":
        """Three players, each alone and after the fewest tricks."""
        return Objective(tuple((seat,) for seat in _seats(absent)), (), avoids_tricks=True)

    def side_of(self, seat: Seat) -> Side:
        """A seat and its partner, if it has one. The absent seat has no side."""
        for side in self.sides:
            if seat in side:
                return side
        return ()

    def are_allies(self, one: Seat, other: Seat) -> bool:
        return other in self.side_of(one)

    def opponents_of(self, seat: Seat) -> Side:
        return tuple(other for side in self.sides if seat not in side for other in side)

    def tricks_taken(self, seat: Seat, winners: Iterable[Seat]) -> int:
        """By a seat's side, given who won each trick."""
        return sum(map(self.side_of(seat).__contains__, winners))

    def margin(self, tricks: int, target: int) -> int:
        """By how many tricks a side has done better than its target; negative if worse."""
        return target - tricks if self.avoids_tricks else tricks - target


def _seats(absent: Seat | None) -> Side:
    return tuple(seat for seat in SEATS if seat is not absent)
