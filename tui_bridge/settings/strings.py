"""A language's files, read into strings under dotted keys."""

import re
import tomllib
from collections import ChainMap, defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from tui_bridge.settings.catalogue import files_of, flattened, read_table
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.folders import shipped_folder
from tui_bridge.support.text import printable

_TABLE = re.compile(r"\n(?=\[(\w+))")


def strings_of(name: str, faults: list[Message] | None = None) -> Mapping[str, str]:
    """Every string of a language. A file that cannot be read adds none."""
    layers: list[Any] = []
    for path in files_of("lng", name):
        try:
            layers.insert(0, _strings_in(path, _stamp(path)))
        except BridgeError as error:
            if faults is not None:
                faults.append(error.message)
    return layers[0] if len(layers) == 1 else ChainMap(*layers)


class _Shipped(Mapping[str, str]):
    """Parses only the topics that are asked for: the whole file would take a tenth of `solve`.

    Unlike a user's file, ours is known to be sound, and to start each table on a line of its own.
    """

    def __init__(self, text: str) -> None:
        _, *parts = _TABLE.split(text)
        self._texts: dict[str, str] = defaultdict(str)
        for topic, table in zip(parts[::2], parts[1::2], strict=True):
            self._texts[topic] += table + "\n"
        self._topics: dict[str, dict[str, str]] = {}

    def __getitem__(self, key: str) -> str:
        return self._topic(key.partition(".")[0])[key]

    def __iter__(self) -> Iterator[str]:
        return (key for topic in self._texts for key in self._topic(topic))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return bool(self._texts)

    def _topic(self, name: str) -> dict[str, str]:
        if name not in self._topics:
            self._topics[name] = _strings(tomllib.loads(self._texts.get(name, "")))
        return self._topics[name]


def _stamp(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


@lru_cache(maxsize=64)
def _strings_in(path: Path, stamp: int) -> Mapping[str, str]:
    if path.parent == shipped_folder("lng"):
        return _Shipped(path.read_text("utf-8"))
    return _strings(read_table(path))


def _strings(table: dict[str, Any]) -> dict[str, str]:
    return {key: printable(text) for key, text in flattened(table).items() if isinstance(text, str)}
