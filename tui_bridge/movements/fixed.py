"""What an improvement must leave alone."""

from dataclasses import dataclass

from tui_bridge.movements.movement import Movement, Place
from tui_bridge.support.errors import IllegalError


@dataclass(frozen=True)
class Fixed:
    """What keeps its direction: every meeting of these pairs, at these tables, in these rounds."""

    pairs: frozenset[int] = frozenset()
    tables: frozenset[int] = frozenset()
    rounds: frozenset[int] = frozenset()

    def holds(self, movement: Movement, place: Place) -> bool:
        return (
            place.round in self.rounds
            or place.table in self.tables
            or not self.pairs.isdisjoint(movement[place].pairs)
        )

    def require_in(self, movement: Movement) -> None:
        if unknown := self.pairs.difference(movement.pairs):
            raise IllegalError("movement.no_such_pair", pair=min(unknown))
        if unknown := self.tables.difference(range(1, movement.table_count + 1)):
            raise IllegalError("movement.no_such_table", table=min(unknown))
        if unknown := self.rounds.difference(range(1, len(movement.rounds) + 1)):
            raise IllegalError("movement.no_such_round", round=min(unknown))
