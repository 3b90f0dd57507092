"""Reading LIN, the format of Bridge Base Online: single hands, matches and lesson movies."""

import re
from contextlib import suppress
from functools import lru_cache, partial, reduce

from tui_bridge.formats.lin import deal as lin_deal
from tui_bridge.formats.lin import moves as lin_moves
from tui_bridge.formats.lin.bare import bare_problem
from tui_bridge.formats.lin.deal import SEAT_ORDER
from tui_bridge.formats.lin.scanner import MOVES, TALK, Board, Pair, boards
from tui_bridge.formats.lin.text import read_name
from tui_bridge.formats.notation import first_number
from tui_bridge.formats.record import Findings, Found, Lines, Record, read_record
from tui_bridge.game import PASSED_OUT, Contract, Problem, Seat, Tag, Vulnerability
from tui_bridge.game.results import Result
from tui_bridge.support.errors import BridgeError, MalformedError

VULNERABILITIES = dict(zip("oneb", Vulnerability, strict=True))
_OTHER_LETTERS = {"": "o", "0": "o", "s": "n", "w": "e"}
ROOMS = {"o": "Open", "c": "Closed"}
SCORINGS = {"I": "IMP", "P": "MP", "B": "BAM"}
MATCH_TAGS = (
    *("Event", "Stage", "Scoring", "", ""),
    *("HomeTeam", "HomeCarryOver", "VisitTeam", "VisitCarryOver"),
)
"""The fields of `vg`. The two without a tag are the first and the last board."""

_SHORTEST_WHOLE_DEAL = 3 * 13
_BOARD_NUMBER = re.compile(r"board\D{0,3}(\d{1,9})", re.IGNORECASE)
_ONLY_NUMBERS = re.compile(r"(board\s*)?\d*", re.IGNORECASE).fullmatch
_CONTRACT = re.compile(r"([1-7](?:NT?|[SHDC]))(X{0,2})([NESW])(X{0,2})", re.IGNORECASE)
_LEAD = re.compile(r"([NESW])(NT?|[SHDC])", re.IGNORECASE)
_RESULT = re.compile(r"([1-7](?:NT?|[SHDC]))([NESW])(X{0,2})(=|[-+]\d\d?)?")


def read(lines: Lines) -> Findings:
    for board in boards(lines):
        if problem := _taken_whole(board):
            yield Found(board.line, problem)
        elif _is_record(board):
            yield from read_record(board.line or board.moves[0].line, partial(fill, board))


def _taken_whole(board: Board) -> Problem | None:
    if "dt" in board.headers or "rs" in board.match:
        return None
    try:
        vulnerable = parse_vulnerability(board.value("sv")) if "sv" in board.headers else None
        return bare_problem(board, _number(board), vulnerable, _tags(board))
    except BridgeError:
        return None


def _is_record(board: Board) -> bool:
    """A movie's pages of text, its auctions without hands and its diagrams of one suit are none."""
    if "md" not in board.headers:
        has_talk = any(pair.key in TALK for pair in board.moves)
        is_cut_off = board.value("pn") and "qx" not in board.headers and not has_talk
        return bool(is_cut_off) or any(p.key in MOVES and p.value.strip() for p in board.moves)
    if lin_deal.is_usual(board.value("md")):
        return True
    if not any(lin_deal.holds_cards(pair.value) for pair in board.deals):
        return False
    if len(board.value("md")) < _SHORTEST_WHOLE_DEAL:
        with suppress(BridgeError):
            deals = (lin_deal.parse(pair.value) for pair in board.deals)
            return not lin_deal.is_suit_diagram(reduce(lin_deal.changed, deals))
    return True


def fill(board: Board, record: Record) -> None:
    if "md" not in board.headers:
        raise MalformedError("formats.no_deal")
    moves = _read_deal(board, record)
    record.dealer = lin_deal.dealer(board.value("md"))
    record.board = _number(board)
    if "sv" in board.headers:
        record.line = board.headers["sv"].line
        record.vulnerable = parse_vulnerability(board.value("sv"))
    if terms := board.value("dt")[1:]:
        read_terms(terms, record)
    record.tags += _tags(board)
    read_moves(moves, record, _listed_result(board, record.board))


def _number(board: Board) -> int | None:
    if heading := _BOARD_NUMBER.search(board.value("ah")):
        return int(heading[1])
    return first_number(board.value("qx").partition(",")[0] or board.value("ah"))


