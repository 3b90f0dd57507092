"""What the analysis screens share: one computation each, which escape stops and ctrl+r resumes."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from tui_bridge.game import Problem
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.play.scoring import Scoring
from tui_bridge.settings.preferences import Preferences
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio

if TYPE_CHECKING:
    from tui_bridge.compute.runner import Runner
    from tui_bridge.play.computer import Computer

Result = TypeVar("Result")


def revealed_problem(app: Studio) -> Problem:
    """The problem on the table, unless its cards or its answer are being kept from the user."""
    if not app.session.reveals:
        raise BridgeError("analysis.cards_are_hidden")
    return app.session.snapshot()


def preferred_computer(preferences: Preferences) -> "Computer":
    """Call it in a worker, as it loads numpy."""
    from tui_bridge.play.computer import Computer

    return Computer(
        Scoring(preferences.scoring),
        reads=preferences.reading,
        threads=preferences.threads or None,
        memory_mb=preferences.memory_mb,
        rules=HouseRules.of(vars(preferences)),
    )


class AnalysisScreen(FullScreen[None], Generic[Result]):
    """Shows the latest result of its job. A subclass gives `work` and `draw`."""

    JOB: ClassVar[str]

    def __init__(self) -> None:
        super().__init__()
        self.job: Job[Result] | None = None
        self.latest: Result | None = None

    def work(self, runner: "Runner", stop: Stop) -> Iterable[Result]:
        """Called in the job's thread, so it is also the place for heavy imports."""
        raise NotImplementedError

    def draw(self) -> None:
        raise NotImplementedError

    def state_text(self) -> str:
        """For the status line."""
        return self.tr("common.working") if self.is_working else ""

    @property
    def is_working(self) -> bool:
        return bool(self.job and self.job.is_running)

    @property
    def is_unfinished(self) -> bool:
        return bool(self.job and self.job.state in ("stopped", "failed"))

    def start(self) -> Job[Result]:
        from tui_bridge.compute.runner import Runner

        runner = Runner(self.preferences.threads or None, self.preferences.memory_mb)
        self.job = self.start_job(
            self.JOB,
            lambda stop: self.work(runner, stop),
            self._received,
            on_done=self._ended,
            title=self.tr(self.TITLE_KEY),
            latest_only=True,
        )
        self.redraw()
        self.refresh_keys()
        return self.job

    def take_over(self, job: Job[Result]) -> None:
        self.job = job
        job.attach(self, self._received, self._ended)
        self.redraw()

    def redraw(self) -> None:
        self.draw()
        stopped = self.tr("common.stopped") if self.job and self.job.state == "stopped" else ""
        failed = self.tr.tell(self.job.error) if self.job and self.job.error else ""
        self.set_status(" · ".join(filter(None, (stopped, failed, self.state_text()))))

    def settings_changed(self) -> None:
        self.redraw()

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        return {"run": self.is_unfinished, "background": self.is_working}.get(action, True)

    def action_run(self) -> None:
        self.start()

    def _received(self, result: Result) -> None:
        self.latest = result
        self.redraw()

    def _ended(self, job: Job[Result]) -> None:
        self.redraw()
        self.refresh_keys()
