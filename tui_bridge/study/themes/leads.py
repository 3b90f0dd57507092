"""Themes that lie in the choice of a suit to lead, or of who is to have the lead."""

from tui_bridge.game import Position, Seat, Suit, Turn
from tui_bridge.study.reading import is_master, partner_of, partners_hand, top
from tui_bridge.study.themes.endplays import throw_in
from tui_bridge.study.themes.trick import PlayedTrick


def finesse(trick: PlayedTrick) -> Turn | None:
    """We lead through an opponent's high card towards partner, and a lower card of ours scores.

    It wins this trick, or is high once he has covered. Going up with partner's top card would
    fail, or else having the lead in partner's hand would.
    """
    start, leader, suit = trick.before[0], trick.lead.seat, trick.led
    partner = partner_of(start, leader)
    if not (partner and trick.is_our_lead and trick.is_won):
        return None
    place = [turn.seat for turn in trick.turns].index(partner)
    (victim, his), (_, ours) = trick.turns[place - 1 : place + 1]
    honour, best = top(start.hands[victim], suit), trick.turn_of(trick.winner).card
    if victim is leader or ours.suit is not suit or honour < trick.lead.card:
        return None
    if his != honour:
        is_tenace = top(start.hands[partner], suit) > honour
        is_trapped = best < honour and (trick.winner is partner or is_tenace)
    else:
        is_trapped = _winners(trick.after, leader, suit) >= max(1, _winners(start, leader, suit))
    if not is_trapped:
        return None
    rising = trick.before[place].play(max(start.hands[partner].suit(suit)))
    is_needed = not trick.judge.succeeds(rising) or trick.fails_with_lead_at(start, partner)
    return Turn(victim, max(start.hands[victim].suit(suit))) if is_needed else None


def establishment(trick: PlayedTrick) -> Turn | None:
    """We lose or ruff a round of a plain suit, which gives us more winners in it."""
    seat, suit = trick.lead.seat, trick.led
    if suit is trick.trump or trick.is_won != trick.is_ruff(trick.turn_of(trick.winner)):
        return None
    gains = _winners(trick.after, seat, suit) > _winners(trick.before[0], seat, suit)
    is_shown = gains and trick.is_the_only_suit_to_lead() and not trick.asked(throw_in)
    return trick.lead if is_shown else None


def trump_lead(trick: PlayedTrick) -> Turn | None:
    """We draw a round of the opponents' trumps, and every plain suit fails."""
    draws = any(card.suit is trick.trump is trick.led for _, card in trick.plays(ours=False))
    return trick.lead if draws and trick.is_the_only_suit_to_lead() else None


def force(trick: PlayedTrick) -> Turn | None:
    """We make an opponent spend a trump, and every other suit fails. Not a throw-in."""
    ruff = trick.turn_of(trick.winner)
    if trick.is_won or not trick.is_ruff(ruff) or not trick.is_the_only_suit_to_lead():
        return None
    return None if trick.asked(throw_in) else ruff


def avoidance(trick: PlayedTrick) -> Turn | None:
    """We lose the lead to one opponent, and with the other on lead we would fail."""
    danger = partner_of(trick.after, trick.winner)
    if trick.is_won or not (danger and trick.is_our_lead) or trick.after.tricks_left < 2:
        return None
    if not trick.fails_with_lead_at(trick.after, danger):
        return None
    is_throw_in = not trick.after.objective.avoids_tricks and trick.asked(throw_in)
    return None if is_throw_in else trick.turn_of(danger)


def hand_over(trick: PlayedTrick) -> Turn | None:
    """We put partner on lead, not by a ruff. Had the lead stayed where it was, we would fail."""
    leader, entry = trick.lead.seat, trick.turn_of(trick.winner)
    if not (trick.is_our_lead and trick.is_won) or entry.seat is leader or trick.is_ruff(entry):
        return None
    is_needed = trick.after.tricks_left > 1 and trick.fails_with_lead_at(trick.after, leader)
    return entry if is_needed else None


def stripping(trick: PlayedTrick) -> Turn | None:
    """We take away a misère declarer's last card of a suit, and every other suit fails."""
    return _last_card_of_declarer(trick) if trick.is_won else None


def void(trick: PlayedTrick) -> Turn | None:
    """A misère declarer leads his last card of a suit, and every other suit fails."""
    return _last_card_of_declarer(trick) if trick.after.tricks_left > 1 else None


def _last_card_of_declarer(trick: PlayedTrick) -> Turn | None:
    turn = next(turn for turn in trick.turns if turn.seat is trick.after.declarer)
    is_last = turn.card.suit is trick.led and not trick.after.hands[turn.seat].suit(trick.led)
    return turn if is_last and trick.is_the_only_suit_to_lead() else None


def _winners(position: Position, seat: Seat, suit: Suit) -> int:
    """The side's cards of a suit that no opponent can beat in it, up to its longer holding."""
    own, partners = position.hands[seat].suit(suit), partners_hand(position, seat).suit(suit)
    masters = sum(is_master(position, seat, card) for card in own | partners)
    return min(masters, max(len(own), len(partners)))
