"""The natural card: what a good player would play without counting the layouts."""

from dataclasses import replace
from math import exp, log
from typing import NamedTuple

from tui_bridge.game import PREFERANS, Card
from tui_bridge.game.cards import TEN
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.customs import by_custom
from tui_bridge.play.reading.basis import basis_of
from tui_bridge.play.reading.networks import Habits
from tui_bridge.support.stop import Stop

_NINE = 9
_RAREST = 1e-4
_LOWER_IS_LIKELIER = 0.05


class Option(NamedTuple):
    """One of the cards that the layouts can tell apart, standing for its equals."""

    card: Card
    habit: float
    """The log of how often experts play it or an equal."""


def options(view: SeatView, stop: Stop, reads: bool = True) -> list[Option]:
    """The most natural first."""
    if view.game is PREFERANS and view.deal.size == PREFERANS.hand_size and view.declarer:
        found = [Option(*by_custom(view, equals)) for equals in view.sequences()]
    elif not basis_of(view).is_fitted_on_experts:
        found = [_by_rule(view, equals) for equals in view.sequences()]
    else:
        chances = Habits(view if reads else replace(view, auction=None), stop).card_chances()
        found = [_by_chance(view, equals, chances) for equals in view.sequences()]
    return sorted(found, key=lambda option: -option.habit)


def one_small_card_a_suit(leads: list[Option]) -> list[Option]:
    """Opening leads are dear to try, and which small card is led is a matter of agreement."""
    kept: dict[Card | str, Option] = {}
    for card, habit in leads:
        kind = card if card.rank >= _NINE else str(card.suit)
        first = kept.get(kind)
        kept[kind] = (
            Option(first.card, log(exp(first.habit) + exp(habit))) if first else Option(card, habit)
        )
    return sorted(kept.values(), key=lambda option: -option.habit)


def _by_chance(view: SeatView, equals: tuple[Card, ...], chances: dict[Card, float]) -> Option:
    card = equals[0] if _leads_honour(view, equals) else max(equals, key=chances.__getitem__)
    return Option(card, log(sum(chances[equal] for equal in equals) + _RAREST))


def _by_rule(view: SeatView, equals: tuple[Card, ...]) -> Option:
    """Keep the high cards, or in a misère be rid of them."""
    card = equals[0] if _leads_honour(view, equals) else equals[-1]
    sheds = view.objective.avoids_tricks and view.is_declaring
    return Option(card, _LOWER_IS_LIKELIER * (equals[-1].rank if sheds else -equals[-1].rank))


def _leads_honour(view: SeatView, equals: tuple[Card, ...]) -> bool:
    """Then it is the top of the sequence, though some experts have agreed on the second."""
    return not view.trick and not view.is_declaring and equals[0].rank >= TEN
