"""Big files of played boards: `show --json` beside other versions, and the app while it reads."""

import argparse
import json
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

from tests.benchmarks.app import report
from tests.commands import COMMAND
from tests.formats.made_up import bare_table_record
from tests.ui.real_terminal import app_on_terminal
from tui_bridge.formats import to_bytes

OURS = Path(__file__).parents[2]
DISTINCT = 10_000


def made_up_files(folder, boards):
    chance = random.Random(1)
    problems = [bare_table_record(chance) for _ in range(min(boards, DISTINCT))]
    for format in ("pbn", "lin"):
        path = folder / f"played.{format}"
        path.write_bytes((to_bytes(problems, format)[0] + b"\n") * (boards // len(problems)))
        yield path


def show(tree, path, output):
    """The CPU seconds, and the faults that were reported."""
    before = os.times()
    with output.open("wb") as stream:
        command, environment = [*COMMAND, "show", "--json", path], {"PYTHONPATH": str(tree)}
        streams = {"stdout": stream, "stderr": subprocess.PIPE}
        done = subprocess.run(
            command, cwd=tree, env=os.environ | environment, check=False, **streams
        )
    after = os.times()
    return sum(after[2:4]) - sum(before[2:4]), done.stderr


def differences(ours, theirs):
    """The boards on which they disagree. A key that only we have is no disagreement."""
    with ours.open() as our_lines, theirs.open() as their_lines:
        pairs = zip(map(json.loads, our_lines), map(json.loads, their_lines), strict=True)
        return sum(mine | other != mine for mine, other in pairs)


def time_show(path, trees, folder):
    seconds, faults = show(OURS, path, folder / "ours")
    print(f"{path.name}: show --json takes {seconds:.1f} CPU seconds", flush=True)
    for tree in trees:
        theirs, their_faults = show(tree, path, folder / "theirs")
        print(
            f"  {tree.name} takes {theirs:.1f}, {theirs / seconds:.2f} times as long; "
            f"{differences(folder / 'ours', folder / 'theirs')} boards differ; "
            f"{'the same' if faults == their_faults else 'other'} faults",
            flush=True,
        )


def milliseconds_for(terminal, keys, pattern):
    start = time.monotonic()
    terminal.send(keys)
    terminal.wait_for(pattern)
    return (time.monotonic() - start) * 1000


def time_app(path):
    """Wall time, so run it idle."""
    with app_on_terminal(path, size=(160, 45)) as terminal:
        report("  start to the first board and the list", [milliseconds_for(terminal, "", r"1/\d")])
        steps = []
        while not steps or "Reading…" in terminal.text():
            steps.append(milliseconds_for(terminal, "n", rf"\b{len(steps) + 2}/\d"))
            time.sleep(1)
        report("  the next board, during the reading", steps)
        start = time.monotonic()
        terminal.send("\x11")
        terminal.wait_for_exit()
        report("  quit", [(time.monotonic() - start) * 1000])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="by default, made-up PBN and LIN")
    parser.add_argument("--boards", type=int, default=100_000, help="in a made-up file")
    parser.add_argument("--against", action="append", default=[], type=Path, metavar="TREE")
    parser.add_argument("--app", action="store_true", help="time the app too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(TUI_BRIDGE_CONFIG=name, TUI_BRIDGE_DATA=name, LANG="C.UTF-8")
        for path in options.files or made_up_files(Path(name), options.boards):
            time_show(path.resolve(), [tree.resolve() for tree in options.against], Path(name))
            if options.app:
                time_app(path)


if __name__ == "__main__":
    main()
