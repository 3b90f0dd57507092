"""What may be asked of a hand or a partnership. A term prints as the text that spells it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from operator import eq, ge, gt, le, lt
from typing import NamedTuple, TypeVar

from tui_bridge.game import SUITS, Suit

Item = TypeVar("Item")

MEASURES = ("hcp", "controls", "losers", "aces", "kings", "playing-tricks")
SUIT_WORDS = ("spades", "hearts", "diamonds", "clubs")
SUIT_SETS = {word: (suit,) for word, suit in zip(SUIT_WORDS, SUITS, strict=True)} | {
    "major": SUITS[:2],
    "minor": SUITS[2:],
    "any": SUITS,
}
SIGNS = {">": gt, ">=": ge, "=": eq, "<=": le, "<": lt}
SHAPE_WORDS = ("balanced", "semi-balanced", "unbalanced")


class Span(NamedTuple):
    """A range with both ends in it. `high` is None in `20+`."""

    low: int
    high: int | None

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}-{self.high}"


class Term(ABC):
    """A condition on one hand, or on a partnership's two together."""

    @abstractmethod
    def __str__(self) -> str: ...

    @property
    def parts(self) -> tuple["Term", ...]:
        """The terms that must all hold."""
        return (self,)

    def with_suits_swapped(self, first: Suit, second: Suit) -> "Term":
        return self

    def __bool__(self) -> bool:
        return bool(self.parts)


@dataclass(frozen=True)
class Strength(Term):
    measure: str
    span: Span

    def __str__(self) -> str:
        return str(self.span) if self.measure == "hcp" else f"{self.span} {self.measure}"


@dataclass(frozen=True)
class Length(Term):
    """The length of a suit, or of at least one of several."""

    where: str
    span: Span

    def __str__(self) -> str:
        return f"{self.span} {self.where}"

    def with_suits_swapped(self, first: Suit, second: Suit) -> Term:
        return _in_other_suits(self, first, second)


@dataclass(frozen=True)
class Holding(Term):
    """What a suit's cards are like, or those of at least one of several suits."""

    where: str
    feature: str
    """`stopper` or `good`; or, with a span, `quality` or `keycards`."""
    span: Span | None = None

    def __str__(self) -> str:
        return f"{self.span or ''} {self.feature} {self.where}".strip()

    def with_suits_swapped(self, first: Suit, second: Suit) -> Term:
        return _in_other_suits(self, first, second)


def _in_other_suits(term: Length | Holding, first: Suit, second: Suit) -> Term:
    suits = sorted(swapped(SUITS, first, second)[suit] for suit in SUIT_SETS[term.where])
    for word, named in SUIT_SETS.items():
        if list(named) == suits:
            return replace(term, where=word)
    return AnyOf(tuple(replace(term, where=SUIT_WORDS[suit]) for suit in suits))


@dataclass(frozen=True)
class Longer(Term):
    """One suit's length against another's."""

    suit: Suit
    sign: str
    other: Suit

    def __str__(self) -> str:
        return f"{SUIT_WORDS[self.suit]}{self.sign}{SUIT_WORDS[self.other]}"

    def with_suits_swapped(self, first: Suit, second: Suit) -> Term:
        suits = swapped(SUITS, first, second)
        return Longer(suits[self.suit], self.sign, suits[self.other])


@dataclass(frozen=True)
class RuleOf(Term):
    """Points and the lengths of the two longest suits come to at least `total`."""

    total: int

    def __str__(self) -> str:
        return f"rule of {self.total}"


class Pattern(NamedTuple):
    """Four lengths, None where free; in suit order or in any."""

    lengths: tuple[int | None, ...]
    in_order: bool

    def __str__(self) -> str:
        words = ["x" if length is None else str(length) for length in self.lengths]
        has_long_suit = any(len(word) > 1 for word in words)
        return ("=" if self.in_order else "-" if has_long_suit else "").join(words)


@dataclass(frozen=True)
class Shapes(Term):
    """Any of some patterns and named shapes."""

    shapes: tuple[str | Pattern, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.shapes))

    def with_suits_swapped(self, first: Suit, second: Suit) -> Term:
        return Shapes(
            tuple(
                Pattern(swapped(shape.lengths, first, second), in_order=True)
                if isinstance(shape, Pattern) and shape.in_order
                else shape
                for shape in self.shapes
            )
        )


@dataclass(frozen=True)
class Not(Term):
    term: Term

    def __str__(self) -> str:
        return f"not ({self.term or 'any'})"

    def with_suits_swapped(self, first: Suit, second: Suit) -> Term:
        return Not(self.term.with_suits_swapped(first, second))


@dataclass(frozen=True)
class AnyOf(Term):
    terms: tuple[Term, ...]

    def __str__(self) -> str:
        return " or ".join(str(term) or "any" for term in self.terms)

    def with_suits_swapped(self, first: Suit, second: Suit) -> Term:
        return AnyOf(tuple(term.with_suits_swapped(first, second) for term in self.terms))


@dataclass(frozen=True)
class AllOf(Term):
    terms: tuple[Term, ...] = ()

    @property
    def parts(self) -> tuple[Term, ...]:
        return self.terms

    def __str__(self) -> str:
        # Shapes side by side would mean any of them, so all but the first are set apart.
        later_shapes = [n for n, term in enumerate(self.terms) if isinstance(term, Shapes)][1:]
        return " ".join(
            f"({term})" if isinstance(term, AnyOf) or n in later_shapes else str(term)
            for n, term in enumerate(self.terms)
        )

    def with_suits_swapped(self, first: Suit, second: Suit) -> Term:
        return all_of(term.with_suits_swapped(first, second) for term in self.terms)


ANY_HAND: Term = AllOf()


def all_of(terms: Iterable[Term]) -> Term:
    parts = tuple(part for term in terms for part in term.parts)
    return parts[0] if len(parts) == 1 else AllOf(parts)


def swapped(items: tuple[Item, ...], first: int, second: int) -> tuple[Item, ...]:
    places = {first: second, second: first}
    return tuple(items[places.get(place, place)] for place in range(len(items)))
