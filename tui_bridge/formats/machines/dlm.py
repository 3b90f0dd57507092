"""DLM: `key=value` lines, with a line of letters and a checksum for each of boards 1 to 99."""

import re
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import xor

from tui_bridge.formats.losses import Losses
from tui_bridge.formats.machines.boards import PACK, check_full, found_board, numbered_deals
from tui_bridge.formats.record import Findings, Lines
from tui_bridge.game import SEATS, Deal, Hand, Problem
from tui_bridge.support.errors import BridgeError, MalformedError, Message
from tui_bridge.support.folders import APP_NAME

MOST_BOARDS = 99

_UNUSED = "aaaaaabffffffkkkkkklpppppp"
_BOARD = re.compile(r"([a-p]{26})([0-9]{3})")
_HEADER = ("status", "duplicates", "from board", "to board", "crypto key", "checksum")
_KEYS = {*_HEADER, *(f"board {number:02}" for number in range(1, MOST_BOARDS + 1))}

Entries = dict[str, tuple[int, str]]
"""Each key's line and value."""


def read(lines: Lines) -> Findings:
    """Files that were joined end to end are read in turn."""
    entries: Entries = {}
    for line, text in lines:
        name, _, value = text.lower().partition("=")
        if (key := " ".join(name.split())) in entries:
            yield from _document(entries)
            entries = {}
        if key in _KEYS:
            entries[key] = line, value.strip()
    yield from _document(entries)


def _document(entries: Entries) -> Findings:
    first, last = _number(entries, "from board"), _number(entries, "to board")
    if _number(entries, "crypto key"):
        raise MalformedError(Message("machines.encrypted", line=entries["crypto key"][0]))
    if not 1 <= first <= last <= MOST_BOARDS:
        raise MalformedError(Message("machines.bad_range", line=entries["to board"][0]))
    is_shown = entries.get("status", (0, ""))[1] == "show"
    if _number(entries, "checksum") != _number(entries, "duplicates") ^ first ^ last ^ is_shown:
        yield Message("machines.bad_header_sum", line=entries["checksum"][0])
    end = max(line for line, _ in entries.values())
    is_cut = not _BOARD.fullmatch(entries.get(f"board {MOST_BOARDS}", (0, ""))[1])
    for number in range(first, last + 1):
        line, value = entries.get(f"board {number:02}", (end, ""))
        if is_cut and line == end and not _BOARD.fullmatch(value):
            yield Message("machines.cut_in_board", {"board": number}, line=end)
            return
        try:
            yield from found_board(_deal_in(value, number), number, line)
        except BridgeError as error:
            yield Message("machines.in_board", {"board": number, "cause": error.message}, line=line)
    if is_cut:
        yield Message("machines.cut_at_the_end", line=end)


def _number(entries: Entries, key: str) -> int:
    line, value = entries.get(key, (None, ""))
    if not re.fullmatch("[0-9]{1,12}", value):
        raise MalformedError(Message("machines.bad_header", {"name": key.capitalize()}, line=line))
    return int(value)


def _deal_in(value: str, number: int) -> Deal:
    if not (match := _BOARD.fullmatch(value)):
        raise MalformedError("machines.bad_letters")
    if _checksum(match[1], number) != int(match[2]):
        raise MalformedError("machines.bad_sum")
    seats = (seat for letter in match[1] for seat in divmod(ord(letter) - ord("a"), 4))
    holders = dict(zip(PACK, seats, strict=True))
    hands = (Hand.of(card for card in PACK if holders[card] == seat) for seat in SEATS)
    return check_full(Deal(tuple(hands)))


def _checksum(letters: str, number: int) -> int:
    return reduce(xor, letters.encode(), number)


def write(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    if not (deals := numbered_deals(problems, losses, MOST_BOARDS)):
        return
    first, last = min(deals), max(deals)
    yield from ("[Document]", f"Headline=Written by {APP_NAME}", "Status=Show", "Duplicates=0")
    yield from (f"From board={first}", f"To board={last}", "Next board to duplimate=0")
    yield from ("PrintOuts=0", "Crypto key=0", f"Checksum={first ^ last ^ 1}")
    for number in range(1, MOST_BOARDS + 1):
        letters = _letters(deals[number]) if number in deals else _UNUSED
        yield f"Duplicates {number:02}=0"
        yield f"Board {number:02}={letters}{_checksum(letters, number):03}"


def _letters(deal: Deal) -> str:
    holders = {card: seat for seat in SEATS for card in deal[seat]}
    pairs = zip(PACK[::2], PACK[1::2], strict=True)
    return "".join(chr(ord("a") + 4 * holders[one] + holders[other]) for one, other in pairs)
