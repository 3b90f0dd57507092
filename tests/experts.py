"""Tournament boards, one to a line of a gzipped table: docs/computer.md has its columns."""

import csv
import gzip
from itertools import islice

from tui_bridge.game import Auction, Call, Card, Contract, Deal, Problem, Seat, Vulnerability

HELD_BACK = 3000
"""The last boards of a file, which no network is fitted on."""
_CARDS = {
    f"{suit}{rank}": Card.parse(f"{suit}{rank}") for suit in "SHDC" for rank in "23456789TJQKA"
}


def expert_boards(path, most=None):
    with gzip.open(path, "rt", newline="") as file:
        rows = (row for row in csv.DictReader(file, delimiter="\t") if row["declarer"])
        yield from map(_board, islice(rows, most))


def _board(row):
    dealer, declarer = Seat.parse(row["dealer"]), Seat.parse(row["declarer"])
    contract = Contract.parse(row["contract"])
    return Problem(
        Deal.parse(row["deal"]),
        dealer=dealer,
        vulnerable=Vulnerability.parse(row["vulnerable"]),
        contract=contract,
        strain=contract.strain,
        declarer=declarer,
        leader=declarer.left,
        play=tuple(map(_CARDS.get, row["play"].split())),
        auction=Auction(dealer, tuple(map(Call.parse, row["auction"].split()))),
        result=int(row["tricks"]) if row["tricks"] else None,
    )
