"""Reading PBN 2.1, in its import and export forms."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from tui_bridge.formats.notation import first_number, parse_deal
from tui_bridge.formats.pbn import own_tags
from tui_bridge.formats.pbn.bare import bare_problem
from tui_bridge.formats.pbn.games import RawGame, as_raw, games
from tui_bridge.formats.pbn.names import (
    ANCHOR,
    BROKEN,
    IDENTIFYING_TAGS,
    LONGEST_COMMENT,
    SUIT_CODES,
    WRAPPED,
)
from tui_bridge.formats.pbn.paragraphs import BareGame
from tui_bridge.formats.pbn.scanner import CUT_OFF, Comment, RawTag, Row
from tui_bridge.formats.pbn.sections import (
    Notes,
    explained,
    read_auction,
    read_play,
    trailing_comments,
)
from tui_bridge.formats.record import Findings, Found, Lines, Record, merged, read_record
from tui_bridge.game import SEATS, Auction, Card, Note, Seat, Tag, Vulnerability
from tui_bridge.game.problem import FIELD_TAGS
from tui_bridge.game.results import Result
from tui_bridge.support.errors import MalformedError, Message

_READ_AS_FIELDS = frozenset(
    {"Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Auction", "Play", "Hidden"}
)
_SAY_NOTHING_IF_UNKNOWN = _READ_AS_FIELDS | {*IDENTIFYING_TAGS, "Board", "Result"}
_OWN_DIRECTIVE = re.compile(r"%\s*(PBN\b|EXPORT|IMPORT|Content-type)", re.IGNORECASE)
_SIDE_RESULT = re.compile(r"(NS|EW)\s*(\d\d?)(?:\s*(?:NS|EW)\s*\d\d?)?")
_MARKS = re.compile(r"\$\d{1,3}(?: \$\d{1,3})*+")
_SIGNS_OF_A_GAME = ("Deal", "Auction", "Play", "Contract", "Board")
# The event, the players and the like repeat from board to board, and one object serves for all.
_shared_tag = lru_cache(maxsize=4096)(Tag)


def read(lines: Lines) -> Findings:
    front_page = RawGame()
    for part in games(lines):
        inherits = front_page.opening or front_page.directives or front_page.named
        if isinstance(part, BareGame) and not inherits and (problem := bare_problem(part)):
            yield Found(part.lines[0][0], problem)
        elif isinstance(part, Message):
            yield part
        elif _is_front_page(game := as_raw(part)):
            front_page.opening += [comment for _, comment in _comments(game)]
            front_page.directives += game.directives
            front_page.named |= {
                name: tag
                for name, tag in game.named.items()
                if game.value(name) and name not in FIELD_TAGS
            }
        elif game.value("Deal") != CUT_OFF:
            if inherits:
                _take_over(front_page, game)
                front_page = RawGame()
            yield from read_record(game.tags[0].line, partial(_fill, game))


def _is_front_page(game: RawGame) -> bool:
    """Tags and text about the event, with no board: what it says goes to the next game."""
    return not any(map(game.value, _SIGNS_OF_A_GAME))


def _take_over(front_page: RawGame, game: RawGame) -> None:
    game.opening[:0], game.directives[:0] = front_page.opening, front_page.directives
    for name, tag in front_page.named.items():
        if name not in game.named:
            game.add(replace(tag, body=[row for row in tag.body if type(row) is Row]))


def _fill(game: RawGame, record: Record) -> None:
    if game.value("Deal"):
        record.set_deal(own_tags.in_its_game(parse_deal(_value(game, "Deal", record)), game))
    elif "ScoreTable" not in game.named:  # A club that deals by hand has travellers alone.
        raise MalformedError("formats.no_deal")
    fill_details(game, record)


def _value(game: RawGame, name: str, record: Record) -> str:
    """A tag's value; a fault from here on is placed on the tag's line."""
    tag = game.named.get(name)
    if not tag or tag.value == "?":
        return ""
    record.line = tag.line
    return tag.value


def fill_details(game: RawGame, record: Record) -> None:
    """Everything but the deal, which the record has already."""
    _read_board(game, record)
    notes = Notes(game)
    if auction := game.named.get("Auction"):
        read_auction(auction, notes, record)
        record.take_contract_from_auction()
        _check_against_auction(game, record)
    own_tags.read_talon(game, record)
    if play := game.named.get("Play"):
        read_play(play, notes, record)
    record.result = _result(game.value("Result").upper(), record)
    used = own_tags.read_own_tags(game, record)
    if _is_result_so_far(record):
        record.result, used = None, (*used, "Result")
        record.layout = replace(record.layout, unfinished=record.layout.unfinished | {"Result"})
    record.tags[:0] = [
        Tag(tag.name, tag.value, _section(tag)) if tag.body else _shared_tag(tag.name, tag.value)
        for tag in game.tags
        if tag.name not in (_SAY_NOTHING_IF_UNKNOWN if tag.value == "?" else _READ_AS_FIELDS)
        and tag.name not in used
        and _is_kept(tag, record, notes)
    ]
    if _is_swapped(game) and record.declarer:
        record.tags.append(Tag("Declarer", f"^{record.declarer}"))
    if game.opening or game.directives or _has_comments(game):
        _read_comments(game, record)


def _read_board(game: RawGame, record: Record) -> None:
    record.board = first_number(game.value("Board"))
    if dealer := _value(game, "Dealer", record).strip("-"):
        record.dealer = Seat.parse(dealer)
    if vulnerable := _value(game, "Vulnerable", record):
        record.vulnerable = _vulnerability(vulnerable)
    if contract := _value(game, "Contract", record):
        record.set_contract(contract)
    if (declarer := _value(game, "Declarer", record).strip("^-")) and not _is_passed_out(record):
        record.declarer = Seat.parse(declarer)
    if hidden := game.value("Hidden").upper():
        record.hidden = frozenset(seat for seat in SEATS if _names_seat(hidden, seat))


def _is_swapped(game: RawGame) -> bool:
    """Whether dummy played the hand, by mistake."""
    return game.value("Declarer").startswith("^")


def _check_against_auction(game: RawGame, record: Record) -> None:
    """Trumps and leader decide the order of the play, so a doubt about them is told."""
    auction = record.auction
    if not auction or not (bid := auction.contract) or record.auction_is_cut:
        return
    bidder, declarer = auction.declarer, record.declarer
    if record.contract != bid:
        wrong = "Contract"
    elif (
        bidder and declarer is not bidder and not (_is_swapped(game) and declarer is bidder.partner)
    ):
        wrong = "Declarer"
    else:
        return
    values = {"stated": _by(record.contract or record.strain, declarer), "bid": _by(bid, bidder)}
    record.warnings += (Message("formats.not_as_bid", values, line=game.named[wrong].line),)


def _by(contract: object, seat: Seat | None) -> object:
    return Message("formats.by", {"contract": contract, "seat": seat}) if seat else contract


def _is_result_so_far(record: Record) -> bool:
    """Beside a play that is to be continued, Result may count the tricks won until now."""
    if "Play" not in record.layout.unfinished or not record.declarer:
        return False
    return record.result == (record.replay.tricks_taken(record.declarer) if record.replay else 0)


@lru_cache(maxsize=64)
def _vulnerability(text: str) -> Vulnerability:
    return Vulnerability.parse("-" if text in "0oO" else text)


def _names_seat(text: str, seat: Seat) -> bool:
    words = re.findall("[A-Z]+", text)
    return any(
        word == seat.name or (str(seat) in word and not word.strip("NESW")) for word in words
    )


def _is_passed_out(record: Record) -> bool:
    return bool(record.contract and not record.strain)


def _result(text: str, record: Record) -> int | None:
    """Declarer's tricks, from `9`, `NS 9`, or `+1` against the contract."""
    text = text.lstrip("^")
    if not text:
        return None
    tricks = -1
    if re.fullmatch(r"\d\d?", text):
        tricks = int(text)
    elif (side := _SIDE_RESULT.fullmatch(text)) and record.declarer:
        is_declarers = str(record.declarer) in side[1]
        tricks = int(side[2]) if is_declarers else record.deal.game.hand_size - int(side[2])
    elif re.fullmatch(r"=|[-+]\d\d?", text) and record.contract and record.strain:
        tricks = Result.parse(record.deal.game, record.contract, text).tricks
    return tricks if 0 <= tricks <= record.deal.game.hand_size else None


