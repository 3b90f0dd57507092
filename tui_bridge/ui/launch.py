"""Starting the app on a real terminal."""

import gc
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from tui_bridge.support.interrupts import raise_at_interrupt

# While a thread imports numba or reads files, the screen waits this long for each of its turns.
_SECONDS_BETWEEN_THREAD_SWITCHES = 0.0005


def launch(
    sources: Sequence[str | Path],
    encoding: str | None = None,
    threads: int | None = None,
    unspoiled: bool = False,
) -> int:
    # Textual reads these once: the milliseconds that make a lone escape, and how soon it repaints.
    os.environ.setdefault("ESCDELAY", "35")
    os.environ.setdefault("TEXTUAL_FPS", "120")
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)
    sys.setswitchinterval(_SECONDS_BETWEEN_THREAD_SWITCHES)
    gc.disable()  # Importing makes many objects and no garbage.
    from tui_bridge.ui.app import BridgeApp
    from tui_bridge.ui.terminal.abilities import Abilities

    gc.freeze()
    gc.enable()
    app = BridgeApp(sources, Abilities.detect(), encoding, threads, unspoiled)
    # Tracing all that numba has made would hold up a key for a tenth of a second, now and then.
    app.table.after_first_answer = gc.freeze
    if sys.platform != "win32":
        from tui_bridge.ui.terminal.driver import QuietDriver

        app.driver_class = QuietDriver
    raise_at_interrupt()
    try:
        app.run()
    finally:
        app.wind_up()
    gc.freeze()  # Nor need leaving trace it.
    return app.return_code or 0
