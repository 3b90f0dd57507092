"""Bridge Studio's text files, .bts and .pts. What they have no line for goes under `pbninfo`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import fields as fields_of
from dataclasses import replace
from functools import partial

from tui_bridge.formats.line_records import guarded, is_guarded, records, unguarded
from tui_bridge.formats.losses import Losses
from tui_bridge.formats.notation import first_number, parse_card, parse_contract, parse_hand
from tui_bridge.formats.pbn import own_tags
from tui_bridge.formats.pbn import reader as pbn
from tui_bridge.formats.pbn import writer as pbn_writer
from tui_bridge.formats.pbn.games import as_raw, games
from tui_bridge.formats.record import Findings, Lines, Record, clipped, read_record
from tui_bridge.game import PASSED_OUT, SEATS, Deal, Problem, Seat, Strain
from tui_bridge.game.talon_leads import FACE_DOWN
from tui_bridge.support.errors import AmbiguousError, BridgeError, MalformedError, Message

_START = re.compile(r"\s*deal\b(\s+\d+\b)?(\s+[^\s.]*\.[^\s.]*\.)?", re.IGNORECASE)
_VERSION = re.compile(r"%\s*[bp]ts\s+version", re.IGNORECASE)
_KEYWORDS = ("deal", "contract", "play", "turns", "player", "absent", "comment")
_FROM_LINES = ("deal", "board", "strain", "leader", "play", "played", "comment")
_FROM_PBNINFO = [f.name for f in fields_of(Problem) if f.name not in _FROM_LINES]


def read(lines: Lines) -> Findings:
    data = (numbered for numbered in lines if not _VERSION.match(numbered[1]))
    for record_lines in records(data, _is_start):
        yield from read_record(record_lines[0][0], partial(_fill, record_lines))


def _is_start(line: str, following: str) -> bool:
    match = _START.match(line)
    return bool(match and (match[2] or following.lstrip().lower().startswith("contract ")))


class _Fields:
    """A record's keyword lines. Asking for one places any fault that follows on its line."""

    def __init__(self, lines: list[tuple[int, str]], record: Record) -> None:
        self._record, self._lines = record, dict[str, tuple[int, str]]()
        self.comment: list[str] = []
        self.pbn_lines: list[tuple[int, str]] = []
        stray = None  # Only a fault among the keyword lines; below them it is a footer.
        for index, (number, line) in enumerate(lines):
            word, text, *_ = *line.split(maxsplit=1), "", ""
            if word.lower() == "pbninfo" and not is_guarded(line) and text[:1] in "[%{":
                self.pbn_lines = [(number, text), *lines[index + 1 :]]
                break
            if stray and word.lower() in _KEYWORDS and not self.comment:
                record.faults.append(stray)
                stray = None
            if self.comment:
                self.comment.append(unguarded(line))
            elif word.lower() == "comment":
                self.comment.append(text.rstrip())
            elif word.lower() in _KEYWORDS:
                self._lines.setdefault(word.lower(), (number, text.strip()))
            elif word.isalpha():
                stray = clipped(Message("formats.unknown_line", {"text": line}, line=number))

    def __contains__(self, keyword: str) -> bool:
        return keyword in self._lines

    def __getitem__(self, keyword: str) -> str:
        self._record.line, text = self._lines.get(keyword, (self._record.line, ""))
        return text


def _fill(lines: list[tuple[int, str]], record: Record) -> None:
    fields = _Fields(lines, record)
    _read_deal(fields, record)
    is_ours = _read_pbninfo(fields.pbn_lines, record)
    _read_contract(fields["contract"], record)
    stated_declarer = record.declarer
    record.declarer = Seat.parse(fields["player"]) if "player" in fields else None
    _read_play(fields["play"].replace(",", " ").split(), record)
    record.played = first_number(fields["turns"]) or 0
    if is_ours or not (record.leader or record.deal.absent):
        record.declarer = stated_declarer
    elif record.contract and record.strain and record.leader and not record.deal.absent:
        record.declarer = record.leader.right
        if record.deal.size < record.deal.game.hand_size:
            assumed = None if stated_declarer else record.declarer
            record.layout = replace(record.layout, assumed_declarer=assumed)
            record.declarer = stated_declarer or record.declarer
    if any(fields.comment):
        record.comments = fields.comment


