"""Times all layouts of each problem, and what they would take solved one by one.

python -m tests.benchmarks.all_layouts FILE [THREADS]
"""

import random
import sys
import time

from tui_bridge.analysis.layouts.counting import count_layouts
from tui_bridge.analysis.layouts.parts import solve_shares
from tui_bridge.analysis.layouts.question import layouts_of
from tui_bridge.analysis.runner import Runner
from tui_bridge.formats import load
from tui_bridge.support.stop import Stop

SAMPLE = 200


def seconds_one_by_one(layouts, runner):
    shares = layouts.sample(SAMPLE, random.Random(1))
    solve_shares(runner.memory_mb, (layouts, shares[:1]), Stop())
    start = time.process_time()
    solve_shares(runner.memory_mb, (layouts, shares), Stop())
    return (time.process_time() - start) * layouts.count / len(shares)


def main(path, threads=None):
    runner = Runner(threads and int(threads))
    for problem in load(path):
        layouts = layouts_of(problem)
        alone = seconds_one_by_one(layouts, runner)
        wall, cpu = time.perf_counter(), time.process_time()
        *_, end = count_layouts(layouts, runner)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        print(
            f"{layouts.count:>10} layouts  {wall:7.2f} s  CPU {cpu:7.2f} s  "
            f"one by one about {alone:7.0f} s ({alone / cpu:.0f}x)  {end.histogram.counts}",
            flush=True,
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
