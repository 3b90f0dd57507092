"""Making a movement: construct a few, switch each for balance, and keep the fairest."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Literal

from tui_bridge.movements.balance import Balance, balance_of
from tui_bridge.movements.check import shared_sets
from tui_bridge.movements.howell import howell, with_extra_round
from tui_bridge.movements.improve import QUICK, THOROUGH, Effort, Improvement, improve_movement
from tui_bridge.movements.mitchell import mitchell
from tui_bridge.movements.movement import PHANTOM, Movement
from tui_bridge.movements.offers import Kind, kind_for, tables_for
from tui_bridge.support.stop import Stop

Switches = Literal["auto", "tables", "rounds", "none"]

# Small movements differ most from one construction to the next, and are the cheapest to try.
_MEETINGS_TO_TRY = 1600
_MOST_DRAFTS = 48


@dataclass(frozen=True)
class Draft:
    """The fairest movement so far."""

    movement: Movement
    kind: Kind
    balance: Balance
    progress: float


def make_movement(
    pairs: int,
    rounds: int,
    *,
    switches: Switches = "auto",
    seed: int = 0,
    effort: Effort = THOROUGH,
    threads: int | None = None,
    stop: Stop | None = None,
) -> Iterator[Draft]:
    """Yield ever fairer movements, all legal. `switches` says what may be arrow-switched.

    With `auto` a Mitchell switches whole rounds, which are the easiest to announce, unless single
    tables give a higher Qf.
    """
    kind, stop = kind_for(pairs, rounds), stop or Stop()

    def balanced(layout: Movement, effort: Effort) -> Iterator[Improvement]:
        """Whole rounds come first, and so win a tie."""
        improve = partial(improve_movement, seed=seed, effort=effort, threads=threads, stop=stop)
        by_rounds = None
        if switches == "rounds" or (switches != "none" and kind.is_mitchell):
            for found in improve(layout, whole_rounds=True):
                by_rounds = found if switches == "auto" else None
                yield found if switches == "rounds" else replace(found, progress=0.0)
        if switches in ("auto", "tables"):
            for found in improve(layout):
                if by_rounds and round(found.balance.qf - by_rounds.balance.qf, 9) <= 0:
                    yield replace(by_rounds, progress=found.progress)
                else:
                    yield found

    layouts = _layouts(pairs, rounds, Random(seed), stop)
    chosen, best = layouts[0], Draft(layouts[0], kind, balance_of(layouts[0]), 0.0)
    for done, layout in enumerate(layouts if len(layouts) > 1 else ()):
        for found in balanced(layout, QUICK):
            if found.balance.merit > best.balance.merit:
                chosen, best = layout, replace(best, movement=found.movement, balance=found.balance)
        yield replace(best, progress=done / len(layouts) / 2)
    for found in balanced(chosen, effort) if best.balance.qf < 100 else ():
        if found.balance.merit > best.balance.merit:
            best = replace(best, movement=found.movement, balance=found.balance)
        yield replace(best, progress=(1 + found.progress) / 2)
    yield replace(best, progress=1.0)


def lay_out(pairs: int, rounds: int, rng: Random, stop: Stop) -> Movement:
    """Who meets whom on which boards, before any arrow switch."""
    kind, tables = kind_for(pairs, rounds), tables_for(pairs)
    if kind.is_mitchell:
        # The last table is one of a relay's two, so a sit-out there saves the sharing.
        movement, phantom = mitchell(tables, rounds), tables
    else:
        movement, phantom = howell(2 * tables, min(rounds, 2 * tables - 1), rng, stop), 2 * tables
    if kind is Kind.EXTRA_ROUND_HOWELL:
        movement = with_extra_round(movement, rng, stop)
    return _with_sit_out(movement, phantom) if pairs % 2 else movement


def _with_sit_out(movement: Movement, phantom: int) -> Movement:
    """The phantom takes a stationary pair's place, and its table becomes the last."""
    numbers = {pair: pair - 1 for pair in movement.pairs if pair > phantom} | {phantom: PHANTOM}
    return movement.renamed(numbers).with_idle_tables_last()


def _layouts(pairs: int, rounds: int, rng: Random, stop: Stop) -> list[Movement]:
    count = min(_MOST_DRAFTS, max(1, _MEETINGS_TO_TRY // (tables_for(pairs) * rounds)))
    layouts = dict.fromkeys(lay_out(pairs, rounds, rng, stop) for _ in range(count))
    least_shared = min(len(shared_sets(layout)) for layout in layouts)
    return [layout for layout in layouts if len(shared_sets(layout)) == least_shared]
