"""Spellings that several formats share."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from tui_bridge.game import (
    BRIDGE,
    PREFERANS,
    SEATS,
    SUITS,
    Card,
    Contract,
    Deal,
    Hand,
    Seat,
    Strain,
    Suit,
)
from tui_bridge.game.cards import RANK_LETTERS
from tui_bridge.game.small_cards import SMALL, Sketch, with_small_cards
from tui_bridge.game.spelling import EMOJI_STYLE, plain_bid
from tui_bridge.support.errors import MalformedError

SUIT_SIGNS = "SHDC♠♥♦♣♤♡♢♧"
RANK = "(?:10|[2-9TJQKAТКДВА])"
_HOLDING = re.compile(f"([{SUIT_SIGNS}])([^{SUIT_SIGNS}]*)")
_DOUBLES = re.compile(r"(?<=[1-7])(NT?|[SHDC])(?:(\*\*|R|RDBL|REDBL)|\*|D|DBL)$")
_NUMBER = re.compile(r"[0-9]{1,9}")
_PLAINLY_PREFERANS = 7


def first_number(text: str) -> int | None:
    match = _NUMBER.search(text)
    return int(match[0]) if match else None


@lru_cache(maxsize=1024)
def parse_card(text: str) -> Card:
    """Suit first as in `SA`, or rank first as in `AS`."""
    return Card.parse(text)


def parse_hand(text: str) -> Hand | None:
    """`AK5.Q72.T94.8632` or `SAK5HQ72DT94C8632`. None for a hand that is not given."""
    holdings = _written_holdings(text)
    return (Hand.parse(".".join(holdings)) or None) if holdings else None


def parse_hands(texts: Mapping[Seat, str]) -> Deal:
    """Bridge hands as for `parse_hand`, with `x` for small cards."""
    written = {seat: _written_holdings(texts.get(seat, "")) for seat in SEATS}
    sketches = {seat: Sketch.parse(holdings) for seat, holdings in written.items() if holdings}
    hands = with_small_cards(sketches, BRIDGE.pack)
    return Deal.of({seat: hand for seat, hand in hands.items() if hand})


def _written_holdings(text: str) -> list[str]:
    if text.count(".") == len(SUITS) - 1 and text[0].upper() not in SUIT_SIGNS:
        return text.split(".")
    letters = "".join(text.replace(".", "").replace(EMOJI_STYLE, "").split()).upper()
    if letters in ("", "-", "?"):
        return []
    if letters[0] not in SUIT_SIGNS:
        raise MalformedError("game.bad_hand", text=text)
    holdings = ["", "", "", ""]
    for sign, ranks in _HOLDING.findall(letters):
        holdings[Suit.parse(sign)] += ranks
    return holdings


def lettered_hand(hand: Hand) -> str:
    return "".join(f"{suit}{hand.ranks(suit)}" for suit in SUITS) if hand else ""


def parse_deal(text: str) -> Deal:
    """PBN notation. The last hand may be left off."""
    first, colon, rest = text.partition(":")
    fields = rest.replace(",", " ").split()
    if not colon or len(fields) not in (3, 4):
        raise MalformedError("game.bad_deal", text=text)
    north = -Seat.parse(first) % 4
    fields += ["-"] * (4 - len(fields))
    fields = fields[north:] + fields[:north]
    try:
        return Deal(tuple(map(_dotted_hand, fields)))
    except (KeyError, ValueError):
        return (
            _sketched_deal(fields) if SMALL.search(rest) else Deal(tuple(map(parse_hand, fields)))
        )


def _sketched_deal(fields: list[str]) -> Deal:
    """Hands from North on, with `x` for small cards. In preferans those start at the seven."""
    sketches = {
        seat: Sketch.parse(text.split("."))
        for seat, text in zip(SEATS, fields, strict=True)
        if text.strip("-?.")
    }
    is_preferans = len(sketches) == PREFERANS.players and all(
        _PLAINLY_PREFERANS <= len(named) + len(small) <= PREFERANS.hand_size
        and not named - PREFERANS.pack
        for named, small in sketches.values()
    )
    return Deal.of(with_small_cards(sketches, (PREFERANS if is_preferans else BRIDGE).pack))


def _dotted_hand(text: str) -> Hand | None:
    """A short cut for the form that files of a million boards are in. It fails on any other."""
    known = _holdings()
    spades, hearts, diamonds, clubs = text.split(".")
    bits = known[spades] | known[hearts] << 16 | known[diamonds] << 32 | known[clubs] << 48
    return Hand(bits) if bits else None


@cache
def _holdings() -> dict[str, int]:
    """Every holding, written from the top, with its bits."""
    holdings = {"": 0}
    for rank, letter in RANK_LETTERS.items():
        holdings |= {letter + lower: bits | 1 << rank for lower, bits in holdings.items()}
    return holdings


def as_preferans_if_plain(deal: Deal) -> Deal:
    """Three long hands with nothing below a seven are no bridge ending."""
    if [hand is None for hand in deal.hands].count(True) != 1 or deal.cards - PREFERANS.pack:
        return deal
    is_long = _PLAINLY_PREFERANS <= deal.size <= PREFERANS.hand_size
    return Deal(deal.hands, SEATS[deal.hands.index(None)]) if is_long else deal


@lru_cache(maxsize=1024)
def parse_contract(text: str) -> tuple[Contract | None, Strain | None]:
    """A contract and its strain, or a strain alone as in `NT` or `?H`, or neither as in `3?`."""
    name = plain_bid(text)
    if not name.strip("?-") or re.fullmatch(r"\d+\?", name):
        return None, None
    if re.fullmatch(f"[?0]?(NT?|[{SUIT_SIGNS}])", name):
        return None, Strain.parse(name.lstrip("?0"))
    if name in ("ALLPASS", "PASSED", "PASSEDOUT", "PASSOUT"):
        name = "PASS"
    try:
        contract = Contract.parse(_DOUBLES.sub(lambda m: m[1] + ("XX" if m[2] else "X"), name))
    except MalformedError:
        raise MalformedError("game.bad_contract", text=text) from None
    return contract, contract.strain


class SuitCodes:
    """Suit symbols spelled as a sign and a letter in running text, such as `!S` or `\\S`."""

    # Letters that go on as a word, as in an address or a path, are not a holding.
    _NO_WORD = r"(?![akqjtx]*(?:[b-il-pru-wyz]|s[a-z]))"

    def __init__(self, signs: str, letters: str) -> None:
        self._sign = signs[0]
        self._code = re.compile(f"[{re.escape(signs)}]([{letters}]){self._NO_WORD}")
        self._symbol = re.compile(f"([♠♥♦♣]){self._NO_WORD}")

    def to_symbols(self, text: str) -> str:
        return self._code.sub(lambda match: Suit.parse(match[1]).symbol, text)

    def to_codes(self, text: str) -> str:
        return self._symbol.sub(lambda match: f"{self._sign}{Suit.parse(match[1])}", text)
