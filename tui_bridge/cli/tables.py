"""Plain-text tables."""

from collections.abc import Iterable, Sequence

from tui_bridge.support.text import in_columns

_BAR_WIDTH = 30


def grid(
    rows: Iterable[Sequence[object]], header: Sequence[object] | None = None, left: int = 1
) -> str:
    """Aligned columns: the first `left` of them to the left, the others to the right."""
    cells = [[str(cell) for cell in row] for row in ([header, *rows] if header else rows)]
    return "\n".join("  ".join(row).rstrip() for row in in_columns(cells, left))


def bar(share: float) -> str:
    """One bar of a histogram; the longest has the share 1."""
    return ("#" * round(_BAR_WIDTH * share)).ljust(_BAR_WIDTH)
