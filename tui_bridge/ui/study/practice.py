"""Practice: the user plays one side for a target, and the program plays the other."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from tui_bridge.game import Card, Position, Problem, Seat
from tui_bridge.play.player import Seated
from tui_bridge.study.explanation import Explanation, explain
from tui_bridge.study.finding import is_solved
from tui_bridge.study.goal import Judge
from tui_bridge.study.kinds import COMPOSED_TAG
from tui_bridge.study.practice import (
    Attempt,
    Mistake,
    first_mistake,
    hints,
    progress_id,
    sides_of,
    solution,
    stated_goal,
)
from tui_bridge.study.progress import PracticeProgress
from tui_bridge.study.wording import full_title, name_themes, tell_explanation
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.ui.dialogs import choose, tell
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.study import verdicts

if TYPE_CHECKING:
    from tui_bridge.solver.solver import Solver

T = TypeVar("T")
_REVIEW_JOB, _HINT_JOB, _EXPLAIN_JOB = "practice-review", "practice-hint", "practice-explain"


async def practise(app: Studio) -> None:
    """A task from where it stands; any other deal from the position on the table."""
    session = app.session
    if isinstance(session.mode, Practice):
        return
    problem = session.problem
    if problem and problem.task:
        await start_practice(app, problem)
    elif position := session.position:
        session.snapshot().check_has_sides()
        problem = replace(session.snapshot(), played=0) if position.is_over else session.snapshot()
        with session.unspoiled():
            side = await _ask_side(app, problem)
        if side:
            await start_practice(app, problem, side)


def practise_as_set(app: Studio) -> None:
    """The problem on the table, if it can be played, without asking for a side."""
    if (problem := app.session.problem) and _is_playable(problem):
        Practice(app).begin(problem)
        app.spawn(show_task(app))


async def start_practice(app: Studio, problem: Problem, side: Seat | None = None) -> None:
    Practice(app).begin(problem, side)
    await show_task(app)


async def show_task(app: Studio) -> None:
    """The task and the verdicts are in the line pane."""
    await app.show_pane("line")
    await app.show_pane("table")


async def _ask_side(app: Studio, problem: Problem) -> Seat | None:
    start, labels = problem.position(), {}
    for side in sides_of(problem, start):
        name = _name_side(app, start, side)
        uncovers = _has_hidden_hand(problem, start, side)
        labels[side] = app.tr("practice.uncovers", side=name) if uncovers else name
    return await choose(app, app.tr("practice.which_side"), labels)


def _name_side(app: Studio, start: Position, side: Seat) -> str:
    return "–".join(map(app.tr.word, start.objective.side_of(side)))


def _has_hidden_hand(problem: Problem, start: Position, side: Seat) -> bool:
    return any(start.objective.are_allies(seat, side) for seat in problem.hidden)


class Practice(PlayMode):
    KEY_GROUP = "practice"

    def __init__(self, app: Studio) -> None:
        self._app, self._session = app, app.session
        self._is_laying = False
        self._hints_asked: list[Position] = []
        """One for each press of the key that is not yet answered."""

    def begin(self, problem: Problem, side: Seat | None = None, is_helped: bool = False) -> None:
        """Raises `BridgeError` if the problem cannot be played."""
        problem.check_has_sides()
        start = problem.position()
        self._drop_jobs()
        self._problem, self.floor = problem, len(start.turns)
        self._explanation: Explanation = []
        sides = sides_of(problem, start)
        self._attempt = Attempt(start, side or sides[0], stated_goal(problem, start), is_helped)
        is_free = not (side or problem.task or _has_hidden_hand(problem, start, sides[1]))
        self._other_side = sides[1] if is_free else None
        """Who is played instead if this side, which nobody asked for, can gain nothing."""
        if self._session.mode is not self:
            self._session.set_mode(self)
        # The recorded play may be the solution, so there is none to redo.
        self._lay(replace(problem, play=start.played))
        self._review()

    # What the table asks of a mode

    @property
    def reveals(self) -> bool:
        return self._attempt.result is not None

    def hidden_seats(self, position: Position) -> frozenset[Seat]:
        hidden = () if self.reveals else self._problem.hidden
        return frozenset(seat for seat in hidden if not self._attempt.plays(seat))

    def is_users_turn(self, position: Position) -> bool:
        return self.reveals or self._attempt.plays(position.to_play)

    def opponent(self, solver: "Solver") -> Seated:
        return self._attempt.opponent(solver, self._problem)

    def card_played(self, before: Position, card: Card, by_user: bool) -> None:
        if not self.reveals:
            self._attempt.note_card(before)
            self._app.call_later(self._review)

    def problem_changed(self) -> bool:
        """Practice goes on with the next problem, whose answers must not show meanwhile."""
        if self._is_laying:
            return True
        problem = self._session.problem
        if problem is None or self._session.position is None or problem.is_all_pass:
            return False
        self.begin(problem)
        return True

    def banner(self) -> str:
        at_once = self._app.preferences.mistakes == "at_once"
        position = self._session.position or self._attempt.start
        redo, tr = self._app.key_of("play.redo"), self._app.tr
        return verdicts.banner(self._problem, self._attempt, position, at_once, redo, tr)

    def notes(self) -> str:
        return tell_explanation(self._explanation, self._app.tr)

    def ended(self) -> None:
        self._drop_jobs()
        if self._session.position and not self._session.mode:
            self._session.set_up(self._problem)

    # Keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "explain":
            return bool(self._explanation)
        if action == "refutation":
            return self._told_mistake() is not None
        return action not in ("hint", "give_up") or not self.reveals

    def action_hint(self) -> None:
        attempt, position = self._attempt, self._session.position
        if position is None or not self._session.is_users_turn:
            return
        themes = name_themes(self._problem, self._app.tr)

        self._hints_asked.append(position)

        def show(ladder: list[Message]) -> None:
            for _ in range(self._hints_asked.count(position)):
                attempt.take_hint(position, ladder)
            self._hints_asked.clear()
            self._announce()

        self._ask(_HINT_JOB, lambda judge: hints(position, judge, themes), show).hold_keys()

    def action_retry(self) -> None:
        attempt = self._attempt
        self.begin(self._problem, attempt.side, attempt.has_shown_anything)

    def action_next_unsolved(self) -> None:
        session, results = self._session, PracticeProgress().results()
        count = len(session.entries)
        for place in ((session.index + step) % count for step in range(1, count)):
            problem = session.entries[place].problem
            if not is_solved(problem, results) and _is_playable(problem):
                session.select(place)
                return
        self._app.say(self._app.tr("practice.none_unsolved"))

    async def action_refutation(self) -> None:
        if mistake := self._told_mistake():
            text = verdicts.refutation(mistake, self._attempt, self._app.tr)
            await tell(
                self._app, self._app.tr("practice.refutation"), self._app.painter.prose(text)
            )

    async def action_explain(self) -> None:
        app = self._app
        await tell(app, full_title(self._problem, app.tr), app.painter.prose(self.notes()))

    def action_give_up(self) -> None:
        self._review(gives_up=True)

    # Judging

    def _review(self, gives_up: bool = False) -> None:
        """Look for a mistake in the play so far, and end the attempt if it is decided."""
        attempt, position = self._attempt, self._session.position
        if position is None or self.reveals or self._session.mode is not self:
            return
        attempt.is_given_up |= gives_up
        problem = self._problem

        def judged(judge: Judge) -> tuple[Mistake | None, Position | None]:
            is_over = attempt.is_given_up or judge.goal.outcome(position) is not None
            solved = solution(attempt.start, judge, problem) if is_over else None
            return first_mistake(attempt.start, position, judge, problem), solved

        def take(verdict: tuple[Mistake | None, Position | None]) -> None:
            if attempt.is_pointless:
                self._decline()
                return
            attempt.mistake, solved = verdict
            if solved:
                self._finish(position, solved)
            self._announce()

        job = self._ask(_REVIEW_JOB, judged, take)
        if attempt.is_given_up or (attempt.goal and attempt.goal.outcome(position) is not None):
            job.hold_keys()  # Moving on before the verdict would lose the result.

    def _decline(self) -> None:
        """A goal that any play meets is not set, and so is never recorded as solved."""
        start, tr = self._attempt.start, self._app.tr
        name = _name_side(self._app, start, self._attempt.side)
        if self._other_side:
            self.begin(self._problem, self._other_side)
            return
        self._session.set_mode(None)
        key = "practice.no_escape" if start.objective.avoids_tricks else "practice.no_trick"
        self._app.say(tr(key, side=name), "warning")

    def _finish(self, position: Position, solved: Position) -> None:
        """Show the whole deal again, with the solution ready to step through."""
        result, id_ = self._attempt.finish(position, solved), progress_id(self._problem)
        self._lay(replace(self._problem, play=solved.played))
        self._explain()

        def saved(notice: Message | None) -> None:
            self._app.jobs.drop(name)
            if notice:
                self._app.say(notice, "warning")
            self._session.announce(Change.MODE)

        name = f"progress-{id_}"
        job = self._app.jobs.compute(name, lambda _: PracticeProgress().record(id_, result), saved)
        job.hold_keys(is_brief=True)  # Which problem is next depends on it.

    def _explain(self) -> None:
        problem = self._problem

        def show(explanation: Explanation) -> None:
            self._explanation = explanation
            self._announce()

        if problem.tag(COMPOSED_TAG):
            self._ask(_EXPLAIN_JOB, lambda judge: explain(problem, judge), show).hold_keys()

    def _told_mistake(self) -> Mistake | None:
        at_once = self._app.preferences.mistakes == "at_once"
        return self._attempt.told_mistake(self._session.position or self._attempt.start, at_once)

    def _ask(
        self, job: str, question: Callable[[Judge], T], answered: Callable[[T], None]
    ) -> Job[T]:
        attempt, memory_mb = self._attempt, self._app.preferences.memory_mb

        def work(stop: Stop) -> T:
            from tui_bridge.solver.solver import borrowed_solver

            with borrowed_solver(memory_mb) as solver:
                return question(attempt.judge(solver, stop))

        return self._app.jobs.compute(job, work, answered)

    def _lay(self, problem: Problem) -> None:
        self._is_laying = True
        try:
            self._session.set_up(problem)
        finally:
            self._is_laying = False
        self._announce()

    def _announce(self) -> None:
        self._session.announce(Change.MODE)

    def _drop_jobs(self) -> None:
        self._hints_asked.clear()
        for job in (_REVIEW_JOB, _HINT_JOB, _EXPLAIN_JOB):
            self._app.jobs.drop(job)


def _is_playable(problem: Problem) -> bool:
    try:
        return not (problem.is_all_pass or problem.position().is_over)
    except BridgeError:
        return False
