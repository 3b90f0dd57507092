"""Recipes: a hand described suit by suit, in codes such as `AKXXXB.VOID..(5-13)X`."""

import re
from dataclasses import dataclass
from itertools import chain, product
from math import prod
from typing import NamedTuple

from tui_bridge.dealing.language.terms import Term, swapped
from tui_bridge.game import SUITS, Hand, Suit
from tui_bridge.support.errors import LimitError, MalformedError

CLASSES = {
    "G": "AKQ",
    "F": "AKQJ",
    "H": "AKQJT",
    "S": "98765432",
    "Z": "T98765432",
    "X": "AKQJT98765432",
}
MOST_ALTERNATIVES = 256

CODE = r"VOID|\(\d{1,2}(?:-\d{1,2}|\+)?\)[GFHSZX]|10|[AKQJT2-9GFHSZXB]"
_BRACKETS = rf"\[(?:{CODE})*\]"
_EXPRESSION = re.compile(rf"(?:{CODE}|{_BRACKETS}|\{{(?:{CODE}|{_BRACKETS})*\}})*")
_RANGE = re.compile(r"\((\d+)(?:-(\d+)|(\+))?\)(.)")


class Claim(NamedTuple):
    """From `low` to `high` cards of a class. A range also forbids the class's other cards."""

    kind: str
    low: int = 1
    high: int = 1
    is_range: bool = False


class Expression(NamedTuple):
    """What one suit must hold, with no alternatives left."""

    cards: str
    claims: tuple[Claim, ...]
    is_void: bool

    @staticmethod
    def parse(text: str) -> "Expression":
        codes = re.findall(CODE, text)
        cards = "".join(code for code in codes if len(code) == 1 and code in CLASSES["X"])
        claims = (_claim(code) for code in codes if code[-1] in CLASSES or code == "B")
        return Expression(cards, tuple(claims), "VOID" in codes)


def _claim(code: str) -> Claim:
    if code == "B":
        return Claim("X", 0, 0, is_range=True)
    if not (match := _RANGE.fullmatch(code)):
        return Claim(code)
    low = int(match[1])
    high = max(low, len(CLASSES["X"])) if match[3] else int(match[2] or low)
    if low > high:
        raise MalformedError("dealing.backward_range", text=code)
    return Claim(match[4], low, high, is_range=True)


@dataclass(frozen=True)
class Recipe(Term):
    suits: tuple[str, ...]

    @staticmethod
    def parse(text: str) -> "Recipe":
        spelled = text.upper().split(".")
        suits = tuple("B" if suit == "-" else suit for suit in spelled)
        if len(suits) != len(SUITS) or not all(map(_EXPRESSION.fullmatch, suits)):
            raise MalformedError("dealing.bad_recipe", text=text)
        recipe = Recipe(tuple(re.sub(CODE, _ten_as_t, suit) for suit in suits))
        for suit in recipe.suits:
            Expression.parse(suit)
        if sum(prod(map(len, menu)) for menu in recipe.menus()) > MOST_ALTERNATIVES:
            raise LimitError("dealing.many_alternatives", most=MOST_ALTERNATIVES)
        return recipe

    @staticmethod
    def of_hand(hand: Hand) -> "Recipe":
        """These very cards, and any others that the hand has room for."""
        return Recipe(tuple(hand.ranks(suit) for suit in SUITS))

    @staticmethod
    def of_honours(hand: Hand, *, lengths: bool = False) -> "Recipe":
        """These honours and no others, with any spot cards or with as many in each suit."""
        suits = []
        for suit in SUITS:
            honours = hand.ranks(suit).rstrip(CLASSES["S"])
            spots = len(hand.suit(suit)) - len(honours)
            suits.append(honours + ("S" * spots + "B" if lengths else "(0-0)H"))
        return Recipe(tuple(suits))

    def menus(self) -> list[tuple[list[str], ...]]:
        """For each choice of braces, the expressions that each suit may then choose among."""
        split = [_split(suit, r"\{(.*?)\}") for suit in self.suits]
        plain = tuple(_bracket_choices(always) for always, _ in split)
        menus = []
        for suit, (_, options) in enumerate(split):
            for braced in map(_bracket_choices, options):
                joined = ["".join(pair) for pair in product(plain[suit], braced)]
                menus.append((*plain[:suit], joined, *plain[suit + 1 :]))
        return menus or [plain]

    def alternatives(self) -> list["Recipe"]:
        """Every combination of the brackets and braces."""
        return [Recipe(suits) for suits in chain(*(product(*menu) for menu in self.menus()))]

    def with_suits_swapped(self, first: Suit, second: Suit) -> Term:
        return Recipe(swapped(self.suits, first, second))

    def __str__(self) -> str:
        return ".".join(self.suits)


def _ten_as_t(code: re.Match[str]) -> str:
    return "T" if code[0] == "10" else code[0]


def _split(text: str, enclosed: str) -> tuple[str, list[str]]:
    """What stands outside some brackets, and what stands in each."""
    return re.sub(enclosed, "", text), re.findall(enclosed, text)


def _bracket_choices(text: str) -> list[str]:
    always, options = _split(text, r"\[(.*?)\]")
    return [always + option for option in options or [""]]
