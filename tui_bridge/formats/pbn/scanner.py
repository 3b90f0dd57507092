"""Cutting PBN text into games of tags, sections and comments. What they mean is read elsewhere."""

import re
from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from tui_bridge.formats.limits import LONGEST_NOTE
from tui_bridge.formats.pbn.names import KNOWN_NAMES
from tui_bridge.formats.pbn.paragraphs import MOST_LINES, BareGame, bare_game
from tui_bridge.formats.record import Lines, clipped
from tui_bridge.support.errors import LimitError, Message

CUT_OFF = "<cut off>"
"""The value of a Deal tag that is not closed. The fault is reported, and its game is dropped."""
_PLAIN_TAG = re.compile(r'\[(\w+) "([^"]*)"\]')
_TAG_START = re.compile(r'\[\s*(\w{1,80})\s*(["“”„«\']?)')
_TAG_ENDS = {
    '"': re.compile(r'(?<!\\)(?:\\\\)*+(")\s*\]|(")\s*\]\s*$'),
    "'": re.compile(r"(')\s*\]"),
    "": re.compile(r"(\])"),
}
_CURLY_TAG_END = re.compile(r'(["“”»])\s*\]')
_ESCAPE = re.compile(r'\\(["\\])')
_IS_ROW = re.compile(r"\s*+[^\[{;%][^\[{;]*+").fullmatch
_TEXT = re.compile(r'(?:"[^"]*"|[^\[{;])++')
_TAG_LINE = re.compile(r'\s*\[\s*\w+\s*"').match
_TAG_CUT_SHORT = re.compile(r'\[\s*+(?:\w{1,80}+\s*+(?:"(?:[^"\\]|\\.)*+(?:"\s*+)?)?)?').fullmatch
_WHOLE_TAG = re.compile(r'\[\s*+\w{1,80}+\s*+"(?:[^"\\]|\\.)*+"\s*+\]').match
_MOST_LINES_OF_A_TAG = 8
# A file without blank lines is handed on in pieces, so that it streams like any other.
_LONG_BLOCK = 256


class Comment(NamedTuple):
    line: int
    text: str
    ends_a_row: bool
    """Whether a section's text stands before it on its line."""


@dataclass(slots=True)
class Row:
    line: int
    text: str


@dataclass(slots=True)
class RawTag:
    name: str
    value: str
    line: int
    body: list[Row | Comment] = field(default_factory=list)


@dataclass(slots=True)
class Block:
    """What stands between two blank lines."""

    opening: list[Row | Comment] = field(default_factory=list)
    """What comes before the first tag."""
    tags: list[RawTag] = field(default_factory=list)
    directives: list[str] = field(default_factory=list)
    faults: list[Message] = field(default_factory=list)
    follows_blank: bool = True
    is_plain: bool = True
    """No comment, and no value that inherits or has spaces round it: nothing to look for later."""


