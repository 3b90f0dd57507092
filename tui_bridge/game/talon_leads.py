"""The talon of an all-pass deal, whose cards set the suits of the first two tricks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tui_bridge.game.cards import Card, Hand
from tui_bridge.game.deal import Deal
from tui_bridge.game.seats import Seat
from tui_bridge.support.errors import IllegalError

TALON_TRICKS = 2


@dataclass(frozen=True, slots=True)
class TalonLeads:
    """First hand plays first to both of its tricks. With no cards, the talon stays face down."""

    cards: tuple[Card, ...] = ()
    """In the order turned. A seat's view has only those turned so far."""
    winner_leads: bool = False
    """Whether trick 3 is led by the winner of trick 2, rather than by first hand."""
    can_win: bool = False
    """With four players the talon is the dealer's, whose tricks go to the absent seat."""

    def __bool__(self) -> bool:
        return bool(self.cards)

    def card(self, trick: int) -> Card | None:
        """The one that sets the suit of a trick, counted from 0."""
        return self.cards[trick] if trick < len(self.cards) else None

    def turned_by(self, trick: int) -> "TalonLeads":
        return replace(self, cards=self.cards[: trick + 1])

    def takes(self, trick: int, played: Iterable[Card]) -> bool:
        """Whether its card wins a trick to which these were played."""
        card = self.card(trick) if self.can_win else None
        return bool(card and all(other.suit is not card.suit or other < card for other in played))

    def next_leader(self, trick: int, leader: Seat, winner: Seat, absent: Seat | None) -> Seat:
        """After a trick. The dealer has no card to lead."""
        if not self.card(trick):
            return winner
        passes_on = self.winner_leads and trick == TALON_TRICKS - 1 and winner is not absent
        return winner if passes_on else leader

    def check(self, deal: Deal) -> None:
        """Raise `IllegalError` unless it can be this deal's talon."""
        if self.cards and not len(set(self.cards)) == len(self.cards) == TALON_TRICKS:
            raise IllegalError("all_pass.two_cards")
        if strangers := Hand.of(self.cards) - deal.game.pack:
            raise IllegalError("game.not_in_pack", cards=" ".join(map(str, strangers)))
        for card in self.cards:
            if seat := deal.holder(card):
                raise IllegalError("all_pass.card_is_held", card=card, seat=seat)

    def fitted_to(self, deal: Deal) -> "TalonLeads":
        """For a deal that was edited: a card that has gone to a hand gives way to the spare one."""
        spare = deal.game.pack - deal.cards
        kept = tuple(card for card in self.cards if card in spare)
        if kept == self.cards:
            return self
        if len(spare) != TALON_TRICKS:
            return FACE_DOWN
        others = iter(spare - Hand.of(kept))
        return replace(self, cards=tuple(c if c in kept else next(others) for c in self.cards))


FACE_DOWN = TalonLeads()
