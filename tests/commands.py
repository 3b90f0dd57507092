"""Running the commands as a user would: in a process of their own."""

import json
import signal
import subprocess
import sys

COMMAND = [sys.executable, "-m", "tui_bridge"]


def interruptible(command, **options):
    """A started process that ctrl+c reaches. A background job ignores it, as would its child."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return subprocess.Popen(command, **options)
    finally:
        signal.signal(signal.SIGINT, before)


def run(*arguments, stdin=None, cwd=None):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        timeout=600,
        check=False,
    )


def run_json(*arguments, stdin=None):
    """The JSON lines of a command that must succeed."""
    result = run(*arguments, "--json", stdin=stdin)
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]
