"""The strings of one language."""

import tomllib
from typing import Any

from tui_bridge.support.errors import Message
from tui_bridge.support.folders import shipped_folder
from tui_bridge.support.text import printable


class Language:
    """Call it with a dotted key and values. A table of plural forms is chosen by `count`."""

    def __init__(self, name: str = "english") -> None:
        self.name = name
        self._strings = _read("english") | _read(name)

    def __call__(self, key: str, /, **values: Any) -> str:
        if key not in self._strings:
            key += ".one" if values.get("count") == 1 else ".other"
        return self._strings[key].format(**values)

    def tell(self, message: Message) -> str:
        values = {
            k: self.tell(v) if isinstance(v, Message) else v for k, v in message.values.items()
        }
        text = self(message.key, **values)
        return printable(f"{message.place}: {text}" if message.place else text)


def _read(name: str) -> dict[str, str]:
    folder, strings = shipped_folder("lng"), {}
    for path in [*folder.glob(f"{name}.toml"), *sorted(folder.glob(f"parts/*.{name}.toml"))]:
        strings.update(_flatten(tomllib.loads(path.read_text(encoding="utf-8"))))
    return strings


def _flatten(table: dict[str, Any], prefix: str = "") -> dict[str, str]:
    strings = {}
    for key, value in table.items():
        strings |= (
            _flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
        )
    return strings
