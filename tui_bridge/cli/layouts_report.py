"""What `layouts` prints."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tui_bridge.analysis.expectation import Expectation, best_of, declarer_of, expect_doubles
from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.histogram import Histogram
from tui_bridge.analysis.wording import (
    counted_side,
    figure,
    grouped,
    percent,
    progress_text,
    stakes_text,
)
from tui_bridge.cli.stakes import expectation_json
from tui_bridge.cli.tables import bar, grid
from tui_bridge.game import Problem
from tui_bridge.game.scoring import Stakes
from tui_bridge.support.errors import Translator


@dataclass(frozen=True)
class LayoutsReport:
    problem: Problem
    layouts: Layouts
    histogram: Histogram
    stakes: Stakes

    @cached_property
    def _by_doubles(self) -> list[list[Expectation]]:
        """The levels undoubled, doubled and redoubled; nothing for a problem with no contract."""
        if not (self.problem.contract and self.problem.contract.strain):
            return []
        return expect_doubles(self.histogram, self.layouts.position, self.stakes)

    def record(self) -> dict[str, Any]:
        every = [expectation for levels in self._by_doubles for expectation in levels]
        return {
            "layouts": self.histogram.layouts,
            "counts": self.histogram.counts,
            "expected": {each.contract: each.score.value for each in every} or None,
            "best": best_of(self._by_doubles[0]).contract if every else None,
            "contracts": [expectation_json(each) for each in every] or None,
        }

    def text(self, say: Translator) -> str:
        histogram = histogram_text(self.histogram, self.layouts, say)
        return f"{histogram}\n\n{self._scores_text(say)}" if self._by_doubles else histogram

    def _scores_text(self, say: Translator) -> str:
        best, rows = best_of(self._by_doubles[0]), []
        for plain, *doubled in zip(*self._by_doubles, strict=True):
            scores = [*plain.scores, *(expectation.score for expectation in doubled)]
            rows.append(
                [
                    say("analysis.contract", contract=plain.contract),
                    percent(plain.chance),
                    *(figure(score, signed=True) for score in scores),
                    say("layouts.best") if plain is best else "",
                ]
            )
        roles = [say(f"scoring.role.{role}", game=self.stakes.game) for role in self.stakes.roles]
        doubles = ["X" * n for n in range(1, len(self._by_doubles))]
        header = [
            say("common.contract", game=self.stakes.game),
            say("layouts.makes"),
            *roles,
            *doubles,
        ]
        declarer, terms = declarer_of(self.layouts.position), stakes_text(self.stakes, say)
        return f"{say('layouts.expected_for', seat=declarer)}: {terms}\n{grid(rows, header)}"


def histogram_text(histogram: Histogram, layouts: Layouts, say: Translator) -> str:
    """The trick counts that occur, or for a partial run their estimated shares."""
    shares = histogram.shares()
    most = max(share.value for share in shares)
    rows = [
        [
            tricks,
            grouped(count, say) if histogram.is_exact else "",
            percent(share, 2),
            bar(share.value / most),
        ]
        for tricks, (count, share) in enumerate(zip(histogram.counts, shares, strict=True))
        if share.value
    ]
    side, mean = counted_side(layouts.position, say), figure(histogram.mean_tricks(), 2)
    heading = say("layouts.tricks_of", side=side, mean=mean)
    return "\n".join([progress_text(histogram, None, say), heading, grid(rows, left=0)])
