"""The app: the studio with its main screen, its input, its start and its end."""

import asyncio
import signal
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from textual import events
from textual.widget import Widget

from tui_bridge.support.text import printable
from tui_bridge.ui.files import loading
from tui_bridge.ui.files.paths import exists
from tui_bridge.ui.screens.main import MainScreen
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table import controller
from tui_bridge.ui.terminal.abilities import Abilities

_DISPENSABLE_JOBS = (controller.JOB, loading.JOB)
"""These have nothing to save, so leaving does not wait for them."""


class BridgeApp(Studio, inherit_bindings=False):
    TITLE = "tui-bridge"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    main: MainScreen
    forget_screen: Callable[[], None] | None = None
    """Set by a driver that sends only what has changed."""

    def __init__(
        self,
        sources: Sequence[str | Path] = (),
        abilities: Abilities | None = None,
        encoding: str | None = None,
        threads: int | None = None,
        is_unspoiled: bool = False,
    ) -> None:
        super().__init__(abilities or Abilities())
        # For this run only: the file gets just those preferences that change from here on.
        self.preferences = replace(self.preferences, threads=threads or self.preferences.threads)
        self.session.subscribe(self._remember_list)
        self._sources, self._encoding, self._is_unspoiled = sources, encoding, is_unspoiled
        self._is_wound_up = False

    # Starting and ending

    def get_default_screen(self) -> MainScreen:
        self.main = MainScreen()
        return self.main

    def on_mount(self) -> None:
        if not self.is_headless:
            self._exit_on_signals()
        remembered = [Path(name) for name in self.preferences.last_list if exists(name)]
        if not self.session.entries:
            sources = self._sources or remembered or [loading.samples_folder()]
            was_unspoiled = sources is remembered and self.preferences.last_list_unspoiled
            is_unspoiled = self._is_unspoiled or was_unspoiled
            loading.Loading(self, sources, False, self._encoding, is_unspoiled).start()
        self.call_after_refresh(self._after_first_screen)

    def _after_first_screen(self) -> None:
        from tui_bridge.ui.recovery.offer import on_start

        self.table.begin()
        self._report_faults()
        self.spawn(on_start(self))

    def _exit_on_signals(self) -> None:
        loop = asyncio.get_running_loop()
        for name in ("SIGHUP", "SIGTERM", "SIGINT"):
            with suppress(AttributeError, NotImplementedError):  # Windows has neither.
                number = getattr(signal, name)
                loop.add_signal_handler(number, self.exit, None, 128 + number)

    async def may_discard(self) -> bool:
        from tui_bridge.ui.recovery.guard import may_discard

        return await may_discard(self)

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
        self.jobs.drop(loading.JOB)  # It would take turns with what must be written.
        try:
            for finish in self.at_exit:
                finish()
        finally:
            self.jobs.wind_up(_DISPENSABLE_JOBS)

    # Input

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == "ctrl+c":
            self.exit()
        elif isinstance(event, events.AppBlur):
            # Textual would drop the focus, and give none to a dialog until told of the return.
            return
        elif isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            self.clear_seen_notices()
            self.keyboard.accept(event)
        else:
            await super().on_event(event)

    @property
    def has_alt_keys(self) -> bool:
        """The driver asks, as a terminal sends alt and a key just as it sends escape and a key."""
        return any("alt+" in keys.lower() for keys in self.preferences.keys.values())

    def on_resize(self) -> None:
        if self.forget_screen:
            self.forget_screen()
            self.refresh()

    # The main screen

    @property
    def focused_pane(self) -> str:
        return self.main.focused_pane

    def show_pane(self, name: str) -> Awaitable[Widget]:
        return self.keyboard.hold_for(self.main.show_pane(name))

    def _remember_list(self, change: Change) -> None:
        if change & (Change.LIST | Change.MODE) and self.session.paths:
            paths = [path for path in self.session.paths if path != loading.samples_folder()]
            names = tuple(printable(str(path)) for path in paths)
            list_ = {"last_list": names, "last_list_unspoiled": self.session.is_unspoiled}
            self._store(list_, quietly=True)
