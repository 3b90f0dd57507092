"""The commands."""

from tui_bridge.cli.process import main

__all__ = ["main"]
