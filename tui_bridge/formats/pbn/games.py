"""Where one PBN game ends and the next begins, and what each inherits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import attrgetter

from tui_bridge.formats.pbn.names import MORE, SHORTEST_PIECE
from tui_bridge.formats.pbn.paragraphs import BareGame
from tui_bridge.formats.pbn.scanner import Block, Comment, RawTag, Row, Scanner, scanned
from tui_bridge.formats.record import Lines
from tui_bridge.support.errors import Message

_name_of = attrgetter("name")
_STARTERS = frozenset({"Event", "Board", "Deal"})
_MUST_AGREE = ("Board", "Dealer", "Vulnerable")
_OF_A_BOARD = (*_MUST_AGREE, "Deal", "Event", "Site", "Date", "Stage", "HomeTeam", "VisitTeam")
_OF_A_TABLE = ("Auction", "Contract")
IS_MOVE = re.compile(
    r"(?:(?:pass|ap|p|xx?|[1-7](?:nt?|[shdc♠♥♦♣])|[shdc♠♥♦♣](?:10|[2-9tjqka])|-)(?!\w)"
    r"|[+*!?]|=\d+=?|\$\d+|\^[isrl])++",
    re.IGNORECASE,
).fullmatch


@dataclass(slots=True)
class RawGame:
    opening: list[Comment] = field(default_factory=list)
    tags: list[RawTag] = field(default_factory=list)
    named: dict[str, RawTag] = field(default_factory=dict)
    """The first tag of each name."""
    directives: list[str] = field(default_factory=list)
    is_plain: bool = False
    """It is one plain block, as most games of most files are."""
    ends_at_event: bool = False
    """Only a repeated Event parts it from the next."""

    def add(self, tag: RawTag) -> None:
        self.tags.append(tag)
        self.named.setdefault(tag.name, tag)

    def value(self, name: str) -> str:
        """Empty if the tag is missing or unknown."""
        tag = self.named.get(name)
        return tag.value if tag and tag.value != "?" else ""


Part = RawGame | BareGame | Message


def games(lines: Lines) -> Iterator[Part]:
    inheritance = _Inheritance()
    for game in _rejoined(_cut(Scanner(lines).blocks())):
        yield game if isinstance(game, Message) else inheritance.applied(game)


def as_raw(game: RawGame | BareGame) -> RawGame:
    if isinstance(game, RawGame):
        return game
    _take_whole(scanned(game), raw := RawGame())
    return raw


def _cut(blocks: Iterator[Block | BareGame]) -> Iterator[Part]:
    """A blank line ends a game unless what follows only goes on with it, as in spaced-out text."""
    game, coming, bare = RawGame(), RawGame(), None
    for block in blocks:
        if bare and _has_its_own_deal(block):
            yield bare
        elif bare:
            game = as_raw(bare)
        bare = None
        if isinstance(block, BareGame):
            if not (coming.opening or coming.directives) and (
                not game.tags or "Deal" in game.named
            ):
                if game.tags:
                    yield game
                    game = RawGame()
                bare = block
                continue
            block = scanned(block)
        coming.directives += block.directives
        for item in block.opening:
            if isinstance(item, Comment):
                coming.opening.append(item)
            elif game.tags and _continues_section(game.tags[-1], item):
                game.tags[-1].body.append(item)
        if block.tags:
            if not game.tags or (block.follows_blank and _starts_game(block, game)):
                yield from [game] if game.tags else ()
                game = coming
            else:
                _hand_over(coming, game)
            coming = RawGame()
            for tag in () if _take_whole(block, game) else block.tags:
                if tag.name in _STARTERS and tag.name in game.named:
                    finished, game = game, _next_game(game)
                    finished.ends_at_event = tag.name == "Event"
                    yield finished
                game.add(tag)
        yield from block.faults
    if game.tags:
        _hand_over(coming, game)
        yield game


def _has_its_own_deal(block: Block | BareGame) -> bool:
    """Whether it is sure to add nothing to a game before it that has one too."""
    if isinstance(block, BareGame):
        return True
    return "Deal" in map(_name_of, block.tags[:64]) and Row not in map(type, block.opening)


def _rejoined(parts: Iterator[Part]) -> Iterator[Part]:
    """A repeated Event starts no game if the tags on its two sides only make one together."""
    held = None
    for part in parts:
        if not isinstance(part, RawGame):
            yield part
            continue
        if held and _goes_on(held, part):
            for tag in part.tags:
                held.add(tag)
            held.directives += part.directives
            held.is_plain, held.ends_at_event = False, part.ends_at_event
        else:
            yield from [held] if held else ()
            held = part
        if not held.ends_at_event:
            yield held
            held = None


def _goes_on(game: RawGame, part: RawGame) -> bool:
    if "Deal" in game.named and len(part.tags) == 1 and part.ends_at_event:
        return False  # Two Event tags in a row head the next game.
    if "Deal" in part.named and not game.named.keys().isdisjoint(_OF_A_TABLE):
        return False
    return all(name in ("Event", "Note") or name not in game.named for name in part.named)


def _take_whole(block: Block, game: RawGame) -> bool:
    """Start an empty game with the block, unless a tag repeats and it may hold several games."""
    named = {tag.name: tag for tag in block.tags}
    if game.tags or len(named) < len(block.tags):
        return False
    game.tags, game.named, game.is_plain = block.tags, named, block.is_plain
    return True


def _hand_over(loose: RawGame, game: RawGame) -> None:
    game.is_plain = False
    game.tags[-1].body += loose.opening
    game.directives += loose.directives


def _starts_game(block: Block, game: RawGame) -> bool:
    names = map(_name_of, block.tags[:64])
    return not game.named.keys().isdisjoint(filter("Note".__ne__, names))


def _next_game(game: RawGame) -> RawGame:
    """Tags that repeat just before the one that starts a game, such as Dealer, go with it."""
    count = len(game.tags)
    while (tag := game.tags[count - 1]).name != "Note" and game.named[tag.name] is not tag:
        count -= 1
    following = RawGame()
    for tag in game.tags[count:]:
        following.add(tag)
    del game.tags[count:]
    return following


def _continues_section(tag: RawTag, row: Row) -> bool:
    words = row.text.split()
    if tag.name in ("Auction", "Play"):
        return all(map(IS_MOVE, words))
    return tag.name.endswith("Table") and len(words) == tag.value.count(";") + 1 > 1


def _mend_long_value(tag: RawTag) -> None:
    """Take back the rest of a value from the comments that our writer put it in."""
    pieces = [tag.value]
    for item in tag.body:
        if not (type(item) is Comment and item.text.startswith(MORE) and pieces[-1].endswith(MORE)):
            break
        pieces[-1] = pieces[-1].removesuffix(MORE)
        pieces.append(item.text.removeprefix(MORE))
        if len(pieces[-1]) < SHORTEST_PIECE:
            break
    tag.value = "".join(pieces)
    del tag.body[: len(pieces) - 1]


class _Inheritance:
    """`#` copies a tag from an earlier game; `##text` sets it until a game gives another value."""

    def __init__(self) -> None:
        self._earlier: dict[str, str] = {}
        self._standing: dict[str, str] = {}
        self._board: dict[str, str] = {}

    def applied(self, game: RawGame | BareGame) -> RawGame | BareGame:
        if isinstance(game, BareGame) and not self._standing:
            self._board = game.values
        else:
            self._apply(game := as_raw(game))
            self._board = {name: tag.value for name, tag in game.named.items()}
        self._earlier |= self._board
        return game

    def _apply(self, game: RawGame) -> None:
        for tag in () if game.is_plain else game.tags:
            if tag.body and tag.value.endswith(MORE) and len(tag.value) >= SHORTEST_PIECE:
                _mend_long_value(tag)
            self._resolve(tag)
        for name, value in list(self._standing.items()):
            if name not in game.named:
                game.add(RawTag(name, value, game.tags[0].line))
            elif game.named[name].value != value:
                del self._standing[name]
        if "Deal" not in game.named and self._is_another_table(game):
            for name in _OF_A_BOARD:
                if name in self._board and name not in game.named:
                    game.add(RawTag(name, self._board[name], game.tags[0].line))

    def _resolve(self, tag: RawTag) -> None:
        if tag.value == "#":
            tag.value = self._earlier.get(tag.name, "")
        elif tag.value.startswith("##"):
            tag.value = self._standing[tag.name] = tag.value[2:].strip()
        else:
            tag.value = tag.value.strip()

    def _is_another_table(self, game: RawGame) -> bool:
        """Some match records give a deal once, and for the other room only what happened."""
        if "Deal" not in self._board or game.named.keys().isdisjoint(_OF_A_TABLE):
            return False
        same = (
            n in self._board and game.value(n) == self._board[n]
            for n in _MUST_AGREE
            if n in game.named
        )
        return all(same)