def _read_deal(fields: _Fields, record: Record) -> None:
    absent = Seat.parse(fields["absent"] or "S") if "player" in fields else None
    words = fields["deal"].split()
    if words and words[0].isdecimal():
        record.board = first_number(words.pop(0))
    seats = [seat for seat in SEATS if seat is not absent or len(words) == len(SEATS)]
    if len(words) not in (3, 4):
        raise MalformedError("formats.bad_bts_deal", text=" ".join(words))
    record.set_deal(Deal.of(dict(zip(seats, map(parse_hand, words), strict=False)), absent))
    if len(words) == 3 and not absent and record.deal.unknown:
        raise AmbiguousError("formats.missing_line", keyword="player")


def _read_pbninfo(lines: list[tuple[int, str]], record: Record) -> bool:
    """Take what the tags add. Says whether they are our own, and so not stale."""
    found = list(games(lines))
    record.faults += [fault for fault in found if isinstance(fault, Message)]
    game = next((as_raw(game) for game in found if not isinstance(game, Message)), None)
    if not game:
        return False
    extra = Record(record.line, record.deal)
    try:
        pbn.fill_details(game, extra)
    except BridgeError as error:
        record.line = extra.line
        record.note_fault("formats.pbninfo_dropped", error)
        return False
    for name in _FROM_PBNINFO:
        setattr(record, name, getattr(extra, name))
    record.comments = extra.comments
    record.board = record.board if extra.board is None else extra.board
    return own_tags.is_ours(game)


def _read_contract(text: str, record: Record) -> None:
    """The line decides; the tags add only what it cannot say, a double or a pass."""
    stated = record.contract
    record.contract, record.strain = parse_contract(text)
    undoubled = stated and replace(stated, doubles=0)
    if undoubled == (record.contract or (not record.strain and PASSED_OUT)):
        record.contract = stated
    if record.contract != PASSED_OUT:
        record.talon_leads = FACE_DOWN


def _read_play(words: list[str], record: Record) -> None:
    if words and words[0].upper() in {name for seat in SEATS for name in (seat.name, str(seat))}:
        record.leader = Seat.parse(words.pop(0))
    elif words:
        try:
            record.leader = record.deal.holder(parse_card(words[0]))
        except MalformedError:
            record.leader = None
    for word in words:
        record.add_card(word)


def write(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    yield "% bts version 5.2"
    for number, problem in enumerate(problems, 1):
        if problem.deal.unknown:
            losses.skip("unknown_hands")
            continue
        losses.leave_out(directives=problem.layout.directives)
        yield from _record_lines(problem, number if problem.board is None else problem.board)
        yield ""


def _record_lines(problem: Problem, number: int) -> Iterator[str]:
    deal, contract = problem.deal, problem.contract
    strain = problem.strain or (contract and contract.strain)
    level = contract.level if contract and contract.level else "?"
    leader = problem.leader or (problem.declarer and not deal.absent and problem.opening_leader)
    yield f"deal {number} " + " ".join(str(deal[seat]) for seat in deal.seats)
    yield "contract " + ("misere" if strain is Strain.MISERE else f"{level}{strain or '?'}")
    yield "play " + (" ".join(map(str, problem.play)) or str(leader or ""))
    yield f"turns {problem.played}"
    if deal.absent:
        yield f"player {problem.declarer or deal.seats[0]}"
        yield f"absent {deal.absent}"
    first, *others = problem.comment.split("\n")
    yield f"comment {first}"
    yield from (guarded(line, ("deal", "pbninfo", "%")) for line in others)
    if _needs_pbninfo(problem):
        yield "pbninfo"
        marked = replace(problem, comment="").with_tag(own_tags.VERSION_TAG)
        yield from pbn_writer.game_lines(marked, number)


def _needs_pbninfo(problem: Problem) -> bool:
    contract = problem.contract
    if problem.deal.absent:
        is_implied = problem.declarer is not None
    elif problem.named_declarer and problem.deal.size < problem.game.hand_size:
        is_implied = False
    else:
        is_implied = problem.declarer is (problem.opening_leader.right if contract else None)
    return not is_implied or any(
        [
            *(problem.dealer, problem.vulnerable, problem.auction, problem.card_notes),
            *(problem.tags, problem.task, problem.hidden, problem.result is not None),
            contract and (contract.doubles or not contract.strain),
        ]
    )
