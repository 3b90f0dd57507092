"""How soon `bid` answers, and how near it comes to a longer run with other layouts.

python -m tests.benchmarks.bid HAND LEAD [EFFORT]
"""

import sys
import time

from tui_bridge.analysis.bidding.bids import weigh_bids
from tui_bridge.analysis.discard.talon import Lead
from tui_bridge.analysis.wording import figure
from tui_bridge.compute.runner import Runner
from tui_bridge.game import PREFERANS, Hand
from tui_bridge.game.scoring import Stakes


def main(hand, lead, effort=None):
    question = Hand.parse(hand), Lead(lead), Stakes(PREFERANS), Runner(1)
    first, *_, last = [(time.process_time(), outlook) for outlook in weigh_bids(*question)]
    for seconds, outlook in (first, last):
        print(f"{seconds:.1f} CPU s: {outlook.best.contract} {figure(outlook.best.score)}")
    if not effort:
        return
    *_, longer = weigh_bids(*question, effort=float(effort), seed=1)
    print(f"effort {effort}: {longer.best.contract} {figure(longer.best.score)}")
    for usual, better in zip(last[1].contracts, longer.contracts, strict=True):
        gap = abs(usual.score.value - better.score.value)
        mark = "outside the errors" * (gap**2 > usual.score.error**2 + better.score.error**2)
        print(usual.contract, figure(usual.score), figure(better.score), mark)


if __name__ == "__main__":
    main(*sys.argv[1:])
