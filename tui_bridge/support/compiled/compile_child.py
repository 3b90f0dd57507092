"""The child process that compiles one kernel module: `compile_child.py ROOT MODULE PARENT_ID`."""

import importlib
import os
import sys
import threading
import time

_POLL_SECONDS = 0.1


def _end_with(parent: int) -> None:
    # Waiting on a pipe would be simpler, but on Windows a blocked read of standard input can hold
    # up the loading of a library such as numpy.
    try:
        if sys.platform == "win32":
            import _winapi

            # There an orphan keeps its parent's number, and a venv's launcher stands in between.
            handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
            _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
        else:
            while os.getppid() == parent:
                time.sleep(_POLL_SECONDS)
    finally:
        os._exit(1)


if __name__ == "__main__":
    root, module, parent = sys.argv[1:]
    threading.Thread(target=_end_with, args=(int(parent),), daemon=True).start()
    if root not in sys.path:
        sys.path.insert(0, root)
    importlib.import_module(module)
    os._exit(0)
