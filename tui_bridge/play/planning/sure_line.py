"""Preferring a line that needs no guess.

With open cards every guess is right, so a two-way finesse looks as good as an endplay. Where the
natural card leaves a guess and an equally good one has a plan without, declarer plays that one.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby

import numpy as np

from tui_bridge.game import Card, Hand
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.layouts import Rows
from tui_bridge.play.planning.plans import Case, Effort, OutOfEffort, wins_every_case
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop

_MOST_TRICKS = 10
LAYOUTS = 64
"""In which a card must be as good as the natural one."""
_FIRST_LOOK = 8
_ENDING = 7
"""With more tricks left a plan is dear, and is sought only for a contract that looks just sure."""
_IN_ENDING, _EARLY = (40, 2_000_000), (24, 5_000_000)
"""The layouts that a plan must serve, and the `Effort` allowed."""
_MOST_CARDS = 5


def is_worth_seeking(view: SeatView) -> bool:
    """Early on only a lead is planned: the other cards of a trick seldom choose between lines."""
    most = _ENDING if view.trick else _MOST_TRICKS
    has_guesses = bool(view.loose_cards) and not view.sees_all_next
    return view.is_declaring and has_guesses and 2 < view.tricks_left <= most


def sure_card(
    view: SeatView, cards: Sequence[Card], rows: Rows, any_rows: Rows, solver: Solver, stop: Stop
) -> Card:
    """The first of `cards`, unless another is as good in all `rows` and saves it a guess.

    `rows` are likely layouts, and `any_rows` merely possible ones. Best of all is a plan that
    serves both, as it does not rest on the reading.
    """
    first, target, is_ending = cards[0], _contract_tricks(view), view.tricks_left <= _ENDING
    for some in (rows[:_FIRST_LOOK], rows):
        is_just_sure = _gained(view, some, [first], solver, stop).min() == target
        if not (is_ending or is_just_sure):
            return first
    results = _gained(view, rows, cards, solver, stop)
    equals = [card for n, card in enumerate(cards) if (results[:, n] >= results[:, 0]).all()]
    if len(equals) > 1:
        # A sure contract comes before the overtricks.
        most = target if is_just_sure else view.deal.size
        mixed = np.stack([rows, any_rows], axis=1).reshape(-1, 4)
        with suppress(OutOfEffort):
            for layouts in (mixed, rows)[not is_just_sure :]:
                if card := _first_with_plan(
                    view, equals[:_MOST_CARDS], layouts, most, solver, stop
                ):
                    return card
    return first


def _first_with_plan(
    view: SeatView, cards: Sequence[Card], rows: Rows, most: int, solver: Solver, stop: Stop
) -> Card | None:
    """One plan must take in each layout what the first card does with open cards, up to `most`."""
    layouts, allowance = _IN_ENDING if view.tricks_left <= _ENDING else _EARLY
    blurred, effort = np.unique(_blurred(view, rows[:layouts]), axis=0), Effort(allowance)
    results = np.minimum(_gained(view, blurred, cards, solver, stop), most)
    goals, depth = results[:, 0].tolist(), 2 * view.tricks_left
    cases = [Case(n, view.position(row).hands, goals[n], 1) for n, row in enumerate(blurred)]
    for card, reached in zip(cards, results.T, strict=True):
        after = view.position(rows[0]).play(card)
        if (reached >= goals).all() and wins_every_case(
            after, view.seat, cases, depth, solver, stop, effort
        ):
            return card
    return None


def _gained(view: SeatView, rows: Rows, cards: Sequence[Card], solver: Solver, stop: Stop) -> Rows:
    """The tricks that go declarer's way with open cards, by layout and card."""
    values = solver.sample_values(view.position(rows[0]), rows, cards, stop).astype(np.int64)
    return values if view.wants_more(view.seat) else view.deal.size - values


def _contract_tricks(view: SeatView) -> int:
    """How many must go declarer's way; -1 with no contract."""
    if not view.contract:
        return -1
    bid = view.game.tricks_bid(view.contract)
    return view.deal.size - bid if view.objective.avoids_tricks else bid


def _blurred(view: SeatView, rows: Rows) -> Rows:
    """With the lowest of any touching hidden cards always in the same hand.

    In so few layouts the defenders' small cards would otherwise tell which layout it is, and with
    it the answer to every guess.
    """
    (first, second), rows = view.unseen_seats, rows.copy()
    for run in _runs(view):
        cards = Hand.of(run).bits
        lowest = np.cumsum([0, *(1 << card for card in reversed(run))])
        share = lowest[np.bitwise_count(rows[:, first] & cards)]
        rows[:, first] = (rows[:, first] & ~cards) | share
        rows[:, second] = (rows[:, second] & ~cards) | (cards ^ share)
    return rows


def _runs(view: SeatView) -> Iterator[list[Card]]:
    loose = view.loose_cards
    for (_, is_loose), run in groupby(
        Hand(view.live_bits), lambda card: (card.suit, card in loose)
    ):
        if is_loose:
            yield list(run)
