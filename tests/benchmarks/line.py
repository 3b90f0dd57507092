"""How often the best line begins with the play that an expert chose among equally good ones.

python -m tests.benchmarks.line BOARDS.tsv.gz [POSITIONS]
"""

import random
import sys
from collections import Counter
from dataclasses import replace
from itertools import islice
from math import sqrt

from tests.experts import expert_boards
from tui_bridge.game import Problem
from tui_bridge.solver.solver import Solver
from tui_bridge.study.best_line import Guide
from tui_bridge.support.sampling_error import Z_95

TRIES_A_BOARD = 10
NINE = 9


def are_one_play(position, card, other):
    touch = any(card in equals and other in equals for equals in position.sequences())
    return touch or (card.suit is other.suit and max(card.rank, other.rank) < NINE)


def choices(boards, solver):
    """Random turns at which the expert's card is best, and so is some other play.

    The problem comes without its recorded play, which the line would follow.
    """
    chance = random.Random(1)
    for board in chance.sample(boards, len(boards)):
        turns = chance.sample(range(len(board.play)), min(TRIES_A_BOARD, len(board.play)))
        for turn in sorted(turns):
            position, card = board.opening().play_all(board.play[:turn]), board.play[turn]
            others = [c[0] for c in position.sequences() if not are_one_play(position, c[0], card)]
            if others:
                guide = Guide.of(position, solver)
                if guide.is_best(position, card) and any(
                    guide.is_best(position, c) for c in others
                ):
                    yield replace(board, play=()), position, card


def first_cards(problem, position, solver):
    guide = Guide.of(position, solver, problem=problem)
    bare = replace(position, declarer=None)
    return {
        "with the auction": guide.card(position),
        "with neither contract nor declarer": Guide.of(
            bare, solver, problem=Problem(position.deal)
        ).card(bare),
        "by the rules for endings": guide.by_rules().card(position),
        "the lowest best card": solver.best_card(position),
    }


def main(path, count="1500"):
    solver, agreed, total = Solver(), Counter(), 0
    boards = list(expert_boards(path, most=4000))
    for problem, position, expert in islice(choices(boards, solver), int(count)):
        total += 1
        for way, card in first_cards(problem, position, solver).items():
            agreed[way] += are_one_play(position, card, expert)
    for way, hits in agreed.items():
        share = hits / total
        print(f"{way:36} {share:.1%} ± {Z_95 * sqrt(share * (1 - share) / total):.1%} of {total}")


if __name__ == "__main__":
    main(*sys.argv[1:])
