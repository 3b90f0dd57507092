"""What a command loads, and ctrl+c before the work has begun."""

import json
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


LOADED = """
import atexit, json, runpy, sys
from tui_bridge.support.compiled import kernel_cache
atexit.register(lambda: print(json.dumps([list(sys.modules), list(kernel_cache._loads)])))
runpy.run_module("tui_bridge", run_name="__main__")
"""
BRIDGE = "N:QJ6.K652.J85.T98 873.J97.AT764.Q4 K5.T83.KQ9.A7652 AT942.AQ4.32.KJ3"
ENDING = "N:AQ.2.. .K.9.8 32...A K5.A.."
TERMS = ["--strain", "S", "--leader", "N"]


@pytest.mark.parametrize(
    ("arguments", "kernels"),
    [
        (["solve", BRIDGE, *TERMS], {"bridge_entry", "habit_entry"}),
        (["solve", ENDING, *TERMS], {"bridge_entry"}),
        (["table", BRIDGE], {"bridge_entry"}),
    ],
)
def test_an_answer_loads_only_what_it_needs(arguments, kernels):
    printed = subprocess.check_output([sys.executable, "-c", LOADED, *arguments], timeout=600)
    modules, loaded = json.loads(printed.splitlines()[-1])
    assert not {"numba", "numpy", "textual", "rich", "tui_bridge.formats.lin"} & set(modules)
    assert {name.rpartition(".")[2] for name in loaded} == kernels
