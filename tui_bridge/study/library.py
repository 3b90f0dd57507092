"""The shipped library and the user's own collections, as a tree of sections."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from tui_bridge.formats import Entry, read_sources
from tui_bridge.game import BRIDGE, GAMES, Problem
from tui_bridge.study.finding import is_solved
from tui_bridge.study.kinds import kind_of
from tui_bridge.study.progress import Result
from tui_bridge.support.errors import Message
from tui_bridge.support.folders import data_folder, shipped_folder
from tui_bridge.support.stop import Stop


def library_folder() -> Path:
    return shipped_folder("library")


def composed_folders() -> list[Path]:
    """The library without its samples."""
    return [library_folder() / game for game in GAMES]


def own_folder() -> Path:
    """Whatever the user puts here shows beside the library."""
    return data_folder() / "library"


def is_shipped(path: Path) -> bool:
    return path.resolve().is_relative_to(library_folder().resolve())


def place_of(problem: Problem) -> Path:
    """A composed problem's file in a library."""
    grade = problem.task and problem.task.grade
    name = f"{problem.deal.size:02}-cards{'.bts' if problem.game is BRIDGE else '.pts'}"
    return Path(problem.game.name, kind_of(problem), f"grade-{grade}", name)


@dataclass
class Section:
    """A folder or a file. Its path starts with the root that it is under."""

    path: tuple[str, ...]
    sections: dict[str, "Section"] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    count: int = 0
    """Of the problems in it and below it, like `solved`."""
    solved: int = 0

    def add(self, names: Iterable[str], entry: Entry, is_solved: bool) -> None:
        sections = [self]
        for name in names:
            section = sections[-1]
            if name not in section.sections:
                section.sections[name] = Section((*section.path, name))
            sections.append(section.sections[name])
        sections[-1].entries.append(entry)
        for section in sections:
            section.count += 1
            section.solved += is_solved

    def all_entries(self) -> Iterator[Entry]:
        for section in self.sections.values():
            yield from section.all_entries()
        yield from self.entries


class Collection:
    """The problems under one folder, read when they are first asked for."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.faults: list[Message] = []
        self._entries: list[Entry] | None = None
        self._reading = threading.Lock()

    def tree(
        self, admits: Callable[[Problem], bool], results: Mapping[str, Result], stop: Stop
    ) -> Section:
        """The tree of the problems that pass a test."""
        tree = Section((str(self.root),))
        for file, entries in groupby(self._read(stop), key=lambda entry: entry.file):
            names = self._section_names(Path(file or self.root))
            for entry in entries:
                stop.check()
                if admits(entry.problem):
                    tree.add(names, entry, is_solved(entry.problem, results))
        return tree

    def _read(self, stop: Stop) -> list[Entry]:
        with self._reading:
            if self._entries is None:
                is_unused = self.root == own_folder() and not self.root.exists()
                found = [] if is_unused else list(read_sources([self.root], stop))
                self.faults = [fault for fault in found if isinstance(fault, Message)]
                self._entries = [entry for entry in found if isinstance(entry, Entry)]
            return self._entries

    def _section_names(self, file: Path) -> tuple[str, ...]:
        """The library's own files are not a level of its tree."""
        if not file.is_relative_to(self.root):
            return (file.name,)
        names = file.relative_to(self.root).parts
        return names[:-1] if self.root == library_folder() else names
