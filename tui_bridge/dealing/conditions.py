"""The conditions of a whole table."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import TYPE_CHECKING

from tui_bridge.dealing.language.parser import parse_hand, parse_partnership
from tui_bridge.dealing.language.recipe import Recipe
from tui_bridge.dealing.language.terms import ANY_HAND, Term, swapped
from tui_bridge.dealing.script.script import Script
from tui_bridge.game import BRIDGE, PREFERANS, SEATS, Deal, Game, Seat, Suit
from tui_bridge.support.errors import (
    AmbiguousError,
    IllegalError,
    LimitError,
    MalformedError,
    Message,
)
from tui_bridge.support.stop import Stop

if TYPE_CHECKING:
    from tui_bridge.dealing.sampling.holdings import Mask, Numbers

DealTest = Callable[["Numbers", Stop], "Mask"]
"""Which to keep of some deals, each a row of four `Hand.bits`. It runs on worker threads."""

MOST_SHARE = 1000
_LONGEST_LINE = 8000
_SCRIPT_LABEL = re.compile(r"(?:^|[;\n])[ \t]*script *:", re.IGNORECASE)


class Holder(IntEnum):
    """Whoever conditions are put on: a seat or a partnership."""

    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3
    NORTH_SOUTH = 4
    EAST_WEST = 5

    @property
    def is_partnership(self) -> bool:
        return self >= Holder.NORTH_SOUTH

    @property
    def seats(self) -> tuple[Seat, ...]:
        seat = SEATS[self % 4]
        return (seat, seat.partner) if self.is_partnership else (seat,)

    @property
    def key(self) -> str:
        return self.name.lower()

    @property
    def letters(self) -> str:
        return "".join(map(str, self.seats))

    @property
    def title(self) -> Message:
        """The holder's name, for a value of another message."""
        return Message(f"dealing.holder.{self.key}")


HOLDERS = tuple(Holder)
_HOLDER_NAMES = {
    name: holder for holder in HOLDERS for name in (holder.letters, holder.name.replace("_", ""))
}


