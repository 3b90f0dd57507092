"""Where everything is kept."""

from pathlib import Path

from tui_bridge.settings.catalogue import own_folder
from tui_bridge.settings.preferences import preferences_path
from tui_bridge.support.folders import cache_folder, data_folder, shipped_folder


def paths() -> dict[str, Path]:
    """The user's own files and folders, and the shipped ones."""
    return {
        "preferences": preferences_path(),
        "languages": own_folder("lng"),
        "themes": own_folder("themes"),
        "data": data_folder(),
        "cache": cache_folder(),
        "shipped_languages": shipped_folder("lng"),
        "shipped_themes": shipped_folder("themes"),
        "library": shipped_folder("library"),
    }
