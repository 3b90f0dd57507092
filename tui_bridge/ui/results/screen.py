"""The report on a match or an evening: its boards, its standings and its players."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from textual import on
from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.analysis.results.findings import table_problem
from tui_bridge.analysis.results.report import Line, Report
from tui_bridge.game import Seat
from tui_bridge.game.event import Event, Scoring
from tui_bridge.game.scoring.ranking import score_event
from tui_bridge.publish.results import listings, printing, wording
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop
from tui_bridge.ui.analysis.base import AnalysisScreen, revealed_problem
from tui_bridge.ui.dialogs import choose, tell
from tui_bridge.ui.files.asking import pick_target, written
from tui_bridge.ui.results.listing_view import ListingView
from tui_bridge.ui.results.study import VIEWS, Study
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.study.rows import Rows

if TYPE_CHECKING:
    from tui_bridge.compute.runner import Runner

_DETAIL_LINES = 6


class _Last:
    study = Study()


def open_results(app: Studio) -> None:
    revealed_problem(app)
    app.push_screen(ResultsScreen(_study_of_list(app)))


def show_event(app: Studio, event: Event) -> None:
    """For an event that is not the open list, such as an evening that is being typed in."""
    app.push_screen(ResultsScreen(Study(report=Report.of(score_event(event)))))


def _study_of_list(app: Studio) -> Study:
    last = app.kept(_Last, _Last)
    if last.study.entries != app.session.entries:
        last.study = Study(list(app.session.entries))
    return last.study


class ResultsScreen(AnalysisScreen[Report]):
    KEY_GROUP = "report"
    TITLE_KEY = "results.title"
    JOB = "results"
    DEFAULT_CSS = f"""
    ResultsScreen #detail {{
        height: {_DETAIL_LINES + 1}; border-top: solid $line; padding: 0 1;
        text-wrap: nowrap; text-overflow: ellipsis;
    }}
    """

    def __init__(self, study: Study) -> None:
        super().__init__()
        self._study = study
        self._view, self._detail = ListingView(), Static(id="detail")
        self._notes: list[str] = []

    def compose_body(self) -> ComposeResult:
        yield self._view
        yield self._detail

    def on_mount(self) -> None:
        self.start().hold_keys(is_brief=True)

    def session_changed(self, change: Change) -> None:
        """The rest of a file that was still being read."""
        is_of_list = self._study.entries and Change.LIST in change
        if is_of_list and self._study.entries != self.session.entries:
            self._study, self.latest = _study_of_list(self.studio), None
            self.start()

    def work(self, runner: "Runner", stop: Stop) -> Iterator[Report]:
        return self._study.reports(runner, self.preferences, stop)

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        if action not in ("leave", "run") and not self.latest:
            return False
        offered = {"notices": bool(self._study.notices), "unseen": not self._study.asks_computer}
        return offered.get(action, True) and super().check_action(action, parameters)

    # Drawing

    def draw(self) -> None:
        study, tr = self._study, self.tr
        if not (report := self.latest):
            return
        study.report = report
        listing = self._listing(report)
        places = (s.place if isinstance(s, Line) else None for s in listing.subjects)
        kept = (row for row, place in enumerate(places) if place and place == study.place)
        self._view.show(listing, next(kept, self._view.rows.cursor or 0))
        self._notes = list(listing.notes)
        order = tr("results.by_cost") if study.by_cost else ""
        who = wording.who_text(study.who, report, tr)
        chosen = (who, order) if study.view == "boards" else (listing.heading,)
        parts = (*chosen, wording.scoring_text(report, tr), report.scored.event.title)
        self.set_heading(" · ".join(filter(None, parts)))
        self._draw_detail()

    def _listing(self, report: Report) -> listings.Listing:
        study = self._study
        if study.view == "standings":
            return listings.standings_listing(report, self.tr)
        if study.view == "players":
            return listings.players_listing(report, self.tr)
        return listings.boards_listing(report, self.tr, study.who, study.by_cost)

    @on(Rows.Moved)
    def _moved(self) -> None:
        if isinstance(line := self._view.subject, Line):
            self._study.place = line.place
        self._draw_detail()

    def _draw_detail(self) -> None:
        line = self._view.subject
        is_result = isinstance(line, Line)
        texts = self._about(line, self.latest) if isinstance(line, Line) and self.latest else []
        self._detail.styles.text_wrap = "nowrap" if is_result else "wrap"
        self._detail.update(self.painter.prose("\n".join(texts or self._notes)), layout=False)

    def _about(self, line: Line, report: Report) -> list[str]:
        """Its slips in time order; where there are too many, those that cost the most."""
        who, tr = self._study.who, self.tr
        side, table = line.side_of(who) or Seat.NORTH, report.telling_table(line)
        head = [wording.seating_text(line, report, tr), wording.others_text(line, report, side, tr)]
        if table is not line:
            head.append(tr("results.at_other_table"))
        elif line.slips == ():
            head.append(tr("results.flawless"))
        head, telling = list(filter(None, head)), table.telling_slip(who)
        slips = sorted(table.slips or (), key=lambda slip: (slip is not telling, -abs(slip.score)))
        shown = sorted(slips[: _DETAIL_LINES - len(head)], key=lambda slip: slip.number)
        return head + [
            ("▶ " if s is telling else "  ") + wording.slip_text(table, s, tr) for s in shown
        ]

    def state_text(self) -> str:
        study, tr = self._study, self.tr
        if not (report := self.latest):
            return super().state_text()
        state = wording.match_score(report, tr)
        if not report.is_solved:
            state.append(wording.progress_text(report, tr))
        elif self.is_working and study.asks_computer:
            state.append(tr("results.judging") + "…")
        if len(study.notices) > 1:
            key = self.studio.key_of("report.notices")
            state.append(tr("results.notices", count=len(study.notices), key=key))
        notice = tr.tell(study.notices[0]) if len(study.notices) == 1 else ""
        who = study.who or "".join(report.scored.event.teams[:1])
        totals = wording.totals_text(report, who, tr) if who else ""
        return "\n".join(filter(None, (" · ".join(state), totals, notice)))

    # Actions

    def _choose_rows(self, **choices: Any) -> None:
        for name, value in choices.items():
            setattr(self._study, name, value)
        self._view.rows.show(0, None)
        self.redraw()

    def action_turn_view(self, by: int) -> None:
        self._choose_rows(view=VIEWS[(VIEWS.index(self._study.view) + by) % len(VIEWS)])

    def action_sort(self) -> None:
        self._choose_rows(view="boards", by_cost=not self._study.by_cost, place=None)

    async def action_narrow(self) -> None:
        assert self.latest
        choices = {"": self.tr("results.everybody"), **wording.choices_of_who(self.latest, self.tr)}
        who = await choose(self.studio, self.tr("keys.report.narrow"), choices, self._study.who)
        if who is not None:
            self._choose_rows(view="boards", who=who, place=None)

    async def action_scoring(self) -> None:
        assert self.latest
        scored = self.latest.scored
        unfit = (Scoring.CROSS_IMPS, Scoring.BUTLER) if scored.event.teams else (Scoring.IMPS,)
        choices = {s: self.tr(f"results.scoring.{s}") for s in Scoring if s not in unfit}
        title = self.tr("keys.report.scoring")
        if scoring := await choose(self.studio, title, choices, scored.scoring):
            report = Report.of(score_event(scored.event, scoring), self.latest.findings)
            self._study.report = self.latest = report
            self.start()

    def action_unseen(self) -> None:
        self._study.asks_computer = True
        self.start()

    async def action_notices(self) -> None:
        text = "\n".join(map(self.tr.tell, self._study.notices))
        await tell(self.studio, self.tr("keys.report.notices"), text)

    async def action_export(self) -> None:
        app, study, tr = self.studio, self._study, self.tr
        paths = self.session.paths if study.entries else ()
        name = f"{paths[0].stem}-results.html" if paths else "results.html"
        title, hint = tr("keys.report.export"), tr("results.export_hint")
        path = await pick_target(
            app, name, title, hint=hint, check=printing.format_for, made_from=paths
        )
        if path and (report := self.latest):
            notices = [tr(notice.key, **notice.values) for notice in study.notices]
            if not report.is_solved:
                notices.append(wording.progress_text(report, tr))
            choices = self.preferences.paper, notices, study.who, study.by_cost
            form = printing.format_for(path)
            await written(app, path, lambda: printing.print_report(report, form, tr, *choices))

    @on(Rows.Chosen)
    def action_go_there(self) -> None:
        subject = self._view.subject
        if isinstance(subject, Line) and self.latest:
            self._study.place = subject.place
            self.studio.attempt(partial(self._stand_at, self.latest.telling_table(subject)))
        elif subject:
            self._choose_rows(view="boards", who=subject, place=None)

    def _stand_at(self, line: Line) -> None:
        """Put the board on the table, just before the card that mattered."""
        problem, session = table_problem(line.board, line.result), self.session
        if not problem or problem.deal.unknown:
            raise BridgeError("results.no_deal", board=line.board.number)
        slip = line.telling_slip(self._study.who)
        source = line.result.record or line.board.problem
        if listed := [n for n, entry in enumerate(session.entries) if entry.problem is source]:
            session.select(listed[0])
        session.set_up(replace(problem, played=slip.number if slip else 0))
        if self.app.screen_stack[-2] is not self.studio.main:
            self.studio.say(self.tr("results.on_the_table", board=line.board.number))
        elif slip:
            self.studio.say(wording.slip_text(line, slip, self.tr))
        self.dismiss(None)
