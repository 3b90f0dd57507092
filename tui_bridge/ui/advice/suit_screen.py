"""The single-suit mode: two holdings in, chances and lines out, as they are typed."""

from collections.abc import Iterator

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from tui_bridge.analysis.advice.suit.combination import (
    FULL_HANDS,
    Combination,
    parse_holdings,
    small_cards,
)
from tui_bridge.analysis.advice.suit.wording import tell_suit
from tui_bridge.game import Seat
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.widgets.fields import Field, Form, plain

_JOB = "advice.suit"


class SuitScreen(FullScreen[None]):
    TITLE_KEY = "suit.title"
    KEY_GROUP = "single_suit"

    def __init__(self) -> None:
        super().__init__()
        tr = self.tr
        fields = [
            Field("north", tr.word(Seat.NORTH)),
            Field("south", tr.word(Seat.SOUTH)),
            Field("played", tr("suit.played")),
            Field("west", tr("suit.places", seat=Seat.WEST), FULL_HANDS[0]),
            Field("east", tr("suit.places", seat=Seat.EAST), FULL_HANDS[1]),
        ]
        self._form, self._lines = Form(fields, classes="padded"), Static()
        self._told: list[Text] = []

    def compose_body(self) -> ComposeResult:
        yield self._form
        yield VerticalScroll(self._lines, classes="box fill padded")

    def on_mount(self) -> None:
        self._form.editors["north"].focus()
        self.action_restart()

    def on_input_submitted(self) -> None:
        self.focus_next()

    @on(Form.Changed)
    def action_restart(self) -> None:
        self._told = []
        self._lines.update(plain(self.tr("suit.hint"), self.painter.style("muted")))
        self.studio.jobs.drop_owned_by(self)
        try:
            self._start()
        except BridgeError as error:
            self.refuse(error.message)

    def _start(self) -> None:
        values = self._form.values
        if not (values["north"].strip() and values["south"].strip()):
            self.set_status("")
            return
        holdings = parse_holdings(values["north"], values["south"])
        combination = Combination(*holdings, (values["west"], values["east"]))
        combination.after(values["played"])
        small, tr = small_cards(values["north"], values["south"]), self.tr

        def work(stop: Stop) -> Iterator[list[str]]:
            return tell_suit(combination, values["played"], small, tr, stop)

        self.set_status(self.tr("common.working"))
        self.start_job(_JOB, work, self._add, on_done=self._finished)

    def _add(self, told: list[str]) -> None:
        heading, *line = told
        self._told += [plain(heading, self.painter.style("heading")), *map(plain, line)]
        self._lines.update(Text("\n").join(self._told))

    def _finished(self, job: Job[list[str]]) -> None:
        if job.state == "done" and not self._told:
            self._lines.update(plain(self.tr("suit.no_trick")))
        self.set_status(self.tr("suit.exact" if job.state == "done" else "common.stopped"))