class Scanner:
    def __init__(self, lines: Lines) -> None:
        self._source = iter(lines)
        self._lines = self._source
        """The source, after any lines that were looked at and found to need scanning."""
        self._put_back: deque[tuple[int, str]] = deque()
        self._open_until = 0
        """No brace before this line is ever closed."""
        self._start_block()

    def _start_block(self, follows_blank: bool = True) -> None:
        self._block = Block(follows_blank=follows_blank)
        self._body = self._block.opening

    def blocks(self) -> Iterator[Block | BareGame]:
        try:
            while (yield from self._up_to_an_empty_line()):
                yield from self._bare_games()
        except LimitError:
            yield self._block  # Its first tags tell that the game before it is whole.
            raise
        yield self._block

    def _bare_games(self) -> Iterator[BareGame]:
        """As many as follow one another. The lines after them are left to be scanned."""
        while True:
            taken: list[tuple[int, str]] = []
            try:
                for numbered in islice(self._source, MOST_LINES):
                    taken.append(numbered)
                    if not numbered[1]:
                        break
            except LimitError as error:
                self._lines = _ending_in(error, taken)
                return
            if not taken or taken[-1][1]:
                break
            if game := bare_game(taken[:-1]):
                yield game
            elif len(taken) > 1:
                break
        self._lines = chain(taken, self._source)

    def _up_to_an_empty_line(self) -> Generator[Block, None, bool]:
        """Returns whether there was one."""
        tags, body, name = self._block.tags, self._body, ""
        for number, line in self._lines:
            # Every line of a big file passes here, so the common kinds are done in place.
            if name == "OptimumResultTable" and (row := _table_row(line)):
                body.append(row)
            elif plain := line[:1] == "[" and _plain_tag(line):
                if len(tags) >= _LONG_BLOCK:
                    yield self._block
                    self._start_block(follows_blank=False)
                    tags = self._block.tags
                (name, value, needs_work), body = plain, []
                if needs_work:
                    self._block.is_plain = False
                tags.append(RawTag(name, value, number, body))
            elif _IS_ROW(line):
                body.append(Row(number, line.rstrip()))
            else:
                self._body = body
                yield from self._take(number, line)
                if not line:
                    return True
                while self._put_back:
                    yield from self._take(*self._put_back.popleft())
                tags, body, name = self._block.tags, self._body, ""
        return False

    def _take(self, number: int, line: str) -> Iterator[Block]:
        if not line.strip():
            yield self._block
            self._start_block()
        elif line.lstrip().startswith("%"):
            self._block.directives.append(line.strip())
        else:
            self._block.is_plain = False
            self._scan_line(number, line)

    def _add_tag(self, name: str, value: str, number: int) -> None:
        tag = RawTag(name, value, number)
        self._block.tags.append(tag)
        self._body = tag.body

    def _scan_line(self, number: int, text: str) -> None:
        at, in_row = 0, False
        while at < len(text):
            if text[at].isspace() and at:
                at += 1
            elif text[at] == ";":
                self._body.append(Comment(number, text[at + 1 :].removeprefix(" "), in_row))
                return
            elif text[at] == "{":
                number, text, at = self._scan_braces(number, text, at + 1, in_row)
            elif text[at] == "[":
                if _TAG_CUT_SHORT(text, at) and (joined := self._tag_over_lines(text[at:])):
                    text, at = joined, 0
                at, in_row = self._scan_tag(number, text, at), False
            elif match := _TEXT.match(text, at):
                at, in_row = match.end(), not match[0].isspace()
                if in_row and not self._block.tags and text[at : at + 1] == ";":
                    return  # A semicolon in a title.
                if in_row:
                    self._body.append(Row(number, match[0].rstrip()))

    def _next_line(self) -> tuple[int, str] | None:
        return self._put_back.popleft() if self._put_back else next(self._lines, None)

    def _tag_over_lines(self, text: str) -> str | None:
        """The start of a tag with the lines that close it, if the next few do."""
        taken: list[tuple[int, str]] = []
        while len(taken) < _MOST_LINES_OF_A_TAG and (numbered := self._next_line()):
            taken.append(numbered)
            text = f"{text.rstrip()} {numbered[1].strip()}"
            if _WHOLE_TAG(text):
                return text
            if not _TAG_CUT_SHORT(text):
                break
        self._put_back.extendleft(reversed(taken))
        return None

    def _scan_tag(self, number: int, text: str, at: int) -> int:
        start = _TAG_START.match(text, at)
        if not start or not (start[2] or start[1].lower() in KNOWN_NAMES):
            self._body.append(Row(number, text[at:].rstrip()))
            return len(text)
        end = _TAG_ENDS.get(start[2], _CURLY_TAG_END).search(text, start.end())
        if not end:
            fault = Message("formats.bad_tag", {"text": text[at:].strip()}, line=number)
            self._block.faults.append(clipped(fault))
            if _usual_name(start[1]) == "Deal":
                self._add_tag("Deal", CUT_OFF, number)
            return len(text)
        value = text[start.end() : end.start(end.lastindex or 0)]
        self._add_tag(_usual_name(start[1]), _ESCAPE.sub(r"\1", value), number)
        return end.end()

    def _scan_braces(self, number: int, text: str, at: int, in_row: bool) -> tuple[int, str, int]:
        """Take a comment, and say on which line and where the scan goes on."""
        if (end := text.find("}", at)) >= 0:
            self._body.append(Comment(number, text[at:end], in_row))
            return number, text, end + 1
        further = self._lines_to_closing_brace() if number >= self._open_until else None
        if not further:
            self._block.faults.append(Message("formats.open_comment", line=number))
            self._body.append(Comment(number, text[at:], in_row))
            return number, text, len(text)
        last_number, last = further.pop()
        end = last.index("}")
        lines = [text[at:], *(line for _, line in further), last[:end]]
        self._body.append(Comment(number, "\n".join(lines).strip("\n"), in_row))
        return last_number, last, end + 1

    def _lines_to_closing_brace(self) -> list[tuple[int, str]] | None:
        """None if there is none, or if tags come first and it belongs to a later comment."""
        taken, past_a_tag = [], 0
        while numbered := self._next_line():
            taken.append(numbered)
            before, brace, _ = numbered[1].partition("}")
            if past_a_tag or _TAG_LINE(before):
                past_a_tag += len(before) + 1
                if "{" in before or past_a_tag > LONGEST_NOTE:
                    break
            if brace:
                return taken
        if taken:
            self._open_until = taken[-1][0]
        self._put_back.extendleft(reversed(taken))
        return None


def scanned(game: BareGame) -> Block:
    return next(block for block in Scanner(game.lines).blocks() if isinstance(block, Block))


def _ending_in(error: Exception, lines: Lines) -> Iterator[tuple[int, str]]:
    yield from lines
    raise error


@lru_cache(maxsize=1024)
def _table_row(line: str) -> Row | None:
    """The same few rows fill all trick tables, and no fault is ever placed on one."""
    return Row(0, line.rstrip()) if _IS_ROW(line) else None


@lru_cache(maxsize=1024)
def _plain_tag(text: str) -> tuple[str, str, bool] | None:
    """One tag alone on its line, which is nearly every tag, and whether its value needs work."""
    match = _PLAIN_TAG.fullmatch(text)
    if not match or "\\\\" in text:
        return None
    name, value = match.groups()
    return _usual_name(name), value, value[:1] == "#" or value != value.strip()


@lru_cache(maxsize=1024)
def _usual_name(name: str) -> str:
    return KNOWN_NAMES.get(name.lower(), name)
