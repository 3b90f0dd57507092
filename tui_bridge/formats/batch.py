"""Converting many files, each into its own."""

import os
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from tui_bridge.formats.folders import files_under
from tui_bridge.formats.registry import EXTENSIONS


def own_targets(sources: Iterable[Path], folder: Path, extension: str) -> list[tuple[Path, Path]]:
    """Each source file with the file under `folder` that it becomes.

    Folders keep their inner shape. No two targets are alike, and none is another source.
    """
    named = [pair for source in sources for pair in _files(source)]
    taken = {_identity(path) for path, _ in named}
    pairs = []
    for path, relative in named:
        stem = folder / relative.with_suffix("")
        names = (f"{stem}{f'-{n}' if n > 1 else ''}{extension}" for n in count(1))
        target = next(Path(name) for name in names if _identity(name) not in taken)
        taken.add(_identity(target))
        pairs.append((path, target))
    return pairs


def _files(source: Path) -> Iterator[tuple[Path, Path]]:
    if not source.is_dir():
        yield source, Path(source.name)
        return
    for path in files_under(source):
        if isinstance(path, Path) and path.suffix.lower() in EXTENSIONS:
            yield path, path.relative_to(source)


def _identity(path: Path | str) -> str:
    """The same for two names of one file, also where case does not tell names apart."""
    return os.path.realpath(path).casefold()
