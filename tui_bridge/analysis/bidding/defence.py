"""A preferans defender who has to say whist or pass, and what each call is worth."""

from dataclasses import dataclass

from tui_bridge.analysis.discard.talon import BIDS, Lead
from tui_bridge.analysis.histogram import Estimate
from tui_bridge.game import PREFERANS, SUITS, Contract, Deal, Hand, Problem, Seat
from tui_bridge.game.cards import ACE
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.scoring.outcomes import WhistCall
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import IllegalError

DEFAULT_DEALS = 800
_DECLARER, _LEFT, _RIGHT = Seat.NORTH, Seat.EAST, Seat.WEST
_NO_CARDS = Hand()
_HIGHEST_HALF_WHIST = 7


@dataclass(frozen=True)
class Defence:
    hand: Hand
    contract: Contract
    is_first: bool = True
    """On declarer's left, and so the first to speak."""
    lead: Lead = Lead.DECLARER
    talon: Hand = _NO_CARDS
    """Empty if it is forgotten."""
    partner: WhistCall | None = None
    """The other defender's call, if it is known."""

    def __post_init__(self) -> None:
        check_ten(self.hand)
        if self.contract not in BIDS:
            raise IllegalError("whist.bad_contract")
        if self.talon:
            check_talon(self.talon, self.hand)
        if self.partner is WhistCall.HALF and not (self.is_first and self._allows_half):
            raise IllegalError("scoring.bad_half_whist")

    def check_is_whisted(self, rules: HouseRules) -> None:
        if not rules.owed(self.contract.level):
            raise IllegalError("whist.checked_ten")

    @property
    def seat(self) -> Seat:
        return _LEFT if self.is_first else _RIGHT

    @property
    def partners_seat(self) -> Seat:
        return self.seat.partner

    def view(self) -> SeatView:
        leader = dict(zip(Lead, (_DECLARER, _LEFT, _RIGHT), strict=True))[self.lead]
        deal = Deal.of({self.seat: self.hand}, _DECLARER.partner)
        problem = Problem(deal, contract=self.contract, declarer=_DECLARER, leader=leader)
        if self.talon:
            problem = problem.with_talon(tuple(self.talon))
        return SeatView.of(SeatView.as_recorded(problem), problem, self.seat)

    @property
    def choices(self) -> list[WhistCall]:
        may_halve = self._allows_half and not self.is_first and self.partner is not WhistCall.WHIST
        return [call for call in WhistCall if may_halve or call is not WhistCall.HALF]

    def calls(self, own: WhistCall, partner_whists: bool) -> tuple[WhistCall, WhistCall]:
        """Both defenders' last words, from declarer's left."""
        if partner_whists:
            # There is no half-whist beside a whist.
            own, other = WhistCall.PASS if own is WhistCall.HALF else own, WhistCall.WHIST
        elif self.is_first and self._allows_half and own is WhistCall.PASS:
            other = WhistCall.PASS if self.partner is WhistCall.PASS else WhistCall.HALF
        else:
            other = WhistCall.PASS
        return (own, other) if self.is_first else (other, own)

    def would_whist(self, hand: Hand, rules: HouseRules) -> bool:
        """The players' rule of thumb: whist on half of the tricks that the defence owes."""
        return 2 * _likely_tricks(hand, self.contract) >= rules.owed(self.contract.level)

    @property
    def _allows_half(self) -> bool:
        return self.contract.level <= _HIGHEST_HALF_WHIST


def check_ten(hand: Hand) -> None:
    if strangers := hand - PREFERANS.pack:
        raise IllegalError("game.not_in_pack", cards=list(strangers))
    if len(hand) != PREFERANS.hand_size:
        raise IllegalError("game.wrong_hand_size", wanted=PREFERANS.hand_size, size=len(hand))


def check_talon(talon: Hand, hand: Hand) -> None:
    if len(talon) != 2 or talon - (PREFERANS.pack - hand):
        raise IllegalError("bid.bad_talon")


def _likely_tricks(hand: Hand, contract: Contract) -> int:
    """Honours with a guard for each card above them; beside trumps, only aces and kings."""
    trump, tricks = contract.strain and contract.strain.trump, 0
    for suit in SUITS:
        holding = hand.suit(suit)
        rounds = min(len(holding), 4 if suit is trump else 2 if trump else 3)
        tricks += sum(ACE - card.rank < rounds for card in holding)
    return tricks


@dataclass(frozen=True)
class CallWorth:
    call: WhistCall
    score: Estimate
    """The defender's own."""
    behind: Estimate
    """What it gives up against the best call, on the same deals."""


@dataclass(frozen=True)
class Verdict:
    calls: tuple[CallWorth, ...]
    """From the best."""
    enough: Estimate
    """The chance that the defence takes what it owes."""
    down: Estimate
    """The chance that it beats the contract."""
    deals: int
    share_done: float
