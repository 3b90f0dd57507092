"""Sections and their problems as rows that fold."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from rich.text import Text

from tui_bridge.formats import Entry
from tui_bridge.game import GAMES
from tui_bridge.study.finding import Filters
from tui_bridge.study.kinds import number_of
from tui_bridge.study.library import Collection, Section, library_folder, own_folder
from tui_bridge.study.progress import Result
from tui_bridge.ui.study.labels import label
from tui_bridge.ui.study.rows import Rows
from tui_bridge.ui.widgets.fields import plain

SectionPath = tuple[str, ...]


class Row(NamedTuple):
    section: Section
    entry: Entry | None = None
    """`None` in the row of the section itself."""

    @property
    def place(self) -> object:
        """What stays the same when the files are read again."""
        return self.section.path, self.entry and (self.entry.file, self.entry.line)


@dataclass
class TreeState:
    """What the browser keeps while it is closed."""

    query: str = ""
    filters: Filters = field(default_factory=Filters)
    unfolded: dict[SectionPath, bool] = field(default_factory=dict)
    """The user's own choices."""
    place: object = None
    library: Collection = field(default_factory=lambda: Collection(library_folder()))
    """Read once, unlike the user's folders, which may change."""


class LibraryTree(Rows):
    KEY_GROUP = "shelves"

    def __init__(self, state: TreeState) -> None:
        super().__init__(self._draw)
        self.results: Mapping[str, Result] = {}
        self._state = state
        self._roots: list[Section] = []
        self._rows: list[Row] = []
        self._unfolds_all = False

    @property
    def row(self) -> Row | None:
        return None if self.cursor is None else self._rows[self.cursor]

    @property
    def root(self) -> Path | None:
        """The folder that the cursor is under."""
        return Path(self.row.section.path[0]) if self.row else None

    def show_sections(self, roots: list[Section], unfold_all: bool) -> None:
        self._roots, self._unfolds_all = roots, unfold_all
        self._lay_out()

    def move_to(self, row: int) -> None:
        super().move_to(row)
        self._state.place = self.row and self.row.place

    def toggle(self) -> None:
        if row := self.row:
            self._state.unfolded[row.section.path] = not self._is_unfolded(row.section)
            self._state.place = row.place
            self._lay_out()

    def action_unfold(self) -> None:
        if self.row and not self.row.entry and not self._is_unfolded(self.row.section):
            self.toggle()
        else:
            self.action_move_row(1)

    def action_fold(self) -> None:
        """Fold the section under the cursor, or else go to the one above it."""
        if (row := self.row) is None:
            return
        if not row.entry and self._is_unfolded(row.section):
            self.toggle()
        elif above := row.section.path if row.entry else row.section.path[:-1]:
            self.move_to(
                next(n for n, other in enumerate(self._rows) if other.section.path == above)
            )

    def title_of(self, section: Section) -> str:
        depths = range(min(2, len(section.path)), len(section.path) + 1)
        return " · ".join(self._section_name(section.path[:depth]) for depth in depths)

    def about(self, section: Section) -> str:
        tr, root = self.tr, Path(section.path[0])
        lines = [
            self.title_of(section),
            tr("library.tally", solved=section.solved, total=section.count),
        ]
        if root == library_folder():
            lines.append(tr("library.about"))
        elif root == own_folder():
            lines.append(tr("library.about_own", path=str(root)))
        else:
            lines.append(str(root))
        return "\n\n".join(lines)

    def _section_name(self, path: SectionPath) -> str:
        tr, root, name = self.tr, Path(path[0]), path[-1]
        if len(path) == 1:
            names = {library_folder(): tr("library.title"), own_folder(): tr("library.own")}
            return names.get(root) or root.name or name
        if root != library_folder():
            return name
        if name.startswith("grade-"):
            return tr("library.grade", grade=name.removeprefix("grade-"))
        key = f"games.{name}" if name in GAMES else f"library.shelf.{name}"
        return tr(key) if tr.has(key) else name

    def _is_unfolded(self, section: Section) -> bool:
        is_top = len(section.path) <= (2 if section.path[0] == str(library_folder()) else 1)
        by_default = self._unfolds_all or (is_top and bool(section.sections))
        return self._state.unfolded.get(section.path, by_default)

    def _lay_out(self) -> None:
        self._rows = [row for root in self._roots for row in self._rows_of(root)]
        places = (n for n, row in enumerate(self._rows) if row.place == self._state.place)
        first_match = (n for n, row in enumerate(self._rows) if row.entry and self._unfolds_all)
        cursor = next(places, None)
        self.show(len(self._rows), next(first_match, 0) if cursor is None else cursor)

    def _rows_of(self, section: Section) -> Iterator[Row]:
        yield Row(section)
        if self._is_unfolded(section):
            for inner in section.sections.values():
                yield from self._rows_of(inner)
            yield from (Row(section, entry) for entry in section.entries)

    def _draw(self, number: int) -> Text:
        section, entry = self._rows[number]
        indent = " " * (len(section.path) - 1)
        if entry:
            task = entry.problem.task
            needs_id = task and task.grade and not number_of(entry.problem)
            name = plain(f" {task.id}" if task and needs_id else "", self.painter.style("muted"))
            text = label(entry.problem, self.results, self, with_comment=True)
            return Text.assemble(indent, text, name)
        tally = f" {section.solved}/{section.count}" if section.solved else f" {section.count}"
        sign = "▾ " if self._is_unfolded(section) else "▸ "
        name = plain(self._section_name(section.path))
        return Text.assemble(indent, sign, name, (tally, self.painter.style("muted")))
