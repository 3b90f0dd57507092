"""The child process that compiles one kernel module: `compile_child.py ROOT MODULE PARENT_ID`.

It writes the module's image to its standard output.
"""

import gc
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


def _image(module: str) -> bytes:
    from tui_bridge.support.compiled.export import image_of
    from tui_bridge.support.compiled.shortcuts import take_shortcuts
    from tui_bridge.support.compiled.whole_program import compile_as_one

    compile_as_one()
    take_shortcuts()
    names = vars(importlib.import_module(module))
    return image_of({name: value for name, value in names.items() if not name.startswith("_")})


if __name__ == "__main__":
    root, module, parent = sys.argv[1:]
    threading.Thread(target=_end_with, args=(int(parent),), daemon=True).start()
    gc.disable()  # numba makes millions of objects, and this process is short.
    sys.path.insert(0, root)
    # What numba or LLVM may print must not get into the image.
    with os.fdopen(os.dup(1), "wb") as output:
        os.dup2(2, 1)
        output.write(_image(module))
    os._exit(0)
