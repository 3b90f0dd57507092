"""Playing boards from one seat, as at the table, against and beside the computer."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Literal, TypeVar

from tui_bridge.game import Card, Deal, Position, Problem, Seat
from tui_bridge.game.problem import standing
from tui_bridge.game.seat_view import SeatView, unseen_by
from tui_bridge.play.player import Seated
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop
from tui_bridge.ui.advice.hindsight_screen import HindsightScreen
from tui_bridge.ui.advice.score_card import PlayedBoard, board_lines, running_score
from tui_bridge.ui.analysis.base import preferred_computer
from tui_bridge.ui.analysis.review import open_review
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table.commands import leave_mode

if TYPE_CHECKING:
    from tui_bridge.play.claim import Ruling
    from tui_bridge.solver.solver import Solver

T = TypeVar("T")
Place = Seat | Literal["declarer"]
"""Where the user sits, board after board."""
_JOB = "hidden-play"


async def start(app: Studio) -> None:
    """A task names its own seat. For any other deal the user is asked, with the cards face down."""
    session = app.session
    if isinstance(session.mode, HiddenPlay):
        leave_mode(app)
        return
    session.set_mode(None)
    mode = HiddenPlay(app)
    session.set_mode(mode)
    mode.problem_changed()
    if session.problem and session.problem.task:
        mode.sit("declarer")
    else:
        await mode.action_seat()
    if mode.place is None:
        session.set_mode(None)
    else:  # The auction and the score are in the line pane.
        await app.show_pane("line")
        await app.show_pane("table")


class HiddenPlay(PlayMode):
    KEY_GROUP = "hidden_play"
    HIDES_COMMENTS = True

    def __init__(self, app: Studio) -> None:
        self._app, self._session = app, app.session
        self.place: Place | None = None
        self._recorded: Problem | None = None
        self._way_back: Problem | None = None
        self._start: Position | None = None
        """None on a board with nothing to play."""
        self._played: PlayedBoard | None = None
        self._score_card: dict[Deal, PlayedBoard] = {}
        self._note: tuple[Position | None, Message] | None = None
        """A hint or a ruling, and the position that it is about."""
        self._turns = app.table.turns
        self._is_laying = False

    def sit(self, place: Place) -> None:
        self.place = place
        self.action_replay()

    def _seat(self, position: Position) -> Seat:
        """Whose view the user has. Dummy's seat stands for declarer's."""
        task, declarer = self._recorded and self._recorded.task, position.declarer
        if isinstance(self.place, Seat) and self.place is not position.deal.absent:
            seat = self.place
        else:
            seat = task.side if task else declarer or Seat.SOUTH
        return declarer if declarer and position.objective.are_allies(seat, declarer) else seat

    # What the table asks of a mode

    @property
    def reveals(self) -> bool:
        return self._start is None or self._played is not None

    @property
    def is_blind(self) -> bool:
        return not self.reveals

    def hidden_seats(self, position: Position) -> frozenset[Seat]:
        if self.reveals:
            return frozenset()
        if self.place is None:
            return frozenset(position.deal.seats)
        seat = self._seat(position)
        is_whole = position.deal.size == position.game.hand_size
        if is_whole and not position.turns and position.declarer and position.to_play is seat.left:
            return frozenset(position.deal.seats) - {seat}  # Even declarer waits for dummy.
        return frozenset(unseen_by(position, seat))

    def is_users_turn(self, position: Position) -> bool:
        if self.reveals or self.place is None:
            return True
        seat, to_play = self._seat(position), position.to_play
        is_ours = position.objective.are_allies(seat, to_play)
        return is_ours and to_play not in unseen_by(position, seat)

    def opponent(self, solver: "Solver") -> Seated:
        return Seated(preferred_computer(self._app.preferences))

    def card_played(self, before: Position, card: Card, by_user: bool) -> None:
        self._app.jobs.drop(_JOB)
        if not self.reveals and (end := before.play(card)).is_over:
            self._finish(end, end.tricks_taken(self._seat(end)))

    def problem_changed(self) -> bool:
        """Stay on, so that the next deal comes up unseen."""
        session = self._session
        if self._is_laying:
            return True
        if session.problem is None:
            return False
        self._recorded, self._way_back = session.problem, session.snapshot()
        start = None if _is_passed_out(session.problem) else session.position
        self._start = session.problem.opening() if start and start.is_over else start
        self.action_replay()
        return True

    def banner(self) -> str:
        tr, position = self._app.tr, self._session.position
        if self._played:
            lines = board_lines(self._played, tr)
            if self._score_card[self._played.problem.deal] is not self._played:
                lines.append(tr("hidden_play.counted_before"))
        elif self._start and self.place:
            lines = [self._whose_cards(self._start)]
        else:
            lines = [] if self._start else [tr("hidden_play.nothing_to_play")]
        lines.append(running_score(self._score_card.values(), self._app.preferences.scoring, tr))
        if self._note and self._note[0] == position:
            lines.append(tr.tell(self._note[1]))
        if self._played and self._app.table.shows_answers:  # The best line follows.
            lines.append("\n" + tr("hidden_play.best_play"))
        return "\n".join(filter(None, lines))

    def parting_question(self) -> str:
        position = self._session.position
        is_under_way = self.is_blind and position and len(position.turns) > self.floor
        return self._app.tr("hidden_play.leave") if is_under_way or self._score_card else ""

    def ended(self) -> None:
        self._app.jobs.drop(_JOB)
        self._app.table.turns = self._turns
        if self._way_back and self._session.problem and not self._session.mode:
            self._session.set_up(self._way_back)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("hint", "claim"):
            return self.is_blind
        if action == "review":
            return self._start is not None
        return action == "seat" or self.reveals

    async def action_seat(self) -> None:
        position, tr = self._session.position, self._app.tr
        if position is None:
            return
        labels: dict[Place, str] = {"declarer": tr("hidden_play.always_declarer")}
        for seat in position.deal.seats:
            role = _role(position, seat)
            labels[seat] = tr(f"hidden_play.role.{role}", seat=seat) if role else tr.word(seat)
        if place := await choose(self._app, tr("hidden_play.which"), labels, self.place):
            self.sit(place)

    def action_replay(self) -> None:
        self._app.jobs.drop(_JOB)
        self._played, self._note, self.floor = None, None, 0
        if start := self._start:
            self.floor = len(start.turns)
            if self.place:
                self._app.table.turns = (Seat.SOUTH - self._seat(start)) % len(Seat)
            self._lay(start)

    def action_next_deal(self) -> None:
        """A match has each deal twice, and the second time its cards are known."""
        session = self._session
        for index in range(session.index + 1, len(session.entries)):
            problem = session.entries[index].problem
            is_new = problem.deal not in self._score_card
            if is_new and standing(problem) and not _is_passed_out(problem):
                session.select(index)
                return
        self._app.table.tell(self._app.tr("hidden_play.no_more"))

    def action_review(self) -> None:
        if self.reveals:
            open_review(self._app)
        elif position := self._session.position:
            self._app.push_screen(HindsightScreen(self._session.snapshot(), self._seat(position)))

    def action_hint(self) -> None:
        position, table = self._session.position, self._app.table
        if not (position and self._session.is_users_turn):
            return
        view = SeatView.of(position, self._session.problem)

        def think(stop: Stop) -> tuple[Card, Message]:
            from tui_bridge.play.hint import hint

            return hint(preferred_computer(self._app.preferences), view, stop)

        def show(answer: tuple[Card, Message]) -> None:
            table.cursor, table.suit = answer[0], None
            self._tell(answer[1])
            table.tell(self._app.tr("hidden_play.hint.short", card=answer[0]))

        self._ask(position, think, show)

    async def action_claim(self) -> None:
        position, tr = self._session.position, self._app.tr
        if not (position and self._session.is_users_turn):
            return
        left, taken = position.tricks_left, position.tricks_taken(position.to_play)
        best_first = sorted(range(left + 1), reverse=not position.objective.avoids_tricks)
        labels = {
            taken + n: tr("hidden_play.claim.share", more=n, total=taken + n) for n in best_first
        }
        tricks = await choose(self._app, tr("hidden_play.claim.title", left=left), labels)
        if tricks is None:
            return

        def check(stop: Stop) -> "Ruling":
            from tui_bridge.play.claim import rule_on_claim
            from tui_bridge.solver.solver import borrowed_solver

            with borrowed_solver(self._app.preferences.memory_mb) as solver:
                return rule_on_claim(position, tricks, solver, stop)

        def rule(ruling: "Ruling") -> None:
            verdict = "refused"
            if ruling.holds:
                self._finish(position, tricks)
                verdict = "holds_in_all" if ruling.is_every_layout else "holds_in_sample"
            self._tell(Message(f"hidden_play.claim.{verdict}", {"others": ruling.layouts - 1}))

        self._ask(position, check, rule)

    # Behind the keys

    def _ask(
        self, position: Position, work: Callable[[Stop], T], take: Callable[[T], None]
    ) -> None:
        def take_if_current(answer: T) -> None:
            if self._session.position == position:
                take(answer)

        self._app.jobs.compute(_JOB, work, take_if_current, owner=self._app.main).hold_keys()

    def _tell(self, note: Message) -> None:
        self._note = self._session.position, note
        self._session.announce(Change.MODE)

    def _whose_cards(self, start: Position) -> str:
        seat = self._seat(start)
        is_dummy = isinstance(self.place, Seat) and _role(start, self.place) == "dummy"
        return self._app.tr(
            "hidden_play.for_declarer" if is_dummy else "hidden_play.you_are", seat=seat
        )

    def _finish(self, end: Position, tricks: int) -> None:
        """Show the whole deal again, with the user's play ready to step through."""
        if self._recorded:
            self._played = PlayedBoard(
                self._recorded, self._seat(end), end, tricks, self._app.rules
            )
            self._score_card.setdefault(self._recorded.deal, self._played)
            self._lay(end)

    def _lay(self, reached: Position) -> None:
        """A copy goes on the table, so the recorded play can be neither seen nor lost."""
        if self._recorded is None:
            return
        copy = replace(self._recorded, leader=reached.opening_leader, card_notes=(), result=None)
        self._is_laying = True
        try:
            self._session.set_up(replace(copy, play=reached.played, played=self.floor))
        finally:
            self._is_laying = False


def _role(position: Position, seat: Seat) -> str:
    if (declarer := position.declarer) is None:
        return ""
    if position.objective.are_allies(seat, declarer):
        return "declarer" if seat is declarer else "dummy"
    return "leader" if seat is position.opening_leader else "defender"


def _is_passed_out(problem: Problem) -> bool:
    return bool(problem.contract and problem.contract.strain is None)
