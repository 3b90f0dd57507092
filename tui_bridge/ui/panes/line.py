"""The best-line pane: how the deal ends, the cards that get there, and what the file says of it."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll

from tui_bridge.analysis.all_pass import shares_text, tricks_by_seat
from tui_bridge.analysis.line_notes import LineNotes
from tui_bridge.game import Position, Problem, Seat
from tui_bridge.study.authors import brief
from tui_bridge.study.wording import describe
from tui_bridge.ui.base import Pane
from tui_bridge.ui.panes.line_view import LineView
from tui_bridge.ui.table import captions
from tui_bridge.ui.widgets.fields import Paragraph, plain

_CALL_WIDTH = 6
_LONGEST_COMMENT = 10_000


class _Scroll(VerticalScroll, can_focus=False, inherit_bindings=False):
    """It leaves home and end to the play."""


class LinePane(Pane):
    def __init__(self) -> None:
        super().__init__()
        self._head, self._view, self._notes = Paragraph(), LineView(), Paragraph(classes="gap")

    def compose(self) -> ComposeResult:
        yield _Scroll(self._head, self._view, self._notes)

    def on_mount(self) -> None:
        self.redraw()

    def settings_changed(self) -> None:
        """The main screen redraws this pane with the table."""

    def redraw(self) -> None:
        table = self.studio.table
        findings = table.findings if table.shows_answers else None
        line, notes = (findings.line, findings.notes) if findings else (None, None)
        notes = notes or LineNotes()
        self._head.show(*self._heading())
        self._view.show(self.session.position, line or (), notes)
        ideas = (plain(idea, self.painter.style("accent")) for idea in notes.named_ideas(self.tr))
        self._notes.show(*ideas, *self._notes_on(self.session.problem))

    def _heading(self) -> list[Text]:
        session, table, painter = self.session, self.studio.table, self.painter
        problem, position = session.problem, session.position
        banner = [painter.prose(text) for text in self._banner() if text]
        if problem is None or position is None:
            if problem is None or session.obstacle is None:
                return banner
            return [painter.prose(self.tr.tell(session.obstacle)), *self._ways_on(problem)]
        if session.is_blind:  # Above the tricks, or they would push it out of sight.
            return [*banner, Text(" "), *self._auction(problem), Text(" ")]
        if not (table.shows_answers or position.is_over):
            return banner or [plain(self.tr("line.hidden"), painter.style("muted"))]
        if position.is_all_pass:
            return [*banner, *self._all_pass_heading(position)]
        outcome = table.findings.outcome if table.findings else None
        if outcome is None:
            return [*banner, plain("…", painter.style("muted")), Text(" ")]
        words, style = captions.verdict(problem, position, outcome, self.tr)
        verdict = painter.prose(words or " ")
        verdict.stylize_before(painter.style(style))
        return [*banner, plain(captions.score(position, outcome, self.tr), "bold"), verdict]

    def _all_pass_heading(self, position: Position) -> list[Text]:
        """Three who each play alone have no one result."""
        tr, findings, muted = self.tr, self.studio.table.findings, self.painter.style("muted")

        def shares(label: str, tricks: dict[Seat, int] | None) -> list[Text]:
            figures = shares_text(tricks, position, tr, "mark") if tricks else "…"
            return [plain(tr(f"all_pass.{label}"), muted), plain(figures, "bold")]

        if position.is_over or findings is None:
            return shares("result", tricks_by_seat(position))
        in_line = tricks_by_seat(position.play_all(findings.line)) if findings.line else None
        return [*shares("guarantees", findings.most), *shares("line", in_line)]

    def _ways_on(self, problem: Problem) -> list[Text]:
        """What can be done with a problem that cannot be played."""
        names = ["edit.problem"]
        if len(problem.deal.unknown) == 2:
            names.insert(0, "analysis.discard" if problem.deal.absent else "analysis.layouts")
        accent = self.painter.style("accent")
        ways = (plain(self.studio.key_of(n), accent) + " " + self.tr(f"keys.{n}") for n in names)
        return [Text(), *ways]

    def _banner(self) -> list[str]:
        mode, problem = self.session.mode, self.session.problem
        if mode:
            return [mode.banner()]
        if problem and self.session.is_unspoiled:
            hidden = self.tr("line.unspoiled", key=self.studio.key_of("study.practise"))
            return [describe(problem, self.tr) or brief(problem), hidden]
        return [describe(problem, self.tr)] if problem else []

    def _notes_on(self, problem: Problem | None) -> list[Text]:
        if problem is None:
            return []
        session, tr, muted = self.session, self.tr, self.painter.style("muted")
        notes = []
        if session.reveals and problem.comment:
            notes.append(self.painter.prose(problem.comment[:_LONGEST_COMMENT]))
        if session.mode and (said := session.mode.notes()):
            notes.append(self.painter.prose(said))
        if session.reveals and problem.result is not None:
            notes.append(plain(tr("line.result", count=problem.result), muted))
        if session.reveals and (future := session.future):
            notes.append(plain(tr("line.redo", count=len(future), card=future[0]), muted))
        if session.reveals and not (session.mode or problem.task):
            notes += self._record(problem)
        notes += [] if session.is_blind else self._auction(problem)
        players = ((seat, problem.player(seat)) for seat in problem.deal.seats)
        return notes + [plain(f"{tr.word(s, 'mark')} {name}", muted) for s, name in players if name]

    def _record(self, problem: Problem) -> list[Text]:
        """The file's play, a trick to a row, if it goes on past the problem's start."""
        if len(problem.play) <= problem.played or not self.studio.table.shows_answers:
            return []
        tr, size = self.tr, problem.game.players
        rows = [plain(tr("line.as_played"), self.painter.style("muted"))]
        for number, start in enumerate(range(0, len(problem.play), size), 1):
            trick = problem.play[start : start + size]
            seat = problem.deal.holder(trick[0])
            leader = (tr.word(seat, "mark") if seat else "").ljust(tr.mark_width)
            rows.append(
                self.painter.prose(f"{number:2} {leader}  {'  '.join(map(tr.word, trick))}")
            )
        return rows

    def _auction(self, problem: Problem) -> list[Text]:
        if not (problem.auction and problem.auction.calls):
            return []
        seats = [Seat.WEST.turned(n) for n in range(4)]
        calls = [""] * seats.index(problem.auction.first)
        for call in problem.auction.calls:
            bid = f"{call.level}{self.tr.word(call.strain)}" if call.is_bid else str(call)
            word = self.tr("common.pass") if call.is_pass else bid
            calls.append(word + "!" * call.note.alert)
        head = "".join(self.tr.word(seat, "mark").ljust(_CALL_WIDTH) for seat in seats)
        rounds = (calls[start : start + 4] for start in range(0, len(calls), 4))
        rows = ("".join(call.ljust(_CALL_WIDTH) for call in row).rstrip() for row in rounds)
        return [plain(head, self.painter.style("muted")), *map(self.painter.prose, rows)]
