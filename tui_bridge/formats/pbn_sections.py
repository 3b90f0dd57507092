"""Reading PBN's Auction and Play sections, with their notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tui_bridge.formats.notation import parse_card
from tui_bridge.formats.pbn_games import RawGame
from tui_bridge.formats.pbn_names import ALERT, SUFFIXES, SUIT_CODES
from tui_bridge.formats.pbn_scanner import Comment, RawTag
from tui_bridge.formats.record import Record, merged
from tui_bridge.game import Note, Seat, Tag
from tui_bridge.support.errors import MalformedError

_TOKEN = re.compile(r"=\d+=|\$\d{1,3}|[!?]{1,2}|\^\w|[-+*]|[^\s=$!?^+*,-]+")
_IS_PLAIN = re.compile(r"[\w ]*").fullmatch
_NO_CARD = ("-", "+")


@dataclass(slots=True)
class _Move:
    text: str
    line: int
    note: Note | None = None


class Notes:
    """A game's Note tags. A number may be used once for the auction and once for the play."""

    def __init__(self, game: RawGame) -> None:
        self._tags: dict[tuple[str, str], RawTag] = {}
        self.used: set[int] = set()
        """The `id` of each Note tag that something points to."""
        section = ""
        for tag in game.tags if "Note" in game.named else ():
            if tag.name == "Note":
                number = tag.value.partition(":")[0].strip()
                self._tags[section, number] = self._tags["any", number] = tag
            elif tag.name in ("Auction", "Play"):
                section = tag.name

    def take(self, section: str, number: str) -> Note:
        tag = self._tags.get((section, number)) or self._tags.get(("any", number))
        if not tag:
            return Note()
        self.used.add(id(tag))
        text = tag.value.partition(":")[2].strip()
        alert = ALERT.match(text)
        return Note(alert=bool(alert), text=text[alert.end() :] if alert else text)


def trailing_comments(tag: RawTag) -> list[Comment]:
    """Those on lines of their own below a section speak of the game, not of its last move."""
    count = len(tag.body)
    while count and isinstance(item := tag.body[count - 1], Comment) and not item.ends_a_row:
        count -= 1
    return [item for item in tag.body[count:] if isinstance(item, Comment)]


def read_auction(tag: RawTag, notes: Notes, record: Record) -> None:
    record.line = tag.line
    seat = Seat.parse(tag.value) if tag.value.strip("?-") else record.first_to_call()
    dealer = record.dealer
    for move in _moves(tag, notes, record):
        if move.text == "-" and not record.auction:
            seat = seat.left
        elif move.text not in _NO_CARD:
            record.line, record.dealer = move.line, seat
            if record.add_call(move.text) and move.note:
                record.annotate_call(move.note)
    record.dealer = dealer


def read_play(tag: RawTag, notes: Notes, record: Record) -> None:
    record.line = tag.line
    moves = _moves(tag, notes, record)
    if tag.value.strip("?-"):
        record.leader = Seat.parse(tag.value)
    if all(move.text in _NO_CARD for move in moves):
        return
    faults = len(record.faults)
    rest = _play_columns(moves, record)
    if (rest or record.play_is_cut) and (tidy := _in_holders_columns(moves, record)):
        del record.faults[faults:]
        record.play, record.card_notes, record.play_is_cut = [], {}, False
        rest = _play_columns(tidy, record)
    if rest and not record.play_is_cut:
        record.tags.append(Tag("LaterCards", " ".join(rest)))


def _play_columns(moves: list[_Move], record: Record) -> list[str]:
    """Returns the cards recorded after an unknown one, which have no place in time order."""
    replay = record.start_play()
    first, players = replay.to_play, record.deal.game.players
    left = dict(enumerate(moves))
    for count in range(players * replay.size):
        index = count // players * 4 + (replay.to_play - first) % 4
        if move := left.get(index):
            record.line = move.line
        if not move or move.text in _NO_CARD or not record.add_card(move.text):
            return [move.text for move in left.values() if move.text not in _NO_CARD]
        del left[index]
        if move.note:
            record.annotate_card(record.play[-1], move.note)
    return []


def _in_holders_columns(moves: list[_Move], record: Record) -> list[_Move] | None:
    """Some programs write a trick in time order. A card's holder tells its column."""
    columns = [_Move("-", moves[0].line)] * (len(moves) + 3)
    for index, move in enumerate(moves):
        if move.text in _NO_CARD:
            continue
        try:
            holder = record.deal.holder(parse_card(move.text))
        except MalformedError:
            return None
        place = index // 4 * 4 + (holder - record.leader) % 4 if holder and record.leader else None
        if place is None or columns[place].text != "-":
            return None
        columns[place] = move
    return columns


def _moves(tag: RawTag, notes: Notes, record: Record) -> list[_Move]:
    moves: list[_Move] = []
    has_ended = False
    for item in tag.body[: len(tag.body) - len(trailing_comments(tag))]:
        if isinstance(item, Comment):
            _add_note(moves, Note(comment=SUIT_CODES.to_symbols(item.text).strip()), record)
        elif has_ended:
            continue
        elif _IS_PLAIN(item.text):
            moves += [_Move(word, item.line) for word in item.text.split()]
        else:
            for token in _tokens(item.text):
                if token[0] in "=$!?":
                    _add_note(moves, _annotation(token, tag.name, notes), record)
                elif not (has_ended := token == "*"):
                    moves.append(_Move(token, item.line))
    return moves


def _tokens(text: str) -> Iterator[str]:
    """Up to a `*`. Marks of irregularities are passed over: the rules find those themselves."""
    for token in _TOKEN.findall(text):
        if token[0] != "^":
            yield token
        if token == "*":
            return


def _annotation(token: str, section: str, notes: Notes) -> Note:
    if token[0] == "=":
        return notes.take(section, token.strip("="))
    if token in SUFFIXES:
        token = f"${SUFFIXES.index(token) + (1 if section == 'Auction' else 1 + len(SUFFIXES))}"
    return Note(marks=(token,))


def _add_note(moves: list[_Move], note: Note, record: Record) -> None:
    # A trick's row has at most three empty columns.
    move = next((m for m in reversed(moves[-4:]) if m.text not in _NO_CARD), None)
    if move:
        move.note = merged(move.note or Note(), note)
    elif note.comment:
        record.comments.append(note.comment)
