"""Weighing every bid and contract on ten cards, over all talons, with open cards in the play.

A *pass* deals the defenders afresh after each talon. Discards and contracts are chosen before it,
from the earlier passes alone, so no choice is scored on the layouts that made it.
"""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import combinations
from math import hypot
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.analysis.bidding.choices import TRICKS, Floats, leader_of, score_table
from tui_bridge.analysis.bidding.defence import check_ten
from tui_bridge.analysis.bidding.outlook import LADDER, TALONS, AfterTalon, Outlook, Worth
from tui_bridge.analysis.bidding.shortlist import PLACES, Numbers, Shortlist
from tui_bridge.analysis.discard.talon import BIDS, Lead
from tui_bridge.analysis.histogram import Estimate, with_unseen
from tui_bridge.compute.runner import Runner
from tui_bridge.game import MISERE, PREFERANS, Contract, Hand, Strain
from tui_bridge.game.scoring import Stakes
from tui_bridge.play.appraisal import Hands
from tui_bridge.play.talon_deals import as_deals, draw_cards, solve_deals
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

# Work is counted in the solver's nodes and not in seconds, so that a seed's figures repeat.
_WORK, _WORK_A_DEAL = 60_000_000, 150
_FIRST_TALONS = 33
_DEALS_A_UNIT = 300
# A figure is good enough with this error in whists, or with this share of its gap to the best.
_FINE_ERROR, _SHARE_OF_GAP = 0.25, 1 / 25
# The tricks that the guess's own discard gives up on average, at most about.
_MISSED, _MISSED_IN_MISERE = 0.05, 0.15
_STRAINS = np.array([contract.strain for contract in LADDER])


