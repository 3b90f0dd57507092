"""Playing a plan out on the table, in one layout, against defenders who know it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tui_bridge.analysis.advice.result import Advice
from tui_bridge.game import Card, Position, Problem
from tui_bridge.play.player import Seated, with_open_cards
from tui_bridge.support.stop import Stop
from tui_bridge.ui.base import Page
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.studio import Studio

if TYPE_CHECKING:
    from tui_bridge.solver.solver import Solver

_JOB = "advice.plan_card"


def play_plan(app: Studio, problem: Problem, advice: Advice, first: Card, layout: Position) -> None:
    session = app.session
    if isinstance(session.mode, PlanPlay):
        session.set_mode(None)
    mode = PlanPlay(app, advice, first)
    while isinstance(app.screen, Page):
        app.pop_screen()
    session.set_mode(None)
    play, leader = layout.played, layout.opening_leader
    bare = replace(problem, hidden=frozenset(), comment="", result=None, card_notes=())
    session.set_up(replace(bare, deal=layout.deal, leader=leader, play=play, played=len(play)))
    session.set_mode(mode)


class PlanPlay(PlayMode):
    KEY_GROUP = "plan"

    def __init__(self, app: Studio, advice: Advice, first: Card) -> None:
        self._app, self._advice, self._first = app, advice, first
        self._way_back: tuple[Problem, PlayMode | None] | None = (
            app.session.snapshot(),
            app.session.mode,
        )
        self.floor = len(advice.view.turns)

    def is_users_turn(self, position: Position) -> bool:
        return position.objective.are_allies(self._advice.view.seat, position.to_play)

    def opponent(self, solver: "Solver") -> Seated:
        from tui_bridge.analysis.advice.follow import defence_card

        return with_open_cards(partial(defence_card, self._advice, self._first, solver))

    def action_next_card(self) -> None:
        session, position = self._app.session, self._app.session.position
        if not (position and session.is_users_turn):
            return
        problem = session.snapshot()

        def choose(stop: Stop) -> Card:
            from tui_bridge.analysis.advice.follow import plan_card

            planner = Seated(partial(plan_card, self._advice, self._first))
            return planner.card(position, stop, problem)

        def play(card: Card) -> None:
            if session.mode is self and session.position == position:
                session.play(card)

        self._app.jobs.compute(_JOB, choose, play, owner=self._app.screen).hold_keys()

    def banner(self) -> str:
        position, tr = self._app.session.position, self._app.tr
        if not (position and position.is_over):
            return tr("advice.plan.banner", card=self._first)
        tricks = position.tricks_for(self._advice.view.to_play, position.tricks_won)
        target = self._advice.question.target
        if position.objective.avoids_tricks:
            return tr("advice.plan.misere", count=position.tricks_won)
        if target is None:
            return tr("advice.plan.over", count=tricks)
        is_won = position.objective.margin(tricks, target) >= 0
        return tr("advice.plan.won" if is_won else "advice.plan.lost", count=tricks)

    def problem_changed(self) -> bool:
        self._way_back = None
        return False

    def ended(self) -> None:
        """Put back the deal that was on the table."""
        if self._way_back:
            problem, mode = self._way_back
            self._app.session.set_up(problem)
            self._app.session.set_mode(mode)
