"""The hands that one holder may have: a box on the axes, less what some `or`s rule out."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tui_bridge.dealing.sampling.holdings import Mask, holdings_in, shapes_of
from tui_bridge.dealing.sampling.logic import (
    AMOUNTS,
    FALSE,
    MEASURE_AXES,
    SHAPE,
    TRUE,
    Fact,
    Junction,
    Rule,
    facts_in,
    hull,
    joined,
)
from tui_bridge.game import SUITS, Game


@dataclass(frozen=True, eq=False)
class Region:
    game: Game
    size: int
    box: tuple[Mask, ...]
    """What each axis allows."""
    rest: Rule = TRUE
    """What a hand inside the box must meet as well."""

    @staticmethod
    def of(rule: Rule, game: Game, size: int) -> "Region":
        measures = (np.ones(len(AMOUNTS[axis]), np.bool_) for axis in MEASURE_AXES)
        box = (*(holdings_in(game) for _ in SUITS), shapes_of(size, game), *measures)
        return Region(game, size, box).narrowed(rule)

    def narrowed(self, rule: Rule) -> "Region":
        box, rest = self.box, joined((self.rest, rule), needs_all=True)
        while (rest := _inside(rest, box)) is not FALSE:
            tighter = tuple(allowed & hull(rest, axis) for axis, allowed in enumerate(box))
            if all(map(np.array_equal, box, tighter)):
                break
            box = tighter
        return Region(self.game, self.size, box, rest)

    @property
    def rule(self) -> Rule:
        facts = [Fact(axis, allowed) for axis, allowed in enumerate(self.box)]
        return joined((*facts, self.rest), needs_all=True)

    @cached_property
    def is_plain(self) -> bool:
        """Whether the box is all there is to it, and each measure one unbroken range."""
        return next(self.forks(), None) is None

    def limits(self, axis: int) -> tuple[int, int] | None:
        """The least and the most of a measure, if the box bounds it."""
        allowed = np.flatnonzero(self.box[axis])
        is_free = (allowed[0], allowed[-1]) == (0, AMOUNTS[axis][-1])
        return None if is_free else (int(allowed[0]), int(allowed[-1]))

    def forks(self) -> Iterator[Fact]:
        """The facts that would cut this region into two that are nearer to plain ranges."""
        yield from facts_in(self.rest)
        for axis in MEASURE_AXES:
            allowed = np.flatnonzero(self.box[axis])
            for before_gap in allowed[:-1][np.diff(allowed) > 1]:
                yield Fact(axis, AMOUNTS[axis] <= before_gap)

    def halves(self, fork: Fact) -> list["Region"]:
        sides = (self.narrowed(fork), self.narrowed(Fact(fork.axis, ~fork.allowed)))
        return [side for side in sides if side.rest is not FALSE]

    def by_holdings(self) -> Iterator["Region"]:
        """Disjoint parts whose `rest` no longer speaks of single cards."""
        waiting = [self]
        while waiting:
            region = waiting.pop()
            if fork := next((fact for fact in facts_in(region.rest) if fact.axis < SHAPE), None):
                waiting += region.halves(fork)
            else:
                yield region


def _inside(rule: Rule, box: tuple[Mask, ...]) -> Rule:
    """A rule without the facts that the box settles."""
    if isinstance(rule, Junction):
        rule = joined((_inside(part, box) for part in rule.rules), needs_all=rule.needs_all)
    if isinstance(rule, Junction):
        return rule
    if not (box[rule.axis] & rule.allowed).any():
        return FALSE
    return rule if (box[rule.axis] & ~rule.allowed).any() else TRUE
