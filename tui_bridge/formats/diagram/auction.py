"""An auction as it is printed by a diagram: in columns under the seats, or on one line."""

import re
from typing import NamedTuple

from tui_bridge.formats.diagram.words import STRAIN, in_english, seats_in_a_row
from tui_bridge.formats.record import Record
from tui_bridge.game import SEATS, Call, Note, Seat
from tui_bridge.support.errors import MalformedError, Message

_CELL = re.compile(
    rf"""(?P<text> (?:all|tutti)\ pas\w* | все\ пас | \(\w+(?:\ pass)?\)
        | (?<!\S)[-–—.…_]++(?!\S) | \?
        | [1-7]\ ?{STRAIN}(?![^\W\d¹²³⁴⁵⁶⁷⁸⁹]) | \d?[^\W\d¹²³⁴⁵⁶⁷⁸⁹]+ | [^\s,;.–—-]+ )
        (?P<marks> (?:[.*!?\d¹²³⁴⁵⁶⁷⁸⁹†] | \ ?\((?:\d+|[a-z]|[*!])\))* )""",
    re.IGNORECASE | re.VERBOSE,
)
_ALL_PASS = re.compile(r"\(?(?:(?:all|tutti|все) (?:pas|пас)\w*|ap|end|fine)\)?", re.IGNORECASE)
_TITLE = re.compile(r"\s*(?:the )?(?:auction|bidding|торговля|licita|dichiarazione) ?:", re.I)
_PASS = re.compile("pas|пас", re.IGNORECASE)
_RULE = re.compile(r"[\s=_–—-]+")
_ENDS = ("AP", "?")


class _Cell(NamedTuple):
    line: int
    column: int
    call: str
    """`AP`, `?` for the call to come, nothing for a dash, or else a call, right or wrong."""
    is_alerted: bool


class PrintedAuction:
    """It begins at a line that names the seats, and takes the lines below while they are calls."""

    def __init__(self, columns: dict[int, Seat]) -> None:
        self._columns = columns
        self._rows: list[list[_Cell]] = []
        self._has_names = False

    @staticmethod
    def begun_by(number: int, line: str) -> "PrintedAuction | None":
        if title := _TITLE.match(line):
            auction = PrintedAuction({})
            auction._has_names = True
            auction.take(number, line[title.end() :])
            return auction
        columns = seats_in_a_row(line)
        seats = list(columns.values())
        is_clockwise = len(seats) == len(SEATS) and seats[1:] == [s.left for s in seats[:-1]]
        is_a_pair = len(seats) == 2 and seats[0].partner is seats[1]
        return PrintedAuction(columns) if is_clockwise or is_a_pair else None

    @property
    def has_calls(self) -> bool:
        return bool(self._rows)

    def take(self, number: int, line: str) -> bool:
        """Whether the line is the next row. One misspelt call does not make a row prose."""
        row = _cells(number, line)
        calls = sum(_is_call(cell.call) for cell in row)
        others = sum(bool(cell.call) for cell in row) - calls
        fits = len(row) <= len(self._columns) and others <= 1 if self._columns else not others
        if self._is_over or not (fits and calls > others):
            return False
        self._rows.append(row)
        return True

    def waits_past(self, line: str) -> bool:
        """A rule and the players' names may stand between the seats and the first calls."""
        if self._rows or _RULE.fullmatch(line):
            return not self._rows
        had_names, self._has_names = self._has_names, True
        return not had_names and not re.search(r"\d", line)

    @property
    def _is_over(self) -> bool:
        return bool(self._rows) and self._rows[-1][-1].call in _ENDS

    def read_into(self, record: Record) -> None:
        cells = [cell for row in self._rows for cell in row if cell.call not in ("", "?")]
        first = self._first_seat(record)
        if cells and record.dealer and len(self._columns) == 2:
            for _ in range((first - record.dealer) % 4):
                record.add_call("Pass")
        elif cells:
            self._settle_dealer(first, record)
        for cell in cells:
            record.line = cell.line
            if record.add_call(cell.call) and cell.is_alerted:
                record.annotate_call(Note(alert=True))
            if len(self._columns) == 2:  # The opponents, who have no column, pass throughout.
                record.add_call("Pass")

    def check_contract(self, record: Record) -> None:
        """Warn if the words name another contract or declarer than the calls lead to."""
        auction = record.auction
        if not (auction and auction.declarer):
            return
        stated, bid = (record.contract, record.declarer), (auction.contract, auction.declarer)
        if stated != bid:
            self._warn(record, "formats.other_contract", stated=_by(*stated), bid=_by(*bid))

    def _warn(self, record: Record, key: str, **values: object) -> None:
        record.warnings += (Message(key, values, line=self._rows[0][0].line),)

    def _settle_dealer(self, first: Seat, record: Record) -> None:
        if record.dealer not in (None, first):
            self._warn(record, "formats.other_dealer", dealer=record.dealer, seat=first)
        record.dealer = first

    def _first_seat(self, record: Record) -> Seat:
        """By counting where that can tell, since pasting squeezes the spaces out."""
        seats, row = list(self._columns.values()), self._rows[0]
        dashes = next(n for n, cell in enumerate(row) if cell.call)
        if not seats:
            return record.first_to_call()
        if len(self._rows) > 1 or len(row) == len(seats):
            return seats[len(seats) - len(row) + dashes]
        if dashes:
            return seats[dashes]
        if record.dealer in seats[: len(seats) - len(row) + 1]:
            return record.first_to_call()
        return self._columns[min(self._columns, key=lambda column: abs(column - row[0].column))]


def is_row_of_calls(line: str) -> bool:
    """Passes and something more, and nothing but calls."""
    row = _cells(0, line) if _PASS.search(line) else []
    return len(row) > 1 and all(_is_call(cell.call) for cell in row if cell.call)


def _by(contract: object, seat: Seat | None) -> object:
    return Message("formats.by", {"contract": contract, "seat": seat}) if seat else contract


def _cells(number: int, line: str) -> list[_Cell]:
    return [
        _Cell(number, match.start(), _call(match["text"]), bool({*"*!"} & {*match["marks"]}))
        for match in _CELL.finditer(line)
    ]


def _call(text: str) -> str:
    if _ALL_PASS.fullmatch(text):
        return "AP"
    return in_english(text) if text[0].isdigit() else text.strip("-–—.…_")


def _is_call(text: str) -> bool:
    try:
        return text in _ENDS or bool(Call.parse(text))
    except MalformedError:
        return False
