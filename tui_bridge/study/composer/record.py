"""A find, written down with all that is claimed of it."""

from tui_bridge.game import Position, Problem, Tag, Task
from tui_bridge.study.bidding import likely_contract
from tui_bridge.study.fingerprint import fingerprint
from tui_bridge.study.goal import Judge
from tui_bridge.study.grades import Measures
from tui_bridge.study.kinds import COMPOSED_TAG, MEASURES_TAG
from tui_bridge.study.themes import THEME_SET, proved_themes

CREDIT = "Machine-composed and machine-graded by tui-bridge"


def stated(line: list[Position], judge: Judge, measures: Measures) -> Problem:
    """The problem whose main line this is."""
    start, goal = line[0], judge.goal
    themes = proved_themes(line, judge)
    return Problem(
        start.deal,
        contract=likely_contract(start, goal),
        strain=start.strain,
        declarer=start.declarer,
        leader=start.opening_leader,
        play=line[-1].played,
        played=len(start.turns),
        tags=(Tag(COMPOSED_TAG, CREDIT), Tag(MEASURES_TAG, str(measures)), THEME_SET),
        task=Task(fingerprint(start, goal), start.to_play, goal.target, measures.grade, themes),
    )
