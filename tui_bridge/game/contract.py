"""Strains and contracts."""

import re
from dataclasses import dataclass
from enum import IntEnum

from tui_bridge.game.cards import SUITS, Suit
from tui_bridge.game.spelling import plain_bid
from tui_bridge.support.errors import MalformedError


class Strain(IntEnum):
    """What is trumps. `MISERE` is a bid and a trick table's row; in play, ask `Objective`."""

    SPADES = 0
    HEARTS = 1
    DIAMONDS = 2
    CLUBS = 3
    NO_TRUMP = 4
    MISERE = 5

    @classmethod
    def parse(cls, text: str) -> "Strain":
        name = plain_bid(text)
        if name in ("N", "NT"):
            return cls.NO_TRUMP
        if name == "MISERE":
            return cls.MISERE
        try:
            return cls(Suit.parse(name))
        except MalformedError:
            raise MalformedError("game.bad_strain", text=text) from None

    @property
    def trump(self) -> Suit | None:
        return SUITS[self] if self < Strain.NO_TRUMP else None

    def __str__(self) -> str:
        return ("S", "H", "D", "C", "NT", "misere")[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        """Always true, so that `strain or default` is safe for spades."""
        return True


@dataclass(frozen=True, slots=True)
class Contract:
    """A level as bid: 1 to 7 in bridge, 6 to 10 in preferans, 0 for a misère or a pass."""

    level: int
    strain: Strain | None
    doubles: int = 0

    @staticmethod
    def parse(text: str) -> "Contract":
        """`4S`, `3NTX`, `6HXX`, `misere` or `Pass`; or `6БК`, `7 треф`, `мизер`."""
        name = plain_bid(text)
        if name in ("PASS", "P", "AP"):
            return PASSED_OUT
        if name == "MISERE":
            return MISERE
        match = re.fullmatch(r"(10|[1-9])(NT?|[SHDC♠♥♦♣])(X{0,2})", name)
        if not match:
            raise MalformedError("game.bad_contract", text=text)
        return Contract(int(match[1]), Strain.parse(match[2]), len(match[3]))

    def __str__(self) -> str:
        if self.strain is None:
            return "Pass"
        return f"{self.level or ''}{self.strain}{'X' * self.doubles}"


PASSED_OUT = Contract(0, None)
MISERE = Contract(0, Strain.MISERE)
