"""Hands as they are typed into the editor: perhaps unfinished, and with `x` for a small card."""

import re
from collections.abc import Mapping

from tui_bridge.formats.notation import latin_ranks
from tui_bridge.game import SUITS, Card, Game, Hand, Seat, Suit
from tui_bridge.game.small_cards import Sketch, with_small_cards
from tui_bridge.support.errors import BridgeError, MalformedError

UNKNOWN = "?"
_SUIT_MARK = re.compile("([SHDC♠♥♦♣])")


def read_hands(
    texts: Mapping[Seat, str], game: Game, taken: Hand | None = None
) -> dict[Seat, Hand | None]:
    """Each `x` becomes the lowest card of its suit that is neither named nor `taken`."""
    known = {seat: text for seat, text in texts.items() if text.strip() != UNKNOWN}
    typed = {seat: _read_hand(seat, text) for seat, text in known.items()}
    hands = with_small_cards(typed, game.pack - (taken or Hand()))
    return {seat: hands.get(seat) for seat in texts}


def hand_text(hand: Hand | None) -> str:
    return UNKNOWN if hand is None else str(hand) if hand else ""


def read_cards(text: str) -> tuple[Card, ...]:
    """`SA h10, D2`, or run together."""
    names = _SUIT_MARK.sub(r" \1", latin_ranks(text).upper()).replace(",", " ").split()
    return tuple(map(Card.parse, names))


def _read_hand(seat: Seat, text: str) -> Sketch:
    try:
        return Sketch.parse(_holdings(latin_ranks(text).upper()))
    except BridgeError as error:
        raise MalformedError("editor.in_hand", seat=seat, cause=error.message) from error


def _holdings(text: str) -> list[str]:
    """Suits are marked by their letters, or parted by dots or else spaces. The rest are void."""
    before, *marked = _SUIT_MARK.split(text)
    if marked and not before.strip():
        holdings = [""] * len(SUITS)
        for mark, ranks in zip(marked[::2], marked[1::2], strict=True):
            holdings[Suit.parse(mark)] += ranks.strip(" .,:")
        return holdings
    holdings = text.split(".") if "." in text else text.split()
    if len(holdings) > len(SUITS):
        raise MalformedError("game.bad_hand", text=text)
    return holdings + [""] * (len(SUITS) - len(holdings))
