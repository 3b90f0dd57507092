"""ctrl+c before the work has begun."""

import subprocess
import sys

import pytest

# The signal comes as a module is looked for, and an interrupt turns into another error.
START = """
import runpy, signal, sys, time
module = sys.argv.pop(1)
signal.signal(signal.SIGINT, getattr(signal, sys.argv.pop(1)))
sys.stdin.isatty = sys.stdout.isatty = lambda: True

class Interrupter:
    def find_spec(self, name, path, target):
        if name == module:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt as error:
                time.sleep(0.5)
                raise ImportError(name) from error

sys.meta_path.insert(0, Interrupter())
runpy.run_module("tui_bridge", run_name="__main__")
"""


def interrupted_at(module, *arguments, handler="default_int_handler"):
    command = [sys.executable, "-c", START, module, handler, *arguments]
    return subprocess.run(command, input="", capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("module", "arguments"),
    [
        ("click", ["--version"]),
        ("tui_bridge.game", ["paths"]),
        ("textual", []),
        ("numpy", ["deal", "--north", "20+"]),
    ],
)
def test_ctrl_c_during_an_import_is_quiet(module, arguments):
    result = interrupted_at(module, *arguments)
    assert (result.returncode, result.stderr.strip()) == (130, "")


def test_a_background_job_still_ignores_ctrl_c():
    assert interrupted_at("click", "--version", handler="SIG_IGN").returncode == 0
