"""Playing boards from one seat, as at the table, against and beside the computer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from tui_bridge.analysis.playing_on import on_the_table
from tui_bridge.game import BRIDGE, PREFERANS, Card, Deal, Position, Problem, Seat
from tui_bridge.game.problem import standing
from tui_bridge.game.scoring.outcomes import Outcome
from tui_bridge.game.seat_view import SeatView, unseen_by
from tui_bridge.play.player import Seated
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop
from tui_bridge.ui.advice.hindsight_screen import HindsightScreen
from tui_bridge.ui.advice.preferans_card import PreferansEnd
from tui_bridge.ui.advice.score_card import PlayedBoard, board_lines, running_score
from tui_bridge.ui.advice.seating import Place, discard_lines, places, seat_lines
from tui_bridge.ui.analysis.base import preferred_computer
from tui_bridge.ui.analysis.review import open_review
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table.commands import leave_mode
from tui_bridge.ui.table.set_up import deal_preferans

if TYPE_CHECKING:
    from tui_bridge.play.claim import Ruling
    from tui_bridge.solver.solver import Solver

T = TypeVar("T")
_JOB = "hidden-play"
_AS_DECLARER = Place("declarer")


async def start(app: Studio) -> None:
    """A task names its own seat. For any other deal the user is asked, with the cards face down."""
    session = app.session
    if isinstance(session.mode, HiddenPlay):
        leave_mode(app)
        return
    mode = _begin(app)
    if session.problem and session.problem.task:
        mode.sit(_AS_DECLARER)
    else:
        await mode.action_seat()
    if mode.place is None:
        session.set_mode(None)
    else:
        await _show_panes(app)


def declare(app: Studio, problem: Problem) -> None:
    """Seat the user as declarer of a new deal. Whoever sits already keeps the running score."""
    app.session.set_up(problem)
    mode = app.session.mode
    (mode if isinstance(mode, HiddenPlay) else _begin(app)).sit(_AS_DECLARER)
    app.spawn(_show_panes(app))


def _begin(app: Studio) -> "HiddenPlay":
    app.session.set_mode(None)
    mode = HiddenPlay(app)
    app.session.set_mode(mode)
    mode.problem_changed()
    return mode


async def _show_panes(app: Studio) -> None:
    """The auction and the score are in the line pane."""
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
        self._on_sheet: PlayedBoard | None = None
        self._score_card: dict[Deal, PlayedBoard] = {}
        self._note: tuple[Position | None, Message] | None = None
        """A hint or a ruling, and the position that it is about."""
        self._turns = app.table.turns
        self._is_laying = False

    def sit(self, place: Place) -> None:
        self.place = place
        self.action_replay()

    @property
    def _problem(self) -> Problem:
        """As recorded, but open or closed as it is being played."""
        is_open = bool(self.place and self.place.is_open)
        return on_the_table(self._recorded or self._session.snapshot(), self._app.rules, is_open)

    def _seat(self, position: Position) -> Seat:
        return (self.place or _AS_DECLARER).seat(self._problem, position)

    def _unseen(self, position: Position) -> tuple[Seat, ...]:
        problem = self._problem
        return unseen_by(position, self._seat(position), problem.is_open_whist, problem.opens_late)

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
        is_whole = position.deal.size == BRIDGE.hand_size
        if is_whole and not position.turns and position.declarer and position.to_play is seat.left:
            return frozenset(position.deal.seats) - {seat}  # Even declarer waits for dummy.
        return frozenset(self._unseen(position))

    def is_users_turn(self, position: Position) -> bool:
        if self.reveals or self.place is None:
            return True
        seat, to_play = self._seat(position), position.to_play
        is_ours = position.objective.are_allies(seat, to_play)
        return is_ours and to_play not in self._unseen(position)

    def opponent(self, solver: "Solver") -> Seated:
        return Seated(preferred_computer(self._app.preferences))

    def card_played(self, before: Position, card: Card, by_user: bool) -> None:
        self._app.jobs.drop(_JOB)
        if not self.reveals and (end := before.play(card)).is_over:
            self._finish(end)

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
            lines += discard_lines(self._played.problem, tr)
            if self._sheet_entry and (key := self._app.key_of("hidden_play.to_sheet")):
                lines.append(tr("hidden_play.to_sheet", key=key))
            elif self._played is self._on_sheet:
                lines.append(tr("hidden_play.on_sheet"))
            if self._score_card[self._played.problem.deal] is not self._played:
                lines.append(tr("hidden_play.counted_before"))
        elif self._start and self.place and position:
            lines = seat_lines(self.place, self._problem, position, tr)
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
        is_all_pass = bool(self._start and self._start.is_all_pass)
        if action in ("hint", "claim"):
            return self.is_blind and not (is_all_pass and action == "claim")
        if action == "review":
            return self._start is not None and (self.reveals or not is_all_pass)
        if action == "to_sheet":
            return self._sheet_entry is not None
        return action == "seat" or self.reveals

    async def action_seat(self) -> None:
        position, tr = self._session.position, self._app.tr
        if position is None or self._recorded is None:
            return
        labels = places(self._recorded, position, self._app.rules, tr)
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
        is_preferans = bool(self._start and self._start.game is PREFERANS)
        is_listed = self._recorded and self._recorded.deal in (
            entry.problem.deal for entry in session.entries[session.index : session.index + 1]
        )
        # A preferans hand that was typed in has nothing to do with the list behind it.
        following = range(session.index + 1, len(session.entries))
        for index in following if is_listed or not is_preferans else ():
            problem = session.entries[index].problem
            is_new = problem.deal not in self._score_card
            if is_new and standing(problem) and not _is_passed_out(problem):
                session.select(index)
                return
        if is_preferans:
            deal_preferans(self._app, or_all_pass=True)
        else:
            self._app.table.tell(self._app.tr("hidden_play.no_more"))

    def action_review(self) -> None:
        if self.reveals:
            open_review(self._app)
        elif position := self._session.position:
            self._app.push_screen(HindsightScreen(self._session.snapshot(), self._seat(position)))

    def action_to_sheet(self) -> None:
        from tui_bridge.ui.sheet.screen import enter_on_sheet

        def entered() -> None:
            self._on_sheet = played
            self._session.announce(Change.MODE)

        played = self._played
        if entry := self._sheet_entry:
            enter_on_sheet(self._app, *entry, entered)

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
        problem, whose = self._problem, position.counts_for(position.to_play)
        left, taken = position.tricks_left, position.tricks_taken(whose)
        is_ours = position.objective.are_allies(whose, position.to_play)
        best_first = sorted(range(left + 1), reverse=is_ours != position.objective.avoids_tricks)
        labels = {
            taken + n: tr("hidden_play.claim.share", more=n, total=taken + n) for n in best_first
        }
        title = tr("hidden_play.claim.title" if is_ours else "hidden_play.claim.catch", left=left)
        if (chosen := await choose(self._app, title, labels)) is None:
            return
        tricks = chosen if is_ours else position.deal.size - chosen

        def check(stop: Stop) -> "Ruling":
            from tui_bridge.play.claim import rule_on_claim
            from tui_bridge.solver.solver import borrowed_solver

            with borrowed_solver(self._app.preferences.memory_mb) as solver:
                return rule_on_claim(position, tricks, solver, stop, problem)

        def rule(ruling: "Ruling") -> None:
            verdict = "refused"
            if ruling.holds:
                self._finish(position, ruling.winners)
                verdict = "holds_in_all" if ruling.is_every_layout else "holds_in_sample"
            self._tell(Message(f"hidden_play.claim.{verdict}", {"others": ruling.layouts - 1}))

        self._ask(position, check, rule)

    # Behind the keys

    @property
    def _sheet_entry(self) -> tuple[Outcome, tuple[Seat, ...]] | None:
        """Until it has been entered."""
        played = self._played
        end = played.preferans if played and played is not self._on_sheet else None
        return (end.outcome, end.seats) if end and end.outcome else None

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

    def _finish(self, end: Position, claimed: Sequence[Seat] = ()) -> None:
        """Show the whole deal again, with the user's play ready to step through."""
        problem, seat = self._problem, self._seat(end)
        winners = (*(trick.winner for trick in end.tricks), *claimed)
        scored = PreferansEnd(problem, seat, end, winners, self._app.rules)
        tricks = end.objective.tricks_taken(seat, winners)
        self._played = PlayedBoard(problem, seat, end, tricks, scored if end.deal.absent else None)
        self._score_card.setdefault(problem.deal, self._played)
        self._lay(end)

    def _lay(self, reached: Position) -> None:
        """A copy goes on the table, so the recorded play can be neither seen nor lost."""
        if self._recorded is None:
            return
        copy = replace(self._problem, leader=reached.opening_leader, card_notes=(), result=None)
        self._is_laying = True
        try:
            self._session.set_up(replace(copy, play=reached.played, played=self.floor))
        finally:
            self._is_laying = False


def _is_passed_out(problem: Problem) -> bool:
    return bool(problem.contract and problem.contract.strain is None) and not problem.is_all_pass
