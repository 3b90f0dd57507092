"""What `deal` does for a lesson."""

from collections.abc import Iterator
from contextlib import closing
from typing import Any

import click

from tui_bridge.analysis.lessons.lesson import Lesson
from tui_bridge.analysis.lessons.search import deal_lesson
from tui_bridge.cli.console import Console
from tui_bridge.cli.interrupting import only_stopping
from tui_bridge.cli.options import SEAT, Parsed, stacked, wrong_usage
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Mix, TooTightError
from tui_bridge.dealing.errors import OutOfTriesError
from tui_bridge.game import Problem, Seat, Vulnerability
from tui_bridge.support.stop import Stop, Stopped

_BID = "CONTRACT:SEAT"
_REPEATED, _TYPED = ("makes", "fails", "tricks"), ("killing_lead", "par", "contract")

lesson_options = stacked(
    click.option(
        "--makes", metavar=_BID, multiple=True, help="Keep deals on which this makes, such as 4S:S."
    ),
    click.option("--fails", metavar=_BID, multiple=True, help="Keep deals on which this fails."),
    click.option(
        "--tricks",
        metavar="STRAIN:SEAT:RANGE",
        multiple=True,
        help="Keep deals on which declarer takes so many tricks, such as NT:S:7-8.",
    ),
    click.option(
        "--killing-lead", metavar=_BID, help="Keep deals on which only one opening lead beats this."
    ),
    click.option("--par", metavar=_BID, help="Keep deals with this par contract, such as 5DX:E."),
    click.option("--dealer", type=SEAT, help="The dealer of every board."),
    click.option(
        "--vulnerable",
        type=Parsed("None|NS|EW|All", Vulnerability.parse, list(Vulnerability)),
        help="The vulnerability of every board.",
    ),
    click.option("--rotate", is_flag=True, help="Turn each board one seat further than the last."),
    click.option("--contract", metavar=f"{_BID}|par", help="Set this contract on every board."),
)


def take_lesson(given: dict[str, Any]) -> Lesson:
    """The lesson of `lesson_options`, whose values are taken out of `given`."""
    values: dict[str, Any] = {name: ", ".join(given.pop(name)) for name in _REPEATED}
    values |= {name: given.pop(name) or "" for name in _TYPED}
    values |= {name: given.pop(name) for name in ("dealer", "vulnerable", "rotate")}
    with wrong_usage():
        return Lesson.parse(**values)


class LessonRun:
    """A search may take minutes, so the boards found are handed out however it ends."""

    def __init__(self, console: Console, lesson: Lesson) -> None:
        self._console, self._lesson = console, lesson
        self._ending: BaseException | None = None

    def boards(
        self, mix: Mix, numbers: range, seed: int | None, hidden: frozenset[Seat]
    ) -> Iterator[Problem]:
        console, say, latest = self._console, self._console.say, None
        runner, lesson = Runner(console.threads, console.memory_mb), self._lesson
        search = deal_lesson(
            mix, lesson, numbers, say, seed=seed, hidden=hidden, runner=runner, stop=console.stop
        )
        try:
            # An interrupt raised while a board is being written would lose them all.
            with (
                only_stopping(console.stop),
                console.progress(say("dealing.dealing"), len(numbers)) as bar,
                closing(search),
            ):
                for latest in search:
                    bar.update(latest.found, note=latest.rate_text(say) if lesson.filters else "")
                    if latest.board:
                        yield latest.board
                    console.stop.check()
        except (Stopped, KeyboardInterrupt, TooTightError) as ending:
            if isinstance(ending, OutOfTriesError) or not (latest and latest.found):
                raise
            # Writing what was found is new work, which a second ctrl+c can still end.
            self._ending, console.stop = ending, Stop()
        finally:
            if latest and lesson.filters:
                console.warn(latest.rate_text(say))

    def finish(self) -> None:
        if self._ending:
            raise self._ending
