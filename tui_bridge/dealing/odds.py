"""How rare conditions are: the share of all deals that meet them."""

from contextlib import closing
from dataclasses import dataclass
from math import hypot, prod, sqrt

from tui_bridge.dealing.conditions import Conditions
from tui_bridge.dealing.sampling.contradictions import checked_regions
from tui_bridge.dealing.sampling.counting import share_of_hands
from tui_bridge.dealing.sampling.plan import MOST_TRIES
from tui_bridge.dealing.sampling.sampler import Sampler, plan_for
from tui_bridge.dealing.script.unfolding import unfolded
from tui_bridge.dealing.seeds import derived
from tui_bridge.support.errors import Message
from tui_bridge.support.sampling_error import Z_95
from tui_bridge.support.stop import Stop

# So many deals put the estimate within 1% of the truth 19 times in 20.
_ENOUGH_DEALS = 40_000
_ENOUGH_TESTS, _ENOUGH_SLOW_TESTS = 400_000, 200


@dataclass(frozen=True)
class Odds:
    probability: float
    exact: bool = True
    error: float = 0.0
    """For an estimate, the half-width of its 95% confidence interval."""

    @property
    def message(self) -> Message:
        """“1 in 470”, or a percentage where that would be under 1 in 2."""
        if self.probability == 1:
            return Message("dealing.odds.every_deal")
        if self.probability > 0.5:
            figure = Message("dealing.odds.percent", {"percent": f"{100 * self.probability:.4g}"})
        else:
            figure = Message("dealing.odds.one_in", {"deals": self._one_in()})
        if self.exact:
            return figure
        percent = f"{max(100 * self.error / self.probability, 1):.0f}"
        return Message("dealing.odds.estimate", {"odds": figure, "percent": percent})

    def _one_in(self) -> str:
        deals = 1 / self.probability
        if deals < 100 or deals >= 1e15:
            return f"{deals:.3g}".replace("e+", "e")
        rounded = round(deals if self.exact else float(f"{deals:.3g}"))
        return f"{rounded:,}".replace(",", " ") if rounded >= 10_000 else str(rounded)


def odds_of(conditions: Conditions, stop: Stop | None = None) -> Odds:
    """Exact for one seat or partnership, and for several that ask only for lengths and cards.

    A script's predealt cards are taken as given. Raises `ImpossibleError` or `TooTightError` as
    dealing would.
    """
    stop, given = stop or Stop(), 1.0
    if conditions.script:
        script = unfolded(conditions, stop, for_odds=True)
        conditions, given = script.conditions, script.predealt_share
    odds = odds_of_terms(conditions, stop, given)
    if not (conditions.tests or conditions.slow_tests):
        return odds
    passing = _passing(conditions, stop)
    error = hypot(odds.error * passing.probability, passing.error * odds.probability)
    return Odds(odds.probability * passing.probability, exact=False, error=error)


def odds_of_terms(conditions: Conditions, stop: Stop, given: float = 1.0) -> Odds:
    """Tests aside, among a `given` share of all deals that takes in all that meet the terms."""
    odds = _share_meeting(conditions, stop)
    # Rounding keeps the division's last digit from hiding a certainty.
    share = odds.probability if given == 1 else float(f"{odds.probability / given:.12g}")
    return Odds(min(share, 1.0), odds.exact, odds.error / given)


def _passing(conditions: Conditions, stop: Stop) -> Odds:
    """The share of the deals that meet the terms which pass the tests too."""
    found = tried = solved = 0
    sampler = Sampler(conditions, stop, natural=True)
    with closing(sampler.sifted(_ENOUGH_DEALS, derived(0, "odds"))) as parts:
        for deals, _, tried in parts:
            found, solved = found + len(deals), solved + bool(conditions.slow_tests)
            if found and (tried >= _ENOUGH_TESTS or solved >= _ENOUGH_SLOW_TESTS):
                break
    return _estimate(found, tried)


def _estimate(found: int, tries: int, ceiling: float = 1.0) -> Odds:
    kept = found / tries
    # The term added to the variance is Wilson's: it keeps the error honest at the extremes.
    error = Z_95 * sqrt(kept * (1 - kept) / tries + (Z_95 / tries / 2) ** 2)
    return Odds(ceiling * kept, exact=False, error=ceiling * error)


def _share_meeting(conditions: Conditions, stop: Stop) -> Odds:
    regions = checked_regions(conditions)
    if len(regions) < 2:
        return Odds(prod(map(share_of_hands, regions.values()), start=1.0))
    plan = plan_for(conditions, stop)
    if plan.keeps_every_try:
        return Odds(plan.ceiling)
    rounds, tries, found = plan.rounds(derived(0, "odds"), stop), 0, 0
    while found < _ENOUGH_DEALS and (tries < MOST_TRIES // 3 or not found):
        tries, deals = next(rounds)
        found += len(deals)
    return _estimate(found, tries, plan.ceiling)
