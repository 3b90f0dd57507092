"""Leaving a long run to go on while the table is played, and coming back to it."""

from typing import Any
from weakref import WeakKeyDictionary

from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio

_questions: WeakKeyDictionary[Job[Any], Any] = WeakKeyDictionary()


def send_to_background(job: Job[Any], question: Any) -> None:
    _questions[job] = question
    job.detach()


def left_running(app: Studio, name: str) -> tuple[Job[Any], Any] | None:
    """The job of that name and what it answers, if the user has not been back to it since."""
    job = app.jobs.get(name)
    return (job, _questions[job]) if job and job.is_detached else None
