"""Playing on by the plan behind a piece of advice."""

from contextlib import suppress
from dataclasses import replace

from tui_bridge.analysis.advice.advise import final_advice, goal_of, is_won
from tui_bridge.analysis.advice.result import Advice
from tui_bridge.game import Card, Position, Seat, Turn
from tui_bridge.game.position import PlayState
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.planning.plans import Case, tricks_gained, wins_every_case
from tui_bridge.solver.solver import Solver, borrowed_solver
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop

Promises = list[tuple[Position, int]]


def plan_card(advice: Advice, first: Card, view: SeatView, stop: Stop) -> Card:
    """The next card of the plan that starts with `first`.

    Asking afresh would not do: a plan may give up one layout here to win two elsewhere. Only past
    its depth, or when no layout that it wins is left, is the question put again.
    """
    if not _since(advice, view):
        return first
    if view.is_forced:
        return view.sequences()[0][-1]
    if card := _keep_promise(advice, first, view, stop):
        return card
    fresh = final_advice(view, advice.question, stop)
    if advice.question.target is not None and not any(map(fresh.shortfall, fresh.verdicts)):
        fresh = final_advice(view, replace(advice.question, target=None), stop)
    return fresh.best


def defence_card(
    advice: Advice, first: Card, solver: Solver, position: Position, stop: Stop
) -> Card:
    """A card for a defender who knows the plan: the best, and one that keeps any guess a guess."""
    values, seat = solver.card_values(position, stop), advice.view.to_play
    size = position.deal.size
    gained = {card: tricks_gained(position, seat, tricks, size) for card, tricks in values.items()}
    cards = sorted(gained, key=lambda card: (gained[card], card.rank))
    target, depth = advice.question.target, _depth_left(advice, first, position)
    goal = gained[cards[0]] if target is None else goal_of(position, target)
    if goal <= gained[cards[0]] and depth > 0:
        for card in cards:
            after = position.play(card)
            promises = [*_promises(advice, first, after), (after, goal)]
            if not _can_keep(promises, seat, depth, solver, stop):
                return card
    return cards[0]


def _keep_promise(advice: Advice, first: Card, view: SeatView, stop: Stop) -> Card | None:
    depth, promises = _depth_left(advice, first, view), _promises(advice, first, view)
    if depth < 1 or not promises:
        return None
    with borrowed_solver(advice.question.memory_mb) as solver:
        for card in sorted((cards[-1] for cards in view.sequences()), key=lambda c: c.rank):
            after = [(layout.play(card), goal) for layout, goal in promises]
            if _can_keep(after, view.to_play, depth - 1, solver, stop):
                return card
    return None


def _can_keep(promises: Promises, seat: Seat, depth: int, solver: Solver, stop: Stop) -> bool:
    if not all(is_won(layout, seat, goal, solver, stop) for layout, goal in promises):
        return False
    cases = [Case(index, layout.hands, goal, 1) for index, (layout, goal) in enumerate(promises)]
    return wins_every_case(promises[0][0], seat, cases, depth, solver, stop)


def _depth_left(advice: Advice, first: Card, now: PlayState) -> int:
    if advice.verdicts[first].is_finished:
        return 2 * now.tricks_left
    side, since = now.objective.side_of(advice.view.to_play), _since(advice, now)
    return advice.depth - sum(turn.seat in side for turn in since)


def _since(advice: Advice, now: PlayState) -> tuple[Turn, ...]:
    return now.turns[len(advice.view.turns) :]


def _promises(advice: Advice, first: Card, now: PlayState) -> Promises:
    """The layouts that are still possible, as they stand now, with what the plan owes in each."""
    cards, target = [turn.card for turn in _since(advice, now)], advice.question.target
    seat = advice.view.to_play
    gained = tricks_gained(now, seat, now.tricks_won, len(now.tricks))
    promises = []
    for layout, result in zip(advice.sample.positions, advice.verdicts[first].planned, strict=True):
        goal = result if target is None else result * goal_of(now, target)
        if goal > gained and cards[:1] == [first]:
            with suppress(IllegalError):
                promises.append((layout.play_all(cards), goal))
    return promises
