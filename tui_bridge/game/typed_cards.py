"""Hands and cards as people type them, or copy them from a book."""

import re
from collections.abc import Sequence

from tui_bridge.game.cards import SUITS, Card, Suit
from tui_bridge.game.spelling import with_suit_signs
from tui_bridge.support.errors import AmbiguousError, MalformedError

_MARK = re.compile("([SHDC♠♥♦♣])")
_VOID = re.compile("void|ренонс|нет|[-–—−]+", re.IGNORECASE)
_FILLER = re.compile(r"[\s.,:;/|-]")
_NOT_OF_A_HAND = re.compile(r"[^\dAKQJTXТКДВАХSHDC♠♥♦♣\s.,:;/|-]")
_BETWEEN_SUITS = re.compile(r"[,;/|\n]")
_INITIAL = re.compile("(?<![А-Я])[ПБЧ](?![ИУЕ])")
_INITIALLED_SUIT = re.compile(r"([ПТБЧ]):? ?([^\s,;:ПБЧ]+)(?:[\s,;]+|$)")
_LONE_T = re.compile(r"[^\s♠♥♦♣:][\s,;]+Т(?![^\s:]*[♠♥♦♣])")


def holdings_of(text: str, order: Sequence[Suit] = SUITS, is_whole: bool = False) -> list[str]:
    """The ranks typed for each suit, from spades to clubs.

    Signs, letters or names say which suit is which. Without them dots part the suits as in PBN,
    and spaces or commas in the given order. Unless the hand `is_whole`, the last may be missing.
    """
    signed = _signed(text)
    if _MARK.search(signed):
        return _marked_holdings(signed, text)
    if "." in signed:
        order, parts = SUITS, signed.split(".")
    else:
        parts = _BETWEEN_SUITS.split(signed) if _BETWEEN_SUITS.search(signed) else signed.split()
    if len(parts) > len(SUITS) or (is_whole and len(parts) < len(SUITS)):
        raise MalformedError("game.bad_typed_hand", text=text)
    held = dict(zip(order, parts, strict=False))
    return [_FILLER.sub("", held.get(suit, "")) for suit in SUITS]


def is_one_hand(text: str) -> bool:
    """Whether it is meant as a single hand, right or wrong, and not as a deal or a file's name."""
    if "." in text and set(text) & set("/:") and not set(text) & set("♠♥♦♣"):
        return False
    signed = with_suit_signs(_VOID.sub("-", text))
    marks = [Suit.parse(mark) for mark in _MARK.findall(signed)]
    if marks:
        return len(set(marks)) == len(marks) > 1 and not _NOT_OF_A_HAND.search(signed)
    words = len(signed.split())
    return signed.count(".") == len(SUITS) - 1 or (
        words >= len(SUITS) and "." not in signed and not _NOT_OF_A_HAND.search(signed)
    )


def read_cards(text: str) -> tuple[Card, ...]:
    """`SA h10, D2` or `Т♠ 7ч`, parted or run together, in the order typed."""
    cards: list[Card] = []
    for word in re.findall(r"[^\s,;]+", text):
        signed = with_suit_signs(word)
        names = re.findall(r"[SHDC♠♥♦♣](?:10|\w)|(?:10|\w)[SHDC♠♥♦♣]", signed)
        cards += map(Card.parse, names if "".join(names) == signed else [word])
    return tuple(cards)


def _signed(text: str) -> str:
    """Among the initials п, б and ч, a т is clubs only where no rank could stand."""
    capitals = _VOID.sub("-", text.strip(" \t\r\n,;")).upper()
    if not _INITIAL.search(capitals):
        return with_suit_signs(capitals)
    suits = _INITIALLED_SUIT.findall(capitals)
    if not _INITIALLED_SUIT.sub("", capitals) and len(dict(suits)) == len(suits):
        capitals = " ".join(f"{name.replace('Т', '♣')}{ranks}" for name, ranks in suits)
    signed = with_suit_signs(capitals.replace("Т:", "♣"))
    if "♣" not in signed and _LONE_T.search(signed):
        raise AmbiguousError("game.ace_or_clubs", text=text)
    return signed


def _marked_holdings(signed: str, text: str) -> list[str]:
    """The marks stand all before their ranks, or all after them."""
    pieces = _MARK.split(signed)
    marks, ranks = pieces[1::2], [_FILLER.sub("", piece) for piece in pieces[::2]]
    are_after = bool(pieces[0].strip())
    if are_after and ranks[-1]:
        raise AmbiguousError("game.bad_typed_hand", text=text)
    holdings = [""] * len(SUITS)
    for mark, holding in zip(marks, ranks[:-1] if are_after else ranks[1:], strict=True):
        holdings[Suit.parse(mark)] += holding
    return holdings
