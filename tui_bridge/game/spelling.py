"""How players spell ranks, suits and bids, beyond PBN's letters."""

import re

RUSSIAN_RANKS = {"Т": "A", "К": "K", "Д": "Q", "В": "J", "А": "A"}
"""All Cyrillic: this Т is the ace, and the Latin T the ten."""
_RUSSIAN_SUITS = {
    "♠": "ПИК[АИ]?|П",
    "♣": "ТРЕФ[АЫИ]?|ТР",
    "♦": "БУБ(?:Н[АЫ]|ЕН|ЕЙ|И)?|Б",
    "♥": "ЧЕРВ(?:[АЫИ]|ЕЙ)?|Ч",
}
"""A lone Т is left out, as it is the ace too."""
_BID_WORDS = {
    "NT": "Б/?К|БЕЗКОЗЫР(?:Я|ЕЙ|КА)|SA",
    "MISERE": "МИЗЕР|MISÈRE|MIZERE?",
    "PASS": "ПАС|PASSO$",
    "XX": "РЕКОНТРА|РКТР",
    "X": "КОНТРА|КТР|Х",
    **_RUSSIAN_SUITS,
    "C": "Т",
}
IN_RUSSIAN = "|".join(["Б/?К", "БЕЗ КОЗЫРЯ", *_RUSSIAN_SUITS.values(), "Т"])
"""A pattern for a strain, in capitals."""
EMOJI_STYLE = "\ufe0f"
"""What phones put after a suit symbol."""
_SOLID_SIGNS = str.maketrans("♤♡♢♧", "♠♥♦♣", EMOJI_STYLE)


def with_suit_signs(text: str) -> str:
    """In capitals, with a sign for each Russian name of a suit."""
    return _replaced(text.upper().translate(_SOLID_SIGNS), _RUSSIAN_SUITS)


def plain_bid(text: str) -> str:
    """`6 бк`, `7 треф`, `3SA` or `мизер` as `6NT`, `7♣`, `3NT` and `MISERE`."""
    return _replaced("".join(text.split()).upper().translate(_SOLID_SIGNS), _BID_WORDS)


def _replaced(text: str, spellings: dict[str, str]) -> str:
    names = list(spellings)
    pattern = "|".join(f"({spelling})" for spelling in spellings.values())
    return re.sub(pattern, lambda match: names[(match.lastindex or 0) - 1], text)
