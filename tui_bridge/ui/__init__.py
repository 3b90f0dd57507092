"""The app on the screen."""

from collections.abc import Sequence
from pathlib import Path


def run(paths: Sequence[str | Path] = ()) -> int:
    """Run the app on some files, folders or typed deals, and return its exit status."""
    from tui_bridge.ui.terminal.launch import launch

    return launch(paths)
