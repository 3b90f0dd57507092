"""How odd a card looks to a good player: how far it is from the obvious, and what it wastes.

All is read off the open cards, with no search. A point makes a card about a third as likely.
"""

from tui_bridge.game import Card, Hand, Position
from tui_bridge.game.cards import TEN
from tui_bridge.study.goal import Choice
from tui_bridge.study.obvious import obvious_choices
from tui_bridge.study.reading import (
    best_so_far,
    holds_the_trick,
    is_master,
    opposing_cards,
    partners_hand,
    takes_the_lead,
    top,
)

_NEXT_OBVIOUS, _NOT_OBVIOUS, _A_RANK = 0.1, 1.0, 0.005
_LONG_CARD, _GUARD, _WINNER, _TRUMP, _NEEDLESSLY_HIGH = 0.5, 3.0, 1.0, 4.0, 2.0
_EXPOSED_HONOUR, _INTO_A_RUFF, _TRUMPS_LEFT_OUT, _BLOCKING = 1.0, 1.5, 1.5, 0.5


def card_of(position: Position, choice: Choice) -> Card:
    """Which of equal cards is played: the lowest, but the top of honours or winners that are led.

    In a misère it is the lowest that is led, and the highest that follows.
    """
    if position.objective.avoids_tricks:
        return choice[0] if position.trick else choice[-1]
    is_high = choice[0].rank >= TEN or is_master(position, position.to_play, choice[0])
    return choice[0] if is_high and not position.trick else choice[-1]


def unobviousness(position: Position) -> dict[Choice, float]:
    """For each choice. Among plays that are not obvious the lowest card comes first, except that
    in a misère a hand follows with its highest."""
    obvious = obvious_choices(position)
    sheds = position.objective.avoids_tricks and position.trick
    per_rank = -_A_RANK if sheds else _A_RANK
    return {
        choice: _NEXT_OBVIOUS * obvious.index(choice)
        if choice in obvious
        else _NOT_OBVIOUS + per_rank * choice[-1].rank
        for choice in position.sequences()
    }


def waste(position: Position, card: Card) -> float:
    """What a card gives up for nothing."""
    if position.objective.avoids_tricks:
        return _misere_waste(position, card)
    if not position.trick:
        return _lead_waste(position, card)
    if card.suit is position.trick[0].card.suit:
        return _NEEDLESSLY_HIGH * _is_needlessly_high(position, card)
    if card.suit is position.strain.trump:
        return _ruff_waste(position, card)
    return _discard_waste(position, card)


def _stoppers(holding: Hand, leads: list[Card]) -> int:
    """The tricks that a holding takes if the opponents run its suit with these cards."""
    kept, stoppers = list(holding), 0
    for led in leads:
        if kept and kept[0] > led:
            stoppers += 1
            del kept[0]
        elif kept:
            del kept[-1]
    return stoppers


def _longest_opposing(position: Position, card: Card) -> int:
    opponents = position.objective.opponents_of(position.to_play)
    return max(len(position.hands[seat].suit(card.suit)) for seat in opponents)


def _gives_up_a_stopper(position: Position, card: Card) -> bool:
    holding = position.hands[position.to_play].suit(card.suit)
    theirs = opposing_cards(position, position.to_play).suit(card.suit)
    leads = list(theirs)[: _longest_opposing(position, card)]
    return _stoppers(holding.without(card), leads) < _stoppers(holding, leads)


def _is_needlessly_high(position: Position, card: Card) -> bool:
    """A lower card of the suit would do as much for this trick."""

    def effect(played: Card) -> tuple[bool, bool]:
        holds = holds_the_trick(position, played)
        return holds, not holds and takes_the_lead(position, played)

    suit = position.legal_cards().suit(card.suit)
    if card == min(suit):
        return False
    equals = next(choice for choice in position.sequences() if card in choice)
    return effect(card) in (effect(other) for other in suit if other < equals[-1])


def _discard_waste(position: Position, card: Card) -> float:
    seat = position.to_play
    holding = position.hands[seat].suit(card.suit)
    rounds, trump = _longest_opposing(position, card), position.strain.trump
    is_ruffed = trump and not rounds and opposing_cards(position, seat).suit(trump)
    return (
        _GUARD * _gives_up_a_stopper(position, card)
        + _WINNER * (is_master(position, seat, card) and not is_ruffed)
        + _LONG_CARD * (len(holding) > rounds and not trump)
        + _NEEDLESSLY_HIGH * _is_needlessly_high(position, card)
    )


def _ruff_waste(position: Position, card: Card) -> float:
    """An underruff, a ruff of partner's winner, or a higher trump than is needed."""
    is_partners = position.objective.are_allies(position.to_play, best_so_far(position).seat)
    plain = position.legal_cards() - position.legal_cards().suit(card.suit)
    is_idle = is_partners and any(holds_the_trick(position, other) for other in plain)
    is_spent = is_idle or not takes_the_lead(position, card)
    return _TRUMP * is_spent + _NEEDLESSLY_HIGH * _is_needlessly_high(position, card)


def _lead_waste(position: Position, card: Card) -> float:
    seat, trump = position.to_play, position.strain.trump
    holding, partners = (
        hand.suit(card.suit) for hand in (position.hands[seat], partners_hand(position, seat))
    )
    wins = is_master(position, seat, card)
    is_exposed = not wins and card > min(holding) and _gives_up_a_stopper(position, card)
    # The honours of the short hand go first.
    blocks = wins and 0 < len(partners) < len(holding) and is_master(position, seat, max(partners))
    return (
        _EXPOSED_HONOUR * (is_exposed and not _heads_a_sequence(position, card))
        + _BLOCKING * blocks
        + _INTO_A_RUFF * (wins and not holds_the_trick(position, card))
        + _TRUMPS_LEFT_OUT * (card.suit is not trump and _can_draw_trumps(position))
    )


def _heads_a_sequence(position: Position, card: Card) -> bool:
    return any(card in choice[:-1] for choice in position.sequences())


def _can_draw_trumps(position: Position) -> bool:
    """The leader's side has the top trump and enough of them, and the opponents have some."""
    seat, trump = position.to_play, position.strain.trump
    if not trump or not (theirs := opposing_cards(position, seat).suit(trump)):
        return False
    ours = position.hands[seat].suit(trump), partners_hand(position, seat).suit(trump)
    spare = max(map(len, ours)) - _longest_opposing(position, max(theirs))
    declares = position.declarer in position.objective.side_of(seat)
    return spare >= (0 if declares else 1) and top(ours[0] | ours[1], trump) > max(theirs)


def _misere_waste(position: Position, card: Card) -> float:
    """Declarer throws from a suit that is safe, or a catcher throws a card below declarer's."""
    declarer = position.declarer
    if not declarer or not position.trick or card.suit is position.trick[0].card.suit:
        return 0
    held = sorted(position.hands[declarer].suit(card.suit))
    if position.to_play is not declarer:
        return _GUARD * any(card < other for other in held)
    theirs = sorted(opposing_cards(position, declarer).suit(card.suit))
    return _GUARD * all(own < other for own, other in zip(held, theirs, strict=False))
