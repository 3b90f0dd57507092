"""What a lesson may ask of a deal with open cards, and the words that ask it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from tui_bridge.analysis.simulation.contracts import parse_plain_contracts
from tui_bridge.dealing import ImpossibleError
from tui_bridge.dealing.language.parser import parse_span
from tui_bridge.game import BRIDGE, SEATS, Card, Contract, Deal, Position, Seat, Strain
from tui_bridge.game.par import Par, ParContract
from tui_bridge.game.spelling import IN_RUSSIAN
from tui_bridge.solver import Solver
from tui_bridge.support.errors import IllegalError, MalformedError
from tui_bridge.support.stop import Stop

_TRICKS = re.compile(
    rf"(NT|[NSHDC♠♥♦♣]|{IN_RUSSIAN})"
    r"(?:\s*(?:[:/]|by)?\s*(north|east|south|west|[NESWСВЮЗ]))?[\s:=]*(\d.*)",
    re.IGNORECASE,
)


class Bid(NamedTuple):
    contract: Contract
    declarer: Seat | None

    @property
    def seat(self) -> Seat:
        return self.declarer or Seat.SOUTH

    @property
    def strain(self) -> Strain:
        return self.contract.strain or Strain.NO_TRUMP

    @property
    def needed(self) -> int:
        return self.contract.level + BRIDGE.book

    def in_par(self, par: Par) -> ParContract | None:
        """With no declarer named, any will do."""
        alike = (end for end in par.contracts if end.contract == self.contract)
        return next((end for end in alike if self.declarer in (None, *end.declarers)), None)


class Tricks(NamedTuple):
    """Declarer takes from `least` to `most` tricks."""

    strain: Strain
    declarer: Seat
    least: int = 0
    most: int = BRIDGE.hand_size

    @staticmethod
    def making(bid: Bid) -> "Tricks":
        return Tricks(bid.strain, bid.seat, least=bid.needed)

    @staticmethod
    def failing(bid: Bid) -> "Tricks":
        return Tricks(bid.strain, bid.seat, most=bid.needed - 1)

    def holds(self, deal: Deal, solver: Solver, stop: Stop) -> bool:
        """A yes-or-no search for each end is much quicker than counting the tricks."""
        start = Position.start(deal, self.strain, self.declarer.left, self.declarer)
        if self.least and not _takes(self.declarer, self.least, start, solver, stop):
            return False
        is_open = self.most >= BRIDGE.hand_size
        return is_open or not _takes(self.declarer, self.most + 1, start, solver, stop)


@dataclass(frozen=True)
class Filters:
    tricks: tuple[Tricks, ...] = ()
    one_lead: Bid | None = None
    """A contract that just one opening lead beats. Cards next in rank are one lead."""
    par: Bid | None = None

    def __bool__(self) -> bool:
        return bool(self.tricks or self.one_lead or self.par)

    def check(self) -> None:
        """Raise `ImpossibleError` at a plain clash, which a search would take minutes to doubt."""
        asked = [*self.tricks, *([Tricks.failing(self.one_lead)] if self.one_lead else [])]
        for one in asked:
            if any(other[:2] == one[:2] and other.most < one.least for other in asked):
                raise ImpossibleError("lesson.clash", strain=one.strain, seat=one.declarer)

    def first_look(self, deal: Deal, solver: Solver, stop: Stop) -> bool:
        """The ranges of tricks, and what can be said of par without a whole table."""
        if not all(tricks.holds(deal, solver, stop) for tricks in self.tricks):
            return False
        if not self.par or self.par.contract.doubles:
            return True
        seats = [self.par.declarer] if self.par.declarer else SEATS
        made = (Tricks.making(Bid(self.par.contract, seat)) for seat in seats)
        return any(tricks.holds(deal, solver, stop) for tricks in made)


def only_killing_lead(bid: Bid, deal: Deal, solver: Solver, stop: Stop) -> tuple[Card, ...]:
    """That lead and its equals; nothing if no lead beats the contract, or several do."""
    start = Position.start(deal, bid.strain, bid.seat.left, bid.seat)
    if _takes(bid.seat, bid.needed, start, solver, stop):
        return ()
    killing = (
        equals
        for equals in start.sequences()
        if not _takes(bid.seat, bid.needed, start.play(equals[0]), solver, stop)
    )
    first = next(killing)
    return () if next(killing, None) else first


def _takes(seat: Seat, tricks: int, position: Position, solver: Solver, stop: Stop) -> bool:
    if position.is_counted(seat):
        return solver.reaches(position, tricks, stop)
    return not solver.reaches(position, position.deal.size - tricks + 1, stop)


def parse_bids(text: str) -> list[Bid]:
    """`4S:S 3NT:N`."""
    bids = [Bid(*bid) for bid in parse_plain_contracts(text)]
    for contract, _ in bids:
        if not BRIDGE.allows(contract):
            raise IllegalError("simulation.not_in_game", contract=contract)
    return bids


def parse_bid(text: str) -> Bid | None:
    bids = parse_bids(text)
    if len(bids) > 1:
        raise MalformedError("lesson.one_contract", text=text)
    return bids[0] if bids else None


def parse_tricks(text: str) -> list[Tricks]:
    """`NT:S 7-8, H:N 10+`."""
    found = []
    for part in filter(None, map(str.strip, re.split("[,;]", text))):
        match = _TRICKS.fullmatch(part)
        if not match or (span := parse_span(match[3])).low > BRIDGE.hand_size:
            raise MalformedError("lesson.bad_tricks", text=part)
        most = BRIDGE.hand_size if span.high is None else span.high
        found.append(Tricks(Strain.parse(match[1]), Seat.parse(match[2] or "S"), span.low, most))
    return found
