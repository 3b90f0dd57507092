"""What makes a movement illegal, and what a director should know about a legal one."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tui_bridge.movements.movement import Movement, Place
from tui_bridge.support.errors import IllegalError, Message


class Fault(NamedTuple):
    place: Place
    message: Message


def faults(movement: Movement) -> list[Fault]:
    return sorted([*_seated_twice(movement), *_replayed(movement)], key=lambda fault: fault.place)


def require_legal(movement: Movement) -> None:
    if found := faults(movement):
        raise IllegalError(found[0].message)
    if not movement.played:
        raise IllegalError("movement.nothing_played")


def shared_sets(movement: Movement) -> dict[tuple[int, str], list[int]]:
    """The tables that play one set in the same round, by round and set."""
    tables = defaultdict(list)
    for place, meeting in movement.played.items():
        tables[place.round, meeting.board_set].append(place.table)
    return {key: sharing for key, sharing in tables.items() if len(sharing) > 1}


def notices(movement: Movement) -> list[Message]:
    return [
        *_sharing(movement),
        *_unseated(movement),
        *_sitting_out(movement),
        *_sets_missed(movement),
        *_rematches(movement),
    ]


def listed(numbers: Iterable[int]) -> str:
    """Numbers in order, with runs shortened: `1–4, 7, 8`."""
    runs: list[list[int]] = []
    for number in sorted(numbers):
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(
        f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs
    )


def _seated_twice(movement: Movement) -> Iterator[Fault]:
    first: dict[tuple[int, int], int] = {}
    for place, meeting in movement.meetings():
        for pair in meeting.pairs:
            if other := first.get((place.round, pair)):
                key = "movement.meets_itself" if other == place.table else "movement.seated_twice"
                yield Fault(place, Message(key, {**place._asdict(), "pair": pair, "other": other}))
            first.setdefault((place.round, pair), place.table)


def _replayed(movement: Movement) -> Iterator[Fault]:
    first: dict[tuple[int, str], Place] = {}
    for place, meeting in movement.played.items():
        for pair in meeting.pairs:
            before = first.setdefault((pair, meeting.board_set), place)
            if before.round != place.round:
                values = {"pair": pair, "set": meeting.board_set, **place._asdict()}
                values |= {"first_round": before.round, "first_table": before.table}
                yield Fault(place, Message("movement.replayed", values))


def _sharing(movement: Movement) -> Iterator[Message]:
    rounds = defaultdict(list)
    for (number, _), tables in shared_sets(movement).items():
        rounds[listed(tables)].append(number)
    for sharing, numbers in rounds.items():
        yield Message("movement.notice.sharing", {"tables": sharing, "rounds": listed(numbers)})


def _unseated(movement: Movement) -> Iterator[Message]:
    for number, tables in enumerate(movement.rounds, 1):
        if missing := set(movement.pairs).difference(*(meeting.pairs for meeting in tables)):
            yield Message("movement.notice.unseated", {"round": number, "pairs": listed(missing)})


def _sitting_out(movement: Movement) -> Iterator[Message]:
    idle = Counter(
        pair
        for _, meeting in movement.meetings()
        if not meeting.is_played
        for pair in meeting.pairs
    )
    for count in sorted(set(idle.values())):
        pairs = listed(pair for pair in idle if idle[pair] == count)
        yield Message("movement.notice.sit_out", {"count": count, "pairs": pairs})


def _sets_missed(movement: Movement) -> Iterator[Message]:
    played = Counter(pair for meeting in movement.played.values() for pair in meeting.pairs)
    most, sets = max(played.values(), default=0), len(movement.board_sets)
    # One set is missed by a mere sit-out.
    if most < sets - 1:
        yield Message("movement.notice.sets_missed", {"played": most, "sets": sets})


def _rematches(movement: Movement) -> Iterator[Message]:
    met = Counter(tuple(sorted(meeting.pairs)) for meeting in movement.played.values())
    if again := sorted(couple for couple, times in met.items() if times > 1):
        couples = ", ".join(f"{first}-{second}" for first, second in again)
        yield Message("movement.notice.rematch", {"couples": couples})