def _read_deal(board: Board, record: Record) -> list[Pair]:
    """The deal as last changed, and the moves on it. A bad change costs only what follows it."""
    record.line = board.headers["md"].line
    deal, sound = lin_deal.parse(board.value("md")), None
    try:
        for place, pair in enumerate(board.moves):
            if pair.key == "md":
                record.line = pair.line
                sound = (deal, place) if lin_deal.is_sound(deal) else sound
                deal = lin_deal.changed(deal, lin_deal.parse(pair.value))
        moves = lin_moves.standing(board.moves)
        record.set_deal(lin_deal.without_glimpses(deal, lin_moves.named_cards(moves)))
    except BridgeError as error:
        if not sound:
            raise
        record.note_fault("formats.change_dropped", error)
        record.set_deal(sound[0])
        return lin_moves.standing(board.moves[: sound[1]])
    return moves


def read_terms(text: str, record: Record) -> bool:
    """Whether it was a contract and declarer (`4hs`), or a leader and strain (`sh`)."""
    if stated := _CONTRACT.fullmatch(text):
        record.set_contract(stated[1] + (stated[2] or stated[4]))
        record.declarer = Seat.parse(stated[3])
    elif stated := _LEAD.fullmatch(text):
        record.leader = Seat.parse(stated[1])
        record.set_contract(stated[2])
    return bool(stated)


def read_moves(moves: list[Pair], record: Record, listed: str = "") -> None:
    lead = next((place for place, move in enumerate(moves) if move.key == "pc"), len(moves))
    for move in moves[:lead]:
        lin_moves.read_move(move, record)
    if play := moves[lead:]:
        _settle_contract(record, listed)
        play = lin_moves.read_whole_play(play, record)
    for move in play:
        if move.key == "pc" and not record.replay:
            _settle_contract(record, listed)
        lin_moves.read_move(move, record)
    _settle_contract(record, listed)
    lin_moves.count_result(record)


@lru_cache(maxsize=64)
def parse_vulnerability(text: str) -> Vulnerability:
    letter = text.strip().lower()
    return VULNERABILITIES.get(_OTHER_LETTERS.get(letter, letter)) or Vulnerability.parse(text)


def _tags(board: Board) -> tuple[Tag, ...]:
    match, heading = board.match, board.value("ah")
    return _shared_tags(
        match.get("vg", ""),
        match.get("mn", ""),
        board.value("pn") or match.get("pn", ""),
        board.room,
        "" if _ONLY_NUMBERS(heading) else heading,
    )


@lru_cache(maxsize=64)
def _shared_tags(header: str, title: str, players: str, room: str, heading: str) -> tuple[Tag, ...]:
    """They are the same from board to board of a match."""
    values = dict(zip(MATCH_TAGS, header.split(","), strict=False))
    values["Event"] = values.get("Event") or title
    values["Scoring"] = SCORINGS.get(values.get("Scoring", "").strip().upper(), "")
    names = players.split(",")
    names = names[4:] if room == "c" and len(names) >= 8 else names
    values |= {seat.name.title(): name for seat, name in zip(SEAT_ORDER, names, strict=False)}
    values |= {"Room": ROOMS.get(room, ""), "Description": heading}
    texts = {name: read_name(value) for name, value in values.items()}
    return tuple(Tag(name, text) for name, text in texts.items() if name and text)


def _listed_result(board: Board, number: int | None) -> str:
    """The board's entry in the match's `rs`."""
    header = board.match.get("vg", "").split(",")
    first = first_number(header[3]) if len(header) > 3 else None
    if number is None or first is None or number < first or not board.room:
        return ""
    results = _results(board.match.get("rs", ""))
    index = 2 * (number - first) + (board.room == "c")
    return results[index].strip().upper() if index < len(results) else ""


@lru_cache(maxsize=1)
def _results(listed: str) -> list[str]:
    """Split once for a match, not for each of its boards."""
    return listed.split(",")


def _settle_contract(record: Record, listed: str) -> None:
    """From the auction, or where that was not recorded from the list of results."""
    if not (record.contract and record.declarer):
        record.take_contract_from_auction()
    if listed.startswith("P") and not record.contract:
        record.contract = PASSED_OUT
    if not (match := _RESULT.fullmatch(listed)):
        return
    contract, declarer = Contract.parse(match[1] + match[3]), Seat.parse(match[2])
    if not record.contract:
        record.contract, record.strain, record.declarer = contract, contract.strain, declarer
    if match[4] and record.result is None and record.contract == contract:
        tricks = Result.parse(record.deal.game, contract, match[4]).tricks
        record.result = tricks if 0 <= tricks <= record.deal.size else None
