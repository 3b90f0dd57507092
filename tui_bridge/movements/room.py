"""What a director sets up and announces: the bye-stands and the arrow switches."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from tui_bridge.movements.movement import Movement, Place


class ByeStand(NamedTuple):
    """Where board sets wait while no table plays them."""

    fed_by: tuple[int, ...]
    feeds: tuple[int, ...]
    first_sets: tuple[str, ...]
    """Those that start the evening on it, in the order that they leave."""


def arrow_switches(movement: Movement) -> frozenset[Place]:
    """Where a pair that keeps its table all evening sits the other way than it mostly does.

    Other pairs are told their direction anew in every round, and have no arrow to switch.
    """
    seats: dict[int, dict[Place, bool]] = defaultdict(dict)
    for place, meeting in movement.played.items():
        seats[meeting.north_south][place], seats[meeting.east_west][place] = True, False
    switched: set[Place] = set()
    for own in seats.values():
        if len({place.table for place in own}) == 1:
            is_north_south = 2 * sum(own.values()) >= len(own)
            switched.update(place for place in own if own[place] != is_north_south)
    return frozenset(switched)


def bye_stands(movement: Movement) -> list[ByeStand]:
    """One between each two tables that pass boards on with a wait; or, if the boards take no such
    regular paths, one for the whole room.
    """
    visits: dict[str, dict[int, int]] = defaultdict(dict)
    for place, meeting in movement.played.items():
        visits[meeting.board_set].setdefault(place.round, place.table)
    paths = {
        (tables[before], tables[after])
        for tables in visits.values()
        for before, after in pairwise(tables)
        if after > before + 1
    }
    late = {name: next(iter(tables.values())) for name, tables in visits.items() if 1 not in tables}
    sources, targets = {path[0] for path in paths}, {path[1] for path in paths} | {*late.values()}
    if len(sources) == len(targets) == len(paths) and not any(a == b for a, b in paths):
        return [
            ByeStand((source,), (target,), tuple(name for name in late if late[name] == target))
            for source, target in sorted(paths)
        ]
    return [ByeStand(tuple(sorted(sources)), tuple(sorted(targets)), tuple(late))]
