"""The converter: many files into one, or each into its own. The open list is not touched."""

from pathlib import Path

from textual.app import ComposeResult
from textual.widgets import RichLog

from tui_bridge.formats.batch import own_targets
from tui_bridge.formats.registry import ALL_FORMATS
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.files.asking import may_overwrite, pick_folder, pick_sources, pick_target
from tui_bridge.ui.files.conversion import Conversion
from tui_bridge.ui.files.export import format_title
from tui_bridge.ui.files.loading import told_faults
from tui_bridge.ui.files.waiting import wait_for
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.textual_patches import Options
from tui_bridge.ui.widgets.fields import Field, Form, plain

_JOB = "converter"
_MOST_NOTES_A_FILE = 200


class Converter(FullScreen[None]):
    KEY_GROUP = "converter"
    TITLE_KEY = "converter.title"
    DEFAULT_CSS = """
    Converter Form { padding: 0 1; }
    Converter OptionList.box { height: 7; }
    Converter RichLog { height: 1fr; background: $background; overflow-y: auto; }
    """

    def __init__(self) -> None:
        super().__init__()
        formats = {name: format_title(name, self.tr) for name in ALL_FORMATS}
        ways = {way: self.tr(f"converter.{way}") for way in ("one", "each")}
        self._form = Form(
            [
                Field("format", self.tr("export.format"), "pbn", formats),
                Field("into", self.tr("converter.into"), "one", ways),
            ]
        )
        self._sources: list[Path] = []
        self._rows = Options(classes="box")
        self._report = RichLog(min_width=1, wrap=True, classes="box")
        self._written = 0

    def compose_body(self) -> ComposeResult:
        self._rows.border_title = self.tr("converter.sources")
        self._report.border_title = self.tr("converter.report")
        yield self._form
        yield self._rows
        yield self._report

    def on_mount(self) -> None:
        self._show_sources()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return not (action == "run" and self.studio.jobs.running_on(self))

    async def action_add(self) -> None:
        paths = await pick_sources(self.studio, self.tr("picker.add")) or []
        self._sources = list(dict.fromkeys([*self._sources, *paths]))
        self._show_sources()

    def action_remove(self) -> None:
        if self._rows.highlighted is not None:
            del self._sources[self._rows.highlighted]
            self._show_sources()

    async def action_run(self) -> None:
        if not self._sources:
            raise BridgeError("converter.no_sources")
        format = self._form.value_of("format")
        plan = self._into_one if self._form.value_of("into") == "one" else self._into_each
        conversions = await plan(ALL_FORMATS[format].extensions[0])
        if conversions is None:
            return
        self._report.clear()
        self._written = 0
        self.set_status(self.tr("saving.writing"))
        self.start_job(
            _JOB,
            lambda stop: (conversion.run(format, stop) for conversion in conversions),
            self._tell,
            on_done=self._end,
        )

    async def _into_one(self, extension: str) -> list[Conversion] | None:
        name = self._sources[0].stem if len(self._sources) == 1 else self.tr("saving.default_name")
        target = await pick_target(self.studio, name + extension)
        return [Conversion(list(self._sources), target)] if target else None

    async def _into_each(self, extension: str) -> list[Conversion] | None:
        app, sources = self.studio, list(self._sources)
        folder = await pick_folder(app, self.tr("converter.folder"))
        if not folder:
            return None
        title = self.tr("opening.reading")
        pairs = await wait_for(app, title, lambda _: own_targets(sources, folder, extension))
        if pairs is None or not await may_overwrite(app, [target for _, target in pairs]):
            return None
        return [Conversion([source], target, source not in sources) for source, target in pairs]

    def _show_sources(self) -> None:
        self._rows.set_options(plain(path) for path in self._sources)
        self._rows.highlighted = len(self._sources) - 1 if self._sources else None
        self.set_status("" if self._sources else self.tr("converter.no_sources"))

    def _tell(self, done: Conversion) -> None:
        if notes := told_faults(done.notes, self.tr, _MOST_NOTES_A_FILE):
            self._report.write(plain(notes, self.painter.style("warning")))
        if done.count:
            self._written += 1
            self._report.write(
                plain(f"{done.target}: {self.tr('common.problems', count=done.count)}")
            )

    def _end(self, job: Job[Conversion]) -> None:
        written = self.tr("converter.written", count=self._written)
        self.set_status(
            written if job.state == "done" else f"{self.tr('common.stopped')}. {written}"
        )
