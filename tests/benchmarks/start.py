"""`solve` of one deal as a whole command: `python -m tests.benchmarks.start [COLD_RUNS]`.

The unit is the CPU time of `python -c "import numba"`, taken in turn with the command, as a busy
machine slows both. Children count, and bytecode is cached, as it is after `pip install`.
"""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil

from tui_bridge.game import BRIDGE, Deal

WARM_RUNS = 15
UNITS_BESIDE_A_COLD_RUN = 3
IMPORT_NUMBA = ("-c", "import numba")


def cpu_seconds(arguments, environment):
    def so_far():
        times = psutil.Process().cpu_times()
        return times.children_user + times.children_system

    before = so_far()
    command = [sys.executable, *arguments]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return so_far() - before


def solving(chance):
    deal, strain = Deal.shuffled(BRIDGE, chance), chance.choice(BRIDGE.strains)
    return "-m", "tui_bridge", "solve", str(deal), "--strain", str(strain), "--leader", "W"


def report(name, runs):
    ratios = sorted(seconds / unit for seconds, unit in runs)
    seconds, unit = map(median, zip(*runs, strict=True))
    print(
        f"{name}: {median(ratios):.2f} units ({ratios[0]:.2f} to {ratios[-1]:.2f} in {len(runs)}"
        f" runs), {seconds:.2f} s against {unit:.2f} s"
    )


def main(cold_runs="3"):
    chance = random.Random(21)
    with tempfile.TemporaryDirectory() as folder:
        names = ("PYTHONPYCACHEPREFIX", "TUI_BRIDGE_CONFIG", "TUI_BRIDGE_CACHE")
        environment = os.environ | {name: str(Path(folder, name)) for name in names}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        cpu_seconds(solving(chance), environment)

        def unit():
            return cpu_seconds(IMPORT_NUMBA, environment)

        def cold_run(number):
            empty = environment | {"TUI_BRIDGE_CACHE": str(Path(folder, str(number)))}
            before = [unit() for _ in range(UNITS_BESIDE_A_COLD_RUN)]
            seconds = cpu_seconds(solving(chance), empty)
            return seconds, median(before + [unit() for _ in before])

        unit()
        runs = [(cpu_seconds(solving(chance), environment), unit()) for _ in range(WARM_RUNS)]
        report("warm", runs)
        report("empty cache", [cold_run(number) for number in range(int(cold_runs))])


if __name__ == "__main__":
    main(*sys.argv[1:])