def _is_kept(tag: RawTag, record: Record, notes: Notes) -> bool:
    """Whether a tag says more than the fields do."""
    if tag.name == "Board":
        return tag.value.lstrip("0") not in (str(record.board), "", "?")
    if tag.name == "Result":
        return record.result is None and tag.value not in ("", "?")
    return id(tag) not in notes.used


def _section(tag: RawTag) -> tuple[str, ...]:
    if tag.name in IDENTIFYING_TAGS or tag.name in ("Board", "Result", "Note"):
        return ()
    return tuple([item.text for item in tag.body if type(item) is Row])


def _has_comments(game: RawGame) -> bool:
    bodies = () if game.is_plain else (tag.body for tag in game.tags)
    return any(Comment in map(type, body) for body in bodies)


def _comments(game: RawGame) -> Iterator[tuple[str, Comment]]:
    """The comments on the game as a whole, each with the name of the tag that it follows."""
    for comment in game.opening:
        yield "", comment
    section = ""
    for tag in game.tags:
        section = section if tag.name == "Note" else tag.name
        if tag.body:
            items = trailing_comments(tag) if tag.name in ("Auction", "Play") else tag.body
            yield from [(section, item) for item in items if type(item) is Comment]


def _read_comments(game: RawGame, record: Record) -> None:
    placed = []
    for after, text in _unwrapped(_comments(game)):
        if not _attach_to_move(text, record):
            placed.append((after, text))
    record.comments += [text for _, text in placed]
    directives = tuple(line for line in game.directives if not _OWN_DIRECTIVE.match(line))
    if placed or directives:
        record.layout = replace(record.layout, directives=directives, comments=tuple(placed))


