"""Ranking the discards by expected score, with all cards open in the play.

Every discard is tried in every strain on the same random layouts. Each round takes more layouts
and drops what is clearly behind; then the best few are solved on all layouts. If a misère leads,
its best discards are judged again as the catchers meet them: hidden.
"""

import random
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from tui_bridge.analysis.bidding.choices import guessed_scores
from tui_bridge.analysis.discard.hiding import Hidden, HiddenDiscards
from tui_bridge.analysis.discard.talon import DEFAULT_EXACT, DEFAULT_SAMPLES, Talon
from tui_bridge.analysis.expectation import Expectation, best_of, expect
from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.histogram import Histogram, Stratum, tally
from tui_bridge.analysis.layouts.counting import count_layouts
from tui_bridge.analysis.layouts.parts import solve_shares
from tui_bridge.compute.runner import Runner
from tui_bridge.game import MISERE, PREFERANS, Contract, Hand
from tui_bridge.game.scoring import Stakes
from tui_bridge.support.stop import Stop

# Each round's sample, as a share of the last round's.
_ROUNDS = (1 / 32, 1 / 8, 1 / 3, 1)
_LEAST_SAMPLES = 8
_HIDDEN_DISCARDS = 8


@dataclass(frozen=True)
class RankedDiscard:
    discards: tuple[Hand, ...]
    """Discards that come to the same, as only cards of a sequence differ."""
    best: Expectation
    is_exact: bool
    """Whether `best` is from all layouts."""
    by_strain: tuple[Expectation, ...]
    """The best level in each strain, from the best."""
    by_level: tuple[Expectation, ...]
    """Every level that may be bid in the best strain, from the lowest."""
    hidden: Hidden | None = None
    """For a leading misère. The other figures are with open cards."""

    @property
    def shown(self) -> Expectation:
        return self.hidden.expectation if self.hidden else self.best


@dataclass(frozen=True)
class Ranking:
    rows: tuple[RankedDiscard, ...]
    share_done: float
    is_sampling: bool

    @property
    def has_hidden(self) -> bool:
        return any(row.hidden for row in self.rows)

    @property
    def note(self) -> str:
        """The key of the words for what the figures assume."""
        return "discard.hidden" if self.has_hidden else "discard.open_cards"

    def mark(self, row: RankedDiscard) -> str:
        """What sets a row with open cards apart from those with a hidden discard."""
        return "*" if self.has_hidden and not row.hidden else ""


@dataclass(eq=False)
class _Option:
    """One discard in one strain."""

    layouts: Layouts
    contracts: list[Contract]
    sample: list[int] = field(default_factory=list)
    levels: tuple[Expectation, ...] = ()
    best: Expectation = field(init=False)
    is_exact: bool = False

    def judge(self, histogram: Histogram, stakes: Stakes) -> None:
        self.levels = tuple(expect(histogram, contract, stakes) for contract in self.contracts)
        self.best = best_of(self.levels)
        self.is_exact = histogram.is_exact

    def add(self, results: list[int], stakes: Stakes) -> None:
        self.sample += results
        most = PREFERANS.hand_size
        stratum = Stratum(self.layouts.count, tally(self.sample, most))
        self.judge(Histogram(tally([], most), (stratum,)), stakes)

    def may_match(self, other: "_Option") -> bool:
        ours, theirs = self.best.score, other.best.score
        return ours.value + ours.error >= theirs.value - theirs.error


