"""Switching directions for the best Qf, and then for the best balance with a pair absent."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tui_bridge.compute.threads import run_units
from tui_bridge.movements.balance import Balance, balance_of
from tui_bridge.movements.check import require_legal
from tui_bridge.movements.fixed import Fixed
from tui_bridge.movements.movement import Movement, Place
from tui_bridge.movements.strength import MOST_PAIRS_IN_EVERY_ORDER, bussemaker
from tui_bridge.movements.switching import Found, Group, Switchboard
from tui_bridge.support.stop import Stop

# A step, a few nanoseconds, is one table switched against one pair.
_STEPS_A_RUN = 40_000_000
_MOST_SWEEPS = 5000
_SLICE_BITS = 4
_MOST_TIES = 4


@dataclass(frozen=True)
class Effort:
    """Every choice is tried if that takes at most `exhaustive_steps`; else `runs` of annealing."""

    runs: int
    exhaustive_steps: int


QUICK = Effort(runs=1, exhaustive_steps=1 << 19)
THOROUGH = Effort(runs=32, exhaustive_steps=10 << 26)


@dataclass(frozen=True)
class Improvement:
    """The best so far, never worse than the movement given."""

    movement: Movement
    balance: Balance
    switches: frozenset[Place]
    qf_before: float
    progress: float = 0.0
    is_optimal: bool = False
    """Every choice was tried: none has a higher Qf, nor this Qf and a higher Qf1 average."""


def improve_movement(
    movement: Movement,
    fixed: Fixed | None = None,
    *,
    whole_rounds: bool = False,
    seed: int = 0,
    effort: Effort = THOROUGH,
    threads: int | None = None,
    stop: Stop | None = None,
) -> Iterator[Improvement]:
    """Yield the best after each part of the search; the last does not depend on `threads`.

    With `whole_rounds` the free tables of a round are switched together or not at all.
    """
    fixed = fixed or Fixed()
    require_legal(movement)
    fixed.require_in(movement)
    free = [place for place in movement.played if not fixed.holds(movement, place)]
    mirrors = _mirrors(movement, free, whole_rounds)
    groups = _by_round(free) if whole_rounds else [[place] for place in free]
    # Turning a whole mirror changes nothing, so every choice has a twin that spares one group.
    anchors = {mirror[0] for mirror in mirrors}
    unanchored = [group for group in groups if group[0] not in anchors]
    is_small = _exhaustive_steps(movement, unanchored) <= effort.exhaustive_steps
    if is_small:
        # Of equal choices the first found is kept, and players expect their switches late.
        search = _every_choice(movement, unanchored[::-1], threads, stop)
    else:
        search = _annealing(movement, groups, seed, effort.runs, threads, stop)

    balance = balance_of(movement)
    ties = [Improvement(movement, balance, frozenset(), balance.qf)]
    yield ties[0]
    least = (0, float("inf"))
    for found, progress in search:
        if found[:2] <= least:
            least = found[:2]
            ties = _with_rival(ties, movement, _fewest(found.places, mirrors))
        yield replace(ties[0], progress=progress)
    yield replace(_best_by_qd(ties, stop), progress=1.0, is_optimal=is_small)


def _by_round(places: Sequence[Place]) -> list[list[Place]]:
    rounds = defaultdict(list)
    for place in places:
        rounds[place.round].append(place)
    return list(rounds.values())


def _mirrors(movement: Movement, free: list[Place], whole_rounds: bool) -> list[list[Place]]:
    """The free tables that can all be switched together with no effect: those of a whole set."""
    if whole_rounds:
        return [free] if len(free) == len(movement.played) else []
    sets, is_free = defaultdict(list), set(free)
    for place, meeting in movement.played.items():
        sets[meeting.board_set].append(place)
    return [places for places in sets.values() if is_free.issuperset(places)]


def _fewest(switches: frozenset[Place], mirrors: list[list[Place]]) -> frozenset[Place]:
    """The same balance with as few tables switched as can be."""
    for mirror in mirrors:
        if 2 * len(switches.intersection(mirror)) > len(mirror):
            switches = switches.symmetric_difference(mirror)
    return switches


def _exhaustive_steps(movement: Movement, groups: Sequence[Group]) -> int:
    return len(movement.pairs) * max(map(len, groups), default=0) << len(groups)


def _every_choice(
    movement: Movement, groups: Sequence[Group], threads: int | None, stop: Stop | None
) -> Iterator[tuple[Found, float]]:
    if not groups:
        return
    board = Switchboard(movement, groups, stop)
    free = max(0, len(groups) - _SLICE_BITS)
    slices = range(1 << len(groups) - free)
    results = run_units(
        lambda bits, halt: board.every_choice(free, bits, halt), slices, threads=threads, stop=stop
    )
    for done, found in enumerate(results, 1):
        yield found, done / len(slices)


def _annealing(
    movement: Movement,
    groups: Sequence[Group],
    seed: int,
    runs: int,
    threads: int | None,
    stop: Stop | None,
) -> Iterator[tuple[Found, float]]:
    board = Switchboard(movement, groups, stop)
    steps_a_sweep = len(movement.pairs) * sum(map(len, groups))
    sweeps = min(_MOST_SWEEPS, _STEPS_A_RUN // steps_a_sweep)
    seeds = ((seed * 1_000_003 + run) % (1 << 62) for run in range(runs))
    results = run_units(
        lambda seed, halt: board.anneal(sweeps, seed, halt), seeds, threads=threads, stop=stop
    )
    for done, found in enumerate(results, 1):
        yield found, done / runs


def _with_rival(
    ties: list[Improvement], original: Movement, switches: frozenset[Place]
) -> list[Improvement]:
    """The equal best among the ties and one more, fewest switches first."""
    if any(tie.switches == switches for tie in ties):
        return ties
    movement = original.switched(switches)
    field = [*ties, Improvement(movement, balance_of(movement), switches, ties[0].qf_before)]
    merit = max(rival.balance.merit for rival in field)
    best = [rival for rival in field if rival.balance.merit == merit]
    return sorted(best, key=lambda rival: len(rival.switches))[:_MOST_TIES]


def _best_by_qd(ties: list[Improvement], stop: Stop | None) -> Improvement:
    """A sampled Qd is too rough to choose by."""
    if len(ties) == 1 or len(ties[0].movement.pairs) > MOST_PAIRS_IN_EVERY_ORDER:
        return ties[0]
    return max(ties, key=lambda tie: round(bussemaker(tie.movement, stop=stop).qd, 9))
