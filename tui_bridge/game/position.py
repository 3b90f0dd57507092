"""A point in the play of a deal."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tui_bridge.game.cards import Card, Hand, Suit
from tui_bridge.game.contract import Strain
from tui_bridge.game.deal import Deal
from tui_bridge.game.objective import Objective
from tui_bridge.game.rules import Game
from tui_bridge.game.seats import Seat
from tui_bridge.game.talon_leads import FACE_DOWN, TalonLeads
from tui_bridge.support.errors import AmbiguousError, IllegalError
from tui_bridge.support.moved import restore_fields


class Turn(NamedTuple):
    seat: Seat
    card: Card


class Trick(NamedTuple):
    turns: tuple[Turn, ...]
    winner: Seat


def winning_turn(turns: tuple[Turn, ...], trump: Suit | None) -> Turn:
    """The best card so far in a trick."""
    best = turns[0]
    for turn in turns:
        suit = turn.card >> 4
        if turn.card > best.card if suit == best.card >> 4 else suit == trump:
            best = turn
    return best


class PlayState:
    """What follows from the cards played and the hand to play, whoever is looking."""

    __slots__ = ()

    deal: Deal
    strain: Strain
    declarer: Seat | None
    hands: tuple[Hand, ...]
    to_play: Seat
    trick: tuple[Turn, ...]
    tricks: tuple[Trick, ...]
    talon_leads: TalonLeads

    @property
    def game(self) -> Game:
        return self.deal.game

    @property
    def objective(self) -> Objective:
        absent = self.deal.absent
        if absent is not None and self.declarer is None:
            return Objective.all_pass(absent)
        return Objective.of(absent, self.strain, self.declarer)

    @property
    def is_all_pass(self) -> bool:
        return self.deal.absent is not None and self.declarer is None

    @property
    def talon_card(self) -> Card | None:
        """The one that sets the suit of the open trick, in an all-pass deal."""
        return self.talon_leads.card(len(self.tricks))

    @property
    def led_suit(self) -> Suit | None:
        """What the open trick must be followed with."""
        if card := self.talon_card:
            return card.suit
        return self.trick[0].card.suit if self.trick else None

    @property
    def leader(self) -> Seat:
        """Who led, or is to lead, to the open trick."""
        return self.trick[0].seat if self.trick else self.to_play

    @property
    def opening_leader(self) -> Seat:
        return self.tricks[0].turns[0].seat if self.tricks else self.leader

    @property
    def turns(self) -> tuple[Turn, ...]:
        """Every card played, in time order."""
        return (*(turn for trick in self.tricks for turn in trick.turns), *self.trick)

    @property
    def played(self) -> tuple[Card, ...]:
        return tuple(turn.card for turn in self.turns)

    @property
    def tricks_left(self) -> int:
        """Counting the open trick."""
        return len(self.hands[self.to_play])

    @property
    def is_over(self) -> bool:
        return not self.tricks_left

    @property
    def tricks_won(self) -> int:
        """By the counted side."""
        counted = self.objective.counted
        return sum(trick.winner in counted for trick in self.tricks)

    def tricks_taken(self, seat: Seat) -> int:
        """So far, by a seat's side."""
        return self.objective.tricks_taken(seat, (trick.winner for trick in self.tricks))

    def is_counted(self, seat: Seat) -> bool:
        return seat in self.objective.counted

    def wants_more(self, seat: Seat) -> bool:
        """Whether a seat is better off the higher the counted side's tricks are."""
        return self.is_counted(seat) != self.objective.avoids_tricks

    def counts_for(self, seat: Seat) -> Seat:
        """Whose tricks a seat is shown: its own side's, but in a misère always declarer's."""
        return self.declarer if self.declarer and self.objective.avoids_tricks else seat

    def tricks_for(self, seat: Seat, counted_total: int) -> int:
        """A seat's side's share of all the tricks, given the counted side's."""
        return counted_total if self.is_counted(seat) else self.deal.size - counted_total

    def legal_cards(self) -> Hand:
        hand, led = self.hands[self.to_play], self.led_suit
        return self.game.legal_cards(hand, led, self.strain.trump) if led else hand

    @property
    def live_bits(self) -> int:
        """The cards still held and those of the open trick, as `Hand.bits`."""
        north, east, south, west = self.hands
        live = north.bits | east.bits | south.bits | west.bits
        for turn in self.trick:
            live |= 1 << turn.card
        return live

    def sequences(self) -> list[tuple[Card, ...]]:
        """The legal cards in groups of equals, each from its top: no live card lies between."""
        live = self.live_bits
        if self.talon_leads.can_win:
            live |= Hand.of(self.talon_leads.cards[len(self.tricks) :]).bits
        groups: list[tuple[Card, ...]] = []
        above = None
        for card in self.legal_cards():
            if above and above >> 4 == card >> 4 and not live & (1 << above) - (2 << card):
                groups[-1] += (card,)
            else:
                groups.append((card,))
            above = card
        return groups

    @property
    def is_forced(self) -> bool:
        return len(self.sequences()) == 1

    def _after(self, card: Card) -> tuple[Seat, tuple[Turn, ...], tuple[Trick, ...]]:
        """Who is to play, the open trick and the finished ones, once a card is played."""
        trick = (*self.trick, Turn(self.to_play, card))
        if len(trick) < self.game.players:
            return self.deal.after(self.to_play), trick, self.tricks
        if self.talon_card:
            return self._after_talon_trick(trick)
        winner = winning_turn(trick, self.strain.trump).seat
        return winner, (), (*self.tricks, Trick(trick, winner))

    def _after_talon_trick(
        self, trick: tuple[Turn, ...]
    ) -> tuple[Seat, tuple[Turn, ...], tuple[Trick, ...]]:
        """The talon's suit ranks as trumps would, since first hand may be void in it."""
        number, absent = len(self.tricks), self.deal.absent
        winner = winning_turn(trick, self.led_suit).seat
        if absent and self.talon_leads.takes(number, (card for _, card in trick)):
            winner = absent
        leader = self.talon_leads.next_leader(number, trick[0].seat, winner, absent)
        return leader, (), (*self.tricks, Trick(trick, winner))


