"""A pairs movement: who meets whom, in which direction, on which boards."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from string import ascii_uppercase
from typing import NamedTuple

from tui_bridge.support.errors import IllegalError

PHANTOM = 0
_BOARDS_AN_EVENING = 28


class Place(NamedTuple):
    """One table in one round, both counted from 1."""

    round: int
    table: int


class Meeting(NamedTuple):
    north_south: int
    east_west: int
    board_set: str

    @property
    def pairs(self) -> tuple[int, ...]:
        """The real pairs at the table."""
        return tuple(pair for pair in (self.north_south, self.east_west) if pair != PHANTOM)

    @property
    def is_played(self) -> bool:
        return PHANTOM not in (self.north_south, self.east_west)

    def switched(self) -> "Meeting":
        return Meeting(self.east_west, self.north_south, self.board_set)

    @property
    def unpadded(self) -> str:
        return f"{self.north_south}-{self.east_west} {self._written_set}".rstrip()

    @property
    def _written_set(self) -> str:
        """Boards are bracketed, lest they be read as two pairs."""
        return f"({self.board_set})" if boards_named(self.board_set) else self.board_set

    def __str__(self) -> str:
        return f"{self.north_south:2}-{self.east_west:2} {self._written_set}"


@dataclass(frozen=True)
class Movement:
    """It need not be legal: see `check.faults`. `remarks` are a file's other lines of prose."""

    rounds: tuple[tuple[Meeting, ...], ...]
    title: str = ""
    remarks: tuple[str, ...] = ()

    @classmethod
    def of(cls, rounds: Iterable[Iterable[Meeting]]) -> "Movement":
        return cls(tuple(map(tuple, rounds)))

    def __getitem__(self, place: Place) -> Meeting:
        return self.rounds[place.round - 1][place.table - 1]

    def __contains__(self, place: Place) -> bool:
        rounds = self.rounds
        return 0 < place.round <= len(rounds) and 0 < place.table <= len(rounds[place.round - 1])

    def meetings(self) -> Iterator[tuple[Place, Meeting]]:
        for number, tables in enumerate(self.rounds, 1):
            for table, meeting in enumerate(tables, 1):
                yield Place(number, table), meeting

    @cached_property
    def played(self) -> dict[Place, Meeting]:
        """The meetings that are no sit-out."""
        return {place: meeting for place, meeting in self.meetings() if meeting.is_played}

    @cached_property
    def pairs(self) -> tuple[int, ...]:
        return tuple(sorted({pair for _, meeting in self.meetings() for pair in meeting.pairs}))

    @cached_property
    def board_sets(self) -> tuple[str, ...]:
        """The sets that are played, in the order of their boards."""
        names = {meeting.board_set for meeting in self.played.values()}
        return tuple(sorted(names, key=lambda name: (len(name), name)))

    @property
    def table_count(self) -> int:
        return max(map(len, self.rounds), default=0)

    @property
    def usual_set_size(self) -> int:
        """As many boards a round as the sets' names say, or else the most that fit an evening."""
        if self.board_sets and (named := boards_named(self.board_sets[0])):
            return len(named)
        return max(1, _BOARDS_AN_EVENING // len(self.rounds))

    def with_meetings(self, changes: Mapping[Place, Meeting]) -> "Movement":
        rounds = [list(tables) for tables in self.rounds]
        for place, meeting in changes.items():
            rounds[place.round - 1][place.table - 1] = meeting
        return replace(self, rounds=tuple(map(tuple, rounds)))

    def switched(self, places: Collection[Place]) -> "Movement":
        """The movement with an arrow switch at each of the places."""
        return self.with_meetings({place: self[place].switched() for place in places})

    def renamed(
        self, pairs: Mapping[int, int], sets: Mapping[str, str] | None = None
    ) -> "Movement":
        """Pairs and sets that the mappings leave out keep their names."""
        sets = sets or {}
        return self.with_meetings(
            {
                place: Meeting(pairs.get(ns, ns), pairs.get(ew, ew), sets.get(name, name))
                for place, (ns, ew, name) in self.meetings()
            }
        )

    def without(self, pair: int) -> "Movement":
        """The movement with the phantom in the place of an absent pair."""
        if pair not in self.pairs:
            raise IllegalError("movement.no_such_pair", pair=pair)
        return self.renamed({pair: PHANTOM})

    def with_universal_start(self) -> "Movement":
        """Renumbered so that round 1 is 1-2 A, 3-4 B and so on; a pair sitting out comes last."""
        return self.with_idle_tables_last()._numbered_in_order()

    def with_idle_tables_last(self) -> "Movement":
        """A table that is a sit-out all evening gives up its number to those in use."""
        used = {place.table for place in self.played}
        rounds = (
            sorted(enumerate(row, 1), key=lambda at: at[0] not in used) for row in self.rounds
        )
        return replace(self, rounds=tuple(tuple(meeting for _, meeting in row) for row in rounds))

    def _numbered_in_order(self) -> "Movement":
        in_order = sorted(self.meetings(), key=lambda at: (at[0].round, not at[1].is_played))
        pairs = dict.fromkeys(pair for _, meeting in in_order for pair in meeting.pairs)
        sets = dict.fromkeys(meeting.board_set for meeting in self.played.values())
        sets |= dict.fromkeys(meeting.board_set for _, meeting in in_order if meeting.board_set)
        return self.renamed(
            {pair: number for number, pair in enumerate(pairs, 1)},
            dict(zip(sets, set_names(len(sets)), strict=True)),
        )


def boards_named(board_set: str) -> range | None:
    """The boards of a set that goes by their numbers, such as `4-6`."""
    first, dash, last = board_set.partition("-")
    return range(int(first), int(last) + 1) if dash else None


def set_names(count: int) -> list[str]:
    """Letters while they last, else numbers."""
    if count <= len(ascii_uppercase):
        return list(ascii_uppercase[:count])
    return [str(number) for number in range(1, count + 1)]
