"""How a preferans deal ended, and what that writes on the score sheet."""

from dataclasses import dataclass
from enum import Enum

from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.rules import PREFERANS
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.scoring.tally import Tally
from tui_bridge.support.errors import AmbiguousError, IllegalError

_TRICKS = PREFERANS.hand_size
_TALON = 2
_MISERE_VALUE = 10
_HIGHEST_HALF_WHIST = 7
_DECLARER, _LEFT, _RIGHT, _DEALER = range(4)


class WhistCall(Enum):
    """A defender's last word: a half-whist that the other defender overcalled is a pass."""

    WHIST = "whist"
    PASS = "pass"
    HALF = "half"


@dataclass(frozen=True, slots=True)
class ContractOutcome:
    """Players come clockwise from declarer, and a dealer who sits out comes last."""

    level: int
    """0 for a misère."""
    tricks: tuple[int, ...] = ()
    """Declarer's, or all three players', which two whisters need. Empty with no play."""
    calls: tuple[WhistCall, ...] = ()
    """Both defenders'. Empty in a misère, and for a ten that is checked."""
    strain: Strain | None = None
    """For the record: no score depends on it."""

    @staticmethod
    def of(
        contract: Contract, tricks: tuple[int, ...] = (), calls: tuple[WhistCall, ...] = ()
    ) -> "ContractOutcome":
        if contract.strain is None or not PREFERANS.allows(contract):
            raise IllegalError("scoring.not_a_preferans_contract", contract=str(contract))
        level = 0 if contract.strain is Strain.MISERE else contract.level
        return ContractOutcome(level, tricks, calls, contract.strain)

    @property
    def is_played(self) -> bool:
        return not self.calls or WhistCall.WHIST in self.calls

    @property
    def undertricks(self) -> int:
        if not self.is_played:
            return 0
        return max(self.level - self.tricks[0], 0) if self.level else self.tricks[0]

    def tally(self, rules: HouseRules, players: int = 3, run: int = 0) -> Tally:
        _check_players(players)
        self._check_calls(rules)
        self._check_tricks()
        tally = Tally.blank(players)
        if self.undertricks:
            tally.mountain[_DECLARER] = rules.tariff.scale * self._value * self.undertricks
        else:
            tally.pool[_DECLARER] = self._value
        if self.level:
            self._write_defence(tally, rules)
        return tally

    def run_after(self, run: int, rules: HouseRules) -> int:
        """The all-passes in a row that the next deal follows."""
        return run if self.undertricks and rules.all_pass_exit == "made" else 0

    @property
    def _value(self) -> int:
        return 2 * (self.level - 5) if self.level else _MISERE_VALUE

    @property
    def _whisters(self) -> list[int]:
        """Both defenders check a ten."""
        calls = self.calls or (WhistCall.WHIST, WhistCall.WHIST)
        return [seat for seat, call in enumerate(calls, _LEFT) if call is WhistCall.WHIST]

    def _write_defence(self, tally: Tally, rules: HouseRules) -> None:
        tariff = rules.tariff
        a_trick = tariff.scale * self._value
        for defender, tricks in self._credited(rules).items():
            tally.whists[defender][_DECLARER] += a_trick * tricks
        for defender, tricks in self._short(rules).items():
            tally.mountain[defender] += tariff.short_share * self._value * tricks
        consolation = (tariff.consolation or a_trick) * self.undertricks
        for player in tally.players[_LEFT:]:
            if player != _DEALER or rules.dealer_consolation == "yes":
                tally.whists[player][_DECLARER] += consolation

    def _credited(self, rules: HouseRules) -> dict[int, float]:
        """The tricks that each defender writes whists for."""
        if not self.is_played:
            return {_RIGHT: rules.owed(self.level) / 2} if WhistCall.HALF in self.calls else {}
        defence = _TRICKS - self.tricks[0]
        if len(self._whisters) == 2:
            return dict(enumerate(self.tricks[_LEFT:], _LEFT))
        if self.undertricks and rules.tariff.shares_whists:
            return {_LEFT: defence / 2, _RIGHT: defence / 2}
        return {self._whisters[0]: defence}

    def _short(self, rules: HouseRules) -> dict[int, float]:
        """The tricks that each whister pays for."""
        owed, whisters = rules.owed(self.level), self._whisters
        short = owed - (_TRICKS - self.tricks[0]) if self.is_played else 0
        if short <= 0:
            return {}
        if len(whisters) == 1:
            return {whisters[0]: short}
        if owed == 1:
            return {_RIGHT: 1} if rules.high_whist == "second" else {_LEFT: 0.5, _RIGHT: 0.5}
        most = short if rules.short_whister == "side" else owed
        taken = self.tricks[_LEFT:] or (0, 0)
        return {seat: min(max(owed / 2 - own, 0), most) for seat, own in enumerate(taken, _LEFT)}

    def _check_calls(self, rules: HouseRules) -> None:
        if not self.level:
            if self.calls:
                raise IllegalError("scoring.misere_calls")
        elif self.level not in PREFERANS.levels:
            raise IllegalError("scoring.not_a_preferans_contract", contract=str(self.level))
        elif len(self.calls) != 2 and (self.calls or rules.owed(self.level)):
            raise AmbiguousError("scoring.two_calls")
        elif WhistCall.HALF in self.calls and (
            self.calls != (WhistCall.PASS, WhistCall.HALF) or self.level > _HIGHEST_HALF_WHIST
        ):
            raise IllegalError("scoring.bad_half_whist")

    def _check_tricks(self) -> None:
        if not self.is_played:
            if self.tricks:
                raise IllegalError("scoring.not_played")
            return
        if len(self.tricks) not in (1, 3):
            raise AmbiguousError("scoring.whose_tricks")
        if not 0 <= self.tricks[0] <= _TRICKS:
            raise IllegalError("scoring.bad_tricks", tricks=self.tricks[0], most=_TRICKS)
        if len(self.tricks) == 3:
            _check_sum(self.tricks)
        elif self.level and len(self._whisters) == 2 and self.tricks[0] < _TRICKS:
            raise AmbiguousError("scoring.each_whisters_tricks")


