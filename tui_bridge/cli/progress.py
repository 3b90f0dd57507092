"""A progress bar on standard error, shown only on a terminal and once work takes a while."""

import sys
import threading
from typing import TYPE_CHECKING, Self, TextIO

from tui_bridge.support.compiled.kernel_cache import is_compiling

if TYPE_CHECKING:
    from rich.live import Live

_PATIENCE_SECONDS = 0.7


class ProgressBar:
    """Rich draws the bar, and is not even loaded for work that is soon done."""

    def __init__(self, label: str, total: int | None, compiling: str) -> None:
        """`compiling` stands in place of the bar while the work waits for its kernels."""
        self._label, self._total, self._done, self._note = label, total, 0, ""
        self._compiling = compiling
        self._patience = threading.Timer(_PATIENCE_SECONDS, self._show)
        self._patience.daemon = True
        self._live: Live | None = None

    def advance(self, steps: int = 1) -> None:
        self._done += steps

    def update(self, done: int, total: int | None = None, note: str = "") -> None:
        self._done, self._total, self._note = done, total or self._total, note

    def print_above(self, text: str, terminal: TextIO) -> None:
        if self._live:
            self._live.console.out(text, highlight=False)
        else:
            print(text, file=terminal, flush=True)

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            self._patience.start()
        return self

    def __exit__(self, *details: object) -> None:
        self.hide()

    def hide(self) -> None:
        """For good."""
        self._patience.cancel()
        if self._patience.is_alive():
            self._patience.join()
        if self._live:
            self._live.stop()
            self._live = None

    def _show(self) -> None:
        from rich import console, live, progress, text

        bar = progress.Progress(
            progress.TextColumn(self._label, markup=False),
            progress.BarColumn(bar_width=20),
            progress.TextColumn("{task.fields[count]}"),
            progress.TimeElapsedColumn(),
            progress.TimeRemainingColumn(),
            progress.TextColumn("{task.fields[note]}", markup=False),
        )
        task = bar.add_task("", total=self._total)

        def picture() -> console.RenderableType:
            count = f"{self._done}/{self._total}" if self._total else str(self._done)
            bar.update(task, completed=self._done, total=self._total, count=count, note=self._note)
            return text.Text(self._compiling) if is_compiling() else bar.get_renderable()

        self._live = live.Live(
            console=console.Console(stderr=True),
            get_renderable=picture,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._live.start()
        self._live.console.show_cursor()  # A signal may end the process with no tidying up.
