"""Sochi scoring, in whists. Players come in the order declarer, whister, the others."""

from enum import Enum
from typing import NamedTuple

from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.results import Result
from tui_bridge.game.rules import PREFERANS
from tui_bridge.support.errors import IllegalError

_OWED = {6: 4, 7: 2, 8: 1, 9: 1, 10: 0}
_MISERE_VALUE = 10
_WHISTS_A_POINT = 10


class Whist(Enum):
    """What the defence does. The last two whist where it takes the tricks that it owes."""

    ALWAYS = "whist"
    HALF = "half"
    PASS = "pass"
    WHIST_OR_PASS = "whist-or-pass"
    WHIST_OR_HALF = "whist-or-half"


DEFAULT_WHIST = Whist.WHIST_OR_PASS


class _Sheet(NamedTuple):
    """What one deal adds to the score sheet. A balance is pool less mountain."""

    declarer_balance: int
    whister_balance: int = 0
    whister_writes: int = 0
    everyone_writes: int = 0


def preferans_scores(
    contract: Contract, tricks: int, players: int = 3, whist: Whist = Whist.ALWAYS
) -> tuple[float, ...]:
    """Each player's score when declarer takes `tricks`, or would if the deal were played."""
    Result(PREFERANS, contract, tricks).check()
    if contract.strain is None:
        raise IllegalError("scoring.not_a_preferans_contract", contract=str(contract))
    if players not in (3, 4):
        raise IllegalError("scoring.bad_players", players=players)
    if contract.strain is Strain.MISERE:
        return _settle(_Sheet(_MISERE_VALUE * (-tricks or 1)), players)
    return _settle(_sheet(contract.level, tricks, whist), players)


def _sheet(level: int, tricks: int, whist: Whist) -> _Sheet:
    value, owed, defence = 2 * (level - 5), _OWED[level], PREFERANS.hand_size - tricks
    if whist in (Whist.WHIST_OR_PASS, Whist.WHIST_OR_HALF):
        otherwise = Whist.PASS if whist is Whist.WHIST_OR_PASS else Whist.HALF
        whist = Whist.ALWAYS if defence >= owed else otherwise
    if whist is Whist.PASS:
        return _Sheet(value)
    if whist is Whist.HALF:
        return _Sheet(value, whister_writes=value * (owed // 2))
    if tricks >= level:
        return _Sheet(value, -value * max(owed - defence, 0), value * defence)
    penalty = value * (level - tricks)
    return _Sheet(-penalty, 0, value * defence, penalty)


def _settle(sheet: _Sheet, players: int) -> tuple[float, ...]:
    others = players - 2
    balances = [sheet.declarer_balance, sheet.whister_balance, *[0] * others]
    written = [sheet.whister_writes + sheet.everyone_writes, *[sheet.everyone_writes] * others]
    return tuple(
        _WHISTS_A_POINT * (players * balance - sum(balances)) / players + whists
        for balance, whists in zip(balances, [-sum(written), *written], strict=True)
    )
