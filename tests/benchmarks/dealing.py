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

from tui_bridge.dealing import Conditions, deal_boards
from tui_bridge.dealing.sampler import draw_deals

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


def dealers_rate(dealer, condition, seconds):
    """It only counts its deals: it prints none."""
    shuffles = 1_000_000
    while True:
        script = f"generate {shuffles}\nproduce {shuffles}\ncondition {condition}\n"
        output, cpu, _ = timed_process([dealer, "-s", "1"], script + "action average hcp(north)\n")
        if cpu >= seconds / 2:
            return int(output.split("Produced")[1].split()[0]) / cpu
        shuffles *= 3


def our_rate(deal, seconds):
    """With the counting and planning, which `deal` does anew for every call."""
    count = 100_000
    while True:
        start = time.process_time()
        made = deal(count)
        if (cpu := time.process_time() - start) >= seconds / 2:
            return made / cpu
        count *= 3


def race(dealer, text, condition, seconds):
    conditions = Conditions.from_line(f"N: {text}")
    return (
        dealers_rate(dealer, condition, seconds),
        our_rate(lambda n: sum(map(len, draw_deals(conditions, n, 1, threads=1))), seconds),
        our_rate(lambda n: sum(1 for _ in deal_boards(conditions, n, seed=1, threads=1)), seconds),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dealer", default=shutil.which("dealer") or "/usr/games/dealer")
    parser.add_argument("--seconds", type=float, default=2.0, help="for each rate, roughly")
    options = parser.parse_args()
    next(deal_boards())
    missed = False
    print(
        f"{'deals a second':16}{'Dealer':>10}{'sampler':>12}{'ratio':>8}{'boards':>10}{'ratio':>8}"
    )
    for text, condition, target in RACES:
        theirs, arrays, boards = race(options.dealer, text, condition, options.seconds)
        missed |= arrays < target * theirs
        ours = f"{arrays:12,.0f}{arrays / theirs:8.1f}{boards:10,.0f}{boards / theirs:8.1f}"
        print(f"{text:16}{theirs:10,.0f}{ours}")
    print(f"\n{'seconds for 32 boards':48}{'call':>6}{'command CPU':>13}{'wall':>6}")
    for line in RARE:
        start = time.process_time()
        list(deal_boards(Conditions.from_line(line), 32))
        call = time.process_time() - start
        command = [sys.executable, "-m", "tui_bridge", "deal", "--boards", "32", "--json"]
        _, cpu, wall = timed_process([*command, "--conditions", line])
        print(f"{line:48}{call:6.2f}{cpu:13.2f}{wall:6.2f}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
