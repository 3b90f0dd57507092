"""Declaring a deal as at the table, with the defenders' cards out of sight."""

from functools import partial
from typing import TYPE_CHECKING

from tui_bridge.game import Position, Seat
from tui_bridge.game.seat_view import unseen_by
from tui_bridge.play.open_cards import unrevealing_card
from tui_bridge.play.player import Seated, with_open_cards
from tui_bridge.ui.advice.hindsight_screen import HindsightScreen
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.studio import Studio

if TYPE_CHECKING:
    from tui_bridge.solver.solver import Solver


def start(app: Studio) -> None:
    session = app.session
    was_on = isinstance(session.mode, HiddenPlay)
    session.set_mode(None)
    if not was_on:
        if session.position and session.position.is_over:
            session.undo_all()
        session.set_mode(HiddenPlay(app))


class HiddenPlay(PlayMode):
    KEY_GROUP = "hidden_play"

    def __init__(self, app: Studio) -> None:
        self._app = app
        self.problem_changed()

    def _side(self, position: Position) -> Seat:
        problem = self._app.session.problem
        return position.declarer or (problem and problem.task and problem.task.side) or Seat.SOUTH

    def hidden_seats(self, position: Position) -> frozenset[Seat]:
        return frozenset(() if position.is_over else unseen_by(position, self._side(position)))

    def is_users_turn(self, position: Position) -> bool:
        return position.objective.are_allies(self._side(position), position.to_play)

    def opponent(self, solver: "Solver") -> Seated:
        return with_open_cards(partial(unrevealing_card, solver))

    def problem_changed(self) -> bool:
        """Stay on, so that the next deal comes up unseen."""
        position = self._app.session.position
        self.floor = len(position.turns) if position else 0
        return position is not None

    def banner(self) -> str:
        position = self._app.session.position
        if position and position.is_over:
            tricks = position.tricks_for(self._side(position), position.tricks_won)
            return self._app.tr("advice.hidden.over", count=tricks)
        return self._app.tr("advice.hidden.banner")

    def action_review(self) -> None:
        session = self._app.session
        if position := session.position:
            self._app.push_screen(HindsightScreen(session.snapshot(), self._side(position)))
