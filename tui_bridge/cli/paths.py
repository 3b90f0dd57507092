"""`tui-bridge paths`."""

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import subcommand
from tui_bridge.cli.tables import grid
from tui_bridge.settings.places import paths


@subcommand("paths", examples=["tui-bridge paths", "tui-bridge paths --json"])
def command(console: Console) -> None:
    """Show where preferences, languages, themes and the cache live.

    TUI_BRIDGE_CONFIG, TUI_BRIDGE_DATA and TUI_BRIDGE_CACHE move them.
    """
    rows = [(console.say(f"cli.paths.{name}"), path) for name, path in paths().items()]
    console.emit({name: str(path) for name, path in paths().items()}, grid(rows, left=2))
