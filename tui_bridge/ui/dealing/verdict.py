"""The line under the conditions: how rare they are, or why nothing can be dealt."""

import time
from typing import Any

from textual.widgets import Static

from tui_bridge.dealing import Conditions
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.widgets.fields import plain
from tui_bridge.ui.widgets.mixin import StudioMixin

_TYPING_PAUSE = 0.12


class Verdict(StudioMixin, Static):
    def __init__(self, tells_odds: bool) -> None:
        super().__init__()
        self._tells_odds, self._job_name = tells_odds, f"odds-{id(self)}"

    def judge(self, conditions: Conditions, fault: Message | None) -> None:
        self.studio.jobs.drop(self._job_name)
        if fault:
            self._tell(fault, "bad")
        elif not conditions:
            self._tell(Message("dealing.ui.none"), "muted")
        else:
            self._tell(Message("dealing.ui.counting"), "muted")
            self.start_job(
                self._job_name, lambda stop: [self._count(conditions, stop)], on_done=self._counted
            )

    def _count(self, conditions: Conditions, stop: Stop) -> tuple[Message, str]:
        # The next key usually comes before this pause ends, and saves the work.
        time.sleep(_TYPING_PAUSE)
        stop.check()
        from tui_bridge.dealing.odds import odds_of
        from tui_bridge.dealing.sampling.contradictions import checked_regions

        try:
            if self._tells_odds:
                return odds_of(conditions, stop).message, "good"
            checked_regions(conditions)
        except BridgeError as error:
            return error.message, "bad"
        return Message("dealing.ui.readable"), "good"

    def _counted(self, job: Job[Any]) -> None:
        self._tell(*job.latest or (Message("common.stopped"), "muted"))

    def _tell(self, message: Message, style: str) -> None:
        self.update(plain(self.tr.tell(message), self.painter.style(style)))
