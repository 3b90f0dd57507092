"""Matching deals a second for some Dealer scripts, and boards of PBN a second, beside Dealer's.

    python -m tests.benchmarks.scripts SCRIPT... [--dealer PATH] [--seconds S]

Both run as whole commands that print the script's actions, timed by CPU on one thread. Ours is
given several seconds' worth of deals, and its start-up is counted.
"""

import argparse
import re
import shutil
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.dealing import DEAL, timed_process

RARE, RARE_TARGET = 1e-4, 20
FOLDER = "<folder>"
TRIAL = 20_000
SHUFFLES_A_SECOND = 700_000


def dealers_rate(dealer, script, shuffles):
    """Also the share of its shuffles that match."""
    limits = ["-g", str(shuffles), "-p", str(shuffles)]
    output, cpu, _ = timed_process([dealer, "-s", "1", *limits, str(script)])
    # After PBN it may leave out its summary.
    summary = re.search(r"Produced (\d+)", output)
    produced = int(summary[1]) if summary else output.count("[Deal ")
    return produced / cpu, produced / shuffles


def our_seconds(flags, boards):
    """Each run has a fresh folder, as replacing a file would time its comparison too."""
    with tempfile.TemporaryDirectory() as folder:
        flags = [flag.replace(FOLDER, folder) for flag in flags]
        return timed_process([*DEAL, *flags, "--threads", "1", "--boards", str(boards)])[1]


def our_rate(flags, start_up, seconds):
    boards = TRIAL
    while (working := our_seconds(flags, boards) - start_up) < seconds / 2:
        boards = int(boards * seconds / max(working, seconds / 8))
    return boards / (start_up + working)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scripts", nargs="*", type=Path)
    parser.add_argument("--dealer", default=shutil.which("dealer") or "/usr/games/dealer")
    parser.add_argument("--seconds", type=float, default=5.0, help="of work for each rate")
    options = parser.parse_args()
    shuffles, missed = int(SHUFFLES_A_SECOND * options.seconds), False
    with tempfile.TemporaryDirectory() as name:
        plain = Path(name, "printpbn")
        plain.write_text("action printpbn\n")
        start_up = min(our_seconds(["--script", str(plain)], 1) for _ in range(2))
        print(f"start-up: {start_up:.1f} s")
        print(f"{'deals a second':24}{'1 in':>8}{'Dealer':>9}{'tui-bridge':>12}{'ratio':>9}")
        races = [(path.name, path, ["--script", str(path)]) for path in [*options.scripts, plain]]
        races.append(("-o FILE.pbn", plain, ["-o", f"{FOLDER}/boards.pbn"]))
        for title, script, flags in races:
            tries = shuffles // 10 if script == plain else shuffles
            theirs, share = dealers_rate(options.dealer, script, tries)
            ours = our_rate(flags, start_up, options.seconds)
            if not share:
                print(f"{title:24}{'-':>8}{0:9}{ours:12,.0f}")
                continue
            missed |= ours < theirs * (RARE_TARGET if share < RARE else 1)
            print(f"{title:24}{1 / share:8,.0f}{theirs:9,.0f}{ours:12,.0f}{ours / theirs:9.1f}")
    return missed


if __name__ == "__main__":
    sys.exit(main())
