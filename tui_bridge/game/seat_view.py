"""All that one seat may know, and nothing else."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import combinations
from operator import and_
from typing import NamedTuple

from tui_bridge.game.auction import Auction
from tui_bridge.game.cards import Card, Hand, Suit
from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.deal import Deal
from tui_bridge.game.position import PlayState, Position, Trick, Turn
from tui_bridge.game.problem import Problem
from tui_bridge.game.seats import SEATS, Seat, Vulnerability
from tui_bridge.game.talon_leads import FACE_DOWN, TalonLeads
from tui_bridge.support.errors import AmbiguousError, IllegalError

_NO_CARDS = Hand()


def unseen_by(
    state: PlayState, seat: Seat, open_whist: bool = False, opens_late: bool = False
) -> tuple[Seat, ...]:
    """The hands that a seat cannot see at the table. When nobody declares, its own side does."""
    if state.declarer and _is_played_open(state, open_whist) and not _is_blind(state, opens_late):
        return () if seat is state.declarer else (state.declarer,)
    declarer, objective = state.declarer or seat, state.objective
    if objective.are_allies(seat, declarer):
        return objective.opponents_of(seat)
    is_dummy_down = state.turns or state.deal.size < state.game.hand_size
    dummy = set(objective.side_of(declarer)) - {declarer} if is_dummy_down else set()
    return tuple(other for other in state.deal.seats if other not in {seat, *dummy})


def _is_played_open(state: PlayState, open_whist: bool) -> bool:
    """Whether the defenders lay their cards face up."""
    return bool(state.deal.absent) and (open_whist or state.objective.avoids_tricks)


def _is_blind(state: PlayState, opens_late: bool = False) -> bool:
    """If declarer is first hand, the defenders open after the lead, or late: after that trick."""
    is_start = not (state.tricks if opens_late else state.turns)
    return is_start and state.deal.size == state.game.hand_size and state.leader is state.declarer


def _out_of_play(state: PlayState) -> Hand:
    """The talon or the discard. Of the cards missing from an ending nothing is known."""
    if state.deal.size < state.game.hand_size:
        return _NO_CARDS
    return state.game.pack - Hand(state.live_bits) - Hand.of(state.played)


class Split(NamedTuple):
    """How the unseen cards may be shared out, once it is settled which are out of play."""

    discard: Hand
    certain: tuple[Hand, ...]
    """By seat, what it must have been dealt: seen, played, or marked by a void or the talon."""
    loose: Hand
    places: dict[Seat, int]
    """How many of the loose cards each unseen hand holds."""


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
    """What the unseen hands still hold between them, and a discard that the seat has not seen."""
    to_play: Seat
    trick: tuple[Turn, ...] = ()
    tricks: tuple[Trick, ...] = ()
    contract: Contract | None = None
    auction: Auction | None = None
    vulnerable: Vulnerability | None = None
    talon: Hand = _NO_CARDS
    """The cards that a preferans declarer was seen to take."""
    is_open_whist: bool = False
    talon_leads: TalonLeads = FACE_DOWN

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
        open_whist = bool(problem and problem.is_open_whist)
        at_table = unseen_by(state, seat, open_whist, bool(problem and problem.opens_late))
        unseen = [other for other in at_table if other not in open_hands]
        if missing := [other for other in state.deal.unknown if other not in unseen]:
            raise AmbiguousError("game.unknown_hand", seat=missing[0])
        aside = _out_of_play(state) if unseen and seat is not state.declarer else _NO_CARDS
        view = SeatView.hiding(state, unseen, seat, aside)
        if not problem:
            return view
        return replace(
            view,
            contract=problem.contract,
            auction=problem.auction,
            vulnerable=problem.vulnerable,
            talon=_talon_taken(problem),
            is_open_whist=open_whist,
        )

    @staticmethod
    def of_problem(problem: Problem, open_hands: Collection[Seat] = ()) -> "SeatView":
        """For the seat to play. The hands that it cannot see need not be given."""
        return SeatView.of(SeatView.as_recorded(problem), problem, open_hands=open_hands)

    @staticmethod
    def hiding(
        state: PlayState,
        unseen: Collection[Seat],
        seat: Seat | None = None,
        aside: Hand = _NO_CARDS,
    ) -> "SeatView":
        """With just these hands out of sight, whatever the table would show.

        `aside` is out of play, but for all that the seat knows might be in one of them.
        """
        dealt = tuple(None if other in unseen else state.deal.hands[other] for other in SEATS)
        hands = tuple(Hand() if other in unseen else state.hands[other] for other in SEATS)
        seen = Hand(sum(hand.bits for hand in hands)) | Hand.of(card for _, card in state.trick)
        talon = state.talon_leads.turned_by(len(state.tricks)) if unseen else state.talon_leads
        return SeatView(
            seat or state.to_play,
            replace(state.deal, hands=dealt),
            state.strain,
            state.declarer,
            hands,
            (Hand(state.live_bits) | aside) - seen - Hand.of(talon.cards),
            state.to_play,
            state.trick,
            state.tricks,
            talon_leads=talon,
        )

    @staticmethod
    def as_recorded(problem: Problem) -> "SeatView":
        """With every hand that a problem gives. The others must hold the rest of the pack, less
        the discard: a hidden one if a preferans declarer is one of them, or else the recorded one.
        """
        deal, leader = problem.deal, problem.opening_leader
        rest = deal.game.pack - deal.cards - _known_discard(problem)
        game, spare = deal.game, len(rest) - len(deal.unknown) * deal.size
        lacks_discard = problem.declarer in deal.unknown and deal.size == game.hand_size
        if not ((spare and lacks_discard) or (not spare and len(deal.unknown) > 1)):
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
        return SeatView.hiding(layout, deal.unknown, aside=_out_of_play(layout) & rest)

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
        return self.declarer in (None, self.seat)

    @property
    def can_plan(self) -> bool:
        """Whether the seat chooses all its side's cards, so that one plan can play them."""
        return self.is_declaring or self.is_catching

    @property
    def is_catching(self) -> bool:
        """Whether the seat defends a misère, face up with partner, and declarer is unseen."""
        return self.objective.avoids_tricks and self.unseen_seats == (self.declarer,)

    @property
    def sees_all_next(self) -> bool:
        """Whether this is declarer's blind lead, after which the defenders lay their cards down."""
        is_blind = self.seat is self.declarer and _is_blind(self)
        return is_blind and _is_played_open(self, self.is_open_whist)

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
        for number, turns in enumerate((*(trick.turns for trick in self.tricks), self.trick)):
            for seat, card in turns:
                led = (self.talon_leads.card(number) or turns[0].card).suit
                for suit in {led, trump or led}:
                    holding = game.pack.suit(suit).with_card(card)
                    if card not in game.legal_cards(holding, led, trump):
                        voids[seat].add(suit)
        return {seat: frozenset(suits) for seat, suits in voids.items()}

    @cached_property
    def splits(self) -> list[Split]:
        """One for each discard that is still possible; a single one if there is none to guess."""
        known = [self.deal[seat] for seat in SEATS]
        for seat, card in self.turns:
            known[seat] = known[seat].with_card(card)
        marked, homeless = self._marked_cards()
        held = sum(self.deal.size - len(known[seat]) for seat in self.unseen_seats)

        def split(discard: Hand) -> Split:
            certain = tuple(known[seat] | (marked[seat] - discard) for seat in SEATS)
            loose = self.unseen_cards - discard - Hand(sum(hand.bits for hand in certain))
            places = {seat: self.deal.size - len(certain[seat]) for seat in self.unseen_seats}
            return Split(discard, certain, loose, places)

        discards = combinations(self.unseen_cards, len(self.unseen_cards) - held)
        splits = [split(Hand.of(cards)) for cards in discards]
        fitting = (s for s in splits if min(s.places.values(), default=0) >= 0)
        # After a revoke nothing fits. Playing the cards in any one layout will name it.
        return [s for s in fitting if not homeless - s.discard] or splits[:1]

    def _marked_cards(self) -> tuple[list[Hand], Hand]:
        """By seat, the unseen cards that no other hand can hold; and those that no hand can."""
        marked, homeless = [_NO_CARDS for _ in SEATS], _NO_CARDS
        for card in self.unseen_cards:
            holders = [seat for seat in self.unseen_seats if card.suit not in self.voids[seat]]
            if card in self.talon:
                holders = [seat for seat in holders if seat is self.declarer]
            if not holders:
                homeless, holders = homeless.with_card(card), [self.unseen_seats[0]]
            if len(holders) == 1:
                marked[holders[0]] = marked[holders[0]].with_card(card)
        return marked, homeless

    @cached_property
    def certain_cards(self) -> tuple[Hand, ...]:
        """By seat, what it is known to have been dealt."""
        return tuple(reduce(and_, (split.certain[seat] for split in self.splits)) for seat in SEATS)

    @cached_property
    def loose_cards(self) -> Hand:
        """The unseen cards that may lie in more than one place."""
        discarded = reduce(and_, (split.discard for split in self.splits))
        return self.unseen_cards - discarded - Hand(sum(hand.bits for hand in self.certain_cards))

    def position(self, layout: Iterable[int]) -> Position:
        """In a layout: the four hands' bits as dealt, which are trusted. It cannot be undone."""
        dealt = [Hand(int(bits)) for bits in layout]
        deal = replace(self.deal, hands=tuple(hand or None for hand in dealt))
        hands = tuple(
            hand & (seen | self.unseen_cards) for hand, seen in zip(dealt, self.hands, strict=True)
        )
        play = self.to_play, self.trick, self.tricks
        return Position(
            deal, self.strain, self.declarer, hands, *play, talon_leads=self.talon_leads
        )

    def any_position(self) -> Position:
        """In one of the possible layouts; with every hand open, the real one."""
        split = self.splits[0]
        dealt, loose = list(split.certain), list(split.loose)
        for seat, places in split.places.items():
            dealt[seat] |= Hand.of(loose[: max(places, 0)])
            del loose[: max(places, 0)]
        return self.position(hand.bits for hand in dealt)


def _known_discard(problem: Problem) -> Hand:
    if not (problem.needs_discard and problem.discard):
        return _NO_CARDS
    discard = Hand.of(problem.discard)
    if len(discard) != 2 or discard - (problem.game.pack - problem.deal.cards):
        raise IllegalError("game.bad_discard", cards=list(problem.discard))
    return discard


def _talon_taken(problem: Problem) -> Hand:
    declarer, deal = problem.declarer, problem.deal
    if not (declarer and deal.absent):
        return _NO_CARDS
    talon = Hand.of(problem.talon)
    if talon - (deal.game.pack - (deal.cards - deal[declarer])) or len(talon) not in (0, 2):
        raise IllegalError("game.talon_not_taken", cards=list(problem.talon))
    return talon
