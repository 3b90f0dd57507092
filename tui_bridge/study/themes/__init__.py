"""The themes, and the proof that a solution cannot do without one."""

from collections.abc import Callable

from tui_bridge.game import Position
from tui_bridge.study.goal import Judge, PositionKey, key_of
from tui_bridge.study.lines import testing_card
from tui_bridge.study.themes import endplays, plays
from tui_bridge.study.themes.trick import PlayedTrick

KILLING_LEAD, MISERE_CATCH = "killing-lead", "misere-catch"
_SHOWN_IN_A_TRICK: dict[str, Callable[[PlayedTrick], bool]] = {
    "squeeze": endplays.is_squeeze,
    "throw-in": endplays.is_throw_in,
    "unblock": plays.is_unblock,
    "duck": plays.is_duck,
    "entries": plays.is_entry_play,
    "trump-coup": endplays.is_trump_coup,
    "loser-on-loser": plays.is_loser_on_loser,
}
THEMES = (*_SHOWN_IN_A_TRICK, KILLING_LEAD, MISERE_CATCH)

# A proof that needs more of our turns than this is given up, and the theme goes untagged.
_MOST_TURNS_IN_AN_ENDING, _MOST_TURNS_IN_A_FULL_DEAL = 150, 30


def proved_themes(line: list[Position], judge: Judge) -> tuple[str, ...]:
    """The themes of a main line that starts at a key."""
    return tuple(theme for theme in THEMES if has_theme(theme, line, judge))


def has_theme(theme: str, line: list[Position], judge: Judge) -> bool:
    """Whether every way to meet the goal against the most testing play shows the theme."""
    start = line[0]
    is_defence = bool(start.declarer and not judge.goal.is_ours(start, start.declarer))
    if start.objective.avoids_tricks:
        return theme == MISERE_CATCH and is_defence
    if theme == KILLING_LEAD:
        return is_defence and not start.trick and start.tricks_left == start.game.hand_size
    if theme not in _SHOWN_IN_A_TRICK:
        return False
    proof = _Proof(_SHOWN_IN_A_TRICK[theme], start, judge)
    return any(map(proof.is_shown, line[1:])) and proof.is_unavoidable(start)


class _Proof:
    def __init__(self, shows: Callable[[PlayedTrick], bool], start: Position, judge: Judge) -> None:
        self._shows, self._start, self._judge = shows, start, judge
        self._proved: set[PositionKey] = set()
        is_full = start.deal.size == start.game.hand_size
        self._turns_left = _MOST_TURNS_IN_A_FULL_DEAL if is_full else _MOST_TURNS_IN_AN_ENDING

    def is_shown(self, position: Position) -> bool:
        """Whether the card just played ends a trick that shows the theme."""
        return not position.trick and self._shows(PlayedTrick(position, self._start, self._judge))

    def is_unavoidable(self, position: Position) -> bool:
        judge, key = self._judge, key_of(position)
        if key in self._proved:
            return True
        if judge.goal.outcome(position) is not None or self._turns_left <= 0:
            return False
        if judge.goal.is_our_turn(position):
            self._turns_left -= 1
            cards = [choice[-1] for choice in judge.working(position)]
        else:
            cards = [testing_card(position, judge)]
        for after in map(position.play, cards):
            if not (self.is_shown(after) or self.is_unavoidable(after)):
                return False
        if not position.trick:
            self._proved.add(key)
        return True
