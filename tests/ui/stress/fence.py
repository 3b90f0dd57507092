"""Random keys can spell any path, so the process is kept to one folder."""

import errno
import os
import sys
from pathlib import Path

import tui_bridge

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.chmod": 1, "os.rename": 2}
"""Each audit event, and how many of its first arguments are paths."""


def keep_within(folder):
    """From now on, write only in `folder` and the kernel cache, and list only those and code."""
    writable = [Path(folder).resolve(), Path(os.environ["TUI_BRIDGE_CACHE"]).resolve()]
    code = (sys.prefix, sys.base_prefix, Path(tui_bridge.__file__).parent.parent)
    listable = [*writable, *(Path(place).resolve() for place in code)]

    def check(path, allowed):
        if isinstance(path, int) or path is None:
            return
        place = Path(os.fsdecode(path)).resolve()
        if not any(place.is_relative_to(root) for root in allowed):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))

    def audit(event, arguments):
        if event == "open" and arguments[2] & _WRITING:
            check(arguments[0], writable)
        elif event in ("os.scandir", "os.listdir"):
            check(arguments[0], listable)
        else:
            for path in arguments[: _CHANGES.get(event, 0)]:
                check(path, writable)

    sys.addaudithook(audit)