def _unwrapped(comments: Iterator[tuple[str, Comment]]) -> Iterator[tuple[str, str]]:
    pieces: list[str] = []
    after = ""
    for after, comment in comments:
        text = comment.text
        is_broken = len(text) == LONGEST_COMMENT and text.endswith(BROKEN)
        pieces.append(text[:-1] if is_broken else text)
        if not (is_broken or (len(text) >= WRAPPED and text.endswith(" "))):
            yield after, _tidy("".join(pieces))
            pieces.clear()
    if pieces:
        yield after, _tidy("".join(pieces))


def _tidy(comment: str) -> str:
    return "\n".join(map(str.rstrip, SUIT_CODES.to_symbols(comment).split("\n")))


def _attach_to_move(text: str, record: Record) -> bool:
    anchor = ANCHOR.match(text + " ")
    if not anchor:
        return False
    said = text[anchor.end() :]
    note = Note(marks=tuple(said.split())) if _MARKS.fullmatch(said) else Note(comment=said)
    note = explained(said) if anchor[3] else note
    if anchor[2] and Card.parse(anchor[2]) in record.play:
        record.annotate_card(Card.parse(anchor[2]), note)
        return True
    if anchor[1] and record.auction and 0 < int(anchor[1]) <= len(record.auction.calls):
        calls, index = list(record.auction.calls), int(anchor[1]) - 1
        calls[index] = replace(calls[index], note=merged(calls[index].note, note))
        record.auction = Auction(record.auction.first, tuple(calls))
        return True
    return False
