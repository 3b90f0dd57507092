"""What a misère's discards are worth when the catchers cannot see them.

It is a game of two moves. Declarer picks a discard at some odds, blind. The catchers know the odds
and the layout, and pick one of the plans that the planning search finds for it. Each side in turn
gives its best answer to all that the other has done so far, and the odds settle.
"""

import random
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from math import hypot, sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.analysis.discard.talon import Lead, Talon
from tui_bridge.analysis.expectation import Expectation
from tui_bridge.analysis.histogram import Estimate
from tui_bridge.compute.runner import Runner
from tui_bridge.game import MISERE, PREFERANS, Card, Hand, Position, Strain
from tui_bridge.game.scoring import Stakes
from tui_bridge.play.planning.plans import Case, every_best_plan
from tui_bridge.play.reading.discard_reader import discard_odds
from tui_bridge.solver.solver import Solver, borrowed_solver
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

Floats = NDArray[np.float64]

_ROUNDS = 2000
_LAYOUTS_A_UNIT = 16
_LAYOUTS_FOR_LEAD = 96
_QUICK_DISCARDS, _QUICK_LAYOUTS = 5, 64


@dataclass(frozen=True)
class Hidden:
    """One discard, against catchers who have to guess it."""

    expectation: Expectation
    share: float
    """How often to choose it, so that the catchers gain nothing by knowing one's habits."""
    lead: Card | None
    """The first card, if declarer has to lead it blind."""


class _Choice(NamedTuple):
    discard: Hand
    lead: Card | None


class _Layout(NamedTuple):
    tricks: list[int]
    """Declarer's with open cards, by choice."""
    plans: list[list[bool]]
    """For each plan that no other betters, whether it catches each choice."""


class HiddenDiscards:
    """Each discard must take the top cards of a sequence, or the cards played would betray it."""

    def __init__(self, talon: Talon, discards: Sequence[Hand]) -> None:
        self._talon, self._discards = talon, discards
        self._choices: list[_Choice] = []
        self._layouts: list[_Layout] = []

    def solve(self, shares: Sequence[Hand], runner: Runner, stop: Stop | None) -> Iterator[float]:
        """Find the catchers' plans in the layouts that `shares` name; yields the share done."""
        pick = partial(_with_blind_lead, runner.memory_mb, self._talon, shares[:_LAYOUTS_FOR_LEAD])
        self._choices = list(runner.run(pick, self._discards, stop))
        units = [shares[n : n + _LAYOUTS_A_UNIT] for n in range(0, len(shares), _LAYOUTS_A_UNIT)]
        work = partial(_solve, runner.memory_mb, self._talon, self._choices)
        with closing(runner.run(work, units, stop)) as results:
            for solved in results:
                self._layouts += solved
                yield len(self._layouts) / len(shares)

    def worth(self, stakes: Stakes) -> dict[Hand, Hidden]:
        """A caught misère is charged its tricks with open cards."""
        scores = np.array([stakes.scores(MISERE, n) for n in range(PREFERANS.hand_size + 1)])
        tricks = np.array([layout.tricks for layout in self._layouts])
        odds, caught = _equilibrium(self._layouts, scores[0, 0] - scores[tricks, 0])
        found, spans = {}, np.abs(scores[1] - scores[0])
        for number, (discard, lead) in enumerate(self._choices):
            results = scores[0] + caught[:, [number]] * (scores[tricks[:, number]] - scores[0])
            by_player = tuple(map(_estimate, results.T, spans))
            expectation = Expectation(MISERE, _estimate(1 - caught[:, number], 1), by_player)
            found[discard] = Hidden(expectation, round(float(odds[number]), 2), lead)
        return found


def hidden_discard(talon: Talon, stakes: Stakes, stop: Stop, seed: int | None = None) -> Hand:
    """The computer's: one of the likely discards, drawn at their odds over a few layouts."""
    odds, chance = discard_odds(talon.hand, list(Lead).index(talon.lead)), random.Random(seed)
    groups = sorted(odds, key=lambda group: -odds[group])[:_QUICK_DISCARDS]
    discards = [group[-1] for group in groups]
    shares = talon.layouts(discards[0], Strain.MISERE).sample(_QUICK_LAYOUTS, chance)
    game = HiddenDiscards(talon, discards)
    deque(game.solve(shares, Runner(1), stop), maxlen=0)
    return chance.choices(discards, [hidden.share for hidden in game.worth(stakes).values()])[0]


