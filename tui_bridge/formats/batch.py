"""Converting many files: into one, or each into its own."""

import os
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

from tui_bridge.formats.folders import files_under
from tui_bridge.formats.registry import EXTENSIONS
from tui_bridge.formats.sources import Results, is_stray, read_sources
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop


def read_for_target(
    sources: Iterable[str | Path],
    target: Path,
    stop: Stop | None = None,
    may_be_stray: bool = False,
    encoding: str | None = None,
) -> Results:
    """Read what is to be written to `target`, which may itself be among it.

    An earlier output in a source folder is passed over. A file that is converted in place must
    be read whole: its first fault is yielded, and then `BridgeError` is raised.
    """
    for found in read_but_earlier_output(sources, target, stop, encoding):
        if may_be_stray and is_stray(found):
            continue
        yield found
        if isinstance(found, Message) and _is_same_file(found.file or "", target):
            raise BridgeError(Message("cli.convert.source_kept", file=found.file))


def read_but_earlier_output(
    sources: Iterable[str | Path],
    target: Path,
    stop: Stop | None = None,
    encoding: str | None = None,
) -> Results:
    """`target` is read only where it is named as a source, and not as part of a folder."""
    for source in sources:
        is_named, file, is_target = _is_same_file(source, target), None, False
        for found in read_sources([source], stop, encoding):
            if found.file != file:
                file, is_target = found.file, _is_same_file(found.file or "", target)
            if is_named or not is_target:
                yield found


def _is_same_file(source: str | Path, target: Path) -> bool:
    try:
        return target.samefile(source)
    except (OSError, ValueError):
        return False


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
