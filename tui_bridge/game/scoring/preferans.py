"""A contract's scores in whists when one defender acts: declarer's, the whister's, the others'."""

from enum import Enum

from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.results import Result
from tui_bridge.game.rules import PREFERANS
from tui_bridge.game.scoring.house_rules import USUAL_RULES, HouseRules
from tui_bridge.game.scoring.outcomes import ContractOutcome, WhistCall


class Whist(Enum):
    """What the defence does. The last two whist where it takes the tricks that it owes."""

    ALWAYS = "whist"
    HALF = "half"
    PASS = "pass"
    WHIST_OR_PASS = "whist-or-pass"
    WHIST_OR_HALF = "whist-or-half"


DEFAULT_WHIST = Whist.WHIST_OR_PASS


def preferans_scores(
    contract: Contract,
    tricks: int,
    players: int = 3,
    whist: Whist = Whist.ALWAYS,
    rules: HouseRules = USUAL_RULES,
) -> tuple[float, ...]:
    """Each player's score when declarer takes `tricks`, or would if the deal were played."""
    Result(PREFERANS, contract, tricks).check()
    has_calls = contract.strain not in (Strain.MISERE, None)
    # Only the second defender may half-whist, so that is the one who acts.
    calls = (WhistCall.PASS, _call(contract.level, tricks, whist, rules)) if has_calls else ()
    is_played = not calls or WhistCall.WHIST in calls
    outcome = ContractOutcome.of(contract, (tricks,) if is_played else (), calls)
    declarer, passer, whister, *dealer = outcome.tally(rules, players).settlement(rules)
    return declarer, whister, passer, *dealer


def _call(level: int, tricks: int, whist: Whist, rules: HouseRules) -> WhistCall:
    owed = rules.owed(level)
    is_choice = whist in (Whist.WHIST_OR_PASS, Whist.WHIST_OR_HALF)
    if whist is Whist.ALWAYS or (is_choice and PREFERANS.hand_size - tricks >= owed):
        return WhistCall.WHIST
    is_half = whist in (Whist.HALF, Whist.WHIST_OR_HALF) and owed > 1
    return WhistCall.HALF if is_half else WhistCall.PASS