def weigh_bids(
    hand: Hand,
    lead: Lead,
    stakes: Stakes,
    runner: Runner | None = None,
    stop: Stop | None = None,
    *,
    effort: float = 1,
    seed: int = 0,
) -> Generator[Outlook, None, None]:
    """Yield a first estimate from a few talons, and then ever better ones from all."""
    check_ten(hand)
    trial, budget = _Trial(hand, lead, stakes, runner or Runner(), stop, seed), effort * _WORK
    trial.glance()
    yield trial.outlook(0)
    passes, done = 1, 0
    while passes:
        before = trial.work
        trial.run(passes, explores=done > 0 and before < budget / 2)
        done += passes
        affordable = int((budget - trial.work) * passes / (trial.work - before))
        passes = max(min(done // 3 + 1, affordable), 0) if trial.narrow(effort) else 0
        yield trial.outlook(trial.work / budget if passes else 1)


class _Plan(NamedTuple):
    """For each talon, a contract's place in `LADDER` and a discard's in its shortlist."""

    contracts: Numbers
    places: Numbers


@dataclass(eq=False)
class _Course:
    """A contract, or a bid with the contracts that it allows, and how it has fared."""

    name: Contract
    allowed: list[int]
    is_open: bool = True
    results: list[Numbers] = field(default_factory=list)
    """For each pass, the contract and the tricks after each talon."""
    worth: Worth = field(init=False)


class _Trial:
    def __init__(
        self, hand: Hand, lead: Lead, stakes: Stakes, runner: Runner, stop: Stop | None, seed: int
    ) -> None:
        self._leader, self._runner, self._stop = leader_of(lead), runner, stop
        self._chance = np.random.default_rng(abs(seed))
        self._talons = [Hand.of(pair) for pair in combinations(PREFERANS.pack - hand, 2)]
        self._twelves = np.array([(hand | talon).bits for talon in self._talons])
        self._shortlists = [Shortlist(self._twelves, strain, self._leader) for strain in Strain]
        self._scores = score_table(LADDER, stakes)
        self._made = np.array(
            [[stakes.is_made(c, t) for t in TRICKS.tolist()] for c in LADDER], float
        )
        self._contracts = [_Course(contract, [n]) for n, contract in enumerate(LADDER)]
        self._bids = [
            course if course.name == MISERE else _Course(course.name, _no_lower_than(course.name))
            for course in self._contracts
        ]
        self._courses = list(dict.fromkeys(self._contracts + self._bids))
        self._layouts = self.work = 0

    def outlook(self, share_done: float) -> Outlook:
        """Sampling must not put a bid below its own contract, or below a higher bid."""
        bids, contracts = [c.worth for c in self._bids], [c.worth for c in self._contracts]
        higher: list[Worth] = []
        for place in reversed(_no_lower_than(BIDS[0])):
            best = max(bids[place], contracts[place], *higher, key=lambda worth: worth.score.value)
            bids[place], higher = replace(best, contract=LADDER[place]), [best]
        return Outlook(tuple(bids), tuple(contracts), share_done)

    def glance(self) -> None:
        """One pass over a few random talons, for figures that the first full pass replaces."""
        talons = self._chance.choice(TALONS, _FIRST_TALONS, replace=False)
        for course, results in self._play(talons, 1, explores=False).items():
            course.worth = self._worth(course.name, results)

    def run(self, passes: int, explores: bool) -> None:
        for course, results in self._play(np.arange(TALONS), passes, explores).items():
            course.results += list(results)
            # The first passes had the worst discards, so they are dropped as others come.
            kept = course.results[len(course.results) // 5 :]
            course.worth = self._worth(course.name, np.array(kept))

    def narrow(self, effort: float) -> bool:
        """Close the courses that are known well enough. Is any left?"""
        best = max(course.worth.score.value for course in self._bids)
        for course in self._courses:
            score = course.worth.score
            enough = max(_FINE_ERROR, _SHARE_OF_GAP * (best - score.value))
            course.is_open = score.error * effort**0.5 > enough
        return any(course.is_open for course in self._courses)

    def _play(self, talons: Numbers, passes: int, explores: bool) -> dict[_Course, Numbers]:
        """The results of the open courses, and of any other that needs no further deal solved."""
        plans, each = self._plans(talons), np.arange(len(talons))
        wanted = np.zeros((passes, len(Strain), len(talons), PLACES), bool)
        for course, plan in plans.items():
            wanted[:, _STRAINS[plan.contracts], each, plan.places] |= course.is_open
        if explores:
            for shortlist in self._shortlists:
                places = shortlist.challengers((passes, len(talons)), self._chance)
                in_strain = wanted[:, shortlist.strain]
                in_strain |= in_strain.any(-1, keepdims=True) & (places[..., None] == range(PLACES))
        solved, results = self._solve(talons, wanted), {}
        for course, plan in plans.items():
            tricks = solved[:, _STRAINS[plan.contracts], each, plan.places]
            if tricks.min() >= 0:
                results[course] = np.stack(np.broadcast_arrays(plan.contracts, tricks), axis=1)
        return results

    def _plans(self, talons: Numbers) -> dict[_Course, _Plan]:
        places = self._expected([each.chances[talons] for each in self._shortlists]).argmax(axis=2)
        as_seen = self._expected([each.chances_as_seen[talons] for each in self._shortlists])
        best, plans = np.take_along_axis(as_seen, places[..., None], axis=2)[..., 0], {}
        for course in self._courses:
            contracts = np.take(course.allowed, best[course.allowed].argmax(axis=0))
            plans[course] = _Plan(contracts, places[contracts, np.arange(len(talons))])
        return plans

    def _expected(self, by_strain: list[Floats]) -> Floats:
        """Scores by contract, talon and place."""
        return np.array([by_strain[strain] @ self._scores[n] for n, strain in enumerate(_STRAINS)])

    def _solve(self, talons: Numbers, wanted: NDArray[np.bool_]) -> Numbers:
        """Declarer's tricks by pass, strain, talon and place; -1 where not wanted."""
        pools = np.tile(PREFERANS.pack.bits - self._twelves[talons], len(wanted))
        lefts = draw_cards(pools, PREFERANS.hand_size, self._chance).reshape(len(wanted), -1)
        units: list[_Unit] = []
        for shortlist in self._shortlists:
            # A hand's deals come together, as they share proofs.
            rows, places, passes = wanted[:, shortlist.strain].transpose(1, 2, 0).nonzero()
            at = talons[rows], places
            deals = as_deals(shortlist.kept[at], lefts[passes, rows], shortlist.discards[at])
            guesses = np.rint(shortlist.tricks[at]).astype(int)
            size = _DEALS_A_UNIT // (4 if shortlist.strain is Strain.MISERE else 1)
            parts = (slice(start, start + size) for start in range(0, len(deals), size))
            units += [_Unit(shortlist.strain, self._leader, deals[p], guesses[p]) for p in parts]
        tricks: list[int] = []
        work = partial(_solve_unit, self._runner.memory_mb)
        with closing(self._runner.run(work, units, self._stop)) as results:
            for found, nodes in results:
                tricks += found
                self.work += nodes + _WORK_A_DEAL * len(found)
        solved = np.full(wanted.shape, -1)
        solved.transpose(1, 2, 3, 0)[wanted.transpose(1, 2, 3, 0)] = tricks
        self._learn(talons, solved)
        return solved

    def _learn(self, talons: Numbers, solved: Numbers) -> None:
        for shortlist in self._shortlists:
            tricks = solved[:, shortlist.strain]
            passes, rows, places = (tricks >= 0).nonzero()
            if len(rows):
                layouts = self._layouts + passes * len(talons) + rows
                shortlist.learn(talons[rows] * PLACES + places, layouts, tricks[tricks >= 0])
        self._layouts += len(solved) * len(talons)

    def _worth(self, name: Contract, results: Numbers) -> Worth:
        contracts, tricks = results[:, 0], results[:, 1]
        scores = self._scores[contracts, tricks]
        afters: tuple[AfterTalon, ...] = ()
        if contracts.shape[1] == TALONS:
            each = map(Estimate, scores.mean(axis=0).tolist(), _errors(scores).tolist())
            named = map(LADDER.__getitem__, contracts[-1].tolist())
            afters = tuple(map(AfterTalon, self._talons, named, each))
        # A result that has not turned up is taken to be within a trick of those that have.
        near = contracts[-1], slice(max(tricks.min() - 1, 0), tricks.max() + 2)
        chance = _mean(self._made[contracts, tricks], self._made[contracts[-1]])
        score, shortfall = _mean(scores, self._scores[near]), self._shortfall(contracts, tricks)
        return Worth(name, chance, Estimate(score.value, hypot(score.error, shortfall)), afters)

    def _shortfall(self, contracts: Numbers, tricks: Numbers) -> float:
        """What better discards might add to a score. It shrinks as the passes teach them."""
        is_misere = _STRAINS[contracts] == Strain.MISERE
        better = (tricks + np.where(is_misere, -1, 1)).clip(0, PREFERANS.hand_size)
        a_trick = abs(self._scores[contracts, better] - self._scores[contracts, tricks])
        missed = np.where(is_misere, _MISSED_IN_MISERE, _MISSED)
        return float((missed * a_trick).mean() / len(tricks) ** 0.5)


def _no_lower_than(bid: Contract) -> list[int]:
    return [LADDER.index(contract) for contract in BIDS[BIDS.index(bid) :]]


def _errors(values: Floats) -> Floats:
    """Of each talon's mean. After one pass the spread between talons, which is more, stands in."""
    passes, talons = values.shape
    spread = values.std(axis=0, ddof=1) if passes > 1 else np.full(talons, values.std(ddof=1))
    errors: Floats = Z_95 * spread / passes**0.5
    return errors


def _mean(values: Floats, possible: Floats) -> Estimate:
    """Of values by pass and talon. `possible` has a row of each talon's possible values."""
    mean, error = float(values.mean()), float(np.linalg.norm(_errors(values))) / values.shape[1]
    return with_unseen(mean, error, float(abs(possible - mean).max(axis=1).mean()), values.size)


class _Unit(NamedTuple):
    strain: Strain
    leader: int
    deals: Hands
    guesses: Numbers


def _solve_unit(memory_mb: float, unit: _Unit, stop: Stop) -> tuple[list[int], int]:
    """Declarer's tricks in each deal, and the nodes that it took."""
    with borrowed_solver(memory_mb) as solver:
        before, guesses = solver.nodes, unit.guesses.tolist()
        tricks = solve_deals(solver, unit.deals, unit.strain, unit.leader, guesses, stop)
        return tricks, solver.nodes - before
