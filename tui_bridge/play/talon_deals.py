"""Preferans deals in bulk, as arrays of `Hand.bits`: declarer is North, and South is absent."""

from collections.abc import Iterable

import numpy as np

from tui_bridge.game import PREFERANS, Deal, Hand, Position, Seat, Strain
from tui_bridge.play.appraisal import Hands
from tui_bridge.solver import Solver
from tui_bridge.support.stop import Stop

_CARDS = np.array([1 << card for card in PREFERANS.pack])


def draw_cards(pools: Hands, size: int, chance: np.random.Generator) -> Hands:
    """So many cards at random from each of some equally long pools."""
    cards = pools[:, None] & _CARDS
    shuffled = chance.permuted(cards[cards != 0].reshape(len(pools), -1), axis=1)
    drawn: Hands = shuffled[:, :size].sum(axis=1)
    return drawn


def as_deals(declarers: Hands, lefts: Hands, discards: Hands) -> Hands:
    """A row of four hands for each."""
    rights = PREFERANS.pack.bits - declarers - lefts - discards
    return np.stack([declarers, lefts, np.zeros_like(lefts), rights], axis=1)


def opening(deal: Iterable[int], strain: Strain, leader: int) -> Position:
    """`leader` counts clockwise from declarer."""
    north, east, _, west = map(Hand, deal)
    dealt = Deal((north, east, None, west), Seat.SOUTH)
    return Position.start(dealt, strain, dealt.seats[leader], Seat.NORTH)


def solve_deals(
    solver: Solver,
    deals: Hands,
    strain: Strain,
    leader: int,
    guesses: Iterable[int],
    stop: Stop | None = None,
) -> list[int]:
    """Declarer's tricks in each."""
    rows = [tuple(row) for row in deals.tolist()]
    return solver.tricks_of_deals(opening(rows[0], strain, leader), rows, guesses, stop)
