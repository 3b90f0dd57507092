"""The `tui-bridge` process: its streams, its signals and its exit status."""

import gc
import io
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from typing import NoReturn

import click

from tui_bridge.cli.group import root
from tui_bridge.support.stop import Stop

INTERRUPTED = 130


def main() -> None:
    _never_fail_to_encode()
    try:
        sys.exit(root.main(prog_name="tui-bridge", standalone_mode=False))
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        leave_now(INTERRUPTED)
    except OSError as error:
        # What no command could put in its own words, such as a full disk under its output.
        print(f"tui-bridge: {error}", file=sys.stderr)
        leave_now(1)
    finally:
        gc.freeze()  # Collecting numba's objects at exit would take longer than many commands do.


def leave_now(status: int) -> NoReturn:
    """Exit without waiting for threads or for the interpreter to tidy up."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


def stop_on_interrupt(stop: Stop) -> None:
    """Set `stop` at ctrl+c, even while the main thread is in a kernel and runs no handler."""
    if threading.current_thread() is not threading.main_thread():
        return
    listener, bell = socket.socketpair()
    bell.setblocking(False)
    signal.set_wakeup_fd(bell.detach(), warn_on_full_buffer=False)

    def watch() -> None:
        while signal.SIGINT not in listener.recv(64):
            pass
        stop.set()

    threading.Thread(target=watch, daemon=True).start()


def _never_fail_to_encode() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
