"""What the computer plays for."""

from enum import StrEnum

from tui_bridge.game import BRIDGE, MISERE, PREFERANS, Contract
from tui_bridge.game.scoring import Stakes, Whist, bridge_score, imps
from tui_bridge.game.scoring.house_rules import USUAL_RULES, HouseRules
from tui_bridge.game.seat_view import SeatView

_IMPS_A_TRICK = 2.5
"""About what a trick is worth on average. It puts both scorings on one scale."""
_MAKING = 4.0
"""Likewise, making a preferans contract rather than going one down is worth a bridge game."""


class Scoring(StrEnum):
    IMPS = "imps"
    MATCHPOINTS = "matchpoints"


def gains(view: SeatView, scoring: Scoring, rules: HouseRules = USUAL_RULES) -> list[list[float]]:
    """What the seat gains if the counted side takes [so many] tricks rather than [so many].

    At matchpoints, and wherever there is no score, every trick counts alike.
    """
    totals, contract, declarer = range(view.deal.size + 1), view.contract, view.declarer
    is_whole = view.deal.size == view.game.hand_size
    if view.game is PREFERANS and is_whole and contract and contract.strain is view.strain:
        return _in_whists(contract, rules, view.is_declaring)
    is_scored = view.game is BRIDGE and is_whole
    if scoring is Scoring.MATCHPOINTS or not (
        is_scored and contract and contract.level and declarer
    ):
        sign = 1 if view.wants_more(view.seat) else -1
        return [[sign * (ours - other) for other in totals] for ours in totals]
    vulnerable = bool(view.vulnerable and view.vulnerable.includes(declarer))
    scores = [bridge_score(contract, view.tricks_for(declarer, n), vulnerable) for n in totals]
    unit = _IMPS_A_TRICK if view.is_declaring else -_IMPS_A_TRICK
    return [[imps(ours - other) / unit for other in scores] for ours in scores]


def _in_whists(contract: Contract, rules: HouseRules, is_declaring: bool) -> list[list[float]]:
    """The defenders play for their joint score, which is what declarer loses."""
    stakes, bid = Stakes(PREFERANS, whist=Whist.ALWAYS, rules=rules), PREFERANS.tricks_bid(contract)
    scores = [stakes.scores(contract, tricks)[0] for tricks in range(PREFERANS.hand_size + 1)]
    one_down = 1 if contract == MISERE else bid - 1
    unit = (scores[bid] - scores[one_down]) / (_MAKING if is_declaring else -_MAKING)
    return [[(ours - other) / unit for other in scores] for ours in scores]