@dataclass(frozen=True)
class Conditions:
    """A term for each `Holder`. An absent seat makes the game preferans."""

    terms: tuple[Term, ...] = (ANY_HAND,) * len(HOLDERS)
    absent: Seat | None = None
    name: str = ""
    tests: tuple[DealTest, ...] = ()
    """Put in turn to whole deals that meet the terms. They count in the odds, but are not
    written, reseated or put to layouts.
    """
    slow_tests: tuple[DealTest, ...] = ()
    """The same, but put last and to one deal at a time: those that ask the solver."""
    script: Script | None = None
    """Its condition must hold too."""

    def __post_init__(self) -> None:
        if self.script and self.absent:
            raise IllegalError("script.bridge_only")
        for holder in HOLDERS:
            if self[holder] and holder not in self.holders:
                if holder.is_partnership:
                    raise IllegalError("dealing.no_partnerships")
                raise IllegalError("game.absent_seat", seat=self.absent)

    @staticmethod
    def parse(
        texts: Mapping[Seat, str] | Mapping[Holder, str], absent: Seat | None = None, name: str = ""
    ) -> "Conditions":
        conditions = Conditions(absent=absent, name=name)
        for holder, text in texts.items():
            conditions = conditions.with_text(holder, text)
        return conditions

    @staticmethod
    def from_line(line: str, absent: Seat | None = None) -> "Conditions":
        """What `line` writes: `name: Stayman; N: 15-17 balanced; S: 8+ 4 major`.

        `absent` holds unless the line names its own. `script:` takes the rest of the line.
        """
        line, *script = _SCRIPT_LABEL.split(line, maxsplit=1)
        if len(line) > _LONGEST_LINE:
            raise LimitError("dealing.long_text", most=_LONGEST_LINE)
        entries: dict[str | Holder, str] = {}
        for part in filter(str.strip, re.split(r"[;\n]", line.lstrip("\ufeff"))):
            label, colon, text = (piece.strip() for piece in part.partition(":"))
            key = _HOLDER_NAMES.get(re.sub(r"[\s_-]", "", label.upper()), label.lower())
            if not colon or not (isinstance(key, Holder) or key in ("name", "absent")):
                raise MalformedError("dealing.bad_line", text=part.strip())
            if key in entries:
                raise AmbiguousError("dealing.given_twice", text=label)
            entries[key] = text
        absent = Seat.parse(entries["absent"]) if "absent" in entries else absent
        texts = {key: text for key, text in entries.items() if isinstance(key, Holder)}
        conditions = Conditions.parse(texts, absent, entries.get("name", ""))
        return replace(conditions, script=Script(script[0].strip())) if script else conditions

    @staticmethod
    def of_deal(
        deal: Deal,
        hands: Iterable[Seat] = (),
        honours: Iterable[Seat] = (),
        honours_and_lengths: Iterable[Seat] = (),
    ) -> "Conditions":
        """Keep the cards of some seats, or less of them, and leave the rest to be dealt again."""
        recipes = {seat: Recipe.of_hand(deal[seat]) for seat in hands}
        recipes |= {seat: Recipe.of_honours(deal[seat]) for seat in honours}
        recipes |= {s: Recipe.of_honours(deal[s], lengths=True) for s in honours_and_lengths}
        conditions = Conditions(absent=deal.absent)
        for seat, recipe in recipes.items():
            if deal[seat]:
                conditions = conditions.with_term(seat, recipe)
        return conditions

    @property
    def game(self) -> Game:
        return PREFERANS if self.absent else BRIDGE

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat is not self.absent)

    @property
    def holders(self) -> tuple[Holder, ...]:
        """Those that can have conditions in this game."""
        return tuple(map(Holder, self.seats)) if self.absent else HOLDERS

    @property
    def given(self) -> dict[Holder, Term]:
        return {holder: self[holder] for holder in HOLDERS if self[holder]}

    def __getitem__(self, holder: Seat | Holder) -> Term:
        return self.terms[holder]

    def __bool__(self) -> bool:
        return any(self.terms) or bool(self.tests or self.slow_tests or self.script)

    def with_term(self, holder: Seat | Holder, term: Term) -> "Conditions":
        return replace(self, terms=(*self.terms[:holder], term, *self.terms[holder + 1 :]))

    def with_test(self, test: DealTest, is_slow: bool = False) -> "Conditions":
        if is_slow:
            return replace(self, slow_tests=(*self.slow_tests, test))
        return replace(self, tests=(*self.tests, test))

    def with_text(self, holder: Seat | Holder, text: str) -> "Conditions":
        parse = parse_partnership if Holder(holder).is_partnership else parse_hand
        return self.with_term(holder, parse(text, self.game))

    def rotated(self, steps: int = 1) -> "Conditions":
        """With every hand moved so many seats clockwise."""
        return self._reseated({seat: seat.turned(steps) for seat in SEATS})

    def with_seats_swapped(self, first: Seat, second: Seat) -> "Conditions":
        return self._reseated(dict(zip(SEATS, swapped(SEATS, first, second), strict=True)))

    def with_suits_swapped(self, first: Suit, second: Suit) -> "Conditions":
        terms = tuple(term.with_suits_swapped(first, second) for term in self.terms)
        script = self.script and self.script.with_suits_swapped(first, second)
        return replace(self, terms=terms, script=script)

    def _reseated(self, moves: Mapping[Seat, Seat]) -> "Conditions":
        terms = [ANY_HAND] * len(HOLDERS)
        for holder, term in self.given.items():
            seats = {moves[seat] for seat in holder.seats}
            target = next((other for other in HOLDERS if set(other.seats) == seats), None)
            if target is None:
                raise IllegalError("dealing.parts_partners", who=holder.title)
            terms[target] = term
        absent, script = self.absent, self.script and self.script.reseated(moves)
        return replace(self, terms=tuple(terms), absent=absent and moves[absent], script=script)

    def line(self) -> str:
        """One line of text to pass on."""
        parts = [f"name: {' '.join(self.name.replace(';', ',').split())}"] if self.name else []
        parts += [f"absent: {self.absent}"] if self.absent else []
        parts += [f"{who.letters}: {term}" for who, term in self.given.items()]
        return "; ".join(parts + ([f"script: {self.script.line()}"] if self.script else []))


@dataclass(frozen=True)
class Mix:
    """Several conditions, each with its share of the boards."""

    parts: tuple[tuple[Conditions, int], ...]

    def __post_init__(self) -> None:
        shares = [share for _, share in self.parts]
        if not any(shares) or not all(0 <= share <= MOST_SHARE for share in shares):
            raise IllegalError("dealing.bad_shares", most=MOST_SHARE)

    @staticmethod
    def of(conditions: "Conditions | Mix | None") -> "Mix":
        if isinstance(conditions, Mix):
            return conditions
        return Mix(((Conditions() if conditions is None else conditions, 1),))
