"""One record of a file on its way to being a `Problem`. Every reader fills one in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tui_bridge.formats.limits import LONGEST_NOTE
from tui_bridge.formats.notation import parse_card, parse_contract
from tui_bridge.game import (
    BRIDGE,
    Auction,
    Call,
    Card,
    Contract,
    Deal,
    Note,
    Problem,
    Seat,
    Strain,
    Tag,
    Task,
    Vulnerability,
)
from tui_bridge.game.problem import Layout
from tui_bridge.game.replay import Piles, Replay
from tui_bridge.game.seats import dealer_of
from tui_bridge.game.talon_leads import FACE_DOWN, TalonLeads
from tui_bridge.support.errors import BridgeError, LimitError, Message

Lines = Iterable[tuple[int, str]]
"""Lines with their numbers, without line ends."""


class Found(NamedTuple):
    line: int | None
    problem: Problem
    warnings: tuple[Message, ...] = ()


Findings = Iterator[Found | Message]

_NO_DEAL = Deal((None, None, None, None))
_NO_LAYOUT = Layout()


@dataclass(slots=True)
class Record:
    """The fields of a `Problem` while they may still change, and the state of the reading.

    A fault in the deal or the contract is raised, and costs the record. One in the auction or the
    play is noted, and costs only the calls or cards from there on.
    """

    line: int | None
    """The line being read, which is where a fault is placed."""
    deal: Deal = _NO_DEAL
    board: int | None = None
    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None
    contract: Contract | None = None
    strain: Strain | None = None
    declarer: Seat | None = None
    leader: Seat | None = None
    auction: Auction | None = None
    play: list[Card] = field(default_factory=list)
    played: int = 0
    result: int | None = None
    card_notes: dict[Card, Note] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    tags: list[Tag] = field(default_factory=list)
    task: Task | None = None
    hidden: frozenset[Seat] = frozenset()
    layout: Layout = _NO_LAYOUT
    talon_leads: TalonLeads = FACE_DOWN
    faults: list[Message] = field(default_factory=list)
    warnings: tuple[Message, ...] = ()
    """Doubts about a record that was read whole."""
    replay: Replay | None = None
    auction_is_cut: bool = False
    play_is_cut: bool = False

    def set_deal(self, deal: Deal) -> None:
        if not is_full_bridge_deal(deal):
            deal.check()
            deal = deal.completed()
        self.deal = deal

    def set_contract(self, text: str) -> None:
        self.contract, self.strain = parse_contract(text)

    def add_call(self, text: str) -> bool:
        """Whether the call was taken. Spare passes after the end are let go."""
        if self.auction_is_cut:
            return False
        auction = self.auction or Auction(self.first_to_call())
        try:
            if text.upper() == "AP":
                self.auction = auction.passed_to_the_end()
            elif (call := Call.parse(text)).is_pass and auction.is_over:
                return False
            else:
                self.auction = auction.with_call(call)
        except BridgeError as error:
            self.auction_is_cut = True
            self.note_fault("formats.auction_cut", error)
        return not self.auction_is_cut

    def first_to_call(self) -> Seat:
        return self.dealer or dealer_of(self.board or 1)

    def annotate_call(self, note: Note) -> None:
        """Add to what is said of the last call."""
        if self.auction and not self.auction_is_cut:
            *earlier, last = self.auction.calls
            noted = Call(last.level, last.strain, last.doubles, merged(last.note, note))
            self.auction = Auction(self.auction.first, (*earlier, noted))

    def take_contract_from_auction(self) -> None:
        """Fill in whichever of contract and declarer the record does not state."""
        if self.auction and (contract := self.auction.contract):
            if not self.contract and self.strain in (None, contract.strain):
                self.contract, self.strain = contract, contract.strain
            if not self.declarer and self.strain is contract.strain:
                self.declarer = self.auction.declarer

    def add_card(self, text: str) -> bool:
        """Whether the card was taken."""
        if self.play_is_cut:
            return False
        try:
            card = parse_card(text)
            (self.replay or self.start_play(self.deal.holder(card))).play(card)
        except BridgeError as error:
            self.play_is_cut = True
            self.note_fault("formats.play_cut", error)
            return False
        self.play.append(card)
        return True

    def set_play(self, piles: Piles, count: int) -> bool:
        """Whether a whole play was taken at once. If not, `add_card` can take it card by card."""
        if self.play or self.play_is_cut or not (self.leader or self.declarer):
            return False
        self.play = self.start_play().play_whole(piles, count) or []
        return bool(self.play)

    def start_play(self, first_holder: Seat | None = None) -> Replay:
        usual = usual_leader(self.deal, self.declarer)
        self.leader = self.leader or usual or first_holder or Seat.WEST
        self.replay = Replay(self.deal, self.strain, self.leader, self.talon_leads)
        return self.replay

    def annotate_card(self, card: Card, note: Note) -> None:
        self.card_notes[card] = merged(self.card_notes.get(card, Note()), note)

    def add_comment(self, text: str) -> None:
        """Commentary on the latest card or call, or before any on the whole deal."""
        if self.play:
            self.annotate_card(self.play[-1], Note(comment=text))
        elif self.auction and not self.auction_is_cut:
            self.annotate_call(Note(comment=text))
        else:
            self.comments.append(text)

    def note_fault(self, key: str, error: BridgeError) -> None:
        self.faults.append(Message(key, {"cause": clipped(error.message)}, line=self.line))

    def check_result(self) -> None:
        """A result that the play rules out is kept, as a director may have awarded it."""
        if self.result is None:
            return
        possible = whole = range(self.deal.game.hand_size + 1)
        if self.replay and self.declarer and self.strain:
            possible = self.replay.possible_tricks(self.declarer)
        if self.result not in possible:
            key = "formats.impossible_result" if possible[1:] else "formats.wrong_result"
            values = {"result": self.result, "least": possible[0], "most": possible[-1]}
            self.warnings += (Message(key, values, line=self.line),)
            self.result = self.result if self.result in whole else None

    def problem(self) -> Problem:
        notes = self.card_notes
        problem = Problem(
            deal=self.deal,
            board=self.board,
            dealer=self.dealer or (self.auction.first if self.auction else None),
            vulnerable=self.vulnerable,
            contract=self.contract,
            strain=self.strain,
            declarer=self.declarer,
            leader=self.leader or usual_leader(self.deal, self.declarer),
            play=tuple(self.play),
            played=min(self.played, len(self.play)),
            comment="\n".join(self.comments).strip(),
            tags=tuple(self.tags),
            task=self.task,
            hidden=self.hidden,
            auction=self.auction,
            result=self.result,
            card_notes=tuple((c, notes[c]) for c in self.play if c in notes) if notes else (),
            layout=self.layout,
            talon_leads=self.talon_leads,
        )
        problem.check_terms()
        return problem


def read_record(line: int | None, fill: Callable[[Record], None]) -> Findings:
    """What `fill` makes of an empty record: a problem, faults, or both."""
    record = Record(line)
    try:
        fill(record)
        record.line = line
        record.check_result()
        problem = record.problem()
    except BridgeError as error:
        yield clipped(error.message).at(line=record.line)
    else:
        yield Found(line, problem, record.warnings)
        yield from record.faults


def legal_auction(words: Sequence[str], first: Seat) -> Auction | None:
    """A whole auction at once. None if a word is no legal call: `Record.add_call` tells why."""
    if not words:
        return None
    has_all_pass = words[-1] == "AP"
    try:
        auction = Auction(first, tuple(map(Call.parse, words[:-1] if has_all_pass else words)))
    except BridgeError:
        return None
    if not auction.is_legal:
        return None
    return auction.passed_to_the_end() if has_all_pass else auction


def is_full_bridge_deal(deal: Deal) -> bool:
    """Nearly every deal is, and this is much quicker than finding out what is wrong with one."""
    seen = 0
    for hand in deal.hands:
        if hand is None or hand.bits.bit_count() != BRIDGE.hand_size:
            return False
        seen |= hand.bits
    return seen == BRIDGE.pack.bits and not deal.absent


def usual_leader(deal: Deal, declarer: Seat | None) -> Seat | None:
    """In bridge, declarer's left-hand opponent. In preferans anyone may lead."""
    return declarer.left if declarer and not deal.absent else None


def merged(note: Note, more: Note) -> Note:
    if sum(map(len, (note.text, note.comment, more.text, more.comment))) > LONGEST_NOTE:
        raise LimitError("formats.long_note", most=LONGEST_NOTE)
    return Note(
        note.alert or more.alert,
        " ".join(filter(None, (note.text, more.text))),
        in_order(note.marks + more.marks),
        "\n".join(filter(None, (note.comment, more.comment))),
    )


def in_order(marks: Iterable[str]) -> tuple[str, ...]:
    """Each once, by rising number."""
    return tuple(sorted(set(marks), key=lambda mark: (len(mark), mark)))


def clipped(message: Message, longest: int = 80) -> Message:
    """With the text that it quotes cut to what fits a line."""
    text = message.values.get("text")
    if isinstance(text, str) and len(text) > longest:
        return replace(message, values={**message.values, "text": text[:longest] + "…"})
    return message
