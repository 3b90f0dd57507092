"""Which movement there is for a number of pairs and rounds."""

from enum import Enum

from tui_bridge.movements.check import listed
from tui_bridge.support.errors import IllegalError, LimitError, Message

PAIR_COUNTS = range(4, 41)
_FEWEST_ROUNDS, _LONG_EVENING = 2, 13
# Tables and rounds for which no Howell design exists at all.
_IMPOSSIBLE = {(4, 5)}


class Kind(Enum):
    MITCHELL = "mitchell"
    SKIP_MITCHELL = "skip_mitchell"
    RELAY_MITCHELL = "relay_mitchell"
    REDUCED_HOWELL = "reduced_howell"
    HOWELL = "howell"
    EXTRA_ROUND_HOWELL = "extra_round_howell"

    @property
    def is_mitchell(self) -> bool:
        return self in (Kind.MITCHELL, Kind.SKIP_MITCHELL, Kind.RELAY_MITCHELL)


def tables_for(pairs: int) -> int:
    """The sit-out of an odd number counts as a table."""
    return (pairs + 1) // 2


def offers(pairs: int) -> dict[int, Kind]:
    """The kind of movement for each number of rounds that has one."""
    if pairs not in PAIR_COUNTS:
        fewest, most = PAIR_COUNTS[0], PAIR_COUNTS[-1]
        nearest = min(max(pairs, fewest), most)
        raise LimitError("movement.pair_range", fewest=fewest, most=most, nearest=nearest)
    tables = tables_for(pairs)
    return {
        rounds: _kind(tables, rounds)
        for rounds in range(_FEWEST_ROUNDS, 2 * tables + 1)
        if (tables, rounds) not in _IMPOSSIBLE
    }


def usual_rounds(pairs: int) -> int:
    """A full Howell while that fits an evening, and then a Mitchell."""
    tables = tables_for(pairs)
    return 2 * tables - 1 if 2 * tables - 1 <= _LONG_EVENING else min(tables, _LONG_EVENING)


def kind_for(pairs: int, rounds: int) -> Kind:
    """Raises `IllegalError`, which names the nearest numbers of rounds, when there is none."""
    offered = offers(pairs)
    if rounds in offered:
        return offered[rounds]
    gap = min(abs(count - rounds) for count in offered)
    nearest = [
        Message("movement.offer", {"count": count, "kind": kind_name(kind)})
        for count, kind in offered.items()
        if abs(count - rounds) == gap
    ]
    choice = nearest[0]
    if len(nearest) > 1:
        choice = Message("movement.either", {"first": nearest[0], "second": nearest[1]})
    raise IllegalError(
        "movement.none_exists", pairs=pairs, rounds=rounds, nearest=choice, offered=listed(offered)
    )


def kind_name(kind: Kind) -> Message:
    return Message(f"movement.kind.{kind.value}")


def _kind(tables: int, rounds: int) -> Kind:
    if rounds > tables:
        short_of_full = 2 * tables - 1 - rounds
        if short_of_full > 0:
            return Kind.REDUCED_HOWELL
        return Kind.EXTRA_ROUND_HOWELL if short_of_full else Kind.HOWELL
    if tables % 2 == 0 and rounds == tables:
        return Kind.RELAY_MITCHELL
    return Kind.SKIP_MITCHELL if tables % 2 == 0 and rounds > tables // 2 else Kind.MITCHELL
