"""`tui-bridge paths`."""

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import subcommand
from tui_bridge.cli.tables import grid
from tui_bridge.settings.catalogue import own_folder
from tui_bridge.settings.preferences import preferences_path
from tui_bridge.support.folders import cache_folder, data_folder, shipped_folder


@subcommand("paths", examples=["tui-bridge paths", "tui-bridge paths --json"])
def command(console: Console) -> None:
    """Show where preferences, languages, themes and the cache live.

    TUI_BRIDGE_CONFIG, TUI_BRIDGE_DATA and TUI_BRIDGE_CACHE move them.
    """
    paths = {
        "preferences": preferences_path(),
        "languages": own_folder("lng"),
        "themes": own_folder("themes"),
        "data": data_folder(),
        "cache": cache_folder(),
        "shipped_languages": shipped_folder("lng"),
        "shipped_themes": shipped_folder("themes"),
        "library": shipped_folder("library"),
    }
    rows = [(console.say(f"cli.paths.{name}"), path) for name, path in paths.items()]
    console.emit({name: str(path) for name, path in paths.items()}, grid(rows, left=2))
