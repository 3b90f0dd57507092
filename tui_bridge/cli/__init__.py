"""The commands."""

import sys

__all__ = ["main"]


def main() -> None:
    # Nothing is imported before ctrl+c is taken care of.
    try:
        from tui_bridge.support.interrupts import exit_at_interrupt

        exit_at_interrupt()
    except KeyboardInterrupt:
        sys.exit(130)
    from tui_bridge.cli import process

    process.main()
