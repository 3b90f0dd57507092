"""A deal as it is typed: `Anna 7S (7), Boris whist (2), Vera pass (1)`, or in short `a7 wp 721`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tui_bridge.formats.sheets.words import SPELLINGS, calls_in, meaning
from tui_bridge.game import PREFERANS, Strain
from tui_bridge.game.scoring.outcomes import AllPassOutcome, ContractOutcome, WhistCall
from tui_bridge.game.scoring.score_sheet import Figures, Row, ScoreSheet
from tui_bridge.game.spelling import EMOJI_STYLE
from tui_bridge.support.errors import AmbiguousError, IllegalError, LimitError, MalformedError
from tui_bridge.support.text import one_line

LONGEST_LINE = 200
_LETTERS = r"[^\W\d_]+"
_WORD = re.compile(rf"(?:(?<!\d)-)?\d+(?:\.\d+)?|{_LETTERS}(?:[-/]{_LETTERS})*|[^\s,;:/.()—–-]")
_DEALER = re.compile(rf"[\s,;(]+(?:{SPELLINGS['dealer']})[\s:]+([^,;]+?)\)?$", re.I)
_ALL_PASS = re.compile(
    rf"(?:{SPELLINGS['all_pass']})(?![^\W\d])"
    rf"|(?:{SPELLINGS['all_pass_short']})(?= ?\d{{3,4}}$| ?\d+([ ,/-]+\d+){{2,3}}$)",
    re.I,
)


class _Said(NamedTuple):
    calls: tuple[WhistCall, ...]
    tricks: tuple[int, ...]


def read_row(text: str, sheet: ScoreSheet, dealer: int) -> Row:
    """`dealer` is the one whose turn it is. Whether the rules allow the deal is not checked."""
    text, _, note = text.partition("#")
    text = one_line(text.replace(EMOJI_STYLE, "")).rstrip(",;. ")
    if len(text) > LONGEST_LINE:
        raise LimitError("sheet.long_line", most=LONGEST_LINE)
    return _RowReader(sheet, dealer).read(text)._replace(note=one_line(note))


class _RowReader:
    def __init__(self, sheet: ScoreSheet, dealer: int) -> None:
        self._sheet, self._dealer, self._is_dealer_named = sheet, dealer, False
        self._has_four = len(sheet.names) == 4

    def read(self, text: str) -> Row:
        if named := _DEALER.search(text):
            if not self._has_four:
                raise IllegalError("sheet.dealer_of_three")
            self._dealer, rest = self._player(named[1])
            if rest.strip():
                raise MalformedError("sheet.bad_word", text=rest.strip())
            self._is_dealer_named, text = True, text[: named.start()]
        if all_pass := _ALL_PASS.match(text):
            return self._all_pass(text[all_pass.end() :].lstrip(" :,;-"))
        player, rest = self._player(text)
        words = _WORD.findall(rest)
        if words and meaning(words[0], "pool", "mountain", "whists"):
            others = (other for other in self._sheet.players if other != player)
            return Row(_figures(words), (player, *others))
        return self._contract(player, rest.lstrip(" :,;"))

    def _all_pass(self, text: str) -> Row:
        """Bare numbers are in the sheet's order. A dealer who took nothing may be left out."""
        players = list(self._sheet.players)
        if named := self._by_name(re.split("[,;]", text)):
            if len(named) == 3:
                self._seat_out_all_but(list(named))
            taken = {player: _only_tricks(said) for player, said in named.items()}
            if any(len(tricks) != 1 for tricks in taken.values()):
                raise AmbiguousError("scoring.all_pass_tricks", players=len(players))
            players, tricks = list(taken), tuple(own for (own,) in taken.values())
        else:
            tricks = _only_tricks(_said(_WORD.findall(text)))
            if self._has_four and len(tricks) == 3:
                players.remove(self._dealer)
        if not len(players) == len(tricks) >= 3:
            raise AmbiguousError("scoring.all_pass_tricks", players=len(self._sheet.names))
        by_player = dict(zip(players, tricks, strict=True))
        places = self._sheet.clockwise(self._dealer + 1 if self._has_four else 0, self._dealer)
        return Row(AllPassOutcome(tuple(by_player.get(player, 0) for player in places)), places)

    def _contract(self, declarer: int, text: str) -> Row:
        own, *clauses = re.split("[,;]", text)
        if named := self._by_name(clauses):
            self._seat_out_all_but([declarer, *named])
        level, strain, words = _bid(own if named else text)
        if self._has_four and declarer == self._dealer:
            raise IllegalError("sheet.dealer_declares", name=self._sheet.names[declarer])
        places = self._sheet.clockwise(declarer, self._dealer)
        said = _said(words)
        if named:
            said = _together(said, named[places[1]], named[places[2]])
        return Row(ContractOutcome(level, said.tricks, said.calls, strain), places)

    def _by_name(self, clauses: Sequence[str]) -> dict[int, _Said]:
        """What each says, if every clause is a whole name with something after it."""
        found = [self._whole_name(clause.strip()) for clause in clauses]
        named = [each for each in found if each and each[1].strip()]
        if len(named) < max(len(clauses), 2):
            # A name such as P may be a call; any other shows that names were meant.
            if any(not calls_in(self._sheet.names[player]) for player, _ in named):
                raise MalformedError("sheet.needs_names", names=", ".join(self._sheet.names))
            return {}
        said = {player: _said(_WORD.findall(rest)) for player, rest in named}
        if len(said) < len(clauses):
            raise IllegalError("sheet.three_players")
        return said

    def _seat_out_all_but(self, playing: list[int]) -> None:
        if not len(set(playing)) == len(playing) == 3:
            raise IllegalError("sheet.three_players")
        if self._has_four:
            (dealer,) = set(self._sheet.players) - set(playing)
            if self._is_dealer_named and dealer != self._dealer:
                raise IllegalError("sheet.three_players")
            self._dealer = dealer

    def _whole_name(self, text: str) -> tuple[int, str] | None:
        names = self._sheet.names
        for player in sorted(self._sheet.players, key=lambda player: -len(names[player])):
            name = names[player]
            end = r"(?!\w)" if name[-1].isdigit() else r"(?![^\W\d])"
            if match := re.match(re.escape(name) + end, text, re.I):
                return player, text[match.end() :]
        return None

    def _player(self, text: str) -> tuple[int, str]:
        """By name, by its beginning or by number; and the rest of the text."""
        if found := self._whole_name(text):
            return found
        names, match = self._sheet.names, re.match(rf"{_LETTERS}|\S*", text)
        start = match[0] if match else ""
        fitting = [
            player
            for player, name in enumerate(names)
            if name.casefold().startswith(start.casefold()) or start == str(player + 1)
        ]
        if len(fitting) != 1:
            key = "sheet.which_player" if fitting else "sheet.no_such_player"
            shown = ", ".join(names[player] for player in fitting or self._sheet.players)
            raise AmbiguousError(key, text=start, names=shown)
        return fitting[0], text[len(start) :]


