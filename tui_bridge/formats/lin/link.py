"""Reading handviewer links. A link holds its whole deal: nothing is downloaded."""

import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote_to_bytes

from tui_bridge.formats.decoding import decode
from tui_bridge.formats.lin import moves as lin_moves
from tui_bridge.formats.lin import reader as lin
from tui_bridge.formats.lin.scanner import Pair
from tui_bridge.formats.notation import first_number, parse_hands
from tui_bridge.formats.record import Findings, Lines, Record, read_record
from tui_bridge.game import SEATS, Seat, Tag
from tui_bridge.support.errors import MalformedError, Message

_START = re.compile(r"handviewer\.html?\?|[?&]lin=(?=\w\w(?:\||%7C))", re.IGNORECASE)
_ENCODED_LIN = re.compile(r"(?:^|%7C)\s*md%7C", re.IGNORECASE)
_END = re.compile(r'"(?:\s*>|\s+\w+=|\s*$)|</a>|\[/url\]|\shttps?://', re.IGNORECASE)
_PARAMETER_BREAK = re.compile(r"&(?:amp;)?(?=\w{1,12}=)")
_BARE_VALUE = re.compile(r"(?:\([^)]*+\)|\{[^}]*+\}|[^\s)>\]'\"<({])*+")
_FREE_TEXT = ("lin", "nn", "en", "sn", "wn")


def read(lines: Lines) -> Findings:
    for number, line in lines:
        for query in _queries(line):
            parameters = _parameters(query)
            if "lin" not in parameters:
                yield from read_record(number, partial(_fill, parameters))
                continue
            found = list(lin.read((number, text) for text in parameters["lin"].split("\n")))
            yield from found or [Message("formats.empty_link", line=number)]


def _queries(line: str) -> Iterator[str]:
    starts = list(_START.finditer(line))
    starts = [s for s in starts if s[0][0] in "hH"] or starts
    if not starts and _ENCODED_LIN.search(line):
        yield "lin=" + line.strip().removeprefix("lin=")
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        begin = start.end() if start[0][0] in "hH" else start.start() + 1
        yield _END.split(line[begin : following.start() if following else None], maxsplit=1)[0]


def _parameters(query: str) -> dict[str, str]:
    pairs = [part.partition("=") for part in _PARAMETER_BREAK.split(query.rstrip("& "))]
    values = {name.strip("&").lower(): value for name, _, value in pairs}
    last = pairs[-1][0].strip("&").lower()
    if last not in _FREE_TEXT and (bare := _BARE_VALUE.match(values[last])):
        values[last] = bare[0].rstrip(".,;")  # The sentence around the link goes on.
    # An encoder that writes spaces otherwise leaves `+` to mean itself, as in "5+ spades".
    space = "+" if "%20" in query or " " in query.strip() else " "
    return {name: decode(unquote_to_bytes(v.replace("+", space))) for name, v in values.items()}


def _fill(parameters: dict[str, str], record: Record) -> None:
    deal = parse_hands({seat: parameters.get(str(seat).lower(), "") for seat in SEATS})
    if not deal.size:
        raise MalformedError("formats.empty_link")
    record.set_deal(deal)
    record.board = first_number(parameters.get("b", ""))
    record.dealer = Seat.parse(parameters.get("d") or "N")  # As the handviewer has it.
    if "v" in parameters:
        record.vulnerable = lin.parse_vulnerability(parameters["v"])
    for seat in SEATS:
        if name := parameters.get(f"{seat}n".lower(), "").strip():
            record.tags.append(Tag(seat.name.title(), name))
    calls = parameters.get("a", "")
    if calls.startswith("-") and lin.read_terms(calls[1:], record):
        calls = ""
    moves = {"mb": calls, "pc": parameters.get("p", ""), "mc": parameters.get("c", "")}
    pairs = [Pair(key, value, record.line or 1) for key, value in moves.items()]
    lin.read_moves(lin_moves.standing(pairs), record)
