"""Paths as users type them, which may be too long or too odd for `pathlib` to ask about."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit


def typed_path(text: str) -> Path:
    """One path: perhaps quoted, with `~`, or as a `file:` address."""
    name = text.strip()
    if len(name) > 1 and name[0] == name[-1] and name[0] in "'\"":
        name = name[1:-1]
    if name.startswith("file://"):
        with suppress(ValueError):
            name = unquote(urlsplit(name).path)
    with suppress(RuntimeError, ValueError):
        return Path(name).expanduser()
    return Path(name)


# Unlike `Path`, these have an answer for a name that is too long or a closed folder.
exists, is_folder, is_file = os.path.exists, os.path.isdir, os.path.isfile
