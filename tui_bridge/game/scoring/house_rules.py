"""What a preferans table agrees on before it plays: a convention, and the rules that vary."""

import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from tui_bridge.support.errors import MalformedError

RULE_CHOICES = {
    "convention": ("sochi", "leningrad", "rostov"),
    "ten": ("checked", "whisted"),
    "short_whister": ("side", "own"),
    "high_whist": ("second", "both"),
    "dealer_consolation": ("yes", "no"),
    "cards_open": ("after_lead", "after_trick"),
    "third_lead": ("first_hand", "winner"),
    "all_pass_price": ("1-2-3", "1-1-1", "1-2-4"),
    "all_pass_exit": ("made", "any"),
    "all_pass_bid": ("6", "7", "7-8"),
}
"""The values of each field of `HouseRules`, the default first."""

WHISTS_A_POINT = 10
_OWED = {6: 4, 7: 2, 8: 1, 9: 1, 10: 0}


class Tariff(NamedTuple):
    """What sets the conventions apart."""

    scale: int
    """The factor on undertricks, whists, all-pass tricks and the worth of the pool."""
    short_share: float
    """The part of a contract's value that whisters pay for each trick that they are short."""
    shares_whists: bool
    """Whether a lone whister shares with the passer when declarer is down."""
    consolation: int | None = None
    """Whists for an undertrick, if they do not depend on the contract."""
    all_pass_whists: int | None = None
    """Whists for an all-pass trick, if it does not go to the mountain."""
    has_common_pool: bool = False
    """Whether the game ends on the pools' sum, so that nobody fills another's."""


_TARIFFS = {
    "sochi": Tariff(1, 1, shares_whists=False),
    "leningrad": Tariff(2, 1, shares_whists=True, has_common_pool=True),
    "rostov": Tariff(1, 0.5, shares_whists=True, consolation=10, all_pass_whists=5),
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    convention: str = "sochi"
    ten: str = "checked"
    short_whister: str = "side"
    """Of two against 6 or 7, one pays no more than the side is short, or all of a half-share."""
    high_whist: str = "second"
    """Which of two whisters pays for the trick owed against 8 or more."""
    dealer_consolation: str = "yes"
    """Whether the fourth player writes for undertricks."""
    cards_open: str = "after_lead"
    """When defenders who play open show their cards, if declarer leads first."""
    third_lead: str = "first_hand"
    """Who leads in an all-pass after the two tricks whose suits the talon set."""
    all_pass_price: str = "1-2-3"
    all_pass_exit: str = "made"
    all_pass_bid: str = "6"

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if value not in RULE_CHOICES[name]:
                choices = ", ".join(RULE_CHOICES[name])
                raise MalformedError("scoring.bad_rule", name=name, value=value, choices=choices)

    @staticmethod
    def of(settings: Mapping[str, Any]) -> "HouseRules":
        """From those of the settings that are rules."""
        return HouseRules(**{name: settings[name] for name in RULE_CHOICES if name in settings})

    @property
    def tariff(self) -> Tariff:
        return _TARIFFS[self.convention]

    @property
    def talon_sets_suits(self) -> bool:
        """Whether an all-pass turns the talon. With four players it is then the dealer's hand."""
        return self.convention != "rostov"

    def owed(self, level: int) -> int:
        """The tricks that the defence must take."""
        return 1 if level == 10 and self.ten == "whisted" else _OWED[level]

    def all_pass_trick(self, run: int = 0) -> int:
        """A trick's points on the mountain, after `run` all-passes in a row."""
        return self.tariff.scale * _step(self.all_pass_price, run)

    def lowest_level(self, run: int = 0) -> int:
        """The lowest bid after `run` all-passes in a row."""
        return _step(f"6-{self.all_pass_bid}", run)


USUAL_RULES = HouseRules()


def read_rule(name: str, value: str) -> dict[str, str]:
    """A rule as a person types it, as a change to `HouseRules`."""
    name = re.sub("[ -]", "_", name.strip().lower())
    if name not in RULE_CHOICES:
        raise MalformedError("scoring.no_such_rule", name=name, names=", ".join(RULE_CHOICES))
    spelled = {choice.replace("_", "-"): choice for choice in RULE_CHOICES[name]}
    value = spelled.get(re.sub("[ ,_]+", "-", value.strip().lower()), value)
    return {name: getattr(HouseRules(**{name: value}), name)}


def _step(steps: str, run: int) -> int:
    """A progression stays at its last step."""
    return int(steps.split("-")[: run + 1][-1])
