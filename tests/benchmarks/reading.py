"""How long PBN takes to load, at two sizes and beside endplay's reader where that is installed."""

import io
import random
import time
from importlib.util import find_spec

from tests.formats import made_up
from tui_bridge.formats import read_bytes, to_bytes, with_trick_table
from tui_bridge.game import BRIDGE, SEATS, Deal, Problem
from tui_bridge.game.seats import dealer_of, vulnerability_of

DISTINCT = 10_000


def hand_record(chance, board):
    deal = Deal.shuffled(BRIDGE, chance)
    return Problem(deal, board, dealer_of(board), vulnerability_of(board))


def with_table(chance, board):
    tricks = {seat: {s: chance.randint(0, 13) for s in BRIDGE.strains} for seat in SEATS}
    return with_trick_table(hand_record(chance, board), tricks, 100)


def played(chance, board):
    return made_up.bare_table_record(chance)


def timed(work):
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def report(kind, data):
    first, _ = timed(lambda: next(read_bytes(data * 10)))
    small, _ = timed(lambda: list(read_bytes(data)))
    large, entries = timed(lambda: list(read_bytes(data * 10)))
    assert len(entries) == 10 * DISTINCT
    line = f"{kind:12} first {first:.2f} s, 10,000 in {small:.2f} s, 100,000 in {large:.2f} s"
    del entries
    if find_spec("endplay"):
        from endplay.parsers import pbn

        peer, _ = timed(lambda: pbn.load(io.StringIO(data.decode(), newline=None)))
        line += f"; endplay takes {peer / small:.1f} times as long"
    print(line, flush=True)


def main():
    chance = random.Random(1)
    for make in (hand_record, with_table, played):
        problems = [make(chance, board) for board in range(1, DISTINCT + 1)]
        report(make.__name__, to_bytes(problems, "pbn")[0])


if __name__ == "__main__":
    main()
