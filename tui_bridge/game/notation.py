"""Cards and hands as the user reads and types them. Files and JSON keep to PBN's letters."""

from collections.abc import Iterable
from dataclasses import dataclass

from tui_bridge.game.cards import RANK_LETTERS, SUITS, TWO, Card, Hand, Suit
from tui_bridge.game.contract import Strain
from tui_bridge.game.rules import PREFERANS, Game
from tui_bridge.game.seats import Seat
from tui_bridge.game.small_cards import Sketch, with_small_cards
from tui_bridge.game.typed_cards import holdings_of
from tui_bridge.support.errors import IllegalError, Translator

VOID = "—"
_LETTERS = tuple(RANK_LETTERS.values())


@dataclass(frozen=True)
class Notation:
    suits: tuple[Suit, ...] = SUITS
    """In the order that the user reads them."""
    rank_names: tuple[str, ...] = _LETTERS
    """From the two up. A name may be wider than one letter."""

    @staticmethod
    def of(say: Translator) -> "Notation":
        """A `Language` knows both. Any other translator gets PBN's."""
        order = getattr(say, "suit_order", "SHDC")
        return Notation(tuple(map(Suit.parse, order)), getattr(say, "ranks", _LETTERS))

    @property
    def card_width(self) -> int:
        """The columns that the widest card takes."""
        return 1 + max(map(len, self.rank_names))

    def strains(self, game: Game) -> tuple[Strain, ...]:
        return (*map(Strain, self.suits), *(s for s in game.strains if not s.trump))

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        return sorted(cards, key=lambda card: (self.suits.index(card.suit), -card.rank))

    def rank(self, card: Card) -> str:
        return self.rank_names[card.rank - TWO]

    def ranks(self, cards: Iterable[Card]) -> str:
        return "".join(map(self.rank, cards))

    def card(self, card: Card) -> str:
        return card.suit.symbol + self.rank(card)

    def cards(self, cards: Iterable[Card]) -> str:
        """`♠Т ♥10`, in the order given."""
        return " ".join(map(self.card, cards))

    def hand(self, hand: Hand, with_voids: bool = True) -> str:
        """`♠ТКД ♣В109 ♦— ♥Т987`, which `read_hand` reads back."""
        holdings = ((suit, self.ranks(hand.suit(suit))) for suit in self.suits)
        return " ".join(s.symbol + (ranks or VOID) for s, ranks in holdings if ranks or with_voids)

    def hand_to_edit(self, hand: Hand) -> str:
        """For a field: with dots, which are easier to type, if the notation is PBN's."""
        return "" if not hand else str(hand) if self == PBN else self.hand(hand)

    def cards_to_edit(self, cards: Iterable[Card]) -> str:
        return " ".join(map(str, cards)) if self == PBN else self.cards(cards)

    def read_hand(self, text: str, size: int | None = None, game: Game = PREFERANS) -> Hand:
        """One whole hand, typed as `holdings_of` allows, with `x` for a small card."""
        sketch = Sketch.parse(holdings_of(text, self.suits, is_whole=True))
        (hand,) = with_small_cards({Seat.SOUTH: sketch}, game.pack).values()
        if strangers := hand - game.pack:
            raise IllegalError("game.not_in_pack", cards=list(strangers))
        if size is not None and len(hand) != size:
            raise IllegalError("game.wrong_hand_size", wanted=size, size=len(hand))
        return hand


PBN = Notation()
