"""The event that the screen reports on, and the work on it. It outlives the screen."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tui_bridge.analysis.results.report import Report
from tui_bridge.formats import sources
from tui_bridge.formats.events.reader import read_event
from tui_bridge.game.scoring.ranking import score_event
from tui_bridge.settings.preferences import Preferences
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.ui.state.session import Entry

if TYPE_CHECKING:
    from tui_bridge.compute.runner import Runner

VIEWS = ("boards", "standings", "players")


@dataclass
class Study:
    """So that coming back from the table finds the same row, and nothing to solve again."""

    entries: list[Entry] = field(default_factory=list)
    """The list that it is made from; none for an event that was handed over."""
    report: Report | None = None
    notices: list[Message] = field(default_factory=list)
    view: str = VIEWS[0]
    who: str = ""
    by_cost: bool = False
    place: tuple[int, int] | None = None
    """Of the result under the cursor."""
    asks_computer: bool = False

    def reports(self, runner: "Runner", preferences: Preferences, stop: Stop) -> Iterator[Report]:
        """The scores at once, and then again as each board is solved and each card judged."""
        report = self.report or self._scored()
        yield report
        from tui_bridge.analysis.results.solving import solve_boards

        boards, done = report.scored.event.boards, len(report.findings)
        for index, found in enumerate(solve_boards(boards[done:], runner, stop), done):
            report = report.with_findings(index, found)
            yield report
        if self.asks_computer:
            yield from _judged(report, runner, preferences, stop)

    def _scored(self) -> Report:
        entries = (
            sources.Entry(e.problem, e.origin.name if e.origin else None) for e in self.entries
        )
        event, faults, warnings = read_event(entries)
        self.notices = faults + warnings
        report = Report.of(score_event(event))
        if not report.lines:
            raise BridgeError("results.none")
        return report


def _judged(
    report: Report, runner: "Runner", preferences: Preferences, stop: Stop
) -> Iterator[Report]:
    from tui_bridge.analysis.results.solving import judge_slips
    from tui_bridge.play.computer import Computer

    computer = Computer(
        reads=preferences.reading, threads=runner.threads, memory_mb=runner.memory_mb
    )
    for index, found in enumerate(report.findings):
        for judged in judge_slips(report.scored.event.boards[index], found, computer, stop):
            report = report.with_findings(index, judged)
            yield report
