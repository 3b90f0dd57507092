"""The child process that compiles one kernel module: `compile_child.py ROOT MODULE`."""

import importlib
import os
import sys
import threading


def _end_with_parent() -> None:
    # The parent holds our input open, so it ends when the parent does, however that happens.
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.argv[1] not in sys.path:
        sys.path.insert(0, sys.argv[1])
    importlib.import_module(sys.argv[2])
    os._exit(0)
