"""An all-pass deal under a table's rules, and what is said of it. It needs no solver."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence

from tui_bridge.game import Card, Hand, Position, Problem, Seat
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.talon_leads import TALON_TRICKS, TalonLeads
from tui_bridge.support.errors import Translator

WITH_DEALER = 4
"""So many play when the talon is the dealer's."""


def talon_leads(cards: Sequence[Card], rules: HouseRules, players: int = 3) -> TalonLeads:
    return TalonLeads(tuple(cards), rules.third_lead == "winner", players == WITH_DEALER)


def talon_of(problem: Problem) -> tuple[Card, ...]:
    """The two cards that a full deal leaves, top card first; none for an ending."""
    spare = problem.game.pack - problem.deal.cards
    if problem.talon_leads or len(spare) != TALON_TRICKS:
        return problem.talon_leads.cards
    if Hand.of(problem.talon) == spare:
        return problem.talon
    # In a fixed order, the top card would tell of the other.
    return tuple(random.Random(problem.deal[problem.deal.seats[0]].bits).sample(list(spare), 2))


def tricks_by_seat(position: Position) -> dict[Seat, int]:
    """So far. The absent seat stands for the dealer, if the talon can win."""
    deal, won = position.deal, Counter(trick.winner for trick in position.tricks)
    dealer = [deal.absent] if deal.absent and position.talon_leads.can_win else []
    return {seat: won[seat] for seat in (*deal.seats, *dealer)}


def taker(seat: Seat, position: Position, say: Translator, form: str = "name") -> str:
    """Who took a trick, with `form` as under `seat` in `lng/`."""
    if seat is position.deal.absent:
        return say("all_pass.talon" if form == "name" else "all_pass.talon_short")
    return say(f"seat.{form}.{seat}")


def shares_text(
    tricks: Mapping[Seat, int], position: Position, say: Translator, form: str = "name"
) -> str:
    return ", ".join(f"{taker(seat, position, say, form)} {n}" for seat, n in tricks.items())
