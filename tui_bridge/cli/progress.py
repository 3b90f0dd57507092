"""A progress bar on standard error, shown only on a terminal and once work takes a while."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Self

from tui_bridge.support.compiled.kernel_cache import is_compiling

if TYPE_CHECKING:
    import rich.progress

_PATIENCE_SECONDS = 0.7
_REDRAW_SECONDS = 0.2
_ERASE_LINE = "\r\x1b[2K"


class ProgressBar:
    """Rich draws the bar. It is put on the line here, as results share the terminal with it."""

    def __init__(self, label: str, total: int | None, compiling: str) -> None:
        """`compiling` stands in place of the bar while the work waits for its kernels."""
        self._label, self._total, self._done, self._note = label, total, 0, ""
        self._compiling = compiling
        self._line = threading.RLock()
        self._finished = threading.Event()
        self._is_drawn = False

    def advance(self, steps: int = 1) -> None:
        self._done += steps

    def update(self, done: int, total: int | None = None, note: str = "") -> None:
        self._done, self._total, self._note = done, total or self._total, note

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Free the line for other text; the bar comes back below it."""
        with self._line:
            if self._is_drawn:
                print(_ERASE_LINE, end="", file=sys.stderr, flush=True)
                self._is_drawn = False
            yield

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            threading.Thread(target=self._keep_drawing, daemon=True).start()
        return self

    def __exit__(self, *details: object) -> None:
        with self.set_aside():
            self._finished.set()

    def _keep_drawing(self) -> None:
        if self._finished.wait(_PATIENCE_SECONDS):
            return
        bar = _rich_bar()
        task = bar.add_task(self._label, total=self._total)
        while not bar.console.is_dumb_terminal and not self._finished.wait(_REDRAW_SECONDS):
            count = f"{self._done}/{self._total}" if self._total else str(self._done)
            bar.update(task, completed=self._done, total=self._total, count=count, note=self._note)
            shown = self._compiling if is_compiling() else bar.get_renderable()
            with bar.console.capture() as picture:
                bar.console.print(shown, width=bar.console.width - 1, markup=False, highlight=False)
            self._draw(picture.get().partition("\n")[0])

    def _draw(self, text: str) -> None:
        with self._line:
            if not self._finished.is_set():
                print(_ERASE_LINE + text, end="", file=sys.stderr, flush=True)
                self._is_drawn = True


def _rich_bar() -> "rich.progress.Progress":
    from rich import console, progress

    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(bar_width=20),
        progress.TextColumn("{task.fields[count]}"),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("{task.fields[note]}", markup=False),
        console=console.Console(stderr=True),
    )