def _bid(text: str) -> tuple[int, Strain | None, list[str]]:
    """The level, the strain if one is given, and the words after them."""
    first, *words = _WORD.findall(text) or [""]
    if meaning(first, "misere"):
        return 0, Strain.MISERE, words
    if first not in map(str, PREFERANS.levels):
        raise MalformedError("sheet.needs_contract")
    # П is both spades and a pass, and h both hearts and a half-whist.
    is_apart = not text.startswith(first + "".join(words[:1]))
    if not (is_apart and words[1:] and len(calls_in(words[0])) == 1 and _calls_among(words) == 2):
        for size in (2, 1):
            with suppress(MalformedError):
                if (strain := Strain.parse(" ".join(words[:size]))) is not Strain.MISERE:
                    return int(first), strain, words[size:]
    return int(first), None, words


def _calls_among(words: list[str]) -> int:
    return sum(len(calls_in(word)) for word in words)


def _said(words: list[str]) -> _Said:
    calls: list[WhistCall] = []
    tricks: list[int] = []
    for word in words:
        if word.isdecimal():
            tricks += map(int, word if len(word) in (3, 4) else [word])
        elif found := calls_in(word):
            calls += found
        else:
            raise MalformedError("sheet.bad_word", text=word)
    return _Said(tuple(calls), tuple(tricks))


def _only_tricks(said: _Said) -> tuple[int, ...]:
    if said.calls:
        raise MalformedError("sheet.all_pass_calls")
    return said.tricks


def _together(declarer: _Said, left: _Said, right: _Said) -> _Said:
    """Two players' tricks tell the third's."""
    everyone = (declarer, left, right)
    if declarer.calls or max(len(left.calls), len(right.calls)) > 1:
        raise AmbiguousError("scoring.two_calls")
    given = [tricks for said in everyone for tricks in said.tricks]
    if any(len(said.tricks) > 1 for said in everyone) or (len(given) == 1 and not declarer.tricks):
        raise AmbiguousError("scoring.whose_tricks")
    if len(given) == 2:
        rest = max(PREFERANS.hand_size - sum(given), 0)
        given = [said.tricks[0] if said.tricks else rest for said in everyone]
    return _Said(left.calls + right.calls, tuple(given))


def _figures(words: list[str]) -> Figures:
    """Such as `pool 6 mountain 12 whists 16 8`."""
    columns: dict[str, list[float]] = {}
    column = ""
    for word in words:
        name = meaning(word, "pool", "mountain", "whists")
        if name and name not in columns:
            column, columns[name] = name, []
        elif re.fullmatch(r"-?\d{1,5}(\.[05])?", word):
            columns[column].append(float(word))
        else:
            raise MalformedError("sheet.bad_word", text=word)
    pool, mountain = (columns.get(name, [0]) for name in ("pool", "mountain"))
    if len(pool) != 1 or len(mountain) != 1 or not all(columns.values()):
        raise MalformedError("sheet.bad_figures")
    return Figures(pool[0], mountain[0], tuple(columns.get("whists", ())))
