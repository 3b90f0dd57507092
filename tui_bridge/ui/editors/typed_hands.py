"""Hands as they are typed into the editor: perhaps unfinished, and with `x` for a small card."""

from collections.abc import Mapping

from tui_bridge.game import Game, Hand, Seat
from tui_bridge.game.notation import Notation
from tui_bridge.game.small_cards import Sketch, with_small_cards
from tui_bridge.game.typed_cards import holdings_of
from tui_bridge.support.errors import BridgeError, MalformedError

UNKNOWN = "?"


def read_hands(
    texts: Mapping[Seat, str], game: Game, notation: Notation, taken: Hand | None = None
) -> dict[Seat, Hand | None]:
    """Each `x` becomes the lowest card of its suit that is neither named nor `taken`."""
    known = {seat: text for seat, text in texts.items() if text.strip() != UNKNOWN}
    typed = {seat: _read_hand(seat, text, notation) for seat, text in known.items()}
    hands = with_small_cards(typed, game.pack - (taken or Hand()))
    return {seat: hands.get(seat) for seat in texts}


def hand_text(hand: Hand | None, notation: Notation) -> str:
    return UNKNOWN if hand is None else notation.hand_to_edit(hand)


def _read_hand(seat: Seat, text: str, notation: Notation) -> Sketch:
    try:
        return Sketch.parse(holdings_of(text, notation.suits))
    except BridgeError as error:
        raise MalformedError("editor.in_hand", seat=seat, cause=error.message) from error
