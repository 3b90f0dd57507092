import io
import sys

from tests.waiting import wait_until
from tui_bridge.cli.console import Console
from tui_bridge.support.compiled import kernel_cache


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_the_bar_tells_of_compiling_and_then_of_the_work(monkeypatch):
    terminal, compiling = Terminal(), {"solver"}
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", terminal)
    monkeypatch.setattr(kernel_cache, "_compiling", compiling)
    with Console().progress("Tables", 8) as bar:
        bar.advance(3)
        wait_until(lambda: "Compiling the solver" in terminal.getvalue())
        compiling.clear()
        wait_until(lambda: "3/8" in terminal.getvalue())
    assert terminal.getvalue().endswith("\x1b[2K")
