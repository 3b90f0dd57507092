"""Matching deals a second beside Dealer's, and the time for 32 rare boards.

    python -m tests.benchmarks.dealing [--dealer PATH] [--seconds S]

Rates are by CPU time on one thread. Dealer is Debian's `dealer`.
"""

import argparse
import resource
import shutil
import subprocess
import sys
import time
from functools import partial

from tui_bridge.dealing import Conditions, deal_boards
from tui_bridge.dealing.sampling.sampler import Sampler

DEAL = [sys.executable, "-m", "tui_bridge", "deal"]
BALANCED = "shape(north, any 4333 + any 4432 + any 5332)"
RACES = [
    ("15-17 balanced", f"{BALANCED} && hcp(north) >= 15 && hcp(north) <= 17", 1),
    ("25+ balanced", f"{BALANCED} && hcp(north) >= 25", 100),
]
RARE = [
    "N: 37",
    "N: 9 spades 20+",
    "N: 25+ balanced",
    "N: 22-24 balanced; S: 10+ 6 hearts",
    "N: 10 4333; E: 10 4333; S: 10 4333; W: 10 4333",
]


def timed_process(command, stdin=None):
    """Its output, CPU seconds and wall seconds."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return done.stdout, sum(after[:2]) - sum(before[:2]), time.perf_counter() - start


def rate(work, count, seconds):
    """`work(count)` gives deals and CPU seconds; the count grows until it takes long enough."""
    while True:
        deals, cpu = work(count)
        if cpu >= seconds:
            return deals / cpu
        count = int(count * max(1.3 * seconds / cpu, 1.5))


def run_dealer(dealer, condition, action, shuffles):
    script = f"generate {shuffles}\nproduce {shuffles}\ncondition {condition}\naction {action}\n"
    output, cpu, _ = timed_process([dealer, "-s", "1"], script)
    return int(output.split("Produced")[1].split()[0]), cpu


def run_sampler(text, count):
    start = time.process_time()
    arrays = Sampler(Conditions.from_line(f"N: {text}")).arrays(count, 1, threads=1)
    return sum(map(len, arrays)), time.process_time() - start


def run_command(text, count):
    flags = ["--lines", "--threads", "1", "--boards", str(count), "--north", text]
    output, cpu, _ = timed_process([*DEAL, *flags])
    return output.count("\n"), cpu


def race(dealer, text, condition, seconds):
    """Dealer's rate and ours: only drawing the deals, and as commands that print them."""
    counting, printing = "average hcp(north)", "printoneline"
    return {
        "drawn": (
            rate(partial(run_dealer, dealer, condition, counting), 500_000, seconds),
            rate(partial(run_sampler, text), 200_000, seconds),
        ),
        "printed": (
            rate(partial(run_dealer, dealer, condition, printing), 500_000, seconds),
            rate(partial(run_command, text), 1_000_000, seconds),
        ),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dealer", default=shutil.which("dealer") or "/usr/games/dealer")
    parser.add_argument("--seconds", type=float, default=2.0, help="at least, for each rate")
    options = parser.parse_args()
    next(deal_boards())
    missed = False
    print(f"{'deals a second':26}{'Dealer':>10}{'tui-bridge':>12}{'ratio':>9}{'target':>8}")
    for text, condition, target in RACES:
        for how, (theirs, ours) in race(options.dealer, text, condition, options.seconds).items():
            missed |= ours < target * theirs
            print(f"{text:17}{how:9}{theirs:10,.0f}{ours:12,.0f}{ours / theirs:9.1f}{target:8}")
    print(f"\n{'seconds for 32 boards':48}{'call':>6}{'command CPU':>13}{'wall':>6}")
    for line in RARE:
        start = time.process_time()
        list(deal_boards(Conditions.from_line(line), 32))
        call = time.process_time() - start
        _, cpu, wall = timed_process([*DEAL, "--boards", "32", "--conditions", line])
        print(f"{line:48}{call:6.2f}{cpu:13.2f}{wall:6.2f}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
