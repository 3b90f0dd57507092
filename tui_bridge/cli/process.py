"""The `tui-bridge` process: its streams, its signals and its exit status."""

import gc
import io
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import click

from tui_bridge.cli.group import root
from tui_bridge.cli.usage import show_complaint, translate_complaints
from tui_bridge.support.interrupts import INTERRUPTED, raise_at_interrupt
from tui_bridge.support.stop import Stop
from tui_bridge.support.store.atomic import abandon_writing


def main() -> None:
    _mend_streams()
    translate_complaints()
    try:
        sys.exit(root.main(prog_name="tui-bridge", standalone_mode=False))
    except click.ClickException as error:
        show_complaint(error)
        sys.exit(error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        leave_now(INTERRUPTED)
    except OSError as error:
        # What no command could put in its own words, such as a full disk under its output.
        print(f"tui-bridge: {error}", file=sys.stderr)
        leave_now(1)
    finally:
        raise_at_interrupt()
        gc.freeze()  # Collecting every module's objects at exit would be time lost.


def leave_now(status: int) -> NoReturn:
    """Exit without waiting for threads or for the interpreter to tidy up."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


def stop_on_interrupt(stop: Stop) -> None:
    """Set `stop` at ctrl+c, even while the main thread is in a kernel and runs no handler.

    A signal to terminate ends the process at once, but leaves no half-written file.
    """
    if threading.current_thread() is not threading.main_thread():
        return
    listener, bell = socket.socketpair()
    bell.setblocking(False)
    signal.set_wakeup_fd(bell.detach(), warn_on_full_buffer=False)
    endings = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP")]
    endings = [s for s in endings if signal.getsignal(s) == signal.SIG_DFL]  # nohup ignores one.
    for ending in endings:
        signal.signal(ending, lambda *_: None)  # Only a signal that has a handler rings the bell.

    def watch() -> None:
        while (number := listener.recv(1)[0]) not in endings:
            if number == signal.SIGINT:
                stop.set()
        abandon_writing()
        os._exit(128 + number)

    threading.Thread(target=watch, daemon=True).start()
    raise_at_interrupt()


def _mend_streams() -> None:
    """A stream that the shell closed leads nowhere, and none fails on a character that it lacks."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("r+"))  # noqa: SIM115 - open to the end
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
