"""The CPU time to score a match of 32 boards in two rooms, and to solve all of it.

python -m tests.benchmarks.match BOARDS.tsv.gz
"""

import sys
import time
from collections import defaultdict
from dataclasses import replace

from tests.experts import expert_boards
from tui_bridge.analysis.results.report import Report
from tui_bridge.analysis.results.solving import solve_boards
from tui_bridge.compute.runner import Runner
from tui_bridge.formats.events.reader import read_event
from tui_bridge.formats.sources import read_text
from tui_bridge.formats.writing import to_text
from tui_bridge.game.scoring.ranking import score_event
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop

BOARDS = 32


def match_text(records):
    """The first deals that were played twice."""
    by_deal = defaultdict(list)
    for record in records:
        by_deal[record.deal].append(record)
        if sum(len(rooms) > 1 for rooms in by_deal.values()) == BOARDS:
            break
    twice = [rooms[:2] for rooms in by_deal.values() if len(rooms) > 1]
    problems = [replace(room, board=n) for n, rooms in enumerate(twice, 1) for room in rooms]
    return to_text(problems, "pbn")[0]


def main(path):
    text = match_text(expert_boards(path))
    start = time.process_time()
    event = read_event(read_text(text)).event
    report = Report.of(score_event(event))
    scored = time.process_time()
    Solver().tricks(event.boards[0].results[0].record.position())
    loaded = time.process_time()
    Report.of(report.scored, list(solve_boards(event.boards, Runner(1), Stop())))
    cards = sum(len(line.result.record.play) for line in report.lines)
    print(f"{len(event.boards)} boards, {len(report.lines)} tables, {cards} cards")
    print(f"reading and scoring {scored - start:.2f} s, loading the solver {loaded - scored:.2f} s")
    print(f"solving {time.process_time() - loaded:.2f} s")


if __name__ == "__main__":
    main(sys.argv[1])
