"""Seats, and what the board number says about them."""

from enum import Enum, IntEnum

from tui_bridge.support.errors import MalformedError


class Seat(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @classmethod
    def parse(cls, text: str) -> "Seat":
        """`N` or `north`, `С` or `север`, in either case."""
        try:
            return _SEATS[text.strip().upper()]
        except KeyError:
            raise MalformedError("game.bad_seat", text=text) from None

    def turned(self, steps: int) -> "Seat":
        """The seat so many places clockwise."""
        return SEATS[(self + steps) % 4]

    @property
    def left(self) -> "Seat":
        return self.turned(1)

    @property
    def partner(self) -> "Seat":
        return self.turned(2)

    @property
    def right(self) -> "Seat":
        return self.turned(3)

    @property
    def is_north_south(self) -> bool:
        return self % 2 == 0

    def __str__(self) -> str:
        return "NESW"[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __bool__(self) -> bool:
        """Always true, so that `seat or default` is safe for North."""
        return True


SEATS = tuple(Seat)
_RUSSIAN = ("СЕВЕР", "ВОСТОК", "ЮГ", "ЗАПАД")
_SEATS = {
    name[:length]: seat
    for seat in SEATS
    for name in (seat.name, _RUSSIAN[seat])
    for length in (1, None)
}


class Vulnerability(Enum):
    NONE = "None"
    NORTH_SOUTH = "NS"
    EAST_WEST = "EW"
    ALL = "All"

    @classmethod
    def parse(cls, text: str) -> "Vulnerability":
        try:
            return cls(_VULNERABILITIES[text.strip().upper()])
        except KeyError:
            raise MalformedError("game.bad_vulnerability", text=text) from None

    def includes(self, seat: Seat) -> bool:
        return self.value in ("All", "NS" if seat.is_north_south else "EW")

    def turned(self, steps: int) -> "Vulnerability":
        """When the players move so many seats, and take it with them."""
        swaps = {"NS": "EW", "EW": "NS"} if steps % 2 else {}
        return Vulnerability(swaps.get(self.value, self.value))

    def __str__(self) -> str:
        return self.value


_VULNERABILITIES = {
    spelling: name
    for name, spellings in {
        "None": ("NONE", "LOVE", "-"),
        "NS": ("NS", "N-S", "N/S"),
        "EW": ("EW", "E-W", "E/W"),
        "All": ("ALL", "BOTH"),
    }.items()
    for spelling in spellings
}


def dealer_of(board: int) -> Seat:
    return Seat.NORTH.turned(board - 1)


def vulnerability_of(board: int) -> Vulnerability:
    """Each four boards run through all four, starting one later than the last four."""
    rounds, place = divmod(board - 1, 4)
    return list(Vulnerability)[(rounds + place) % 4]
