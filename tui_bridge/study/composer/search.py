"""One unit of the search: draw deals until one is a problem, then vary it until it fits."""

from dataclasses import dataclass

from tui_bridge.game import Position, Problem, Seat, Tag, Task
from tui_bridge.solver.solver import Solver
from tui_bridge.study.composer.deals import draw, pick_strain, varied
from tui_bridge.study.composer.dice import Dice
from tui_bridge.study.composer.order import Order
from tui_bridge.study.fingerprint import fingerprint
from tui_bridge.study.goal import Judge, best_goal, contract_for
from tui_bridge.study.grades import Measures, find_key, measure
from tui_bridge.study.kinds import COMPOSED_TAG, MEASURES_TAG
from tui_bridge.study.lines import main_line
from tui_bridge.study.obvious import natural_card
from tui_bridge.study.themes import KILLING_LEAD, has_theme, proved_themes
from tui_bridge.support.stop import Stop

CREDIT = "Machine-composed and machine-graded by tui-bridge"
_TRIES_FOR_AN_ENDING, _TRIES_FOR_A_FULL_DEAL = 300, 20
_BRIDGE_TRICKS_WORTH_BIDDING = 9


@dataclass(frozen=True)
class Candidate:
    opening: Position
    line: list[Position]
    """The main line, from the key on."""
    judge: Judge
    measures: Measures
    has_the_theme: bool

    @property
    def merit(self) -> tuple[bool, int]:
        return self.has_the_theme, self.measures.points


def search(order: Order, seed: str, solver: Solver, stop: Stop | None = None) -> Problem | None:
    """A problem that fits the order, if a fixed number of tries finds one."""
    dice = Dice(seed)
    strain = pick_strain(order, dice)
    best: Candidate | None = None
    for _ in range(_TRIES_FOR_A_FULL_DEAL if order.is_full_deal else _TRIES_FOR_AN_ENDING):
        if best:
            opening = varied(best.opening, dice)
        else:
            solver.clear()
            opening = draw(order, strain, dice)
        found = _candidate(opening, order, solver, stop)
        if not found or (best and found.merit < best.merit):
            continue
        if found.has_the_theme and found.measures.grade >= order.grade:
            return _as_problem(found)
        # A full deal is left as it was dealt, so that it still fits its contract.
        best = None if order.is_full_deal else found
    return None


def _candidate(
    opening: Position, order: Order, solver: Solver, stop: Stop | None
) -> Candidate | None:
    """Play naturally from the opening until a turn of the solving side has a key."""
    side = Seat.WEST if order.kind.is_defence else Seat.SOUTH
    position, judge = opening, None
    most_given = _most_cards_given(order, opening.objective.are_allies(side, opening.to_play))
    while len(position.turns) <= most_given:
        choices = position.sequences()
        if len(choices) > 1 and position.objective.are_allies(side, position.to_play):
            judge = judge or Judge(best_goal(position, side, solver, stop), solver, stop)
            if not _is_fair_task(position, judge, order):
                return None
            if find_key(position, judge):
                line = list(main_line(position, judge))
                has_the_theme = not order.theme or has_theme(order.theme, line, judge)
                return Candidate(opening, line, judge, measure(line, judge), has_the_theme)
        position = position.play(natural_card(position, choices))
    return None


def _most_cards_given(order: Order, is_our_lead: bool) -> int:
    """An ending's key is our lead or answers theirs; a full deal's is in its first two tricks."""
    if order.theme == KILLING_LEAD or (is_our_lead and not order.is_full_deal):
        return 0
    return order.game.players * (2 if order.is_full_deal else 1) - 1


def _is_fair_task(position: Position, judge: Judge, order: Order) -> bool:
    """Whether the goal is still the best result, and one that a player would be asked for."""
    goal, game = judge.goal, order.game
    declarers = order.cards - goal.target if order.kind.is_defence else goal.target
    if order.kind.is_misere:
        is_sensible = declarers == order.kind.is_defence
    elif order.is_full_deal:
        bid = declarers + order.kind.is_defence
        least = _BRIDGE_TRICKS_WORTH_BIDDING if game.book else game.levels[0]
        is_sensible = least <= bid <= order.cards
    else:
        is_sensible = 2 * declarers + (not order.kind.is_defence) > order.cards
    is_open = is_sensible and goal.outcome(position) is None
    return is_open and judge.result(position) == goal.target


def _as_problem(found: Candidate) -> Problem:
    start, goal, opening = found.line[0], found.judge.goal, found.opening
    themes = proved_themes(found.line, found.judge)
    return Problem(
        opening.deal,
        contract=contract_for(start, goal),
        strain=opening.strain,
        declarer=opening.declarer,
        leader=opening.to_play,
        play=found.line[-1].played,
        played=len(start.turns),
        tags=(Tag(COMPOSED_TAG, CREDIT), Tag(MEASURES_TAG, str(found.measures))),
        task=Task(
            fingerprint(start, goal), start.to_play, goal.target, found.measures.grade, themes
        ),
    )
