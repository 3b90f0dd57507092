"""Changing a script's text word by word, which keeps its comments and layout."""

from collections.abc import Callable, Mapping
from itertools import pairwise

from lark import Token

from tui_bridge.dealing.language.terms import SUIT_WORDS, swapped
from tui_bridge.dealing.script.grammar import tree_of, words_of
from tui_bridge.game import Seat, Suit
from tui_bridge.support.errors import IllegalError


def on_one_line(text: str) -> str:
    """Without its comments, and with a single space wherever there was a gap."""
    words = words_of(text)
    rest = (" " * (last.end_pos != word.start_pos) + word for last, word in pairwise(words))
    return "".join([*words[:1], *rest])


def reseated(text: str, moves: Mapping[Seat, Seat]) -> str:
    def moved(word: Token) -> str:
        if word.type == "SEAT":
            return moves[Seat.parse(word)].name.lower()
        if word.type != "SIDE":
            return word
        one, other = sorted(moves[Seat.parse(letter)] for letter in word)
        if one.partner is not other:
            raise IllegalError("script.parts_partners", text=str(word))
        return f"{one}{other}" if word.isupper() else f"{one}{other}".lower()

    return _rewritten(text, moved)


def with_suits_swapped(text: str, first: Suit, second: Suit) -> str:
    letters = str.maketrans("SHDC", "".join(swapped(tuple("SHDC"), first, second)))
    # Only its place tells a shape such as 4333 from a number.
    shapes = [pattern.children[-1] for pattern in tree_of(text).find_data("pattern")]
    shape_starts = {word.start_pos for word in shapes if isinstance(word, Token)}

    def changed(word: Token) -> str:
        if word.start_pos in shape_starts:
            return "".join(swapped(tuple(word), first, second))
        if word.type == "SUIT":
            return swapped(SUIT_WORDS, first, second)[Suit.parse(word[0])]
        return word.translate(letters) if word.type in ("CARD", "HOLDING", "CONTRACT") else word

    return _rewritten(text, changed)


def _rewritten(text: str, change: Callable[[Token], str]) -> str:
    pieces, done = list[str](), 0
    for word in words_of(text):
        pieces += [text[done : word.start_pos], change(word)]
        done = word.end_pos or done
    return "".join([*pieces, text[done:]])
