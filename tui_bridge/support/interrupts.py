"""What ctrl+c does while the program starts.

A `KeyboardInterrupt` in the middle of an import may be printed and dropped, or come out as another
error. There is nothing to tidy up yet, so the process just ends.
"""

import os
import signal

INTERRUPTED = 130


def exit_at_interrupt() -> None:
    """Unless ctrl+c is ignored, as in a shell's background job, or the caller has a handler."""
    swap_handler(signal.default_int_handler, _exit)


def raise_at_interrupt() -> None:
    """The start is over: from now on ctrl+c unwinds the work."""
    swap_handler(_exit, signal.default_int_handler)


def _exit(number: int, frame: object) -> None:
    os._exit(INTERRUPTED)


def swap_handler(old: object, new: "signal._HANDLER") -> None:
    if signal.getsignal(signal.SIGINT) is old:
        try:
            signal.signal(signal.SIGINT, new)
        except ValueError:
            return  # Only the main thread has a say.
