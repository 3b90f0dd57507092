"""Whist or pass: every call scored on the same deals that fit the contract, with open cards."""

from collections.abc import Generator
from contextlib import closing
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.analysis.bidding.defence import DEFAULT_DEALS, CallWorth, Defence, Verdict
from tui_bridge.analysis.histogram import Estimate, with_unseen
from tui_bridge.compute.runner import Runner
from tui_bridge.game import PREFERANS, Hand, Position
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.scoring.outcomes import ContractOutcome, WhistCall
from tui_bridge.play.reading.bid_reader import BidReader
from tui_bridge.solver.solver import Solver, borrowed_solver
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

_DEALS_A_UNIT = 100
# The reader's deals repeat, so a unit takes a few of many, and those are nearly independent.
_DRAWN = 1000
_AGAINST_THE_RULE = 0.15
"""The odds that partner's call is not what the rule of thumb says."""


class _Deal(NamedTuple):
    partner_whists: bool
    tricks: tuple[int, ...]
    """Declarer's; if partner whists, all three players' from declarer on."""


def weigh_calls(
    defence: Defence,
    stakes: Stakes,
    runner: Runner | None = None,
    stop: Stop | None = None,
    *,
    deals: int = DEFAULT_DEALS,
    seed: int = 0,
) -> Generator[Verdict, None, None]:
    """Yield the verdict as deals are added."""
    defence.check_is_whisted(stakes.rules)
    runner, played = runner or Runner(), list[_Deal]()
    units = [(n, min(_DEALS_A_UNIT, deals - n)) for n in range(0, deals, _DEALS_A_UNIT)]
    work = partial(_play_deals, defence, stakes, runner.memory_mb, abs(seed))
    with closing(runner.run(work, units, stop)) as results:
        for batch in results:
            played += batch
            yield _verdict(defence, stakes, played, len(played) / deals)


def choose_call(defence: Defence, stakes: Stakes, stop: Stop | None = None) -> WhistCall:
    """The computer's call, from a few deals. It plays against a ten that is only checked."""
    if not stakes.rules.owed(defence.contract.level):
        return WhistCall.WHIST
    (verdict,) = weigh_calls(defence, stakes, Runner(1), stop, deals=_DEALS_A_UNIT)
    return verdict.calls[0].call


def _play_deals(
    defence: Defence, stakes: Stakes, memory_mb: float, seed: int, unit: tuple[int, int], stop: Stop
) -> list[_Deal]:
    number, size = unit
    view, chance, deals = defence.view(), np.random.default_rng([seed, number]), list[_Deal]()
    with borrowed_solver(memory_mb) as solver:
        while True:
            for row in BidReader(view).bid_layouts(_DRAWN, chance).tolist():
                whists = defence.would_whist(Hand(row[defence.partners_seat]), stakes.rules)
                if defence.partner and whists != (defence.partner is WhistCall.WHIST):
                    if chance.random() > _AGAINST_THE_RULE:
                        continue
                    whists = not whists
                deals.append(_Deal(whists, _tricks(solver, view.position(row), whists, stop)))
                if len(deals) == size:
                    return deals


def _tricks(solver: Solver, position: Position, by_seat: bool, stop: Stop) -> tuple[int, ...]:
    """The search fixes only the defence's total, so two whisters share it as one best line does."""
    if not by_seat:
        return (solver.tricks(position, stop),)
    winners = [trick.winner for trick in position.play_all(solver.best_line(position, stop)).tricks]
    return tuple(map(winners.count, position.deal.seats))


def _verdict(defence: Defence, stakes: Stakes, deals: list[_Deal], share_done: float) -> Verdict:
    scores = {
        call: np.array([_score(defence, stakes, call, deal) for deal in deals])
        for call in defence.choices
    }
    best, *_ = ranked = sorted(scores, key=lambda call: -scores[call].mean())
    calls = [CallWorth(c, _mean(scores[c]), _mean(scores[best] - scores[c])) for c in ranked]
    declarers, level = np.array([deal.tricks[0] for deal in deals]), defence.contract.level
    enough = PREFERANS.hand_size - declarers >= stakes.rules.owed(level)
    return Verdict(tuple(calls), _share(enough), _share(declarers < level), len(deals), share_done)


def _score(defence: Defence, stakes: Stakes, call: WhistCall, deal: _Deal) -> float:
    calls = defence.calls(call, deal.partner_whists)
    tricks = deal.tricks if WhistCall.WHIST in calls else ()
    scores = _settled(stakes, ContractOutcome.of(defence.contract, tricks, calls))
    return scores[1 if defence.is_first else 2]


_settled = cache(Stakes.settle)


def _mean(values: NDArray[np.float64], farthest: float | None = None) -> Estimate:
    mean, error = float(values.mean()), Z_95 * float(values.std(ddof=1)) / len(values) ** 0.5
    return with_unseen(mean, error, farthest or float(abs(values - mean).max()), len(values))


def _share(outcomes: NDArray[np.bool_]) -> Estimate:
    share = float(outcomes.mean())
    return _mean(outcomes.astype(float), max(share, 1 - share))
