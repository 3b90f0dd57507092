"""Hands and cards as people type them, or copy them from a book."""

import re
from collections.abc import Sequence

from tui_bridge.game.cards import SUITS, Card, Suit
from tui_bridge.game.spelling import with_suit_signs
from tui_bridge.support.errors import AmbiguousError, MalformedError

_MARK = re.compile("([SHDC♠♥♦♣])")
_VOID = re.compile("void|ренонс|нет|[-–—−]+", re.IGNORECASE)
_FILLER = re.compile(r"[\s.,:;/|-]")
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


def read_cards(text: str) -> tuple[Card, ...]:
    """`SA h10, D2` or `Т♠ 7ч`, parted or run together, in the order typed."""
    cards: list[Card] = []
    for word in re.findall(r"[^\s,;]+", text):
        signed = with_suit_signs(word)
        names = re.findall(r"[SHDC♠♥♦♣](?:10|\w)|(?:10|\w)[SHDC♠♥♦♣]", signed)
        cards += map(Card.parse, names if "".join(names) == signed else [word])
    return tuple(cards)


def _signed(text: str) -> str:
    """Among the initials п, б and ч, a т is clubs only where nothing but a suit's name can stand."""
    capitals = _VOID.sub("-", text.strip()).upper()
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
