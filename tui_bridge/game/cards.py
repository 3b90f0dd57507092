"""Suits, cards and hands."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache

from tui_bridge.game.spelling import RUSSIAN_RANKS, with_suit_signs
from tui_bridge.support.errors import AmbiguousError, IllegalError, MalformedError

TWO, SEVEN, TEN, JACK, QUEEN, KING, ACE = 2, 7, 10, 11, 12, 13, 14
RANK_LETTERS = dict(zip(range(TWO, ACE + 1), "23456789TJQKA", strict=True))
_RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()} | {"10": TEN}
_RANKS |= {russian: _RANKS[latin] for russian, latin in RUSSIAN_RANKS.items()}
_SUIT_BITS = 0x7FFC
_LANES = tuple(_SUIT_BITS << 16 * suit for suit in range(4))


class Suit(IntEnum):
    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3

    @classmethod
    def parse(cls, text: str) -> "Suit":
        """A letter, a symbol or a Russian name."""
        name = text.strip().upper()
        try:
            return _SUITS.get(name) or _SUITS[with_suit_signs(name)]
        except KeyError:
            raise MalformedError("game.bad_suit", text=text) from None

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self]

    def __str__(self) -> str:
        return "SHDC"[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        """Always true, so that `suit or default` is safe for spades."""
        return True


SUITS = tuple(Suit)
_SUITS = {names[suit]: suit for names in ("SHDC", "♠♥♦♣", "♤♡♢♧") for suit in SUITS}


def parse_rank(text: str) -> int:
    try:
        return _RANKS[text.upper()]
    except KeyError:
        raise MalformedError("game.bad_rank", text=text) from None


class Card(int):
    """A card is its bit in a hand: 16 * suit + rank, with ranks from 2 to 14."""

    __slots__ = ()

    @staticmethod
    def of(suit: Suit, rank: int) -> "Card":
        return _CARDS[16 * suit + rank]

    @staticmethod
    def parse(text: str) -> "Card":
        """`SA`, `h10`, `♦7`, `Т♠` or `7ч`."""
        name = text.strip().upper() if text.isascii() else with_suit_signs(text.strip())
        for suit, rank in ((name[:1], name[1:]), (name[-1:], name[:-1])):
            if suit in _SUITS and rank.strip() in _RANKS:
                return Card.of(_SUITS[suit], _RANKS[rank.strip()])
        if "Т" in name and name.replace("Т", "", 1) in _RANKS:
            raise AmbiguousError("game.ace_or_clubs", text=text)
        raise MalformedError("game.bad_card", text=text)

    @property
    def suit(self) -> Suit:
        return SUITS[self >> 4]

    @property
    def rank(self) -> int:
        return self & 15

    @property
    def rank_letter(self) -> str:
        return RANK_LETTERS[self & 15]

    def __str__(self) -> str:
        return CARD_NAMES[self]

    __repr__ = __str__

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


_CARDS = {16 * s + rank: Card(16 * s + rank) for s in range(4) for rank in RANK_LETTERS}
CARD_NAMES = {card: f"{card.suit}{card.rank_letter}" for card in _CARDS.values()}


@dataclass(frozen=True, slots=True, repr=False)
class Hand:
    """A set of cards as one word. It iterates from spades to clubs, each suit from the top."""

    bits: int = 0

    @staticmethod
    def of(cards: Iterable[Card]) -> "Hand":
        bits = 0
        for card in cards:
            bits |= 1 << card
        return Hand(bits)

    @staticmethod
    def parse(text: str) -> "Hand":
        """`AKQ.JT9..5432`: ranks in any order or case, `10` for `T`, `-` for a void."""
        holdings = text.split(".")
        if len(holdings) != len(SUITS):
            raise MalformedError("game.bad_hand", text=text)
        return Hand(sum(map(_parse_holding, SUITS, holdings)))

    def suit(self, suit: Suit) -> "Hand":
        return Hand(self.bits & _LANES[suit])

    def ranks(self, suit: Suit) -> str:
        """The holding in a suit, such as `AQT2`."""
        return _format_holding(self.bits >> 16 * suit & _SUIT_BITS)

    @property
    def lengths(self) -> tuple[int, ...]:
        return tuple(len(self.suit(suit)) for suit in SUITS)

    @property
    def hcp(self) -> int:
        return sum(card.rank - TEN for card in self if card.rank > TEN)

    def with_card(self, card: Card) -> "Hand":
        return Hand(self.bits | 1 << card)

    def without(self, card: Card) -> "Hand":
        return Hand(self.bits & ~(1 << card))

    def __iter__(self) -> Iterator[Card]:
        spades, hearts, diamonds, clubs = map(_cards_of, map(self.bits.__and__, _LANES))
        return iter(spades + hearts + diamonds + clubs)

    def __len__(self) -> int:
        return self.bits.bit_count()

    def __contains__(self, card: Card) -> bool:
        return bool(self.bits >> card & 1)

    def __or__(self, other: "Hand") -> "Hand":
        return Hand(self.bits | other.bits)

    def __and__(self, other: "Hand") -> "Hand":
        return Hand(self.bits & other.bits)

    def __sub__(self, other: "Hand") -> "Hand":
        return Hand(self.bits & ~other.bits)

    def __str__(self) -> str:
        return dotted(self.bits)

    def __repr__(self) -> str:
        return f"Hand.parse('{self}')"


def dotted(bits: int) -> str:
    """The hand of these bits as `AKQ.JT9..5432`."""
    return (
        f"{_format_holding(bits & _SUIT_BITS)}.{_format_holding(bits >> 16 & _SUIT_BITS)}."
        f"{_format_holding(bits >> 32 & _SUIT_BITS)}.{_format_holding(bits >> 48 & _SUIT_BITS)}"
    )


@lru_cache(maxsize=1 << 16)
def _parse_holding(suit: Suit, text: str) -> int:
    bits = 0
    letters = "".join(text.split()).replace("10", "T")
    for letter in "" if letters in ("-", "–", "—") else letters:
        card = Card.of(suit, parse_rank(letter))
        if bits >> card & 1:
            raise IllegalError("game.card_twice", card=card)
        bits |= 1 << card
    return bits


@cache
def _cards_of(holding: int) -> tuple[Card, ...]:
    """Of one suit, from the top."""
    top = holding.bit_length() - 1
    return (_CARDS[top], *_cards_of(holding ^ 1 << top)) if holding else ()


@cache
def _format_holding(holding: int) -> str:
    top = holding.bit_length() - 1
    return RANK_LETTERS[top] + _format_holding(holding ^ 1 << top) if holding else ""
