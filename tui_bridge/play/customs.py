"""The natural card in preferans, by the players' maxims, as no records of experts are at hand.

Open cards see no harm in leading a bare trump queen or in winning a misère's trick early, since
they expect the other side to guess everything anyway. Like a habit in bridge, a maxim is on the
scale of the log of a chance, and so only decides between cards that are all but equal.
"""

from tui_bridge.game import Card, Hand
from tui_bridge.game.cards import JACK
from tui_bridge.game.seat_view import SeatView
from tui_bridge.solver.all_pass.habit import in_order_of_habit

_USUAL, _RARE, _NEXT_BEST = 1.0, -4.0, -0.05


def by_custom(view: SeatView, equals: tuple[Card, ...]) -> tuple[Card, float]:
    """Which of some equal cards is played, and how natural that is."""
    if view.objective.avoids_tricks and view.is_declaring:
        return _in_misere(view, equals)
    keeps_high_cards = _NEXT_BEST * equals[-1].rank
    if view.trick or view.objective.avoids_tricks:
        return equals[-1], keeps_high_cards
    maxim = _declarers_lead if view.is_declaring else _defenders_lead
    card = equals[-1] if _is_small(view, equals) else equals[0]
    return card, keeps_high_cards + maxim(view, equals)


def _in_misere(view: SeatView, equals: tuple[Card, ...]) -> tuple[Card, float]:
    """As in an all-pass; but a card that the last hand must beat ducks too, and saves a seven."""
    top, last = equals[0], view.hands[view.deal.after(view.to_play)].suit(equals[0].suit)
    is_second = len(view.trick) == 1 and top.suit is view.led_suit
    if is_second and top < max(view.trick[0].card, min(last, default=top)):
        return top, _USUAL - _NEXT_BEST * top.rank
    order = in_order_of_habit(view)
    place = next(place for place, card in enumerate(order) if card in equals)
    return order[place], _NEXT_BEST * place


def _declarers_lead(view: SeatView, equals: tuple[Card, ...]) -> float:
    """Draw trumps from the top. Those that are left then guard the other suits' tricks."""
    suit = equals[0].suit
    if suit is not view.strain.trump:
        return _USUAL / 2 * (len(equals) > 1 and not _is_small(view, equals))
    own = view.hands[view.to_play].suit(suit)
    if own == Hand(view.live_bits).suit(suit):
        return -_USUAL
    return _USUAL * (1 + (max(own) in equals))


def _defenders_lead(view: SeatView, equals: tuple[Card, ...]) -> float:
    """Leave trumps alone. Lead a small card through declarer, and a winner through partner."""
    top = equals[0]
    if top.suit is view.strain.trump:
        return _RARE
    is_through_declarer = view.deal.after(view.to_play) is view.declarer
    is_winner = top == max(Hand(view.live_bits).suit(top.suit))
    return _USUAL * (is_winner and (len(equals) > 1 or not is_through_declarer))


def _is_small(view: SeatView, equals: tuple[Card, ...]) -> bool:
    """Below the jack, and with a higher card still out."""
    top = equals[0]
    return top.rank < JACK and top != max(Hand(view.live_bits).suit(top.suit))
