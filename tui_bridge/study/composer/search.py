"""One unit of the search: draw deals until one is a problem, then vary it until it fits."""

from dataclasses import dataclass

from tui_bridge.game import Position, Problem, Seat
from tui_bridge.solver.solver import Solver
from tui_bridge.study.bidding import looks_bid
from tui_bridge.study.composer.deals import draw, pick_strain, varied
from tui_bridge.study.composer.dice import Dice
from tui_bridge.study.composer.growing import grown
from tui_bridge.study.composer.order import Order
from tui_bridge.study.composer.record import stated
from tui_bridge.study.fingerprint import fingerprint
from tui_bridge.study.goal import Goal, Judge, best_goal
from tui_bridge.study.grades import TOP_TIER, Measures, find_key, measure
from tui_bridge.study.lines import main_line
from tui_bridge.study.obvious import natural_card
from tui_bridge.study.themes import KILLING_LEAD, has_theme
from tui_bridge.support.stop import Stop

# So many tries in a row that gain nothing end a search.
_PATIENCE_IN_AN_ENDING, _PATIENCE_IN_A_FULL_DEAL = 300, 60
_TRICKS_BEFORE_A_FULL_DEALS_KEY = 3


@dataclass(frozen=True)
class Candidate:
    line: list[Position]
    """The main line, from the key on."""
    judge: Judge
    measures: Measures
    has_the_theme: bool

    def merit(self, order: Order) -> tuple[bool, int]:
        """What the search climbs on."""
        measures = self.measures
        lacks_only_moves = measures.only_moves < order.only_moves
        score = measures.only_moves if lacks_only_moves else order.only_moves + measures.points
        return self.has_the_theme, score

    def fits(self, order: Order) -> bool:
        is_long_enough = self.measures.only_moves >= order.only_moves
        return self.has_the_theme and is_long_enough and self.measures.grade >= order.grade


def search(order: Order, seed: str, solver: Solver, stop: Stop | None = None) -> Problem | None:
    """A problem that fits the order, unless the search stalls."""
    is_long = order.only_moves >= TOP_TIER and not (order.is_full_deal or order.kind.is_misere)
    solver.clear()
    found = (_grown if is_long else _climbed)(order, Dice(seed), solver, stop)
    return stated(found.line, found.judge, found.measures) if found else None


def _grown(order: Order, dice: Dice, solver: Solver, stop: Stop | None) -> Candidate | None:
    solution = grown(order, dice, solver, stop)
    found = _judged(*solution, order) if solution else None
    return found if found and found.fits(order) else None


def _climbed(order: Order, dice: Dice, solver: Solver, stop: Stop | None) -> Candidate | None:
    """Vary the best position so far, and go on from any that is no worse."""
    strain = pick_strain(order, dice)
    best: tuple[tuple[bool, int], Position] | None = None
    tried: set[str] = set()
    tries_left = patience = (
        _PATIENCE_IN_A_FULL_DEAL if order.is_full_deal else _PATIENCE_IN_AN_ENDING
    )
    while tries_left:
        tries_left -= 1
        opening = varied(best[1], dice) if best else draw(order, strain, dice)
        # Many an exchange moves only small cards, and would cost a whole line to learn nothing.
        pattern = fingerprint(opening, Goal(Seat.SOUTH, 0))
        found = None if pattern in tried else _candidate(opening, order, solver, stop)
        tried.add(pattern)
        if not found:
            continue
        if found.fits(order):
            return found
        merit = found.merit(order)
        if not best or merit > best[0]:
            tries_left = patience
        if not best or merit >= best[0]:
            best = merit, opening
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
        is_ours = position.objective.are_allies(side, position.to_play)
        if len(choices) > 1 and is_ours and (order.mid_trick or not position.trick):
            judge = judge or Judge(best_goal(position, side, solver, stop), solver, stop)
            if not _is_fair_task(position, judge, order):
                return None
            if find_key(position, judge):
                return _judged(list(main_line(position, judge)), judge, order)
        position = position.play(natural_card(position, choices))
    return None


def _judged(line: list[Position], judge: Judge, order: Order) -> Candidate:
    has_the_theme = not order.theme or has_theme(order.theme, line, judge)
    return Candidate(line, judge, measure(line, judge), has_the_theme)


def _most_cards_given(order: Order, is_our_lead: bool) -> int:
    """An ending's key is our lead or answers theirs; a full deal's comes in its first tricks."""
    if order.theme == KILLING_LEAD:
        return 0
    if order.is_full_deal:
        return order.game.players * _TRICKS_BEFORE_A_FULL_DEALS_KEY
    return order.game.players - 1 if order.mid_trick and not is_our_lead else 0


def _is_fair_task(position: Position, judge: Judge, order: Order) -> bool:
    """Whether the goal is still the best result, and one that a player would be asked for."""
    goal, game = judge.goal, order.game
    declarers = order.cards - goal.target if order.kind.is_defence else goal.target
    if order.kind.is_misere:
        is_sensible = declarers == order.kind.is_defence
    elif order.is_full_deal:
        bid = declarers + order.kind.is_defence
        is_sensible = bid - game.book in game.levels and looks_bid(position, goal)
    else:
        is_sensible = 2 * declarers + (not order.kind.is_defence) > order.cards
    is_open = is_sensible and goal.outcome(position) is None
    return is_open and judge.result(position) == goal.target
