"""Check the target and the key of every bridge problem in the library with DDS.

python -m tests.benchmarks.library_against_dds
"""

import sys

from tests.benchmarks import dds
from tui_bridge.formats import load
from tui_bridge.study.library import library_folder


def dds_totals(problem):
    """The mover's side's tricks in all after each legal card."""
    position = problem.position()
    values = dds.card_values(position)
    return {card: position.tricks_for(position.to_play, total) for card, total in values.items()}


def agrees(problem):
    """Whether the best result is the target, and just the key and its equals reach it."""
    totals, target = dds_totals(problem), problem.task.target
    key = problem.play[problem.played]
    equals = next(cards for cards in problem.position().sequences() if key in cards)
    reaching = {card for card, total in totals.items() if total >= target}
    return max(totals.values()) == target and reaching == set(equals)


def main():
    problems = load(library_folder() / "bridge")
    disputed = [problem.task.id for problem in problems if not agrees(problem)]
    print(f"DDS agrees on {len(problems) - len(disputed)} of {len(problems)} problems", *disputed)
    return bool(disputed or not problems)


if __name__ == "__main__":
    sys.exit(main())
