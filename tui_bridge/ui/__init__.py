"""The app on the screen."""

from collections.abc import Sequence
from pathlib import Path


def run(
    paths: Sequence[str | Path] = (),
    encoding: str | None = None,
    threads: int | None = None,
    unspoiled: bool = False,
) -> None:
    """Run the app on some files, folders or typed deals. A bad end raises `SystemExit`."""
    from tui_bridge.ui.launch import launch

    if status := launch(paths, encoding, threads, unspoiled):
        raise SystemExit(status)
