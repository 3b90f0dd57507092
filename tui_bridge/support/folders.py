"""Where the shipped data and the user's own files live."""

import os
import warnings
from pathlib import Path
from typing import Literal

import platformdirs

APP_NAME = "tui-bridge"
_PACKAGE = Path(__file__).resolve().parent.parent


def shipped_folder(name: Literal["themes", "lng", "library"]) -> Path:
    """A data folder: inside the package when installed, beside it in a checkout."""
    installed = _PACKAGE / "data" / name
    return installed if installed.is_dir() else _PACKAGE.parent / name


def config_folder() -> Path:
    """Preferences, and the user's languages, themes and conditions."""
    return _chosen("TUI_BRIDGE_CONFIG") or platformdirs.user_config_path(APP_NAME, appauthor=False)


def data_folder() -> Path:
    """Practice progress, checkpoints and unsaved edits."""
    return _chosen("TUI_BRIDGE_DATA") or platformdirs.user_data_path(APP_NAME, appauthor=False)


def cache_folder() -> Path:
    """What can be made again, such as compiled kernels."""
    return _chosen("TUI_BRIDGE_CACHE") or platformdirs.user_cache_path(APP_NAME, appauthor=False)


def runtime_folder() -> Path:
    """A stand-in for a cache folder that cannot be written. Only its user can write there."""
    warnings.simplefilter("ignore", platformdirs.RuntimeDirWarning)
    return platformdirs.user_runtime_path(APP_NAME, appauthor=False, ensure_exists=True)


def _chosen(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value) if value else None
