"""The calls, cards, claim and commentary of a LIN board or a link, less what is taken back."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from tui_bridge.formats.lin.scanner import BARE_CALL, BARE_CARD, MOVES, TALK, Pair
from tui_bridge.formats.lin.text import read_text, without_layout
from tui_bridge.formats.notation import SUIT_SIGNS, first_number, parse_card
from tui_bridge.formats.record import Record, legal_auction
from tui_bridge.game import Card, Hand, Note, Seat, Suit
from tui_bridge.support.errors import BridgeError, IllegalError

_CALL = re.compile(
    rf"""[\s,?@-]*+ (?: (?P<call> [1-7](?:NT?|@?[{SUIT_SIGNS}]) | PASS | AP | X(?=XX) | XX | REDBL
                     | RDBL | DBL | [PDRX] | [^\s(!*?@{{-]+ ) | (?P<alert> [!*]+ )
                     | \( (?P<text> (?:[^()]|\([^()]*+\))*+ ) \)? | \{{ (?P<comment> [^}}]* ) \}}? )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CARD = re.compile(
    rf"""(?P<card> [{SUIT_SIGNS}] (?: 10 | [2-9TJQKAX] | (?![^\s,!@{{{SUIT_SIGNS}]) )
                 | [^\s,!@{{]+ )
         | \{{ (?P<comment> [^}}]* ) \}}?""",
    re.VERBOSE | re.IGNORECASE,
)
_LOWEST = re.compile(f"([{SUIT_SIGNS}])X?", re.IGNORECASE)
_QUIZ = re.compile(r"\*\w(?P<question>[^^]*)\^[^^]*\^(?P<answer>[^^]*)")
"""A movie asks for the next call or card, and then makes it."""
_PASSES = ("P", "PASS")
_TAKE_BACK = frozenset({"up", "jp", "ub"})
ARE_BARE_CALLS = re.compile(f"{BARE_CALL}(?: {BARE_CALL})*+").fullmatch
ARE_BARE_CARDS = re.compile(f"{BARE_CARD}(?: {BARE_CARD})*+").fullmatch


def standing(pairs: list[Pair]) -> list[Pair]:
    """The calls and cards that stand at the end. Commentary is never taken back.

    Each has a pair to itself, or shares one with other bare ones where nothing is taken back.
    """
    keys = {pair.key for pair in pairs}
    reel = _Reel(takes_back=not keys.isdisjoint(_TAKE_BACK))
    has_talk = not keys.isdisjoint(TALK)
    is_movie = has_talk and any(pair.key in TALK and "^" in pair.value for pair in pairs)
    for pair in _movie_pages(pairs) if is_movie else pairs:
        reel.add(pair)
    return reel.finished()


def _movie_pages(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """In a movie `at` goes on with the sentence before, often just to change its colour."""
    page: list[Pair] = []
    for pair in (*pairs, Pair("pg", "", 0)):
        if page and pair.key in ("nt", "pg", "mb", "pc", "up", "ub"):
            yield Pair("nt", without_layout("".join(part.value for part in page)), page[0].line)
            page = []
        if pair.key in TALK:
            page.append(pair)
        else:
            yield pair


class _Reel:
    """The moves so far. Teachers and vugraph operators take some back, which leaves gaps."""

    def __init__(self, takes_back: bool) -> None:
        self._takes_back = takes_back
        self._moves: list[Pair | None] = []
        self._calls: list[list[int]] = []  # Each call's place, and those of its explanations.
        self._cards: list[int] = []
        self._claim: int | None = None
        self._passes: list[bool] = []
        self._is_bid_again = False

    @property
    def _is_auction_over(self) -> bool:
        return len(self._calls) > 3 and all(self._passes[-3:])

    def finished(self) -> list[Pair]:
        """Cards that stood while calls were taken back are played in the new contract, if any."""
        if not self._is_bid_again:
            return list(filter(None, self._moves))
        if not self._is_auction_over:
            self._take_back_cards(len(self._cards))
        start = self._cards[0] if self._cards else len(self._moves)
        later = sorted(filter(None, self._moves[start:]), key=lambda m: m.key not in ("mb", "an"))
        return [*filter(None, self._moves[:start]), *later]

    def add(self, pair: Pair) -> None:
        if pair.key in MOVES and (quiz := _QUIZ.match(pair.value)):
            self._put(Pair("nt", quiz["question"], pair.line))
            pair = pair._replace(value=quiz["answer"])
        match pair.key:
            case "mb":
                self._add_calls(pair)
            case "pc":
                self._add_cards(pair)
            case "an" if self._calls:
                self._calls[-1].append(self._put(pair))
            case "mc":
                self._withdraw_claim()
                self._claim = self._put(pair)
            case "up":
                self._take_back_cards(_count(pair))
            case "jp":
                self._take_back_cards(len(self._cards) - (first_number(pair.value) or 0))
            case "ub":
                self._take_back_calls(_count(pair))
            case "nt" | "at" | "wt":
                self._put(pair)

    def _put(self, pair: Pair) -> int:
        self._moves.append(pair)
        return len(self._moves) - 1

    def _add_calls(self, pair: Pair) -> None:
        """One call, or several run together as in `1n(15-17)p3nppp`."""
        if not self._takes_back and ARE_BARE_CALLS(pair.value):
            passes = list(map("P".__eq__, pair.value.upper().split()))
            self._calls += [[self._put(pair)]] * len(passes)
            self._passes += passes
            return
        is_spare, at = False, 0
        while match := _CALL.match(pair.value, at):
            at = match.end()
            if call := match["call"]:
                is_pass = call.upper() in _PASSES
                is_spare = is_pass and self._is_auction_over
                if not is_spare:
                    self._calls.append([self._put(Pair("mb", call.replace("@", ""), pair.line))])
                    self._passes.append(is_pass)
            elif match["comment"]:
                self._put(Pair("at", match["comment"], pair.line))
            elif not is_spare:
                self.add(Pair("an", "!" if match["alert"] else match["text"] or "", pair.line))

    def _add_cards(self, pair: Pair) -> None:
        if not self._takes_back and ARE_BARE_CARDS(pair.value):
            self._put_cards(pair)
            return
        for match in _CARD.finditer(pair.value):
            if match["card"]:
                self._put_cards(Pair("pc", match["card"], pair.line))
            elif match["comment"]:
                self._put(Pair("at", match["comment"], pair.line))

    def _put_cards(self, pair: Pair) -> None:
        if self._cards and (self._claim or 0) > self._cards[0]:
            self._withdraw_claim()  # It was refused, and play goes on.
        self._cards.append(self._put(pair))

    def _withdraw_claim(self) -> None:
        if self._claim is not None:
            self._moves[self._claim] = None
            self._claim = None

    def _take_back_cards(self, count: int) -> None:
        self._withdraw_claim()
        for _ in range(min(count, len(self._cards))):
            self._moves[self._cards.pop()] = None

    def _take_back_calls(self, count: int) -> None:
        for _ in range(min(count, len(self._calls))):
            self._withdraw_claim()
            self._is_bid_again |= bool(self._cards)
            self._passes.pop()
            for place in self._calls.pop():
                self._moves[place] = None


def _count(pair: Pair) -> int:
    count = first_number(pair.value)
    return 1 if count is None else count


def named_cards(moves: Iterable[Pair]) -> Iterator[Card]:
    for move in moves:
        for word in move.value.split() if move.key == "pc" else ():
            with suppress(BridgeError):  # It is reported when its turn comes.
                yield parse_card(word)


def read_whole_play(moves: list[Pair], record: Record) -> list[Pair]:
    """From the first card on. Returns the moves that are left to be read one by one."""
    cards = [move.value for move in moves if move.key == "pc"]
    if any(m.key == "pc" for m in moves[len(cards) :]):
        return moves
    try:
        play = list(map(parse_card, " ".join(cards).split()))
    except BridgeError:
        return moves
    return moves[len(cards) :] if record.set_play([iter(play)] * 4, len(play)) else moves


def read_move(move: Pair, record: Record) -> None:
    record.line = move.line
    match move.key:
        case "mb":
            _read_calls(move.value.split(), record)
        case "pc":
            for word in move.value.split():
                _read_card(word, record)
        case "an" if move.value.strip() == "!":
            record.annotate_call(Note(alert=True))
        case "an":
            record.annotate_call(Note(text=" ".join(read_text(move.value).split())))
        case "nt" | "at" if move.value.strip() or move.key == "at":
            record.add_comment(read_text(move.value))
        case "mc" if (tricks := first_number(move.value)) is not None:
            record.result = tricks
        case "wt" if not record.play and (seat := move.value.strip().upper()) in tuple("NESW"):
            record.leader = Seat.parse(seat)


def _read_calls(words: list[str], record: Record) -> None:
    is_first = not (record.auction or record.auction_is_cut)
    if is_first and (auction := legal_auction(words, record.first_to_call())):
        record.auction = auction
    else:
        for word in words:
            record.add_call(word)


def _read_card(text: str, record: Record) -> None:
    if record.play_is_cut or not (lowest := _LOWEST.fullmatch(text)):
        record.add_card(text)
        return
    replay, suit = record.replay or record.start_play(), Suit.parse(lowest[1])
    if cards := (record.deal[replay.to_play] - Hand.of(record.play)).suit(suit):
        record.add_card(str(min(cards)))
    else:
        record.play_is_cut = True
        error = IllegalError("formats.no_card_of_suit", seat=replay.to_play, suit=suit)
        record.note_fault("formats.play_cut", error)


def count_result(record: Record) -> None:
    """Declarer's tricks, when all of them were played and none claimed."""
    if record.result is None and record.declarer and record.replay and record.replay.is_over:
        record.result = record.replay.tricks_taken(record.declarer)
