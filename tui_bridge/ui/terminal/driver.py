"""Textual's POSIX driver, made quiet when idle, sparing in output and tolerant of bad input."""

import codecs
import os
import re
import select
import sys
import time
from contextlib import suppress
from typing import Any

from textual import constants
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tui_bridge.ui.app import BridgeApp
from tui_bridge.ui.terminal.abilities import Abilities
from tui_bridge.ui.terminal.shadow import Shadow
from tui_bridge.ui.textual_patches import InputParser, redirect_output

# The Linux console would print the ends of these, or take them for something else.
_BEYOND_THE_CONSOLE = re.compile(r"\x1b\[(\?\d+\$p|[<>]\d*u)|\x1b\]22;.*")
# Reports of the mouse moving with no button down would be traffic for nothing.
_MOUSE_MOTION = "\x1b[?1003h"
# After input, a lone escape is told from the start of a sequence by a pause.
_SECONDS_OF_WATCH, _SECONDS_BETWEEN_LOOKS = 0.3, 0.01
# Escape and a key that arrive together look like that key with alt. These are left to Textual:
# sequences, the console's shift+tab, and what a Mac sends to move and to rub out by words.
_ESCAPE_BEFORE_A_KEY = re.compile(r"\x1b(?=[^\x1b\[\]O\tbf\x7f])")
_ESCAPE, _UNMISTAKABLE_ESCAPE = "\x1b", "\x1b[27u"


class HungUp(Message):
    """The terminal is gone."""


class _Output:
    """A writer that outlives its terminal. Textual's would die, and the app hang on its queue."""

    def __init__(self, descriptor: int, encoding: str) -> None:
        self._descriptor, self._encoding = descriptor, encoding
        self._waiting: list[str] = []

    def write(self, text: str) -> None:
        self._waiting.append(text)

    def flush(self) -> None:
        data, self._waiting = "".join(self._waiting).encode(self._encoding, "replace"), []
        with suppress(OSError):
            while data:
                select.select([], [self._descriptor], [])
                data = data[os.write(self._descriptor, data) :]


class QuietDriver(LinuxDriver):
    def __init__(self, app: BridgeApp, **options: Any) -> None:
        super().__init__(app, **options)
        self._studio = app
        self._encoding = sys.__stdout__.encoding if sys.__stdout__ else "utf-8"
        # Standard output is the terminal even when errors are sent to a file.
        redirect_output(self, _Output(1, self._encoding))
        self._is_console = Abilities.detect().is_console
        self._shadow = Shadow()
        app.forget_screen = self._shadow.forget
        self._unfinished = ""
        """An escape that ended the last input, while the parser waits for more."""
        self._wake_from, self._wake_to = os.pipe()

    def write(self, data: str) -> None:
        if data == _MOUSE_MOTION or (self._is_console and _BEYOND_THE_CONSOLE.fullmatch(data)):
            return
        if reduced := self._shadow.reduce(data):
            super().write(reduced)

    def disable_input(self) -> None:
        if not self.exit_event.is_set():
            os.write(self._wake_to, b".")
        super().disable_input()

    def stop_application_mode(self) -> None:
        if self._is_console:
            self.write("\x1b[m\x1b[2J\x1b[H")
        super().stop_application_mode()

    def run_input_thread(self) -> None:
        parser = InputParser(constants.DEBUG)
        decoder = codecs.getincrementaldecoder(self._encoding)("ignore")
        watch_until = 0.0
        while True:
            timeout = _SECONDS_BETWEEN_LOOKS if time.monotonic() < watch_until else None
            ready, _, _ = select.select([self.fileno, self._wake_from], [], [], timeout)
            if self._wake_from in ready:
                os.read(self._wake_from, 1)
                return
            if ready:
                if not (data := self._read()):
                    self.send_message(HungUp())
                    return
                watch_until = time.monotonic() + _SECONDS_OF_WATCH
                if text := decoder.decode(data):
                    self._feed(parser, text)
            for event in parser.tick():
                self._unfinished = ""
                self.process_message(event)

    def _feed(self, parser: InputParser, text: str) -> None:
        if not self._studio.has_alt_keys:
            told_apart = _ESCAPE_BEFORE_A_KEY.sub(_UNMISTAKABLE_ESCAPE, self._unfinished + text)
            text = told_apart[len(self._unfinished) :]
        for event in parser.feed(text):
            self.process_message(event)
        self._unfinished = _ESCAPE * text.endswith(_ESCAPE)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 1 << 16)
        except OSError:
            return b""
