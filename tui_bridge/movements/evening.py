"""A movement as the players live it: board numbers, and where each pair and set goes next."""

from collections import defaultdict
from typing import NamedTuple

from tui_bridge.movements.check import require_legal
from tui_bridge.movements.movement import Movement, Place, boards_named
from tui_bridge.movements.room import arrow_switches, bye_stands
from tui_bridge.support.errors import LimitError

MOST_BOARDS_A_SET = 32


class Seating(NamedTuple):
    place: Place
    is_north_south: bool
    opponents: int


class Evening:
    """`set_size` boards are played in each round."""

    def __init__(self, movement: Movement, set_size: int | None = None) -> None:
        require_legal(movement)
        self.movement = movement
        self.set_size = movement.usual_set_size if set_size is None else set_size
        if not 1 <= self.set_size <= MOST_BOARDS_A_SET:
            raise LimitError("movement.bad_set_size", most=MOST_BOARDS_A_SET)
        self.switches, self.stands = arrow_switches(movement), bye_stands(movement)
        self._seatings: dict[tuple[int, int], Seating] = {}
        self._tables: dict[tuple[str, int], list[int]] = defaultdict(list)
        for place, (north_south, east_west, board_set) in movement.played.items():
            self._seatings[north_south, place.round] = Seating(place, True, east_west)
            self._seatings[east_west, place.round] = Seating(place, False, north_south)
            self._tables[board_set, place.round].append(place.table)

    @property
    def board_count(self) -> int:
        return len(self.movement.board_sets) * self.set_size

    @property
    def last_board(self) -> int:
        """So many are dealt. It is past `board_count` if the movement's own numbers skip some."""
        return max((self.boards(name)[-1] for name in self.movement.board_sets), default=0)

    @property
    def tables(self) -> list[int]:
        """Those that are played at; a sit-out needs none."""
        return sorted({place.table for place in self.movement.played})

    def boards(self, board_set: str) -> range:
        if (named := boards_named(board_set)) and len(named) == self.set_size:
            return named
        first = self.movement.board_sets.index(board_set) * self.set_size + 1
        return range(first, first + self.set_size)

    def seating(self, pair: int, round_number: int) -> Seating | None:
        """None when the pair sits out."""
        return self._seatings.get((pair, round_number))

    def tables_playing(self, board_set: str, round_number: int) -> list[int]:
        return self._tables.get((board_set, round_number), [])

    def shares_with(self, place: Place) -> list[int]:
        tables = self.tables_playing(self.movement[place].board_set, place.round)
        return [table for table in tables if table != place.table]
