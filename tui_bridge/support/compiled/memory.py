"""Memory that Python lays out for kernels, without numpy."""

import mmap
from contextlib import suppress
from typing import Any

from tui_bridge.support.compiled.calling import address_of

_WORD = 8
_HUGE_PAGE = 2 << 20
_WORTH_HUGE_PAGES = 256 << 10


def pages(size: int) -> memoryview:
    """Zeroed bytes that start on a page. The system gives the pages only as they are touched."""
    if size < _WORTH_HUGE_PAGES or not hasattr(mmap, "MADV_HUGEPAGE"):
        return memoryview(mmap.mmap(-1, size, access=mmap.ACCESS_COPY))
    # Kernels read their tables all over, and a huge page is only given whole and aligned.
    block = mmap.mmap(-1, size + 2 * _HUGE_PAGE, access=mmap.ACCESS_COPY)
    with suppress(OSError):
        block.madvise(mmap.MADV_HUGEPAGE)
    start = -address_of(memoryview(block)) % _HUGE_PAGE
    return memoryview(block)[start : start + size]


class Record:
    """A zeroed record of a loaded `record_dtype`, whose words are read and written by name."""

    def __init__(self, layout: dict[str, Any]) -> None:
        self._words = pages(layout["itemsize"]).cast("q")
        places = (offset // _WORD for offset in layout["offsets"])
        self._places = dict(zip(layout["names"], places, strict=True))
        self.address = address_of(self._words)

    def __getitem__(self, name: str) -> int:
        return self._words[self._places[name]]

    def __setitem__(self, name: str, value: int) -> None:
        self._words[self._places[name]] = value
