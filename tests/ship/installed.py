"""`python -m tests.ship.installed`: install outside the checkout, and use the product there.

It fetches packages and compiles the solver, so it is no part of the test run.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path

from tests.ui.real_terminal import command_on_terminal

ROOT = Path(__file__).resolve().parents[2]
FINESSE = "N:AQ.2.. 54.3.. 32.A.. KJ.4.."
F2, DOWN, RIGHT, ESCAPE, CTRL_L, CTRL_Q = "\x1bOQ", "\x1b[B", "\x1b[C", "\x1b", "\x0c", "\x11"


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def built_wheel(folder):
    """`build` makes it from the sdist, which is thus checked too."""
    output_of(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def lowest_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    return [need.partition(",")[0].replace(">=", "==") for need in project["dependencies"]]


def use_the_commands(command):
    assert output_of(command, "--version").startswith("tui-bridge ")
    solved = output_of(command, "solve", FINESSE, "--strain", "NT", "--leader", "S", "--json")
    assert json.loads(solved)["tricks"] == 3
    for name, start in {"a.pdf": b"%PDF", "a.png": b"\x89PNG", "a.html": b"<!"}.items():
        output_of(command, "convert", FINESSE, "-o", name)
        assert Path(name).read_bytes().startswith(start)


def use_the_app(command):
    with command_on_terminal([command]) as terminal:
        terminal.wait_for(r"NS \d+, EW \d")
        terminal.send(CTRL_L)
        terminal.wait_for(r"Bridge.*\d{3}(?s:.*)Preferans.*\d{3}")
        terminal.send(ESCAPE)
        terminal.wait_for(r"NS \d+, EW \d")
        terminal.send(F2 + RIGHT * 3 + DOWN + RIGHT)
        terminal.wait_for("Настройки")
        terminal.send(CTRL_Q)
        assert terminal.wait_for_exit() == 0
    kept = tomllib.loads(Path("config", "preferences.toml").read_text())
    assert kept["language"] == "russian" and "theme" in kept, kept


def use(command, home):
    os.environ.pop("PYTHONPATH", None)
    os.environ.update(LC_ALL="C.UTF-8", LANGUAGE="en")
    os.environ.update(TUI_BRIDGE_CONFIG=str(home / "config"), TUI_BRIDGE_DATA=str(home / "data"))
    with chdir(home):
        use_the_commands(command)
        use_the_app(command)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="the last commit, by a git URL")
    parser.add_argument("--lowest", action="store_true", help="the lowest versions allowed")
    parser.add_argument("--python", default=sys.executable)
    parser.add_argument("--into", type=Path, help="make the environment here, and keep it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        environment = (options.into or home / "venv").resolve()
        source = f"git+{ROOT.as_uri()}" if options.git else built_wheel(home / "dist")
        pins = lowest_versions() if options.lowest else []
        output_of(options.python, "-m", "venv", environment)
        output_of(environment / "bin" / "pip", "install", "--no-compile", source, *pins)
        os.environ["TUI_BRIDGE_CACHE"] = str(environment / "test-cache")
        use(environment / "bin" / "tui-bridge", home)
    print(f"Installed from {Path(source).name}: the commands and the app work.")


if __name__ == "__main__":
    main()
