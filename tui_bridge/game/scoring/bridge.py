"""Duplicate bridge scoring, and IMPs."""

from bisect import bisect_right

from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.results import Result
from tui_bridge.game.rules import BRIDGE

# The least difference that is worth each further IMP.
_IMP_STEPS = (
    *(20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600),
    *(750, 900, 1100, 1300, 1500, 1750, 2000, 2250, 2500, 3000, 3500, 4000),
)
_SLAM_BONUS = {6: (500, 750), 7: (1000, 1500)}


def bridge_score(contract: Contract, tricks: int, vulnerable: bool = False) -> int:
    """Declarer's score for taking `tricks`."""
    result = Result(BRIDGE, contract, tricks)
    result.check()
    if contract.strain is None:
        return 0
    margin = result.overtricks
    if margin < 0:
        return -_penalty(-margin, contract.doubles, vulnerable)
    return _for_making(contract, vulnerable) + margin * _overtrick(contract, vulnerable)


def imps(difference: float) -> int:
    """What a difference in points is worth at teams, with its sign."""
    won = bisect_right(_IMP_STEPS, abs(difference))
    return won if difference >= 0 else -won


def _trick_value(contract: Contract) -> int:
    return 20 if contract.strain in (Strain.CLUBS, Strain.DIAMONDS) else 30


def _for_making(contract: Contract, vulnerable: bool) -> int:
    first_trick_extra = 10 if contract.strain is Strain.NO_TRUMP else 0
    below_line = (contract.level * _trick_value(contract) + first_trick_extra) << contract.doubles
    bonus = (500 if vulnerable else 300) if below_line >= 100 else 50
    slam = _SLAM_BONUS.get(contract.level, (0, 0))[vulnerable]
    return below_line + bonus + slam + 50 * contract.doubles


def _overtrick(contract: Contract, vulnerable: bool) -> int:
    return contract.doubles * (200 if vulnerable else 100) or _trick_value(contract)


def _penalty(down: int, doubles: int, vulnerable: bool) -> int:
    if not doubles:
        return down * (100 if vulnerable else 50)
    first_three = (200, 300, 300) if vulnerable else (100, 200, 200)
    return doubles * (sum(first_three[:down]) + 300 * max(down - 3, 0))
