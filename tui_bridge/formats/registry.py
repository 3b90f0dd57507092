"""The formats: how each is told from its content, read and written."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from tui_bridge.formats.losses import Losses
from tui_bridge.formats.machines import dlm, records
from tui_bridge.formats.record import Findings, Lines
from tui_bridge.game import Problem


@dataclass(frozen=True)
class Format:
    """A format that can be written. `write` gives lines without their ends.

    One with no `line_end` has records of fixed size, in which control characters have their place.
    """

    name: str
    extensions: tuple[str, ...]
    write: Callable[[Iterable[Problem], Losses], Iterator[str]]
    line_end: str = "\r\n"
    is_legacy: bool = False
    """Whether the programs that read it expect a Windows code page."""
    most: int | None = None
    """Boards in a file."""


@dataclass(frozen=True)
class _Late:
    """A reader or writer that is imported at its first use, as a command seldom needs two."""

    module: str
    function: str

    def __call__(self, *arguments: Any) -> Any:
        return getattr(import_module(f"{__package__}.{self.module}"), self.function)(*arguments)


FORMATS = {
    format.name: format
    for format in (
        Format("pbn", (".pbn",), _Late("pbn.writer", "write")),
        Format("lin", (".lin",), _Late("lin.writer", "write"), "\n"),
        Format("bts", (".bts", ".pts"), _Late("bts.text", "write"), is_legacy=True),
        Format("deep-finesse", (".txt", ".df"), _Late("deep_finesse", "write"), is_legacy=True),
        Format("link", (".url",), _Late("lin.writer", "write_links"), "\n"),
    )
}
MACHINE_FORMATS = {
    format.name: format
    for format in (
        Format("bri", (".bri",), records.write_bri, "", most=records.MOST_BOARDS["bri"]),
        Format("dge", (".dge",), records.write_dge, "", most=records.MOST_BOARDS["dge"]),
        Format("dup", (".dup",), records.write_dup, "", most=records.MOST_BOARDS["dup"]),
        Format("dlm", (".dlm",), dlm.write, most=dlm.MOST_BOARDS),
    )
}
"""For dealing machines. Unlike `FORMATS` they hold only the cards, and are not for a clipboard."""
ALL_FORMATS = FORMATS | MACHINE_FORMATS
EXTENSIONS = (*(name for format in ALL_FORMATS.values() for name in format.extensions), ".zip")
DEAL_EXTENSIONS = (".pbn", ".lin", ".bts", ".pts", ".df", ".bri", ".dge", ".dup", ".dlm")
"""A file so named is meant to hold deals; in a folder, others are read only if they turn out to."""

READERS: dict[str, Callable[[Lines], Findings]] = {
    "pbn": _Late("pbn.reader", "read"),
    "lin": _Late("lin.reader", "read"),
    "link": _Late("lin.link", "read"),
    "bts": _Late("bts.text", "read"),
    "deep-finesse": _Late("deep_finesse", "read"),
    "dlm": dlm.read,
    "diagram": _Late("diagram.reader", "read"),
}
_GLANCE = 2048
_SPACE = r"[^\S\n]*+"
_SIGNS = {
    name: re.compile(pattern.replace(" ", _SPACE), re.IGNORECASE | re.MULTILINE)
    for name, pattern in {
        "pbn": r"""\[\s*+(?:Deal|Board|Event|Dealer)\s*+["“„'«]|\[Deal\s[NESW]:|^% PBN \d""",
        "bts": r"^% [bp]ts version|^ deal \d*+ [^\s.:]*+\.[^\s.]*+\.[^\s.]*+\.",
        "deep-finesse": r"^ Deal :.*\n\s*+Contract :.*\n\s*+On Lead :",
        "dlm": r"^ \[Document\]\s*+(?:Headline|Status) =|^ From board = \d",
        "lin": r"(?:^|\|) (?:md|qx|vg|pn)\|",
        "link": r"^[^%;\n].*?handviewer\.html?\?|^handviewer\.html?\?|(?:^|%7C|lin=)(?:md|pn)%7C"
        r"|^[^|\n]*?[?&]lin=\w\w\|",
    }.items()
}


def format_of(path: Path) -> Format | None:
    """The format that a file of this name is written in."""
    return next((f for f in ALL_FORMATS.values() if path.suffix.lower() in f.extensions), None)


def recognise(head: str) -> str | None:
    """The name of the reader for text that begins so. The first sign decides, as formats nest."""
    if len(head) > _GLANCE and (name := recognise(head[:_GLANCE])) not in (None, "link"):
        return name
    places = {name: found.start() for name, sign in _SIGNS.items() if (found := sign.search(head))}
    if "pbn" in places:
        places.pop("link", None)  # It stands in a comment.
    return min(places, key=places.__getitem__, default=None)
