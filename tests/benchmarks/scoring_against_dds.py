"""Checks every bridge score, and par on random tables, against the endplay package.

python -m tests.benchmarks.scoring_against_dds
"""

import itertools
import random
import sys

from endplay import dds, types

from tui_bridge.game import BRIDGE, SEATS, Contract, Deal, Vulnerability
from tui_bridge.game.par import par
from tui_bridge.game.scoring import bridge_score

DEALS = 20
VULNERABILITIES = dict(
    zip(Vulnerability, (types.Vul.none, types.Vul.ns, types.Vul.ew, types.Vul.both), strict=True)
)


def score_differences():
    results = itertools.product(BRIDGE.levels, BRIDGE.strains, range(3), range(14), (False, True))
    for level, strain, doubles, tricks, vulnerable in results:
        theirs = types.Contract(
            level=level,
            denom=types.Denom(strain),
            declarer=types.Player.north,
            penalty=types.Penalty(1 << doubles),
            result=tricks - level - BRIDGE.book,
        ).score(types.Vul.both if vulnerable else types.Vul.none)
        yield bridge_score(Contract(level, strain, doubles), tricks, vulnerable) != theirs


def par_differences():
    chance = random.Random(1)
    for _ in range(DEALS):
        table = dds.calc_dd_table(types.Deal(str(Deal.shuffled(chance=chance))))

        def tricks(seat, strain, table=table):
            return table[types.Denom(strain), types.Player(seat)]

        for dealer, vulnerable in itertools.product(SEATS, Vulnerability):
            theirs = dds.par(table, VULNERABILITIES[vulnerable], types.Player(dealer))
            yield par(tricks, dealer, vulnerable).score != theirs.score


if __name__ == "__main__":
    scores, pars = list(score_differences()), list(par_differences())
    print(f"{sum(scores)} of {len(scores)} scores and {sum(pars)} of {len(pars)} pars differ")
    sys.exit(any(scores + pars))
