"""`python -m tests.ui.stress INPUTS SEED`: random keys, pastes and sizes, over every screen."""

import asyncio
import gc
import json
import os
import random
import sys
import tempfile
import time
from pathlib import Path

from tests.minimax import random_ending
from tests.ui.driver import running
from tests.ui.stress import checks
from tests.ui.stress.fence import keep_within
from tests.ui.stress.monkey import Monkey
from tui_bridge.formats import write_file
from tui_bridge.game import BRIDGE, PREFERANS, Problem
from tui_bridge.solver import Solver
from tui_bridge.ui.files.loading import open_paths

_INPUTS_BETWEEN_STOPS = 150
_BURSTS_OF_PLAY = 6
_MEMORY_READINGS = 10


async def stress(inputs, seed):
    chance, readings, checked, slowest_stop = random.Random(seed), [], 0, 0
    path = _write_endings(chance)
    async with running(paths=[path], threads=1, memory_mb=16) as ui:
        app, monkey = ui.app, Monkey(ui, chance)
        app.exit = lambda *_, **__: None  # The palette has Quit too.
        try:
            while monkey.inputs < inputs:
                checked += await _play(monkey) + await _roam(monkey, inputs)
                slowest_stop = max(slowest_stop, await checks.check_all_jobs_stop(app))
                if monkey.inputs >= inputs * (len(readings) + 1) / _MEMORY_READINGS:
                    readings.append(checks.memory() | {"open": len(app.screen_stack)})
                await _stir(ui, chance, path)
        except BaseException:
            print(f"After {monkey.inputs} inputs:", *monkey.latest, sep="\n  ", file=sys.stderr)
            raise
    return {
        "inputs": monkey.inputs,
        "inputs_in_searches": monkey.inputs_in_searches,
        "actions": len(monkey.taken),
        "screens": dict(monkey.screens.most_common()),
        "values_checked": checked,
        "slowest_stop": round(slowest_stop, 2),
        "memory": readings,
        "cpu_seconds": round(time.process_time()),
    }


async def _play(monkey):
    """Bursts on the table, whose values are waited for. Returns how many could be checked."""
    app, checked = monkey.ui.app, 0
    for _ in range(_BURSTS_OF_PLAY if app.screen is app.main else 0):
        await monkey.step(monkey.play)
        await checks.values_to_check(app)
        checked += checks.check_all(app)
    return checked


async def _roam(monkey, last_input):
    """Any input, with nothing waited for. Returns how many values could be checked."""
    app, chance, checked = monkey.ui.app, monkey.chance, 0
    until = min(last_input, monkey.inputs + _INPUTS_BETWEEN_STOPS)
    while monkey.inputs < until and chance.random() > 0.01:
        seed = chance.random()
        if not app.jobs.running:
            _search_in_background(app, seed)
        await monkey.step()
        checked += checks.check_all(app)
    return checked


def _search_in_background(app, seed):
    """The searches that random keys start are soon over, or stopped."""

    def search(stop):
        chance, solver = random.Random(seed), Solver(16)
        while True:
            yield solver.tricks(random_ending(chance, BRIDGE, BRIDGE.hand_size), stop)

    app.jobs.start("search", search, title="Search", latest_only=True).detach()


async def _stir(ui, chance, endings):
    """Random keys seldom start a long search, and lose the endings whose values can be checked."""
    await ui.pilot.resize_terminal(80, 24)
    if chance.random() < 0.6:
        for _ in ui.app.screen_stack[1:]:
            await ui.press("escape", wait=False)
    if ui.app.screen is ui.app.main:
        await ui.press("g", "L", "b", wait=False)
        if chance.random() < 0.6:
            open_paths(ui.app, [endings], add=True)
    await ui.settle(jobs=False)


def _write_endings(chance):
    problems = []
    for game, size in [(BRIDGE, 5), (PREFERANS, 4), (BRIDGE, 3), (BRIDGE, 8), (PREFERANS, 10)]:
        position = random_ending(chance, game, size, played=2)
        terms = {"strain": position.strain, "declarer": position.declarer}
        play = {"leader": position.opening_leader, "play": position.played}
        problems.append(Problem(position.deal, **terms, **play))
    write_file(path := Path("endings.pbn").resolve(), problems)
    return path


def main(inputs, seed):
    os.environ.setdefault("TUI_BRIDGE_CACHE", str(Path(sys.prefix) / "test-cache"))
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)  # For good: the fence must also let the folder be removed.
        os.environ.update(HOME=folder, TUI_BRIDGE_CONFIG=f"{folder}/.config")
        os.environ.update(LANG="C.UTF-8", TUI_BRIDGE_DATA=f"{folder}/.data")
        tempfile.tempdir = folder
        keep_within(folder)
        random.seed(seed)
        gc.set_threshold(20_000)
        print(json.dumps(asyncio.run(stress(inputs, seed))))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