@dataclass(frozen=True, slots=True)
class AllPassOutcome:
    """Players come clockwise from first hand, so that the dealer is last."""

    tricks: tuple[int, ...]
    """Three players', and perhaps a fourth's, who deals."""

    def tally(self, rules: HouseRules, players: int = 3, run: int = 0) -> Tally:
        """`run` counts the all-passes in a row before this one."""
        _check_players(players)
        tally, tricks = Tally.blank(players), self._tricks_of_those_playing(rules, players)
        in_whists = rules.tariff.all_pass_whists
        price = 1 if in_whists else rules.all_pass_trick(run)
        fewest = [player for player, taken in enumerate(tricks) if taken == min(tricks)]
        for player, taken in enumerate(tricks):
            if not taken:
                tally.pool[player] = price
            elif not in_whists:
                tally.mountain[player] = price * taken
            elif player not in fewest:
                for winner in fewest:
                    tally.whists[winner][player] = in_whists * taken / len(fewest)
        return tally

    def run_after(self, run: int, rules: HouseRules) -> int:
        return run + 1

    def _tricks_of_those_playing(self, rules: HouseRules, players: int) -> tuple[int, ...]:
        if len(self.tricks) not in (3, players):
            raise AmbiguousError("scoring.all_pass_tricks", players=players)
        _check_sum(self.tricks)
        dealers = sum(self.tricks[_DEALER:])
        most = _TALON if rules.talon_sets_suits else 0
        if dealers > most:
            raise IllegalError("scoring.dealers_tricks", most=most, tricks=dealers)
        return (*self.tricks[:_DEALER], dealers)[: players if rules.talon_sets_suits else 3]


Outcome = ContractOutcome | AllPassOutcome


def _check_players(players: int) -> None:
    if players not in (3, 4):
        raise IllegalError("scoring.bad_players", players=players)


def _check_sum(tricks: tuple[int, ...]) -> None:
    if sum(tricks) != _TRICKS or min(tricks) < 0:
        raise IllegalError("scoring.tricks_sum", tricks=" + ".join(map(str, tricks)))
