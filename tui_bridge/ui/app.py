"""The app: it holds the settings, the session and the jobs, and tells the widgets of changes."""

import asyncio
import inspect
import signal
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from textual import events
from textual.app import App
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget

from tui_bridge.settings.preferences import load_preferences, save_preferences
from tui_bridge.support import kernel_cache
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.text import printable
from tui_bridge.ui import loading
from tui_bridge.ui.actions import hooks
from tui_bridge.ui.jobs import JobNews, Jobs
from tui_bridge.ui.keyboard import Keyboard
from tui_bridge.ui.outfit import Outfit
from tui_bridge.ui.part import Part
from tui_bridge.ui.screens.main import MainScreen
from tui_bridge.ui.session import Change, Session
from tui_bridge.ui.table import controller
from tui_bridge.ui.terminal.abilities import Abilities

T = TypeVar("T")
_SECONDS_BETWEEN_STATUSES = 0.25
_SECONDS_TO_SEE_A_NOTICE = 1.0
_SECONDS_OF_A_NOTICE = {"information": 4, "warning": 8, "error": 8}


class BridgeApp(App[None], inherit_bindings=False):
    TITLE = "tui-bridge"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    DISPENSABLE_JOBS = (controller.JOB, loading.JOB)
    """These have nothing to save, so leaving does not wait for them."""

    def __init__(
        self, sources: Sequence[str | Path] = (), abilities: Abilities | None = None
    ) -> None:
        self._faults: list[Message] = []
        self.abilities = abilities or Abilities()
        self.preferences = load_preferences(self._faults)
        self._take(Outfit.of(self.preferences, self.abilities, self._faults))
        # Without this, NO_COLOR turns the terminal's own colours into black on black.
        super().__init__(ansi_color=None if self.abilities.colours else True)
        self.animation_level = "none"
        self.parts: dict[Part, None] = {}
        self.session: Session = Session()
        self.session.autoplay = self.preferences.autoplay
        self.jobs = Jobs(self)
        self.keyboard = Keyboard(self, super().on_event)
        self.table: controller.TableController = controller.TableController(self)
        self.session.subscribe(self._session_changed)
        self.is_compiling = False
        self.after_first_answer: Callable[[], None] | None = None
        """Called once the solver has been loaded."""
        self._sources = sources
        self._ticker: Timer | None = None
        self._said_at: float | None = None
        self._is_wound_up = self._has_warned_of_saving = False
        self._wear_theme()

    # Starting and ending

    def get_default_screen(self) -> MainScreen:
        self.main = MainScreen(id="_default")
        return self.main

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return self._outfit.theme.variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        glyphs = self._outfit.glyphs
        return [*super().get_line_filters(), *([glyphs] if glyphs.is_needed else [])]

    def on_mount(self) -> None:
        if not self.is_headless:
            self._exit_on_signals()
        remembered = [Path(name) for name in self.preferences.last_list if loading.is_present(name)]
        if not self.session.entries:
            loading.Loading(self, self._sources or remembered or [loading.samples_folder()]).start()
        self.call_after_refresh(self._after_first_screen)

    def _after_first_screen(self) -> None:
        self.table.begin()
        self._report_faults()
        for hook in hooks("ON_START"):
            self.spawn(hook(self))

    def _exit_on_signals(self) -> None:
        loop = asyncio.get_running_loop()
        for name in ("SIGHUP", "SIGTERM", "SIGINT"):
            with suppress(AttributeError, NotImplementedError):  # Windows has neither.
                number = getattr(signal, name)
                loop.add_signal_handler(number, self.exit, None, 128 + number)

    def on_hung_up(self) -> None:
        self.exit(return_code=1)

    def exit(self, result: None = None, return_code: int = 0, message: Any = None) -> None:
        self.wind_up()
        super().exit(result, return_code, message)

    def wind_up(self) -> None:
        """Save what must outlive the app, while its screens are still there."""
        if self._is_wound_up:
            return
        self._is_wound_up = True
        try:
            for hook in hooks("ON_EXIT"):
                hook(self)
        finally:
            self.jobs.wind_up()

    async def may_discard(self) -> bool:
        """Whether the open list may go; the user is asked if it has unsaved edits."""
        for hook in hooks("BEFORE_DISCARD"):
            if not await hook(self):
                return False
        return True

    # Input

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+c":
            self.exit()
        elif isinstance(event, events.AppBlur):
            # Textual would drop the focus, and give none to a dialog until told of the return.
            return
        elif isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self._clear_seen_notices()
            self.keyboard.accept(event)
        else:
            await super().on_event(event)

    def on_resize(self) -> None:
        if forget := getattr(self._driver, "forget_screen", None):
            forget()
            self.refresh()

    # Services for screens and actions

    def say(self, text: str | Message, severity: SeverityLevel = "information") -> None:
        shown = self.tr.tell(text) if isinstance(text, Message) else printable(text)
        self._said_at = time.monotonic()
        self.notify(shown, severity=severity, timeout=_SECONDS_OF_A_NOTICE[severity], markup=False)

    def _clear_seen_notices(self) -> None:
        """At 80x24 a notice covers cards, so it goes as soon as the user moves on."""
        if self._said_at and time.monotonic() - self._said_at > _SECONDS_TO_SEE_A_NOTICE:
            self._said_at = None
            self.clear_notifications()

    def spawn(self, work: object) -> None:
        """Run a coroutine beside the message loop, where it may await dialogs."""
        if inspect.isawaitable(work):
            self.run_worker(self._reporting(work), group="actions")

    async def _reporting(self, work: Awaitable[object]) -> None:
        try:
            await work
        except BridgeError as error:
            self.say(error.message, "error")

    async def ask(self, screen: Screen[T]) -> T | None:
        """Show a screen until it is dismissed. Not for a message handler: see `spawn`."""
        answer: asyncio.Future[T | None] = asyncio.get_running_loop().create_future()

        def take(result: T | None) -> None:
            if not answer.done():
                answer.set_result(result)

        self.push_screen(screen, take)
        return await answer

    async def show_pane(self, name: str) -> Widget:
        return await self.keyboard.hold_for(self.main.show_pane(name))

    def open_paths(self, paths: Iterable[str | Path], add: bool = False) -> None:
        async def open_if_allowed(sources: list[str | Path]) -> None:
            if add or await self.may_discard():
                loading.Loading(self, sources, add).start()

        self.spawn(open_if_allowed(list(paths)))

    # Settings

    def set_preferences(self, **changes: Any) -> None:
        """Apply the changes at once, and keep them for the next start if that can be done."""
        if not self._store(changes):
            return
        self.session.autoplay = self.preferences.autoplay
        old = self._outfit
        self._take(Outfit.of(self.preferences, self.abilities, self._faults, old))
        self._wear_theme()
        if self._outfit.glyphs is not old.glyphs:
            for screen in self.screen_stack:
                screen.query("*").refresh()
        self._report_faults()
        self.table.follow_position()
        for part in list(self.parts):
            part.settings_changed()

    def _remember_list(self) -> None:
        paths = [path for path in self.session.paths if path != loading.samples_folder()]
        self._store({"last_list": tuple(printable(str(path)) for path in paths)}, quietly=True)

    def _store(self, changes: dict[str, Any], quietly: bool = False) -> bool:
        old, self.preferences = self.preferences, replace(self.preferences, **changes)
        try:
            if self.preferences != old:
                save_preferences(old, self.preferences)
        except BridgeError as error:
            if not (quietly or self._has_warned_of_saving):
                self._has_warned_of_saving = True
                self.say(Message("settings.not_kept", {"cause": error.message}), "warning")
        return self.preferences != old

    def _take(self, outfit: Outfit) -> None:
        self._outfit = outfit
        self.tr, self.look, self.keymap = outfit.tr, outfit.look, outfit.keymap

    def _wear_theme(self) -> None:
        self.register_theme(self._outfit.theme)
        self.theme = self._outfit.theme.name

    def _report_faults(self) -> None:
        if self._faults:
            self.say("\n".join(map(self.tr.tell, self._faults[:3])), "warning")
            self._faults.clear()

    # Telling the widgets

    def _session_changed(self, change: Change) -> None:
        if Change.LIST in change and self.session.paths:
            self._remember_list()
        self.table.session_changed(change)
        for part in list(self.parts):
            part.session_changed(change)

    def on_job_news(self, news: JobNews) -> None:
        try:
            self.jobs.receive(news)
        except BridgeError as error:
            self.say(error.message, "error")

    def follow_jobs(self) -> None:
        """Show the progress of jobs. The timer runs only while one does."""
        if self._ticker is None:
            self._ticker = self.set_timer(_SECONDS_BETWEEN_STATUSES, self._tick)
        if self.screen_stack and self.screen is not self.main:
            self.show_status()

    def _tick(self) -> None:
        self._ticker, self.is_compiling = None, kernel_cache.is_compiling()
        if self.jobs.running or self.is_compiling:
            self._ticker = self.set_timer(_SECONDS_BETWEEN_STATUSES, self._tick)
        self.show_status()

    def show_status(self) -> None:
        for part in list(self.parts):
            part.status_changed()
