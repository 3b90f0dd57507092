"""What every screen and action can count on: the settings, the session, jobs, notices and dialogs.

It knows no screen of ours, so all of them can import it. `app.py` gives it the main screen.
"""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any, Protocol, TypeVar, cast

from textual.app import App
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.timer import Timer
from textual.widget import Widget

from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.settings.preferences import load_preferences, save_preferences
from tui_bridge.support.compiled import kernel_cache
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.text import printable
from tui_bridge.ui.input.key_names import key_name, short_key_name
from tui_bridge.ui.input.keyboard import Keyboard
from tui_bridge.ui.jobs import Job, JobNews, Jobs
from tui_bridge.ui.state.applied_settings import AppliedSettings
from tui_bridge.ui.state.session import Change, Session
from tui_bridge.ui.table.controller import TableController
from tui_bridge.ui.terminal.abilities import Abilities

T = TypeVar("T")
_SECONDS_BETWEEN_STATUSES = 0.25
_SECONDS_TO_SEE_A_NOTICE = 1.0
_SECONDS_OF_A_NOTICE = {"information": 4, "warning": 8, "error": 8}


class Listener(Protocol):
    def session_changed(self, change: Change) -> None: ...

    def settings_changed(self) -> None: ...

    def status_changed(self) -> None: ...


class Studio(App[None], inherit_bindings=False):
    main: Screen[Any]

    def __init__(self, abilities: Abilities) -> None:
        self._faults: list[Message] = []
        self.abilities = abilities
        self.preferences = load_preferences(self._faults)
        self._take(AppliedSettings.of(self.preferences, abilities, self._faults))
        # Without this, NO_COLOR turns the terminal's own colours into black on black.
        super().__init__(ansi_color=None if abilities.colours else True)
        self.animation_level = "none"
        self.listeners: dict[Listener, None] = {}
        self.at_exit: list[Callable[[], object]] = []
        self.session = Session()
        self.session.autoplay = self.preferences.autoplay
        self.session.subscribe(self._session_changed)
        self.jobs = Jobs(self, self._job_started, self._job_ended)
        self.keyboard = Keyboard(self, self.session, self.jobs, lambda: self.keymap, self.attempt)
        self.table = TableController(self.session, self.jobs, lambda: self._settings)
        self.is_compiling = False
        self._kept: dict[type, object] = {}
        self._ticker: Timer | None = None
        self._said_at: float | None = None
        self._has_warned_of_saving = False
        self._wear_theme()

    # The main screen

    @property
    def focused_pane(self) -> str:
        raise NotImplementedError

    def show_pane(self, name: str) -> Awaitable[Widget]:
        raise NotImplementedError

    # Services for screens and actions

    def say(self, text: str | Message, severity: SeverityLevel = "information") -> None:
        shown = self.tr.tell(text) if isinstance(text, Message) else printable(text)
        self._said_at = time.monotonic()
        self.notify(shown, severity=severity, timeout=_SECONDS_OF_A_NOTICE[severity], markup=False)

    def warn(self, message: Message) -> None:
        self.say(message, "warning")

    def clear_seen_notices(self) -> None:
        """At 80x24 a notice covers cards, so it goes as soon as the user moves on."""
        if self._said_at and time.monotonic() - self._said_at > _SECONDS_TO_SEE_A_NOTICE:
            self._said_at = None
            self.clear_notifications()

    def attempt(self, action: Callable[[], object]) -> None:
        """A fault that the user can mend becomes a notice."""
        try:
            self.spawn(action())
        except BridgeError as error:
            self.say(error.message, "error")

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

    async def may_discard(self) -> bool:
        """Whether the open list may go; the user is asked if it has unsaved edits."""
        raise NotImplementedError

    def kept(self, kind: type[T], make: Callable[[], T]) -> T:
        """A feature's own state, which is made at first use and outlives its screens."""
        if kind not in self._kept:
            self._kept[kind] = make()
        return cast(T, self._kept[kind])

    def key_of(self, action_id: str, short: bool = False) -> str:
        """An action's first key, for a sentence; empty if it has none."""
        keys = self.keymap.keys(self.keymap.actions[action_id])
        return (short_key_name if short else key_name)(keys[0], self.tr) if keys else ""

    # Settings

    @property
    def rules(self) -> HouseRules:
        """Of preferans."""
        return HouseRules.of(vars(self.preferences))

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return self._settings.theme.variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        glyphs = self._settings.glyphs
        return [*super().get_line_filters(), *([glyphs] if glyphs.is_needed else [])]

    def set_preferences(self, **changes: Any) -> None:
        """Apply the changes at once, and keep them for the next start if that can be done."""
        if not self._store(changes):
            return
        self.session.autoplay = self.preferences.autoplay
        old = self._settings
        self._take(AppliedSettings.of(self.preferences, self.abilities, self._faults, old))
        self._wear_theme()
        if self._settings.glyphs is not old.glyphs:
            for screen in self.screen_stack:
                screen.query("*").refresh()
        self._report_faults()
        self.table.follow_position()
        for listener in list(self.listeners):
            listener.settings_changed()

    def _store(self, changes: dict[str, Any], quietly: bool = False) -> bool:
        old, self.preferences = self.preferences, replace(self.preferences, **changes)
        try:
            if self.preferences != old:
                save_preferences(old, self.preferences)
        except BridgeError as error:
            if not (quietly or self._has_warned_of_saving):
                self._has_warned_of_saving = True
                self.warn(Message("settings.not_kept", {"cause": error.message}))
        return self.preferences != old

    def _take(self, settings: AppliedSettings) -> None:
        self._settings = settings
        self.tr, self.painter, self.keymap = settings.tr, settings.painter, settings.keymap

    def _wear_theme(self) -> None:
        self.register_theme(self._settings.theme)
        self.theme = self._settings.theme.name

    def _report_faults(self) -> None:
        if self._faults:
            self.say("\n".join(map(self.tr.tell, self._faults[:3])), "warning")
            self._faults.clear()

    # Telling the widgets

    def _session_changed(self, change: Change) -> None:
        self.table.session_changed(change)
        for listener in list(self.listeners):
            listener.session_changed(change)

    def on_job_news(self, news: JobNews) -> None:
        self.attempt(lambda: self.jobs.receive(news))

    def _job_started(self) -> None:
        """Show the progress of jobs. The timer runs only while one does."""
        if self._ticker is None:
            self._ticker = self.set_timer(_SECONDS_BETWEEN_STATUSES, self._tick)
        if self.screen_stack and self.screen is not self.main:
            self.show_status()

    def _job_ended(self, job: Job[Any]) -> None:
        if job.error:
            self.say(job.error, "error")
        elif job.is_detached and job.title and job.state == "done":
            self.say(self.tr("app.job_done", title=job.title))
        self.show_status()

    def _tick(self) -> None:
        self._ticker, self.is_compiling = None, kernel_cache.is_compiling()
        if self.jobs.running or self.is_compiling:
            self._ticker = self.set_timer(_SECONDS_BETWEEN_STATUSES, self._tick)
        self.show_status()

    def show_status(self) -> None:
        for listener in list(self.listeners):
            listener.status_changed()
