"""Declarer's twelve cards after the talon, and the choices that they leave."""

import random
from dataclasses import dataclass
from enum import Enum

from tui_bridge.analysis.hidden import Layouts
from tui_bridge.game import (
    MISERE,
    PREFERANS,
    Card,
    Contract,
    Deal,
    Hand,
    Position,
    Problem,
    Seat,
    Strain,
)
from tui_bridge.game.discards import equal_discards
from tui_bridge.game.notation import PBN, Notation
from tui_bridge.support.errors import IllegalError

DEFAULT_SAMPLES = 1000
DEFAULT_EXACT = 3
_CARDS = PREFERANS.hand_size + 2
_RISING = (Strain.SPADES, Strain.CLUBS, Strain.DIAMONDS, Strain.HEARTS, Strain.NO_TRUMP)
BIDS = tuple(Contract(level, strain) for level in PREFERANS.levels for strain in _RISING)
"""Every contract for tricks, from the lowest."""


class Lead(Enum):
    """Who leads first, as declarer sees it."""

    DECLARER = "declarer"
    LEFT = "left"
    RIGHT = "right"

    @staticmethod
    def of(deal: Deal, declarer: Seat, leader: Seat | None) -> "Lead":
        """Declarer, if no leader is named."""
        leads = {declarer: Lead.DECLARER, deal.after(declarer): Lead.LEFT}
        return leads.get(leader or declarer, Lead.RIGHT)


@dataclass(frozen=True)
class Talon:
    hand: Hand
    lead: Lead = Lead.DECLARER
    bid: Contract | None = None
    """What won the auction. The contract is at least that, and a misère stays one."""

    def __post_init__(self) -> None:
        if strangers := self.hand - PREFERANS.pack:
            raise IllegalError("game.not_in_pack", cards=list(strangers))
        if len(self.hand) != _CARDS:
            raise IllegalError("discard.not_twelve", size=len(self.hand))
        if self.bid not in (None, MISERE, *BIDS):
            raise IllegalError("scoring.not_a_preferans_contract", contract=str(self.bid))

    @staticmethod
    def of(problem: Problem) -> "Talon":
        """Declarer's hand in a full deal, with the two cards that nobody holds."""
        if problem.game is not PREFERANS or problem.deal.size != PREFERANS.hand_size:
            raise IllegalError("discard.needs_full_deal")
        if problem.is_all_pass:
            raise IllegalError("all_pass.no_discard")
        opening, deal = problem.opening(), problem.deal
        declarer = opening.objective.counted[0]
        hand = deal[declarer] | PREFERANS.pack - deal.cards
        return Talon(hand, Lead.of(deal, declarer, opening.to_play))

    def contracts(self) -> list[Contract]:
        if self.bid is None:
            return [*BIDS, MISERE]
        return [MISERE] if self.bid == MISERE else list(BIDS[BIDS.index(self.bid) :])

    def discards(self) -> list[tuple[Hand, ...]]:
        return equal_discards(self.hand)

    def layouts(self, discard: Hand, strain: Strain) -> Layouts:
        """The defenders hold the same twenty cards whatever is laid away."""
        deal = self._deal(discard, list(PREFERANS.pack - self.hand))
        return Layouts.of(Position.start(deal, strain, self._leader(deal, Seat.NORTH), Seat.NORTH))

    def problem(self, discard: Hand, contract: Contract, source: Problem | None = None) -> Problem:
        """Ready to play, against the defenders of `source` if they fit, or else random ones."""
        rest = PREFERANS.pack - self.hand
        deal, declarer = self._deal(discard, random.sample(list(rest), len(rest))), Seat.NORTH
        if source and source.game is PREFERANS:
            for seat in source.deal.seats:
                if source.deal.cards - source.deal[seat] == rest:
                    deal, declarer = source.deal.with_hand(seat, self.hand - discard), seat
        leader, strain = self._leader(deal, declarer), contract.strain
        return Problem(deal, contract=contract, strain=strain, declarer=declarer, leader=leader)

    def against_unknown(self, discard: Hand, contract: Contract) -> Problem:
        """With declarer's hand alone, as it is known at the table."""
        deal = Deal.of({Seat.NORTH: self.hand - discard}, Seat.SOUTH)
        leader, strain = self._leader(deal, Seat.NORTH), contract.strain
        problem = Problem(
            deal, contract=contract, strain=strain, declarer=Seat.NORTH, leader=leader
        )
        return problem.with_discard(discard)

    def _deal(self, discard: Hand, rest: list[Card]) -> Deal:
        left, right = Hand.of(rest[: PREFERANS.hand_size]), Hand.of(rest[PREFERANS.hand_size :])
        return Deal((self.hand - discard, left, None, right), Seat.SOUTH)

    def _leader(self, deal: Deal, declarer: Seat) -> Seat:
        left = deal.after(declarer)
        return {Lead.DECLARER: declarer, Lead.LEFT: left, Lead.RIGHT: deal.after(left)}[self.lead]


def parse_twelve(text: str, notation: Notation = PBN) -> Hand:
    """`Talon` counts the cards, as it can say why there are twelve."""
    return notation.read_hand(text)
