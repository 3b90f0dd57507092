"""Plain-text tables."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

_BAR_WIDTH = 30


def grid(
    rows: Iterable[Sequence[object]], header: Sequence[object] | None = None, left: int = 1
) -> str:
    """Aligned columns: the first `left` of them to the left, the others to the right."""
    cells = [[str(cell) for cell in row] for row in ([header, *rows] if header else rows)]
    widths = [max(map(len, column)) for column in zip_longest(*cells, fillvalue="")]

    def line(row: list[str]) -> str:
        padded = (c.ljust(widths[n]) if n < left else c.rjust(widths[n]) for n, c in enumerate(row))
        return "  ".join(padded).rstrip()

    return "\n".join(map(line, cells))


def bar(share: float) -> str:
    """One bar of a histogram; the longest has the share 1."""
    return ("#" * round(_BAR_WIDTH * share)).ljust(_BAR_WIDTH)
