"""All that a lesson asks beyond the conditions on its hands."""

from dataclasses import dataclass, field, replace

from tui_bridge.analysis.lessons.filters import (
    Bid,
    Filters,
    Tricks,
    parse_bid,
    parse_bids,
    parse_tricks,
)
from tui_bridge.dealing import Conditions
from tui_bridge.game import PASSED_OUT, Problem, Seat, Vulnerability
from tui_bridge.game.par import Par
from tui_bridge.game.seats import dealer_of, vulnerability_of
from tui_bridge.game.transform import rotated
from tui_bridge.support.errors import IllegalError


@dataclass(frozen=True)
class Lesson:
    """Its seats, like those of the conditions, are the seats before a board is rotated."""

    filters: Filters = field(default_factory=Filters)
    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None
    rotates: bool = False
    """Whether each board after board 1 is turned one seat further clockwise."""
    contract: Bid | None = None
    plays_par: bool = False

    @staticmethod
    def parse(
        makes: str = "",
        fails: str = "",
        tricks: str = "",
        killing_lead: str = "",
        par: str = "",
        contract: str = "",
        dealer: Seat | None = None,
        vulnerable: Vulnerability | None = None,
        rotate: bool = False,
    ) -> "Lesson":
        """From the command's flags, or the form's fields, of the same names."""
        ranges = (
            *map(Tricks.making, parse_bids(makes)),
            *map(Tricks.failing, parse_bids(fails)),
            *parse_tricks(tricks),
        )
        filters = Filters(ranges, parse_bid(killing_lead), parse_bid(par))
        plays_par = contract.strip().lower() == "par"
        given = None if plays_par else parse_bid(contract)
        return Lesson(filters, dealer, vulnerable, rotate, given, plays_par)

    def __bool__(self) -> bool:
        return self != Lesson()

    @property
    def needs_table(self) -> bool:
        return bool(self.filters.par or self.plays_par)

    @property
    def needs_solver(self) -> bool:
        return bool(self.filters or self.plays_par)

    def check(self, conditions: Conditions) -> None:
        if self and conditions.absent:
            raise IllegalError("lesson.bridge_only")
        self.filters.check()

    def terms(self, conditions: Conditions, board: int) -> tuple[Seat, Vulnerability]:
        """Dealer and vulnerability. Unless fixed, they are the number's own once it is rotated."""
        dealer, vulnerable = self.dealer, self.vulnerable
        if program := conditions.script and conditions.script.program:
            dealer, vulnerable = dealer or program.dealer, vulnerable or program.vulnerable
        back = -self._turns(board)
        usual = dealer_of(board).turned(back), vulnerability_of(board).turned(back)
        return dealer or usual[0], vulnerable or usual[1]

    def set_up(self, problem: Problem, par: Par | None) -> Problem:
        """With its contract, and in its place at the table."""
        if self.contract:
            problem = _played_in(problem, Bid(self.contract.contract, self.contract.seat))
        elif self.plays_par and par:
            problem = _played_in(problem, self._par_bid(par))
        turns = self._turns(problem.board or 1)
        return rotated(problem, turns) if turns else problem

    def _turns(self, board: int) -> int:
        return (board - 1) % 4 if self.rotates else 0

    def _par_bid(self, par: Par) -> Bid:
        """The par contract that was asked for, or else the lowest; by South sooner than North."""
        if not par.contracts:
            return Bid(PASSED_OUT, None)
        asked = self.filters.par
        end = (asked and asked.in_par(par)) or par.contracts[0]
        return Bid(end.contract, (asked and asked.declarer) or end.declarers[-1])


def _played_in(problem: Problem, bid: Bid) -> Problem:
    contract, declarer = bid
    leader = declarer and declarer.left
    return replace(
        problem, contract=contract, strain=contract.strain, declarer=declarer, leader=leader
    )
