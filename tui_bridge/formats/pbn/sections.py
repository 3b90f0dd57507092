"""Reading PBN's Auction and Play sections, with their notes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tui_bridge.formats.limits import LONGEST_SECTION
from tui_bridge.formats.notation import parse_card
from tui_bridge.formats.pbn.games import IS_MOVE, RawGame
from tui_bridge.formats.pbn.names import ALERT, SKIPPED, SUFFIXES, SUIT_CODES
from tui_bridge.formats.pbn.scanner import Comment, RawTag, Row
from tui_bridge.formats.record import Record, clipped, merged
from tui_bridge.game import SEATS, Card, Note, Seat, Tag
from tui_bridge.game.cards import CARD_NAMES
from tui_bridge.game.replay import Piles
from tui_bridge.support.errors import IllegalError, LimitError, MalformedError, Message

_TOKEN = re.compile(r"=\d+=?|\$\d{1,3}|[!?]{1,2}|\^\w|[-+*]|[^\s=$!?^+*,-]+")
_JOINED_STARS = re.compile(r"(?<=[^\s*+-])\*+")
_LAST_STAR = re.compile(r"\*\s*$")
_ALERTED = "\0"
"""Stands for a star that alerts. Text from a file has no control characters."""
_IS_PLAIN = re.compile(r"[\w ]*").fullmatch
_NO_CARD = ("-", "+")
_SEATS = {str(seat): seat for seat in SEATS}
_CELLS: dict[str, Card | None] = {"-": None} | {name: card for card, name in CARD_NAMES.items()}


@dataclass(slots=True)
class _Move:
    text: str
    line: int
    note: Note | None = None
    is_led: bool = False
    """Marked as a lead out of turn."""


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
        return explained(tag.value.partition(":")[2].strip())


def explained(text: str) -> Note:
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
    if _read_bare_play(tag, record):
        return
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


def bare_columns(words: list[str], leader: Seat) -> tuple[Piles, int]:
    """Each seat's cards, and how many they are in all. `KeyError` for any other word than `-`."""
    cells = list(map(_CELLS.__getitem__, words))
    columns = [iter(cells[0::4]), iter(cells[1::4]), iter(cells[2::4]), iter(cells[3::4])]
    return columns[-leader:] + columns[:-leader], len(words) - words.count("-")


def _read_bare_play(tag: RawTag, record: Record) -> bool:
    """Whether it was taken whole, as most plays are: legal, and with no marks or comments."""
    rows = [item.text for item in tag.body if type(item) is Row]
    text = " ".join(rows).removesuffix(" *")
    if len(rows) < len(tag.body) or len(text) >= LONGEST_SECTION - 1:
        return False
    try:
        record.leader = leader = _SEATS[tag.value]
        columns, count = bare_columns(text.split(), leader)
    except KeyError:
        return False
    return count > 0 and record.set_play(columns, count)


def _play_columns(moves: list[_Move], record: Record) -> list[str]:
    """Returns the cards recorded after an unknown one, which have no place in time order."""
    replay = record.start_play()
    first, players = replay.to_play, record.deal.game.players
    left = dict(enumerate(moves))
    for count in range(players * replay.size):
        index = count // players * 4 + (replay.to_play - first) % 4
        if move := left.get(index):
            record.line = move.line
        if not count % players:
            _check_lead(moves, index, record)
        if not move or move.text in _NO_CARD or not record.add_card(move.text):
            return [move.text for move in left.values() if move.text not in _NO_CARD]
        del left[index]
        if move.note:
            record.annotate_card(record.play[-1], move.note)
    return []


def _check_lead(moves: list[_Move], lead: int, record: Record) -> None:
    """After a lead out of turn the columns no longer tell the order of the cards."""
    for index in range(lead // 4 * 4, min(len(moves), lead // 4 * 4 + 4)):
        if moves[index].is_led and index != lead:
            record.line, record.play_is_cut = moves[index].line, True
            error = IllegalError("formats.lead_out_of_turn", card=moves[index].text[:3])
            record.note_fault("formats.play_cut", error)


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
    if sum(len(item.text) for item in tag.body if type(item) is Row) > LONGEST_SECTION:
        raise LimitError("formats.long_section", most=LONGEST_SECTION)
    moves: list[_Move] = []
    for item in _up_to_the_star(tag, record):
        if isinstance(item, Comment):
            _add_note(moves, Note(comment=SUIT_CODES.to_symbols(item.text).strip()), record)
        elif _IS_PLAIN(item.text):
            moves += [_Move(word, item.line) for word in item.text.split()]
        else:
            _add_marked_moves(moves, item, tag.name, notes, record)
    return moves


def _up_to_the_star(tag: RawTag, record: Record) -> Iterator[Row | Comment]:
    """A section's items. A star that is joined to a move, with more to come, is an alert."""
    items = tag.body[: len(tag.body) - len(trailing_comments(tag))]
    last = next((i for i in reversed(items) if type(i) is Row and _has_moves(i.text)), None)
    alert = f" {_ALERTED} " if tag.name == "Auction" else " "
    has_ended, unread = False, []
    for item in items:
        if isinstance(item, Comment) or not (has_ended or "*" in item.text):
            yield item
        elif has_ended:
            unread.append(item)
        else:
            text = _LAST_STAR.sub(" *", item.text) if item is last else item.text
            text, star, rest = _JOINED_STARS.sub(alert, text).partition("*")
            yield Row(item.line, text)
            has_ended = bool(star)
            unread.append(Row(item.line, rest))
    if row := next((row for row in unread if _has_moves(row.text)), None):
        fault = Message("formats.after_the_end", {"text": row.text.strip()}, line=row.line)
        record.faults.append(clipped(fault))


def _has_moves(text: str) -> bool:
    """Whether it starts with a call or a card, and so is neither prose nor mere signs."""
    words = text.lstrip("-+* ").split(maxsplit=1)
    return bool(words and IS_MOVE(words[0]))


def _add_marked_moves(
    moves: list[_Move], row: Row, section: str, notes: Notes, record: Record
) -> None:
    """An insufficient bid and a revoke need no mark: the rules find those themselves."""
    before = ""
    for token in _TOKEN.findall(row.text):
        if token[0] in "=$!?" or token == _ALERTED:
            _add_note(moves, _annotation(token, section, notes), record)
        elif token.upper() == SKIPPED and section == "Auction":
            moves.append(_Move("Pass", row.line, Note(marks=(SKIPPED,))))
        elif token[0] != "^":
            moves.append(_Move(token, row.line, is_led=before.upper() == "^L"))
        if token == "+":
            record.layout = replace(record.layout, unfinished=record.layout.unfinished | {section})
        before = token


def _annotation(token: str, section: str, notes: Notes) -> Note:
    if token == _ALERTED:
        return Note(alert=True)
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
