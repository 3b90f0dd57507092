"""The computer player: it tries its cards in layouts that fit what its seat knows."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, tee
from math import sqrt
from typing import NamedTuple

import numpy as np

from tui_bridge.compute.threads import core_count, run_units
from tui_bridge.dealing import Conditions
from tui_bridge.game import Card
from tui_bridge.game.scoring.house_rules import USUAL_RULES, HouseRules
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.all_pass import AllPassPlayer
from tui_bridge.play.forecast import forecast
from tui_bridge.play.habit import Option, one_small_card_a_suit, options
from tui_bridge.play.layouts import Rows
from tui_bridge.play.planning import sure_line
from tui_bridge.play.planning.catching import DISCARDS, catching_card
from tui_bridge.play.race import Floats, LeadRace, Race, Values
from tui_bridge.play.reading.basis import basis_of
from tui_bridge.play.sample import BLOCK, draw_layouts, endless_layouts
from tui_bridge.play.scoring import Scoring, gains
from tui_bridge.solver import DEFAULT_MEMORY_MB, borrowed_solver
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

_LAYOUTS_BY_CARDS = {32: 160, 48: 112, 52: 72}
"""At most, by the cards that are left in all the hands before the trick."""
_LAYOUTS_FOR_LEAD, _LAYOUTS_AT_A_GLANCE, _MOST_TIMED_LAYOUTS = 256, 1024, 2000


class Judgement(NamedTuple):
    choice: Card
    blame: float
    """The expected tricks that the card played gives up against the choice."""
    error: float
    """Its 95% sampling error."""


@dataclass(frozen=True)
class Computer:
    """A `Player`. Without `seconds`, one view always gives one card, on any number of threads."""

    scoring: Scoring = Scoring.IMPS
    layouts: int | None = None
    """The most that it solves for one card."""
    seconds: float | None = None
    """For one card, after which it starts on no more layouts."""
    seed: int = 0
    reads: bool = True
    """Whether the auction and the play weigh the layouts."""
    plans: bool = True
    conditions: Conditions | None = None
    threads: int | None = None
    memory_mb: float = DEFAULT_MEMORY_MB
    rules: HouseRules = USUAL_RULES
    """How a preferans deal is scored."""

    @property
    def in_all_pass(self) -> AllPassPlayer:
        return AllPassPlayer(self.layouts, self.seconds, self.seed, self.conditions)

    def __call__(self, view: SeatView, stop: Stop, /) -> Card:
        if view.is_all_pass:
            return self.in_all_pass(view, stop)
        if view.is_catching and self.plans:
            drawn = draw_layouts(view, DISCARDS, 0, stop, self.conditions, self.reads)
            with borrowed_solver(self.memory_mb) as solver:
                return catching_card(view, drawn, solver, stop)
        choices = options(view, stop, self.reads)
        if not view.turns and basis_of(view).is_fitted_on_experts:
            return self._opening_lead(view, one_small_card_a_suit(choices), stop)
        layouts, to_plan = tee(self._layouts(view, stop))
        best = self._run(Race(choices, self._gains(view)), view, layouts, stop)
        if not (self.plans and len(choices) > 1 and sure_line.is_worth_seeking(view)):
            return best
        cards = [best, *(choice.card for choice in choices if choice.card != best)]
        rows = _take(to_plan, min(sure_line.LAYOUTS, self._most(view)))
        any_rows = _take(replace(self, reads=False)._layouts(view, stop), len(rows))
        with borrowed_solver(self.memory_mb) as solver:
            return sure_line.sure_card(view, cards, rows, any_rows, solver, stop)

    def _opening_lead(self, view: SeatView, choices: Sequence[Option], stop: Stop) -> Card:
        rows = _take(self._layouts(view, stop, block=_LAYOUTS_AT_A_GLANCE), _LAYOUTS_AT_A_GLANCE)
        worth = self._gains(view)
        seeming = forecast(view, rows, [choice.card for choice in choices], worth)
        return self._run(LeadRace(choices, worth, seeming), view, iter(rows), stop)

    def _run(self, race: Race, view: SeatView, layouts: Iterator[Rows], stop: Stop) -> Card:
        layouts, start = islice(layouts, self._most(view)), time.monotonic()
        while not race.is_decided and len(rows := _take(layouts, race.next_round)):
            race.add(self._values(view, rows, race.cards, stop))
            if self.seconds is not None and time.monotonic() - start >= self.seconds:
                break
        return race.best

    def judge(self, view: SeatView, card: Card, stop: Stop) -> Judgement:
        """Compare a card with its own, in other layouts than those that favoured its own."""
        choice = self(view, stop)
        if any(card in equals and choice in equals for equals in view.sequences()):
            return Judgement(choice, 0.0, 0.0)
        if view.is_all_pass:
            values = -replace(self.in_all_pass, seed=~self.seed).totals(view, [choice, card], stop)
        else:
            rows = _take(self._layouts(view, stop, again=True), self.layouts or usual_layouts(view))
            values = self._values(view, rows, [choice, card], stop)
            values = values if view.wants_more(view.seat) else -values
        gaps = values[:, 0] - values[:, 1]
        error = Z_95 * float(gaps.std()) / sqrt(len(gaps))
        return Judgement(choice, max(0.0, float(gaps.mean())), error)

    def _gains(self, view: SeatView) -> Floats:
        return np.array(gains(view, self.scoring, self.rules))

    def _most(self, view: SeatView) -> int:
        if not view.loose_cards:
            return 1
        return self.layouts or (
            usual_layouts(view) if self.seconds is None else _MOST_TIMED_LAYOUTS
        )

    def _layouts(
        self, view: SeatView, stop: Stop, again: bool = False, block: int = BLOCK
    ) -> Iterator[Rows]:
        key = self.seed % (1 << 64), len(view.turns), view.deal[view.seat].bits, int(again)
        chance = np.random.default_rng(key)
        return endless_layouts(view, chance, stop, self.conditions, self.reads, block)

    def _values(self, view: SeatView, rows: Rows, cards: Sequence[Card], stop: Stop) -> Values:
        def solve(part: Rows, halt: Stop) -> Values:
            with borrowed_solver(self.memory_mb) as solver:
                return solver.sample_values(view.position(part[0]), part, cards, halt)

        threads = min(self.threads or core_count(), len(rows))
        if threads == 1:
            return solve(rows, stop)
        parts = np.array_split(rows, min(2 * threads, len(rows)))
        return np.vstack(list(run_units(solve, parts, threads=threads, stop=stop)))


def usual_layouts(view: SeatView) -> int:
    cards = view.tricks_left * view.game.players
    size = next(size for most, size in _LAYOUTS_BY_CARDS.items() if cards <= most)
    return size if view.turns else max(size, _LAYOUTS_FOR_LEAD)


def _take(layouts: Iterator[Rows], count: int) -> Rows:
    return np.array(list(islice(layouts, count)))
