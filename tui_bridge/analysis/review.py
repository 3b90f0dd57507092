"""Which cards of a recorded play cost a trick."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tui_bridge.game import Card, Position, Seat
from tui_bridge.solver.all_pass.guarantee import card_guarantees
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop


@dataclass(frozen=True, slots=True)
class ReviewedCard:
    seat: Seat
    card: Card
    tricks: int
    """The counted side's total with best play after this card; in an all-pass, the most that can
    be forced on its player.
    """
    cost: int
    """The tricks that it lost for the side that played it."""
    best: tuple[Card, ...] = ()
    """For a card with a cost, all those that had none."""


def review(
    opening: Position, cards: Iterable[Card], solver: Solver, stop: Stop | None = None
) -> Iterator[ReviewedCard]:
    """Judge each card in turn, with all hands open."""
    if opening.is_all_pass:
        yield from _review_all_pass(opening, cards, solver, stop)
        return
    position, before = opening, None
    for card in cards:
        if before is None:
            before = solver.tricks(position, stop)
        following = position.play(card)
        after = before if position.is_forced else solver.tricks(following, stop, guess=before)
        best: tuple[Card, ...] = ()
        if after != before:
            values = solver.card_values(position, stop)
            best = tuple(choice for choice in position.legal_cards() if values[choice] == before)
        yield ReviewedCard(position.to_play, card, after, abs(after - before), best)
        position, before = following, after


def _review_all_pass(
    position: Position, cards: Iterable[Card], solver: Solver, stop: Stop | None
) -> Iterator[ReviewedCard]:
    for card in cards:
        following, values = position.play(card), card_guarantees(position, solver, stop)
        fewest = min(values.values())
        cost = values[card] - fewest
        best = tuple(choice for choice in values if cost and values[choice] == fewest)
        yield ReviewedCard(position.to_play, card, values[card], cost, best)
        position = following