@dataclass(frozen=True, slots=True)
class Position(PlayState):
    """Always complete and legal, and never changed: `play` and `undo` return another one.

    Make one with `start` or `all_pass`. A trick count is for the *counted* side, which is
    North-South in bridge and declarer in preferans.
    """

    deal: Deal
    """The hands before any play."""
    strain: Strain
    declarer: Seat | None
    hands: tuple[Hand, ...]
    """The cards still held, by seat."""
    to_play: Seat
    trick: tuple[Turn, ...] = ()
    """The open trick."""
    tricks: tuple[Trick, ...] = ()
    """The finished tricks."""
    _before: "Position | None" = field(default=None, compare=False, repr=False)
    talon_leads: TalonLeads = FACE_DOWN

    __setstate__ = restore_fields

    @staticmethod
    def start(deal: Deal, strain: Strain, leader: Seat, declarer: Seat | None = None) -> "Position":
        """The position before the first lead. Raises a `BridgeError` if there can be none."""
        deal.check_complete()
        if strain not in deal.game.strains:
            raise IllegalError("game.strain_not_in_game", strain=strain)
        if deal.absent and deal.absent in (leader, declarer):
            raise IllegalError("game.absent_seat", seat=deal.absent)
        if deal.game.needs_declarer and not declarer:
            raise AmbiguousError("game.no_declarer")
        return Position(deal, strain, declarer, tuple(deal[seat] for seat in Seat), leader)

    @staticmethod
    def all_pass(deal: Deal, leader: Seat, talon: TalonLeads = FACE_DOWN) -> "Position":
        """The same for a preferans deal that nobody declares."""
        if not deal.absent:
            raise IllegalError("game.no_all_pass")
        start = Position.start(deal, Strain.NO_TRUMP, leader, leader)
        talon.check(deal)
        return replace(start, declarer=None, talon_leads=talon)

    def play(self, card: Card) -> "Position":
        """Raises `IllegalError` for a card that is not held or is a revoke."""
        seat = self.to_play
        if card not in self.legal_cards():
            key = "game.revoke" if card in self.hands[seat] else "game.card_not_held"
            raise IllegalError(key, seat=seat, card=card)
        hands = (*self.hands[:seat], self.hands[seat].without(card), *self.hands[seat + 1 :])
        after = self._after(card)
        return Position(
            self.deal, self.strain, self.declarer, hands, *after, self, self.talon_leads
        )

    def play_all(self, cards: Iterable[Card]) -> "Position":
        position = self
        for card in cards:
            position = position.play(card)
        return position

    def undo(self) -> "Position":
        """The position before the last card; the same one if none is played."""
        return self._before or self

    def remaining_deal(self) -> Deal:
        """The cards left, with those of the open trick back in their hands."""
        hands = {seat: self.hands[seat] for seat in self.deal.seats}
        for seat, card in self.trick:
            hands[seat] = hands[seat].with_card(card)
        return replace(self.deal, hands=tuple(hands.get(seat) for seat in Seat))