def rank_discards(
    talon: Talon,
    stakes: Stakes,
    runner: Runner | None = None,
    stop: Stop | None = None,
    *,
    samples: int = DEFAULT_SAMPLES,
    exact: int = DEFAULT_EXACT,
    seed: int = 0,
) -> Generator[Ranking, None, None]:
    """Yield the ranking as it firms up. The leaders get `samples` layouts, and `exact` get all."""
    race = _Race(talon, stakes, runner or Runner(), stop)
    steps = len(_ROUNDS) + 1 + exact
    shares = race.options[0].layouts.sample(samples, random.Random(seed))
    for number, part in enumerate(_ROUNDS):
        size = max(round(samples * part), _LEAST_SAMPLES)
        for done in race.sample(shares[:size], race.contenders(number)):
            yield Ranking(race.rows(), (number + done) / steps, is_sampling=True)
    for done in race.hide_misere(shares[: max(samples // 2, _LEAST_SAMPLES)]):
        yield Ranking(race.rows(), (len(_ROUNDS) + done) / steps, is_sampling=True)
    for number in range(len(_ROUNDS) + 1, steps):
        for done in race.settle_next():
            yield Ranking(race.rows(), (number + done) / steps, is_sampling=False)
    yield Ranking(race.rows(), 1.0, is_sampling=False)


class _Race:
    def __init__(self, talon: Talon, stakes: Stakes, runner: Runner, stop: Stop | None) -> None:
        self._stakes, self._runner, self._stop = stakes, runner, stop
        self._talon, self._hidden = talon, dict[Hand, Hidden]()
        allowed = {s: [c for c in talon.contracts() if c.strain is s] for s in PREFERANS.strains}
        self._by_discard = {
            equals: [_Option(talon.layouts(equals[0], s), c) for s, c in allowed.items() if c]
            for equals in talon.discards()
        }
        self.options = [option for options in self._by_discard.values() for option in options]

    def contenders(self, round_number: int) -> list[_Option]:
        """At first all; then those that may be their discard's best; at last, the best of all."""
        if round_number == 0:  # The likeliest first, as the first rows may be acted on.
            guesses = guessed_scores(self._talon, self._stakes)
            likeliest = sorted(self._by_discard, key=lambda equals: -guesses[equals[0]])
            return [option for equals in likeliest for option in self._by_discard[equals]]
        is_last = round_number == len(_ROUNDS) - 1
        fields = [self.options] if is_last else self._by_discard.values()
        leaders = [(_ordered(options)[0], options) for options in fields]
        return [option for top, options in leaders for option in options if option.may_match(top)]

    def sample(self, shares: list[Hand], options: list[_Option]) -> Iterator[float]:
        """Bring each option's sample up to `shares`; yields the share done."""
        units = [(option.layouts, shares[len(option.sample) :]) for option in options]
        work = partial(solve_shares, self._runner.memory_mb)
        with closing(self._runner.run(work, units, self._stop)) as results:
            for done, (option, tricks) in enumerate(zip(options, results, strict=True), 1):
                option.add(tricks, self._stakes)
                if done % len(PREFERANS.strains) == 0:
                    yield done / len(options)

    def hide_misere(self, shares: list[Hand]) -> Iterator[float]:
        """If the best contract is a misère, judge its leading discards hidden."""
        rows = self.rows()
        if rows[0].best.contract == MISERE:
            leaders = [row.discards[0] for row in rows if row.best.contract == MISERE]
            game = HiddenDiscards(self._talon, leaders[:_HIDDEN_DISCARDS])
            yield from game.solve(shares, self._runner, self._stop)
            self._hidden = game.worth(self._stakes)

    def settle_next(self) -> Iterator[float]:
        """Solve on all layouts the best discard whose figure is still an estimate."""
        tops = (_ordered(options)[0] for options in self._by_discard.values())
        for option in _ordered([top for top in tops if not top.is_exact])[:1]:
            with closing(count_layouts(option.layouts, self._runner, self._stop, samples=0)) as run:
                for progress in run:
                    if progress.histogram.is_exact:
                        option.judge(progress.histogram, self._stakes)
                    yield progress.histogram.share_done

    def rows(self) -> tuple[RankedDiscard, ...]:
        rows = []
        for equals, options in self._by_discard.items():
            if all(option.sample for option in options):
                ordered = _ordered(options)
                top, by_strain = ordered[0], tuple(option.best for option in ordered)
                # Of equal cards a misère lays away the highest, and a contract the lowest.
                discards = equals[::-1] if top.best.contract == MISERE else equals
                figures = top.best, top.is_exact, by_strain, top.levels
                rows.append(RankedDiscard(discards, *figures, self._hidden.get(discards[0])))
        return tuple(sorted(rows, key=self._merit, reverse=True))

    def _merit(self, row: RankedDiscard) -> tuple[float, float]:
        """At their odds the discards worth choosing score alike, so the odds order them."""
        score = row.shown.score.value
        if not self._hidden or row.best.contract != MISERE:
            return score, 0
        scores = [hidden.expectation.score.value for hidden in self._hidden.values()]
        if not row.hidden:
            return min(score, *scores), -1
        return max(scores) if row.hidden.share else score, row.hidden.share


def _ordered(options: list[_Option]) -> list[_Option]:
    return sorted(options, key=lambda option: -option.best.score.value)
