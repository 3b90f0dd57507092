"""The tricks that each player gave away."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from tui_bridge.analysis.results.findings import Phase, Slip
from tui_bridge.analysis.results.report import Line
from tui_bridge.game import SEATS, Seat


@dataclass
class Tally:
    boards: int = 0
    tricks: Counter[Phase] = field(default_factory=Counter)
    errors: int = 0
    bad_luck: int = 0
    """The tricks of the cards that the computer player has judged, by its verdict."""

    def add(self, slip: Slip) -> None:
        self.tricks[slip.phase] += slip.tricks
        self.errors += slip.tricks * (slip.is_error is True)
        self.bad_luck += slip.tricks * (slip.is_error is False)


def tallies(lines: Iterable[Line]) -> dict[str, Tally]:
    """By name, the most tricks first. Where the players are not named, by pair or team."""
    totals: defaultdict[str, Tally] = defaultdict(Tally)
    boards = defaultdict(set)
    for line in filter(_is_counted, lines):
        for seat in SEATS:
            boards[_name(line, seat)].add(line.place[0])
        for slip in line.slips or ():
            # A claim is nobody's card. A traveller has no cards, but names only the pair.
            if slip.card is not None or not line.result.record:
                totals[_name(line, slip.player)].add(slip)
    for name, played in boards.items():
        totals[name].boards = len(played)
    totals.pop("", None)
    return dict(sorted(totals.items(), key=lambda item: (-item[1].tricks.total(), item[0])))


def _is_counted(line: Line) -> bool:
    record = line.result.record
    return line.slips is not None and (not record or bool(record.play))


def _name(line: Line, seat: Seat) -> str:
    entrant = line.entrants[seat % 2]
    return line.player(seat) or (str(entrant) if entrant.name else "")
