"""Who holds which cards."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce

from tui_bridge.game.cards import Card, Hand, dotted
from tui_bridge.game.rules import BRIDGE, PREFERANS, Game
from tui_bridge.game.seats import SEATS, Seat
from tui_bridge.support.errors import AmbiguousError, IllegalError, MalformedError, Message


@dataclass(frozen=True, slots=True)
class Deal:
    """Four hands from North on, `None` where not known. An absent seat makes it preferans.

    A deal may be unfinished or wrong, as in an editor; `check` says so.
    """

    hands: tuple[Hand | None, ...]
    absent: Seat | None = None

    @staticmethod
    def of(hands: Mapping[Seat, Hand | None], absent: Seat | None = None) -> "Deal":
        return Deal(tuple(hands.get(seat) for seat in SEATS), absent)

    @staticmethod
    def parse(text: str, game: Game = BRIDGE) -> "Deal":
        """PBN notation, `N:h h h h`. A `-` is an unknown hand, or in preferans the absent seat."""
        first, colon, rest = text.partition(":")
        fields = rest.split()
        if not colon or len(fields) != len(SEATS):
            raise MalformedError("game.bad_deal", text=text)
        start = Seat.parse(first)
        hands = {start.turned(n): Hand.parse(f) for n, f in enumerate(fields) if f != "-"}
        missing = [seat for seat in SEATS if seat not in hands]
        if game is PREFERANS and len(missing) != 1:
            raise AmbiguousError("game.no_absent_seat")
        return Deal.of(hands, missing[0] if game is PREFERANS else None)

    @staticmethod
    def shuffled(game: Game = BRIDGE, chance: random.Random | None = None) -> "Deal":
        """A random full deal; in preferans South is absent."""
        cards = list(game.pack)
        (chance or random.SystemRandom()).shuffle(cards)
        absent, size = Seat.SOUTH if game is PREFERANS else None, game.hand_size
        seats = [seat for seat in SEATS if seat is not absent]
        hands = {seat: Hand.of(cards[n * size : (n + 1) * size]) for n, seat in enumerate(seats)}
        return Deal.of(hands, absent)

    @property
    def game(self) -> Game:
        return PREFERANS if self.absent else BRIDGE

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats that play."""
        return tuple(seat for seat in SEATS if seat is not self.absent)

    def after(self, seat: Seat) -> Seat:
        """The next seat clockwise that plays."""
        return seat.partner if seat.left is self.absent else seat.left

    def __getitem__(self, seat: Seat) -> Hand:
        """A seat's cards; none for an unknown or absent hand."""
        return self.hands[seat] or Hand()

    @property
    def unknown(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if self.hands[seat] is None)

    @property
    def cards(self) -> Hand:
        bits = 0
        for hand in self.hands:
            if hand is not None:
                bits |= hand.bits
        return Hand(bits)

    @property
    def size(self) -> int:
        """Cards in a hand."""
        return max([0 if hand is None else hand.bits.bit_count() for hand in self.hands])

    def holder(self, card: Card) -> Seat | None:
        return next((seat for seat in SEATS if card in self[seat]), None)

    def with_hand(self, seat: Seat, hand: Hand | None) -> "Deal":
        return Deal((*self.hands[:seat], hand, *self.hands[seat + 1 :]), self.absent)

    def completed(self) -> "Deal":
        """With the rest of the pack as the last hand, when it is all that can be there."""
        if len(unknown := self.unknown) != 1:
            return self
        rest = self.game.pack - self.cards
        is_a_hand = len(rest) == self.game.hand_size == self.size
        return self.with_hand(unknown[0], rest) if is_a_hand else self

    def check(self) -> None:
        """Raise `IllegalError` unless the known hands could have been dealt."""
        seen, sizes = 0, set()
        for seat, hand in zip(SEATS, self.hands, strict=True):
            if hand is None or (seat is self.absent and not hand):
                continue
            if seat is self.absent:
                raise IllegalError("game.absent_seat", seat=seat)
            if hand.bits & seen:
                raise IllegalError("game.card_twice", card=next(iter(Hand(hand.bits & seen))))
            seen |= hand.bits
            sizes.add(len(hand))
        if strangers := seen & ~self.game.pack.bits:
            raise IllegalError("game.not_in_pack", cards=list(Hand(strangers)))
        if len(sizes) > 1:
            raise IllegalError("game.uneven_hands", sizes=self._listed_sizes())
        if sizes and not 1 <= min(sizes) <= self.game.hand_size:
            raise IllegalError("game.bad_hand_size", most=self.game.hand_size, size=min(sizes))

    def _listed_sizes(self) -> Message:
        known = (seat for seat in self.seats if seat not in self.unknown)
        each = (Message("game.hand_size", {"seat": s, "size": len(self[s])}) for s in known)
        return reduce(lambda a, b: Message("game.hand_sizes", {"before": a, "last": b}), each)

    def check_complete(self) -> None:
        """Raise a `BridgeError` unless the deal can be played."""
        self.check()
        if self.unknown:
            raise AmbiguousError("game.unknown_hand", seat=self.unknown[0])

    def format(self, first: Seat = Seat.NORTH) -> str:
        hands = self.hands[first:] + self.hands[:first]
        return f"{first!s}:" + " ".join(
            [dotted(h.bits) if h is not None and h.bits else "-" for h in hands]
        )

    def __str__(self) -> str:
        return self.format()