def _with_blind_lead(
    memory_mb: float, talon: Talon, shares: Sequence[Hand], discard: Hand, stop: Stop
) -> _Choice:
    """With the lead that open cards catch least often, if declarer is first hand."""
    if talon.lead is not Lead.DECLARER:
        return _Choice(discard, None)
    layouts = talon.layouts(discard, Strain.MISERE)
    starts = [layouts.with_share(share) for share in shares]
    leads = sorted((equals[-1] for equals in starts[0].sequences()), key=lambda card: card.rank)
    with borrowed_solver(memory_mb) as solver:
        caught = [sum(solver.reaches(at.play(card), 1, stop) for at in starts) for card in leads]
    return _Choice(discard, leads[caught.index(min(caught))])


def _solve(
    memory_mb: float, talon: Talon, choices: Sequence[_Choice], shares: Sequence[Hand], stop: Stop
) -> list[_Layout]:
    spreads, solved = [talon.layouts(choice.discard, Strain.MISERE) for choice in choices], []
    tricks = [0] * len(choices)
    with borrowed_solver(memory_mb) as solver:
        for share in shares:
            starts = [
                layouts.with_share(share).play_all([lead] if lead else [])
                for layouts, (_, lead) in zip(spreads, choices, strict=True)
            ]
            tricks = [
                solver.tricks(at, stop, last) for at, last in zip(starts, tricks, strict=True)
            ]
            solved.append(_Layout(tricks, _plans(starts, tricks, solver, stop)))
    return solved


def _plans(
    starts: list[Position], tricks: list[int], solver: Solver, stop: Stop
) -> list[list[bool]]:
    """The catchers see a blind lead, and so have a plan of their own for each."""
    escapes = [{number for number, taken in enumerate(tricks) if not taken}]
    for played, start in {start.played: start for start in starts}.items():
        cases = [
            Case(number, other.hands, 1, 1)
            for number, other in enumerate(starts)
            if other.played == played and tricks[number]
        ]
        catcher = start.deal.after(start.objective.counted[0])
        plans = every_best_plan(start, catcher, cases, solver, stop)
        escapes = [free | {case.layout for case in lost} for free in escapes for lost in plans]
    return [[number not in free for number in range(len(starts))] for free in escapes]


def _equilibrium(layouts: list[_Layout], costs: Floats) -> tuple[Floats, Floats]:
    """How often declarer makes each choice, and how often it is caught in each layout."""
    caught = np.array([layout.plans[0] for layout in layouts], float)
    guesses = [number for number, layout in enumerate(layouts) if len(layout.plans) > 1]
    widest = max(len(layout.plans) for layout in layouts)
    plans = np.array([np.resize(layouts[n].plans, (widest, caught.shape[1])) for n in guesses])
    plans = plans.reshape(len(guesses), widest, caught.shape[1])
    caught[guesses] = 0
    sure, threats = (caught * costs).sum(axis=0), plans * costs[guesses, None]
    chosen, answers = np.zeros(len(sure)), np.zeros((len(guesses), len(sure)))
    for turn in range(_ROUNDS):
        chosen[(max(turn, 1) * sure + (answers * costs[guesses]).sum(axis=0)).argmin()] += 1
        answers += plans[np.arange(len(guesses)), (threats @ chosen).argmax(axis=1)]
    caught[guesses] = answers / _ROUNDS
    return chosen / _ROUNDS, caught


def _estimate(values: Floats, span: float) -> Estimate:
    """Layouts that all agree still leave room for a rare one, `span` apart: the rule of three."""
    error = hypot(Z_95 * values.std() / sqrt(len(values)), 3 * span / len(values))
    return Estimate(float(values.mean()), float(error))
