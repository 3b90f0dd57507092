"""The real app in a process of its own, on a pseudo-terminal."""

import os
import pty
import re
import select
import signal
import subprocess
import termios
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.commands import COMMAND

PATIENCE_SECONDS = 600
_TOKEN = re.compile(r"\x1b\[([?<>]?[\d;]*)\$?([A-Za-z])|\x1b\][^\a]*\a|([^\x1b])")


class Terminal:
    def __init__(self, process, descriptor):
        self.process, self.descriptor, self.output = process, descriptor, b""

    def send(self, data):
        os.write(self.descriptor, data if isinstance(data, bytes) else data.encode())

    def read(self, seconds):
        """What arrives next, or nothing after so long."""
        data = b""
        if select.select([self.descriptor], [], [], seconds)[0]:
            with suppress(OSError):
                data = os.read(self.descriptor, 1 << 16)
        self.output += data
        return data

    def until_quiet(self, seconds=0.4):
        """The number of bytes that come before a pause."""
        return sum(map(len, iter(lambda: self.read(seconds), b"")))

    def wait_for(self, pattern):
        self.wait_until(lambda: re.search(pattern, self.text()))

    def wait_until(self, is_reached):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_reached():
            is_alive = self.read(0.2) or self.process.poll() is None
            assert is_alive and time.monotonic() < deadline, self.text()

    def resize(self, width, height):
        """What was on the screen is forgotten, as all must be drawn again."""
        self.output = b""
        termios.tcsetwinsize(self.descriptor, (height, width))
        self.process.send_signal(signal.SIGWINCH)

    def wait_for_exit(self):
        while self.read(PATIENCE_SECONDS):
            pass
        return self.process.wait(PATIENCE_SECONDS)

    def hang_up(self):
        nothing = os.open(os.devnull, os.O_RDWR)
        os.dup2(nothing, self.descriptor)
        os.close(nothing)

    def text(self):
        rows, row, column = {}, 1, 1
        for numbers, command, sign in _TOKEN.findall(self.output.decode(errors="ignore")):
            if command == "H":
                row, column = map(int, (numbers or "1;1").split(";"))
            elif command == "C":
                column += int(numbers)
            elif sign == "\n":
                row, column = row + 1, 1
            elif sign >= " ":
                rows.setdefault(row, {})[column] = sign
                column += 1
        return "\n".join("".join(s for _, s in sorted(r.items())) for _, r in sorted(rows.items()))

    def wake_ups(self):
        """How often the process's threads have been given a processor. Linux only."""
        states = Path(f"/proc/{self.process.pid}/task").glob("*/status")
        counts = (re.findall(r"ctxt_switches:\s+(\d+)", path.read_text()) for path in states)
        return sum(int(count) for found in counts for count in found)


def app_on_terminal(*arguments, **options):
    return command_on_terminal([*COMMAND, *map(str, arguments)], **options)


@contextmanager
def command_on_terminal(command, size=(80, 24), **variables):
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, size[::-1])
    environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **variables}
    for name in ("COLUMNS", "LINES"):
        environment.pop(name, None)
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    process = subprocess.Popen(command, env=environment, start_new_session=True, **streams)
    os.close(theirs)
    try:
        yield Terminal(process, ours)
    finally:
        process.kill()
        process.wait()
        os.close(ours)
