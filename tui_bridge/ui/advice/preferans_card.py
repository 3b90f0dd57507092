"""How a preferans deal against the computer ended, and what the score sheet makes of it."""

from dataclasses import dataclass

from tui_bridge.game import MISERE, PREFERANS, Position, Problem, Seat
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.scoring.outcomes import AllPassOutcome, ContractOutcome, Outcome, WhistCall


@dataclass(frozen=True)
class PreferansEnd:
    problem: Problem
    """As it was played, open or closed."""
    seat: Seat
    """The user's."""
    end: Position
    winners: tuple[Seat, ...]
    """Of every trick, the claimed ones too."""
    rules: HouseRules

    @property
    def seats(self) -> tuple[Seat, ...]:
        """As the sheet lists them: clockwise from declarer, or in an all-pass from first hand."""
        deal, first = self.end.deal, self.end.declarer or self.end.opening_leader
        dealer = [deal.absent] if deal.absent and self.end.talon_leads.can_win else []
        return first, deal.after(first), deal.after(deal.after(first)), *dealer

    @property
    def outcome(self) -> Outcome | None:
        """None for an ending, and with no level."""
        tricks = tuple(map(self.winners.count, self.seats))
        contract = MISERE if self.end.objective.avoids_tricks else self.problem.contract
        if self.end.deal.size < PREFERANS.hand_size or not contract:
            return None
        if self.end.is_all_pass:
            return AllPassOutcome(tricks)
        if contract == MISERE:
            return ContractOutcome.of(contract, tricks[:1])
        if not self.rules.owed(contract.level):
            return ContractOutcome.of(contract, tricks)
        if not self.problem.is_open_whist:
            return ContractOutcome.of(contract, tricks, (WhistCall.WHIST, WhistCall.WHIST))
        calls = (WhistCall.WHIST, WhistCall.PASS)
        return ContractOutcome.of(
            contract, tricks[:1], calls[::-1] if self.seat is self.seats[2] else calls
        )

    @property
    def scores(self) -> dict[Seat, float]:
        """In whists; empty with no outcome."""
        if not (outcome := self.outcome):
            return {}
        stakes = Stakes(PREFERANS, players=len(self.seats), rules=self.rules)
        return dict(zip(self.seats, stakes.settle(outcome), strict=True))
