"""Keeping the values, the program's replies and the cursor in step with the position."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.widget import Widget

from tui_bridge.analysis.line_notes import LineNotes
from tui_bridge.game import Card, Position, Problem, Suit
from tui_bridge.study.best_line import Guide
from tui_bridge.study.commentary import notes_on
from tui_bridge.support.stop import Stop
from tui_bridge.ui.jobs import Job, Jobs
from tui_bridge.ui.state.applied_settings import AppliedSettings
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.state.session import Change, Session
from tui_bridge.ui.table.values import Findings, last_choice

if TYPE_CHECKING:
    from tui_bridge.solver.solver import Solver

JOB = "table"
_MOST_REMEMBERED = 256


class TableController:
    def __init__(
        self, session: Session, jobs: Jobs, settings: Callable[[], AppliedSettings]
    ) -> None:
        self._session, self._jobs, self._settings = session, jobs, settings
        self.view: Widget | None = None
        """It owns the searches, so that escape stops them there."""
        self.on_change: Callable[[], None] = lambda: None
        self.after_first_answer: Callable[[], None] | None = None
        """Called once the solver has been loaded."""
        self.findings: Findings | None = None
        """Always of the position on the table."""
        self.cursor: Card | None = None
        self.suit: Suit | None = None
        """Typed, and waiting for its rank."""
        self.hint = ""
        self.turns = 0
        """How many seats clockwise the view is turned."""
        self._has_begun = False
        self._has_card_model = False
        self._best_cards_owed = 0
        self._remembered: dict[tuple[Card, ...], Findings] = {}
        self._solver: tuple[int, Solver] | None = None
        self._solver_lock = threading.Lock()

    @property
    def shows_answers(self) -> bool:
        return self._session.reveals and self._settings().preferences.values != "none"

    def begin(self) -> None:
        """Solving waits for the first screen, as loading numba would hold that up."""
        self._has_begun = True
        self.follow_position()

    def session_changed(self, change: Change) -> None:
        if Change.PROBLEM in change:
            self._remembered.clear()
            self.findings = None
        if Change.PLAY in change:
            self._move_on(self._session.position)
        if change & (Change.PLAY | Change.MODE):
            self.follow_position()

    def tell(self, hint: str) -> None:
        self.hint = hint
        self.on_change()

    def play_best(self) -> None:
        """If the line is not in yet, its card is played when it comes."""
        self._best_cards_owed += 1
        if self._session.is_search_stopped:
            self.follow_position()
        self._pay_best_cards()
        if self._best_cards_owed and (job := self._jobs.get(JOB)):
            job.hold_keys(to_the_end=True)

    def follow_position(self) -> None:
        """Start whatever the position needs, in place of what the last one did."""
        jobs, findings, mode = self._jobs, self.findings, self._session.mode
        jobs.drop(JOB)
        self._session.is_search_stopped = False
        if not self._has_begun or findings is None or findings.position.is_over:
            return
        position = findings.position
        options: dict[str, Any] = {"on_done": self._ended, "owner": self.view}
        if mode and not self._session.is_users_turn:
            reply = partial(self._reply, mode, position, self._session.problem)
            jobs.compute(JOB, reply, self._answer, **options).hold_keys()
        elif not findings.is_complete and (mode is None or mode.reveals):
            solve = partial(self._solve, findings, self._session.problem)
            if position.is_all_pass:
                solve = partial(self._solve_all_pass, findings)
            jobs.start(JOB, solve, self._learn, **options)

    def _move_on(self, position: Position | None) -> None:
        self.suit, self.hint, self._best_cards_owed = None, "", 0
        if position is None:
            self.findings = self.cursor = None
            return
        carried = self.findings.carried_to(position) if self.findings else Findings.of(position)
        remembered = self._remembered.get(position.played, carried)
        earlier = self._outcome_before(position)
        self.findings = remembered.with_line_of(carried)
        if earlier is not None:
            self.findings = replace(self.findings, earlier=earlier)
        self.cursor = next(iter(self._settings().painter.cards(position.legal_cards())), None)

    def _outcome_before(self, position: Position) -> int | None:
        if (choice := last_choice(position)) is None or self.findings is None:
            return None
        is_latest = self.findings.position == choice
        known = self.findings if is_latest else self._remembered.get(choice.played)
        return known.outcome if known else None

    def _learn(self, findings: Findings) -> None:
        if len(self._remembered) >= _MOST_REMEMBERED:
            del self._remembered[next(iter(self._remembered))]
        self.findings = self._remembered[findings.position.played] = findings
        self.on_change()
        self._pay_best_cards()

    def _pay_best_cards(self) -> None:
        while self._best_cards_owed and self.findings and self.findings.line:
            owed = self._best_cards_owed
            self._session.play(self.findings.line[0])
            self._best_cards_owed = owed - 1

    def _answer(self, card: Card) -> None:
        self._session.play(card, by_user=False)

    def _ended(self, job: Job[Any]) -> None:
        if job.state != "done":
            self._session.is_search_stopped, self._best_cards_owed = True, 0
        elif self.after_first_answer:
            self.after_first_answer()
            self.after_first_answer = None

    # These run in the job's thread.

    def _solve(self, findings: Findings, problem: Problem | None, stop: Stop) -> Iterator[Findings]:
        with self.own_solver(stop) as solver:
            if findings.values is None:
                findings = findings.with_values(solver.card_values(findings.position, stop))
                yield findings
            position, line = findings.position, findings.line
            guide = Guide.of(position, solver, stop, problem)
            if line is None and guide.style.terms and not self._has_card_model:
                yield replace(findings, line=tuple(guide.by_rules().line(position)), is_draft=True)
            if line is None or findings.is_draft:
                line = tuple(guide.line(position))
                self._has_card_model |= bool(guide.style.terms)
                findings = replace(findings, line=line, is_draft=False)
                yield findings
            # A card may have been played before its value was in.
            if findings.earlier is None and (choice := last_choice(position)):
                findings = replace(findings, earlier=solver.tricks(choice, stop, findings.outcome))
                yield findings
            if findings.notes is None:
                yield replace(findings, notes=notes_on(position, line, guide))

    def _solve_all_pass(self, findings: Findings, stop: Stop) -> Iterator[Findings]:
        from tui_bridge.solver.all_pass.guarantee import card_guarantees, guarantees
        from tui_bridge.solver.all_pass.selfish import selfish_line

        position = findings.position
        with self.own_solver(stop) as solver:
            values = card_guarantees(position, solver, stop)
            findings = replace(findings, values=values, most=guarantees(position, solver, stop))
        yield findings
        if findings.line is None:
            yield replace(findings, line=tuple(selfish_line(position, stop)), notes=LineNotes())

    def _reply(
        self, mode: PlayMode, position: Position, problem: Problem | None, stop: Stop
    ) -> Card:
        with self.own_solver(stop) as solver:
            return mode.opponent(solver).card(position, stop, problem)

    @contextmanager
    def own_solver(self, stop: Stop) -> Iterator["Solver"]:
        """One solver serves every move, so a search waits until the one it replaces has let go."""
        from tui_bridge.solver.solver import Solver

        with self._solver_lock:
            stop.check()
            memory_mb = self._settings().preferences.memory_mb
            if self._solver is None or self._solver[0] != memory_mb:
                self._solver = memory_mb, Solver(memory_mb)
            yield self._solver[1]
