"""Reading LIN, the format of Bridge Base Online: single hands and vugraph matches."""

import re
from functools import lru_cache, partial

from tui_bridge.formats.lin_scanner import Board, Pair, boards
from tui_bridge.formats.notation import SUIT_SIGNS, SuitCodes, first_number, parse_hand
from tui_bridge.formats.record import Findings, Lines, Record, read_record
from tui_bridge.game import PASSED_OUT, Auction, Contract, Deal, Note, Seat, Tag, Vulnerability
from tui_bridge.support.errors import MalformedError

SEAT_ORDER = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
VULNERABILITIES = dict(zip("oneb", Vulnerability, strict=True))
ROOMS = {"o": "Open", "c": "Closed"}
SCORINGS = {"I": "IMP", "P": "MP", "B": "BAM"}
MATCH_TAGS = (
    *("Event", "Stage", "Scoring", "", ""),
    *("HomeTeam", "HomeCarryOver", "VisitTeam", "VisitCarryOver"),
)
"""The fields of `vg`. The two without a tag are the first and the last board."""
SUIT_CODES = SuitCodes("!@", "SHDCshdc")
BAR_IN_TEXT = "¦"

_CALL = re.compile(
    rf"""[\s,?-]*+ (?: (?P<call> [1-7](?:NT?|[{SUIT_SIGNS}]) | PASS | AP | X(?=XX) | XX | REDBL
                     | RDBL | DBL | [PDRX] | [^\s(!*?{{-]+ ) | (?P<alert> [!*]+ )
                     | \( (?P<text> (?:[^()]|\([^()]*+\))*+ ) \)? | \{{ (?P<comment> [^}}]* ) \}}? )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CARD = re.compile(
    rf"[{SUIT_SIGNS}](?:10|[2-9TJQKA])|\{{(?P<comment>[^}}]*)\}}?|[^\s,{{]+", re.IGNORECASE
)
_RESULT = re.compile(r"([1-7](?:NT?|[SHDC]))([NESW])(X{0,2})(=|[-+]\d\d?)?")


def read(lines: Lines) -> Findings:
    for board in boards(lines):
        has_moves = any(pair.key in ("mb", "pc") for pair in board.moves)
        is_cut_off = "pn" in board.headers and not board.headers.keys() & {"qx", "md"}
        if len(board.value("md").strip(", ")) > 1 or has_moves or is_cut_off:
            yield from read_record(board.line or board.moves[0].line, partial(fill, board))


def fill(board: Board, record: Record) -> None:
    _read_deal(board, record)
    label = board.value("qx").partition(",")[0].lower()
    heading = re.search(r"(?i)board\D{0,3}(\d{1,9})", board.value("ah"))
    record.board = int(heading[1]) if heading else first_number(label or board.value("ah"))
    if "sv" in board.headers:
        record.line = board.headers["sv"].line
        record.vulnerable = parse_vulnerability(board.value("sv"))
    record.tags += _tags(board, room=label[:1])
    listed = _listed_result(board, record.board, label[:1])
    for pair in board.moves:
        record.line = pair.line
        if pair.key in ("pc", "mc") and not record.contract:
            _settle_contract(record, listed)
        _read_move(pair, record)
    _settle_contract(record, listed)
    count_result(record)


def parse_vulnerability(text: str) -> Vulnerability:
    letter = text.strip().lower()
    return VULNERABILITIES.get("o" if letter in ("", "0") else letter) or Vulnerability.parse(text)


def _read_deal(board: Board, record: Record) -> None:
    text = "".join(board.value("md").split())
    if len(text) < 2:
        raise MalformedError("formats.no_deal")
    record.line = board.headers["md"].line
    if text[0] in "1234":
        record.dealer = SEAT_ORDER[int(text[0]) - 1]
    hands = text[text[0] in "01234" :].rstrip(",").split(",")
    if len(hands) > len(SEAT_ORDER):
        raise MalformedError("formats.bad_lin_deal", text=text)
    record.set_deal(Deal.of(dict(zip(SEAT_ORDER, map(parse_hand, hands), strict=False))))


def _tags(board: Board, room: str) -> list[Tag]:
    values = dict(zip(MATCH_TAGS, board.match.get("vg", "").split(","), strict=False))
    values["Event"] = values.get("Event") or board.match.get("mn", "")
    values["Scoring"] = SCORINGS.get(values.get("Scoring", "").strip().upper(), "")
    names = (board.value("pn") or board.match.get("pn", "")).split(",")
    names = names[4:] if room == "c" and len(names) >= 8 else names
    values |= {seat.name.title(): name for seat, name in zip(SEAT_ORDER, names, strict=False)}
    values["Room"] = ROOMS.get(room, "")
    if not re.fullmatch(r"(?i)(board\s*)?\d*", board.value("ah")):
        values["Description"] = board.value("ah")
    texts = {
        name: " ".join(value.replace(BAR_IN_TEXT, "|").split()) for name, value in values.items()
    }
    return [Tag(name, text) for name, text in texts.items() if name and text]


def _listed_result(board: Board, number: int | None, room: str) -> str:
    """The board's entry in the match's `rs`."""
    header = board.match.get("vg", "").split(",")
    first = first_number(header[3]) if len(header) > 3 else None
    if number is None or first is None or number < first or room not in ROOMS:
        return ""
    results, index = _results(board.match.get("rs", "")), 2 * (number - first) + (room == "c")
    return results[index].strip().upper() if index < len(results) else ""


@lru_cache(maxsize=1)
def _results(listed: str) -> list[str]:
    """Split once for a match, not for each of its boards."""
    return listed.split(",")


def _settle_contract(record: Record, listed: str) -> None:
    """From the auction, or where that was not recorded from the list of results."""
    record.take_contract_from_auction()
    if listed.startswith("P") and not record.contract:
        record.contract = PASSED_OUT
    if not (match := _RESULT.fullmatch(listed)):
        return
    contract, declarer = Contract.parse(match[1] + match[3]), Seat.parse(match[2])
    if not record.contract:
        record.contract, record.strain, record.declarer = contract, contract.strain, declarer
    if match[4] and record.result is None and record.contract == contract:
        tricks = record.deal.game.tricks_bid(contract) + int(match[4].replace("=", "0"))
        record.result = tricks if 0 <= tricks <= record.deal.size else None


def _read_move(pair: Pair, record: Record) -> None:
    match pair.key:
        case "mb":
            read_calls(pair.value, record)
        case "pc":
            read_cards(pair.value, record)
        case "an" if pair.value.strip() == "!":
            record.annotate_call(Note(alert=True))
        case "an":
            record.annotate_call(Note(text=" ".join(read_text(pair.value).split())))
        case "nt" | "at" if pair.value.strip() or pair.key == "at":
            record.add_comment(read_text(pair.value))
        case "mc":
            read_claim(pair.value, record)
        case "up" | "ub":
            _undo(pair.key, first_number(pair.value) or 1, record)


def read_text(text: str) -> str:
    return SUIT_CODES.to_symbols(text).replace(BAR_IN_TEXT, "|").rstrip()


def read_calls(text: str, record: Record) -> None:
    """One call, or several run together as in `1n(15-17)p3nppp`."""
    is_taken, at = True, 0
    while not record.auction_is_cut and (match := _CALL.match(text, at)):
        at = match.end()
        if match["call"]:
            is_taken = record.add_call(match["call"])
        elif match["comment"]:
            record.add_comment(read_text(match["comment"]))
        elif is_taken:
            record.annotate_call(Note(bool(match["alert"]), read_text(match["text"] or "")))


def read_cards(text: str, record: Record) -> None:
    for match in _CARD.finditer(text):
        if match["comment"] is None:
            record.add_card(match[0])
        elif match["comment"]:
            record.add_comment(read_text(match["comment"]))


def read_claim(text: str, record: Record) -> None:
    tricks = first_number(text)
    if tricks is not None and tricks <= record.deal.game.hand_size:
        record.result = tricks


def count_result(record: Record) -> None:
    """Declarer's tricks, when all of them were played and none claimed."""
    if record.result is None and record.declarer and record.replay and record.replay.is_over:
        side = (record.declarer, record.declarer.partner)
        record.result = sum(winner in side for winner in record.replay.winners)


def _undo(key: str, count: int, record: Record) -> None:
    """Teaching files and vugraph operators take calls and cards back."""
    if key == "up" and record.play and not record.play_is_cut:
        kept, record.play, record.replay = record.play[:-count], [], None
        for card in kept:
            record.add_card(str(card))
    elif key == "ub" and record.auction and not record.play:
        calls = record.auction.calls[:-count]
        record.auction = Auction(record.auction.first, calls) if calls else None
