"""Following recorded play."""

from collections.abc import Iterator, Sequence
from functools import cache

from tui_bridge.game.cards import SUITS, Card, Hand
from tui_bridge.game.contract import Strain
from tui_bridge.game.deal import Deal
from tui_bridge.game.objective import Objective
from tui_bridge.game.seats import SEATS, Seat
from tui_bridge.game.talon_leads import FACE_DOWN, TalonLeads
from tui_bridge.support.errors import IllegalError

_TRUMP_BONUS = 64
_CLOCKWISE = [seat.left for seat in SEATS]

Piles = Sequence[Iterator[Card | None]]
"""Where each seat's cards come from, from North on. For a play in time order, all four are one."""


class Replay:
    """Knows whose turn it is, and refuses an illegal card. An unknown hand holds any unseen one.

    A `Position` does so too, but needs every hand, and is too slow for a file of a million boards.
    """

    def __init__(
        self, deal: Deal, strain: Strain | None, leader: Seat, talon: TalonLeads = FACE_DOWN
    ) -> None:
        self.to_play = leader
        self.winners: list[Seat] = []
        self._game, self._absent = deal.game, deal.absent
        self._players = self._game.players
        self._trump = strain.trump if strain else None
        self._held = [None if hand is None else hand.bits for hand in deal.hands]
        self._unseen = self._game.pack.bits & ~deal.cards.bits if None in self._held else 0
        self._after = [deal.after(seat) for seat in SEATS] if deal.absent else _CLOCKWISE
        self.size = deal.size or self._game.hand_size
        self._count = self._led = self._best = 0
        self._winner = self._first_hand = leader
        self._talon, self._turned = talon, talon.card(0)
        if self._turned:
            self._unseen &= ~Hand.of(talon.cards).bits
            self._trump = self._turned.suit

    @property
    def is_over(self) -> bool:
        return len(self.winners) == self.size

    def tricks_taken(self, declarer: Seat) -> int:
        """So far, by declarer's side."""
        return Objective.of(self._absent, None, declarer).tricks_taken(declarer, self.winners)

    def possible_tricks(self, declarer: Seat) -> range:
        """What declarer's side may end with. In an ending, the tricks before it may count too."""
        won = self.tricks_taken(declarer)
        return range(won, self._game.hand_size - (len(self.winners) - won) + 1)

    def play(self, card: Card) -> None:
        seat, suit = self.to_play, card >> 4
        held = self._held[seat]
        if held is None and self._unseen >> card & 1 and not self.is_over:
            self._unseen ^= 1 << card
        elif held is None or not held >> card & 1:
            raise IllegalError("game.card_not_held", seat=seat, card=card)
        elif (self._turned or (self._count and suit != self._led)) and self._revokes(held, card):
            raise IllegalError("game.revoke", seat=seat, card=card)
        else:
            self._held[seat] = held ^ 1 << card
        if not self._count:
            self._led, self._best = suit, 0
        power = card + _TRUMP_BONUS if suit == self._trump else card if suit == self._led else 0
        if power > self._best:
            self._best, self._winner = power, seat
        self._count += 1
        self.to_play = self._after[seat]
        if self._count == self._players:
            self._count, self.to_play = 0, self._winner
            self.winners.append(self._winner)
            if self._turned:
                self._end_talon_trick()

    def play_whole(self, piles: Piles, count: int) -> list[Card] | None:
        """A bridge deal's `count` cards from the opening lead on, much faster than one by one.

        Returns them in time order. If a hand is unknown, or a card is illegal or missing, it plays
        nothing and returns None: `play` tells what is wrong.
        """
        hands = [bits for bits in self._held if bits is not None]
        if len(hands) < len(SEATS) or self._absent:
            return None
        facts, played, winners = _card_facts(self._trump), [], []
        seat = winner = int(self.to_play)
        turn = led = led_mask = best = 0
        while (card := next(piles[seat], None)) is not None:
            bit, suit, mask, power = facts[card]
            held = hands[seat]
            if not turn:
                led, led_mask, best, winner = suit, mask, power, seat
            elif suit != led and held & led_mask:
                return None
            elif power > best and (suit == led or power > _TRUMP_BONUS):
                best, winner = power, seat
            if not held & bit:
                return None
            hands[seat] = held - bit
            played.append(card)
            if turn == 3:
                turn, seat = 0, winner
                winners.append(SEATS[winner])
            else:
                turn, seat = turn + 1, (seat + 1) % 4
        if len(played) != count:
            return None
        self._held[:], self.winners, self.to_play = hands, winners, SEATS[seat]
        self._count, self._led, self._best, self._winner = turn, led, best, SEATS[winner]
        return played

    def _end_talon_trick(self) -> None:
        """The talon's suit ranks as trumps for its trick, since first hand may be void in it."""
        talon, number, absent = self._talon, len(self.winners) - 1, self._absent
        if absent and talon.takes(number, Hand(1 << self._best % _TRUMP_BONUS)):
            self.winners[-1] = absent
        self.to_play = talon.next_leader(number, self._first_hand, self.winners[-1], absent)
        self._turned = talon.card(number + 1)
        self._trump = self._turned.suit if self._turned else None

    def _revokes(self, held: int, card: Card) -> bool:
        led = self._turned.suit if self._turned else SUITS[self._led]
        return card not in self._game.legal_cards(Hand(held), led, self._trump)


@cache
def _card_facts(trump: int | None) -> list[tuple[int, int, int, int]]:
    """Each card's bit, its suit, the bits of that suit, and its power if it follows or ruffs."""
    suits = [(card, card >> 4) for card in range(64)]
    return [(1 << c, s, 0xFFFF << 16 * s, c + _TRUMP_BONUS * (s == trump)) for c, s in suits]
