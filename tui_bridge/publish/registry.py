"""The publishers. Each is imported when first used, as their libraries are slow to load."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields, replace
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import TypeVar

from tui_bridge.formats.replacing.guard import Tell, write_guarded
from tui_bridge.publish.exhibit import Exhibit, Options, numbered
from tui_bridge.support.errors import BridgeError, LimitError, Translator
from tui_bridge.support.stop import Stop

_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Publisher:
    name: str
    extension: str
    module: str
    options: tuple[str, ...]
    """The fields of `Options` that make a difference to it."""
    one_per_file: bool = False
    most: int = 50_000
    """Problems at a time. A publication is made whole in memory."""

    def check_count(self, count: int) -> None:
        if count > self.most:
            raise LimitError("publish.too_many", format=self.name, most=self.most)

    def gathered(self, items: Iterable[_Item]) -> list[_Item]:
        """All the problems or exhibits. Raises `LimitError` at the first one too many."""
        held = list(islice(items, self.most + 1))
        self.check_count(len(held))
        return held

    def render(
        self, shown: Sequence[Exhibit], say: Translator, options: Options, stop: Stop | None = None
    ) -> bytes:
        """The content of one file."""
        if not shown:
            raise BridgeError("publish.nothing")
        if self.one_per_file and len(shown) > 1:
            raise BridgeError("publish.one_per_file", format=self.name.upper())
        render = import_module(f"tui_bridge.publish.{self.module}").render
        content: bytes = render(shown, say, self.usable(options), stop)
        return content

    def usable(self, options: Options) -> Options:
        """Without what this publisher cannot show, so that nothing is solved in vain."""
        unused = {f.name: f.default for f in fields(Options) if f.name not in self.options}
        return replace(options, **unused)  # type: ignore[arg-type]

    def paths(self, path: Path, count: int) -> list[Path]:
        """The files that so many problems go into."""
        if not self.one_per_file or count <= 1:
            return [path]
        digits = len(str(count))
        return [path.with_stem(f"{path.stem}-{n:0{digits}}") for n in range(1, count + 1)]


_RESULTS = ("best_move", "trick_table")
PUBLISHERS = {
    publisher.name: publisher
    for publisher in (
        Publisher("html", ".html", "html_problems", ("title", "cards", *_RESULTS)),
        Publisher(
            "pdf", ".pdf", "hand_records", ("title", "trick_table", "paper", "per_page", "handouts")
        ),
        Publisher("png", ".png", "png", _RESULTS, one_per_file=True, most=10_000),
        Publisher("svg", ".svg", "svg", _RESULTS, one_per_file=True, most=10_000),
        Publisher("diagram", ".txt", "diagram", ("title", *_RESULTS, "letters"), most=100_000),
    )
}


def publisher_for(path: Path) -> Publisher | None:
    """By extension. `.txt` names no publisher, because Deep Finesse files have it too."""
    name = path.suffix.lower().removeprefix(".")
    return PUBLISHERS.get("html" if name == "htm" else name)


def publish_to(
    path: Path,
    publisher: Publisher,
    exhibits: Iterable[Exhibit],
    say: Translator,
    options: Options,
    stop: Stop | None = None,
    tell: Tell = lambda backup: None,
) -> list[Path]:
    """Write the file, or a numbered file for each picture, and return what was written.

    An old file that held more is kept as a backup, which `tell` hears of.
    """
    shown = publisher.gathered(exhibit for _, exhibit in numbered(exhibits, stop))
    paths = publisher.paths(path, len(shown))
    groups = [[exhibit] for exhibit in shown] if len(paths) > 1 else [shown]
    for target, group in zip(paths, groups, strict=True):
        content = publisher.render(group, say, options, stop)
        if stop:
            stop.check()
        write_guarded(target, content, tell, stop)
    return paths
