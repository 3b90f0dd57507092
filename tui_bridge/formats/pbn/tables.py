"""PBN's tables: a tag that names the columns, and a row on each line below it."""

import re
from collections.abc import Iterator, Mapping, Sequence

from tui_bridge.game import Tag

_CELL = re.compile(r'"((?:[^"\\]|\\.)*+)"|(\S+)')
_ESCAPED = re.compile(r'\\(["\\])')
_BARE = re.compile(r"\w[\w.+-]*|-[\d.]+")

Cells = Mapping[str, str]
"""A row's values under their columns' names in lower case. Those that are `-` are left out."""


def read_rows(tag: Tag) -> Iterator[tuple[str, Cells | None]]:
    """Each row's text and its cells, which are None if there are too many or too few."""
    columns = [name.strip(" +-").partition("\\")[0].lower() for name in tag.value.split(";")]
    columns = list(filter(None, columns))
    for row in tag.section:
        values = [bare or _ESCAPED.sub(r"\1", quoted) for quoted, bare in _CELL.findall(row)]
        named = zip(columns, map(str.strip, values), strict=False)
        cells = {column: value for column, value in named if value not in ("", "-", "?")}
        yield " ".join(row.split()), cells if len(values) == len(columns) else None


def table_tag(name: str, rows: Sequence[Mapping[str, object]]) -> Tag:
    """The rows all have the same columns. One that is None in every row is left out."""
    names = [column for column in rows[0] if any(row[column] is not None for row in rows)]
    columns = [[_cell(row[column]) for row in rows] for column in names]
    widths = [max(map(len, cells)) for cells in columns]
    heading = ";".join(f"{column}\\{width}R" for column, width in zip(names, widths, strict=True))
    lines = (" ".join(map(str.rjust, cells, widths)) for cells in zip(*columns, strict=True))
    return Tag(name, heading, tuple(lines))


def _cell(value: object) -> str:
    if value is None or value == "":
        return "-"
    text = f"{value:z.2f}" if isinstance(value, float) else " ".join(str(value).split())
    return text if _BARE.fullmatch(text) else '"' + re.sub(r'["\\]', r"\\\g<0>", text) + '"'
