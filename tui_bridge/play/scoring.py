"""What the computer plays for."""

from enum import StrEnum

from tui_bridge.game import BRIDGE
from tui_bridge.game.scoring import bridge_score, imps
from tui_bridge.game.seat_view import SeatView

_IMPS_A_TRICK = 2.5
"""About what a trick is worth on average. It puts both scorings on one scale."""


class Scoring(StrEnum):
    IMPS = "imps"
    MATCHPOINTS = "matchpoints"


def gains(view: SeatView, scoring: Scoring) -> list[list[float]]:
    """What the seat gains if the counted side takes [so many] tricks rather than [so many].

    At matchpoints, and wherever there is no bridge score, every trick counts alike.
    """
    totals, contract, declarer = range(view.deal.size + 1), view.contract, view.declarer
    is_scored = view.game is BRIDGE and view.deal.size == BRIDGE.hand_size
    if scoring is Scoring.MATCHPOINTS or not (
        is_scored and contract and contract.level and declarer
    ):
        sign = 1 if view.wants_more(view.seat) else -1
        return [[sign * (ours - other) for other in totals] for ours in totals]
    vulnerable = bool(view.vulnerable and view.vulnerable.includes(declarer))
    scores = [bridge_score(contract, view.tricks_for(declarer, n), vulnerable) for n in totals]
    unit = _IMPS_A_TRICK if view.is_declaring else -_IMPS_A_TRICK
    return [[imps(ours - other) / unit for other in scores] for ours in scores]
