"""The user's preferences, and the file that keeps them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from tui_bridge.settings.catalogue import flattened
from tui_bridge.support.errors import BridgeError, MalformedError, Message
from tui_bridge.support.folders import config_folder
from tui_bridge.support.store.atomic import set_aside
from tui_bridge.support.store.versioned import NewerVersionError, Store

VERSION = 1
CHOICES = {
    "game": ("bridge", "preferans"),
    "values": ("all_total", "contract", "all_to_come", "best_total", "best_to_come", "none"),
    "card_order": ("falling", "rising"),
    "card_style": ("auto", "text"),
    "suit_marks": ("symbols", "letters"),
    "mistakes": ("at_once", "at_end"),
    "scoring": ("imps", "matchpoints"),
    "paper": ("A4", "Letter"),
    "convention": ("sochi", "leningrad", "rostov"),
    "ten": ("checked", "whisted"),
    "short_whister": ("side", "own"),
    "high_whist": ("second", "both"),
    "dealer_consolation": ("yes", "no"),
    "cards_open": ("after_lead", "after_trick"),
    "third_lead": ("first_hand", "winner"),
    "all_pass_price": ("1-2-3", "1-1-1", "1-2-4"),
    "all_pass_exit": ("made", "any"),
    "all_pass_bid": ("6", "7", "7-8"),
}
RANGES = {"threads": range(1025), "memory_mb": range(1, 16385)}


@dataclass(frozen=True)
class Preferences:
    game: str = "bridge"
    language: str = "auto"
    theme: str = "dark"
    values: str = "all_total"
    autoplay: bool = False
    suit_order: str = "SHDC"
    card_order: str = "falling"
    card_style: str = "auto"
    suit_marks: str = "symbols"
    mistakes: str = "at_once"
    paper: str = "A4"
    threads: int = 0
    """Zero stands for every core."""
    memory_mb: int = 256
    """For each thread's table."""
    last_list: tuple[str, ...] = ()
    last_list_unspoiled: bool = False
    folders: tuple[str, ...] = ()
    """The user's own, shown beside the library."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """Keys by action id, where they differ from the defaults."""
    scoring: str = "imps"
    reading: bool = True
    """Whether the auction and the play weigh the hidden hands."""
    convention: str = "sochi"
    """This and the rest are the fields of preferans's `HouseRules`."""
    ten: str = "checked"
    short_whister: str = "side"
    high_whist: str = "second"
    dealer_consolation: str = "yes"
    cards_open: str = "after_lead"
    third_lead: str = "first_hand"
    all_pass_price: str = "1-2-3"
    all_pass_exit: str = "made"
    all_pass_bid: str = "6"


def preferences_path() -> Path:
    return config_folder() / "preferences.toml"


def load_preferences(faults: list[Message] | None = None, read_only: bool = False) -> Preferences:
    """The stored preferences, with the default for each that is missing or wrong.

    A caller that takes the faults reports them, so for it a damaged file is moved aside, unless
    it only reads.
    """
    found = [] if faults is None else faults
    try:
        stored = _stored(None if read_only else faults, even_newer=True)
    except BridgeError as error:
        found.append(error.message)
        return Preferences()
    values = {}
    for name in (entry.name for entry in fields(Preferences) if entry.name in stored):
        try:
            values[name] = checked(name, stored[name])
        except BridgeError as error:
            found.append(error.message.at(str(preferences_path())))
    return Preferences(**values)


def save_preferences(old: Preferences, new: Preferences) -> None:
    """Write what changed into the file as it is now, so that all else in it stays."""
    stored = _stored([])
    before, after = asdict(old), asdict(new)
    changed = {name: value for name, value in after.items() if value != before[name]}
    Store(preferences_path(), VERSION).write(stored | changed)


def checked(name: str, value: Any) -> Any:
    """The value as `Preferences` holds it. Raises `MalformedError` if it cannot be one."""
    if name in ("last_list", "folders") and isinstance(value, list | tuple):
        value, is_right = tuple(value), all(isinstance(item, str) for item in value)
    elif name == "keys" and isinstance(value, dict):
        value = flattened(value)
        is_right = all(isinstance(keys, str) for keys in value.values())
    elif name == "suit_order" and isinstance(value, str):
        value = value.upper()
        is_right = sorted(value) == sorted("SHDC")
    else:
        allowed = CHOICES.get(name) or RANGES.get(name) or (value,)
        is_right = type(value) is type(getattr(Preferences(), name)) and value in allowed
    if not is_right:
        raise MalformedError("settings.bad_value", name=name, value=str(value)[:40])
    return value


def _stored(faults: list[Message] | None, even_newer: bool = False) -> dict[str, Any]:
    path = preferences_path()
    try:
        return Store(path, VERSION).read(even_newer)
    except OSError as error:
        raise BridgeError("settings.unreadable", path=str(path), cause=error.strerror) from error
    except MalformedError as error:
        if faults is None:
            raise
        try:
            faults.append(Message("settings.damaged", {"path": str(set_aside(path, ".toml"))}))
        except OSError:
            raise error from None
        return {}
    except ValueError:  # A version that is no number may be a later release's.
        raise NewerVersionError("settings.newer", path=str(path)) from None
