"""All that one seat may know, and nothing else."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from tui_bridge.game.auction import Auction
from tui_bridge.game.cards import Card, Hand, Suit
from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.deal import Deal
from tui_bridge.game.position import PlayState, Position, Trick, Turn
from tui_bridge.game.problem import Problem
from tui_bridge.game.seats import SEATS, Seat, Vulnerability
from tui_bridge.support.errors import AmbiguousError


def unseen_by(state: PlayState, seat: Seat) -> tuple[Seat, ...]:
    """The hands that a seat cannot see at the table. When nobody declares, its own side does."""
    declarer, objective = state.declarer or seat, state.objective
    if objective.are_allies(seat, declarer):
        return objective.opponents_of(seat)
    is_dummy_down = state.turns or state.deal.size < state.game.hand_size
    dummy = set(objective.side_of(declarer)) - {declarer} if is_dummy_down else set()
    return tuple(other for other in state.deal.seats if other not in {seat, *dummy})


@dataclass(frozen=True)
class SeatView(PlayState):
    """Deals that differ only in where the unseen cards lie give equal views.

    `legal_cards` and `sequences` need the hand to play to be in sight.
    """

    seat: Seat
    """Whose view it is. Declarer chooses for dummy."""
    deal: Deal
    """The hands before any play, `None` where unseen."""
    strain: Strain
    declarer: Seat | None
    hands: tuple[Hand, ...]
    """The cards still held, by seat; none where unseen."""
    unseen_cards: Hand
    """What the unseen hands still hold between them."""
    to_play: Seat
    trick: tuple[Turn, ...] = ()
    tricks: tuple[Trick, ...] = ()
    contract: Contract | None = None
    auction: Auction | None = None
    vulnerable: Vulnerability | None = None

    @staticmethod
    def of(
        state: "Position | SeatView",
        problem: Problem | None = None,
        seat: Seat | None = None,
        open_hands: Collection[Seat] = (),
    ) -> "SeatView":
        """For `seat`, or else the one to play. Of `problem` only the bidding's facts are taken."""
        seat = seat or state.to_play
        if state.declarer and state.objective.are_allies(seat, state.declarer):
            seat = state.declarer
        unseen = [other for other in unseen_by(state, seat) if other not in open_hands]
        if missing := [other for other in state.deal.unknown if other not in unseen]:
            raise AmbiguousError("game.unknown_hand", seat=missing[0])
        view = SeatView.hiding(state, unseen, seat)
        if not problem:
            return view
        return replace(
            view, contract=problem.contract, auction=problem.auction, vulnerable=problem.vulnerable
        )

    @staticmethod
    def of_problem(problem: Problem, open_hands: Collection[Seat] = ()) -> "SeatView":
        """For the seat to play. The hands that it cannot see need not be given."""
        return SeatView.of(SeatView.as_recorded(problem), problem, open_hands=open_hands)

    @staticmethod
    def hiding(state: PlayState, unseen: Collection[Seat], seat: Seat | None = None) -> "SeatView":
        """With just these hands out of sight, whatever the table would show."""
        dealt = tuple(None if other in unseen else state.deal.hands[other] for other in SEATS)
        hands = tuple(Hand() if other in unseen else state.hands[other] for other in SEATS)
        seen = Hand(sum(hand.bits for hand in hands)) | Hand.of(card for _, card in state.trick)
        return SeatView(
            seat or state.to_play,
            replace(state.deal, hands=dealt),
            state.strain,
            state.declarer,
            hands,
            Hand(state.live_bits) - seen,
            state.to_play,
            state.trick,
            state.tricks,
        )

    @staticmethod
    def as_recorded(problem: Problem) -> "SeatView":
        """With every hand that a problem gives. The others must hold the rest of the pack."""
        deal, leader = problem.deal, problem.opening_leader
        rest = deal.game.pack - deal.cards
        if len(deal.unknown) < 2 or len(rest) != len(deal.unknown) * deal.size:
            return SeatView.hiding(problem.position(), ())
        deal.check()
        hands = tuple(deal[seat] for seat in SEATS)
        view = SeatView(leader, deal, problem.trump_strain, problem.declarer, hands, rest, leader)
        replay = problem.replay()
        for card in problem.play[: problem.played]:
            replay.play(card)
            view = view._with_played(card)
        # Only a whole layout shows up a revoke by an unknown hand.
        layout = replace(problem, deal=view.any_position().deal, leader=leader).position()
        return SeatView.hiding(layout, deal.unknown)

    def _with_played(self, card: Card) -> "SeatView":
        to_play, trick, tricks = self._after(card)
        hands, unseen = tuple(h.without(card) for h in self.hands), self.unseen_cards.without(card)
        return replace(
            self, hands=hands, unseen_cards=unseen, to_play=to_play, trick=trick, tricks=tricks
        )

    @property
    def unseen_seats(self) -> tuple[Seat, ...]:
        return self.deal.unknown

    @property
    def is_declaring(self) -> bool:
        """Whether the seat chooses all its side's cards, so that one plan can play them."""
        return self.declarer in (None, self.seat)

    @property
    def tricks_left(self) -> int:
        return self.deal.size - len(self.tricks)

    @property
    def live_bits(self) -> int:
        return super().live_bits | self.unseen_cards.bits

    @property
    def dealt_cards(self) -> Hand:
        """The whole pack, or in an ending what was left of it."""
        return Hand(self.live_bits) | Hand.of(self.played)

    @cached_property
    def voids(self) -> dict[Seat, frozenset[Suit]]:
        """The suits in which each seat can hold no card, or it would have had to play one."""
        voids: dict[Seat, set[Suit]] = {seat: set() for seat in self.deal.seats}
        game, trump = self.game, self.strain.trump
        for turns in (*(trick.turns for trick in self.tricks), self.trick):
            for seat, card in turns[1:]:
                led = turns[0].card.suit
                for suit in {led, trump or led}:
                    holding = game.pack.suit(suit).with_card(card)
                    if card not in game.legal_cards(holding, led, trump):
                        voids[seat].add(suit)
        return {seat: frozenset(suits) for seat, suits in voids.items()}

    @cached_property
    def certain_cards(self) -> tuple[Hand, ...]:
        """By seat, what it is known to have been dealt: seen, played, or marked by a void."""
        certain, unseen = [self.deal[seat] for seat in SEATS], self.unseen_seats
        for seat, card in self.turns:
            certain[seat] = certain[seat].with_card(card)
        for suit in Suit if unseen else ():
            holders = [seat for seat in unseen if suit not in self.voids[seat]] or unseen[:1]
            if len(holders) == 1:
                certain[holders[0]] |= self.unseen_cards.suit(suit)
        return tuple(certain)

    @property
    def loose_cards(self) -> Hand:
        """The unseen cards that may lie in more than one hand."""
        return self.unseen_cards - Hand(sum(hand.bits for hand in self.certain_cards))

    @property
    def places(self) -> dict[Seat, int]:
        """How many of the loose cards each unseen hand holds."""
        return {seat: self.deal.size - len(self.certain_cards[seat]) for seat in self.unseen_seats}

    def position(self, layout: Iterable[int]) -> Position:
        """In a layout: the four hands' bits as dealt, which are trusted. It cannot be undone."""
        dealt = [Hand(int(bits)) for bits in layout]
        deal = replace(self.deal, hands=tuple(hand or None for hand in dealt))
        hands = tuple(
            hand & (seen | self.unseen_cards) for hand, seen in zip(dealt, self.hands, strict=True)
        )
        return Position(
            deal, self.strain, self.declarer, hands, self.to_play, self.trick, self.tricks
        )

    def any_position(self) -> Position:
        """In one of the possible layouts; with every hand open, the real one."""
        dealt, loose = list(self.certain_cards), list(self.loose_cards)
        for seat, places in self.places.items():
            dealt[seat] |= Hand.of(loose[: max(places, 0)])
            del loose[: max(places, 0)]
        return self.position(hand.bits for hand in dealt)
