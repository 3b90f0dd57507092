"""The themes, and the proof that a solution cannot do without one."""

from collections.abc import Sequence
from typing import NamedTuple

from tui_bridge.game import Card, Position, Tag, Turn
from tui_bridge.study.goal import Judge, PositionKey, key_of
from tui_bridge.study.kinds import kind_for
from tui_bridge.study.lines import testing_card
from tui_bridge.study.themes.catalogue import CATALOGUE
from tui_bridge.study.themes.trick import PlayedTrick

KILLING_LEAD, MISERE_CATCH = "killing-lead", "misere-catch"
THEMES = tuple(CATALOGUE)
THEME_SET = Tag("ThemeSet", "2")
"""Marks a problem that has been tried for all of these themes."""

# A proof that needs more of our turns than this is given up, and the theme goes untagged.
_MOST_TURNS_IN_AN_ENDING, _MOST_TURNS_IN_A_FULL_DEAL = 150, 30


class Sign(NamedTuple):
    """Where a line shows a theme."""

    trick: PlayedTrick
    turn: Turn


def proved_themes(line: list[Position], judge: Judge) -> tuple[str, ...]:
    """The themes of a main line that starts at a key."""
    return tuple(filter(Themes(line, judge).is_proved, THEMES))


def has_theme(theme: str, line: list[Position], judge: Judge) -> bool:
    return Themes(line, judge).is_proved(theme)


def most_exact(themes: Sequence[str]) -> list[str]:
    """Without those that another of them says more exactly."""
    wider = {CATALOGUE[theme].kind_of for theme in themes if theme in CATALOGUE}
    return [theme for theme in themes if theme not in wider]


class Themes:
    """The proofs about one line. They walk much the same tree, and share what they learn."""

    def __init__(self, line: list[Position], judge: Judge) -> None:
        self._line, self._start, self._judge = line, line[0], judge
        self._tricks: dict[tuple[object, ...], PlayedTrick] = {}
        self._replies: dict[PositionKey, Card] = {}
        self._turns_left = 0

    def is_proved(self, theme: str) -> bool:
        """Whether every way to meet the goal against the most testing play shows the theme."""
        start, rules = self._start, CATALOGUE[theme]
        if not rules.can_arise(start.game, kind_for(start, self._judge.goal.side)):
            return False
        if theme == KILLING_LEAD:
            return not start.trick and start.tricks_left == start.game.hand_size
        if not rules.shown:
            return True
        is_full = start.deal.size == start.game.hand_size
        self._turns_left = _MOST_TURNS_IN_A_FULL_DEAL if is_full else _MOST_TURNS_IN_AN_ENDING
        return bool(self.first_sign(theme)) and self._is_unavoidable(theme, start, set())

    def first_sign(self, theme: str) -> Sign | None:
        """The first trick of the line that shows the theme."""
        return next(filter(None, (self._sign(theme, after) for after in self._line[1:])), None)

    def _sign(self, theme: str, after: Position) -> Sign | None:
        """Whether the card just played ends a trick that shows the theme."""
        shown = CATALOGUE[theme].shown
        if after.trick or not shown:
            return None
        key = key_of(after), after.tricks[-2:]
        if key not in self._tricks:
            self._tricks[key] = PlayedTrick(after, self._start, self._judge)
        turn = self._tricks[key].asked(shown)
        return turn and Sign(self._tricks[key], turn)

    def _is_unavoidable(self, theme: str, position: Position, proved: set[object]) -> bool:
        judge, key = self._judge, key_of(position)
        # A crossruff looks back a trick, so the way here matters.
        arrival = key, position.tricks[-1:] if theme == "crossruff" else ()
        if arrival in proved:
            return True
        if judge.goal.outcome(position) is not None or self._turns_left <= 0:
            return False
        if judge.goal.is_our_turn(position):
            self._turns_left -= 1
            cards = [choice[-1] for choice in judge.working(position)]
        else:
            if key not in self._replies:
                self._replies[key] = testing_card(position, judge)
            cards = [self._replies[key]]
        for after in map(position.play, cards):
            if not (self._sign(theme, after) or self._is_unavoidable(theme, after, proved)):
                return False
        if not position.trick:
            proved.add(arrival)
        return True
