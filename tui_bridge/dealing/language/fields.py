"""One holder's conditions as the fields of a form, and back."""

from tui_bridge.dealing.conditions import Holder
from tui_bridge.dealing.language.parser import parse_hand, parse_partnership, parse_span
from tui_bridge.dealing.language.recipe import Recipe
from tui_bridge.dealing.language.terms import (
    ANY_HAND,
    MEASURES,
    SUIT_WORDS,
    Length,
    Shapes,
    Strength,
    Term,
    all_of,
)
from tui_bridge.game import Game
from tui_bridge.support.errors import MalformedError

_SEAT_FIELDS = ("hcp", "shape", *SUIT_WORDS, "controls", "losers", "recipe")
_PARTNERSHIP_FIELDS = ("hcp", "fit")


def fields_of(holder: Holder) -> tuple[str, ...]:
    return _PARTNERSHIP_FIELDS if holder.is_partnership else _SEAT_FIELDS


def field_text(term: Term, holder: Holder, field: str) -> str:
    """What a field shows of a term. What no field can show, such as an `or`, stays in the text."""
    parts = [term.parts[place] for place in _places(term, holder, field)]
    if field != "fit" and parts and isinstance(parts[0], Strength | Length):
        return str(parts[0].span)
    return str(all_of(parts))


def with_field(term: Term, holder: Holder, field: str, text: str, game: Game) -> Term:
    """A term with one field typed anew, and all else as it was."""
    places = _places(term, holder, field)
    parts = [part for place, part in enumerate(term.parts) if place not in places]
    parts.insert(places[0] if places else len(parts), _parse_field(holder, field, text, game))
    return all_of(parts)


def _field_for(part: Term, holder: Holder) -> str | None:
    match part:
        case Strength(measure):
            return measure
        case Length(where):
            return "fit" if holder.is_partnership else where
        case Shapes():
            return "shape"
        case Recipe():
            return "recipe"
    return None


def _places(term: Term, holder: Holder, field: str) -> list[int]:
    places = [n for n, part in enumerate(term.parts) if _field_for(part, holder) == field]
    return places if field == "fit" else places[:1]


def _parse_field(holder: Holder, field: str, text: str, game: Game) -> Term:
    if not text.strip():
        return ANY_HAND
    if field in MEASURES:
        return Strength(field, parse_span(text))
    if field in SUIT_WORDS:
        return Length(field, parse_span(text))
    if field == "recipe":
        return Recipe.parse("".join(text.split()))
    term = parse_partnership(text, game) if holder.is_partnership else parse_hand(text, game)
    if field == "fit" and isinstance(term, Strength) and term.measure == "hcp":
        # A bare `8+` is a fit in any suit.
        return Length("any", term.span)
    if any(_field_for(part, holder) != field for part in term.parts):
        raise MalformedError(f"dealing.bad_{field}", text=text)
    return term
