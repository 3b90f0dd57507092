"""Themes that lie in the choice of a card. Each is proved by the failure of the plain card."""

from collections.abc import Iterator

from tui_bridge.game import Card, Position, Seat, Turn
from tui_bridge.study.reading import (
    holds_the_trick,
    is_master,
    opposing_cards,
    partner_of,
    partners_hand,
    takes_the_lead,
    top,
)
from tui_bridge.study.themes.endplays import throw_in
from tui_bridge.study.themes.trick import PlayedTrick


def duck(trick: PlayedTrick) -> Turn | None:
    """We lead a suit and give up a trick that was ours, as winning it fails. Not a throw-in."""
    is_ducked = trick.is_ours(trick.lead.seat) and not trick.asked(throw_in)
    return _refusal(trick) if is_ducked else None


def hold_up(trick: PlayedTrick) -> Turn | None:
    """The opponents lead a suit, and we let them have a trick that was ours."""
    return None if trick.is_ours(trick.lead.seat) else _refusal(trick)


def loser_on_loser(trick: PlayedTrick) -> Turn | None:
    """We throw a loser on the opponents' trick in place of a sure ruff, and ruffing fails."""
    if trick.is_won or not trick.trump:
        return None
    for before, card in _discards(trick):
        ruffs = list(before.legal_cards().suit(trick.trump))
        is_loser = not is_master(before, before.to_play, card)
        if is_loser and _all_sure_wins_fail(trick, before, ruffs):
            return Turn(before.to_play, card)
    return None


def discard_choice(trick: PlayedTrick) -> Turn | None:
    """Only one suit can be spared, though another has a loser to throw (in a misère, any card)."""
    for before, card in _discards(trick):
        seat, is_misere = before.to_play, before.objective.avoids_tricks
        others = (c for c in before.legal_cards() if c.suit not in (card.suit, trick.trump))
        is_a_choice = any(is_misere or not is_master(before, seat, other) for other in others)
        if is_a_choice and trick.needs_the_suit(before, card):
            return Turn(seat, card)
    return None


def unblock(trick: PlayedTrick) -> Turn | None:
    """We part with a high card that takes nothing, as keeping it in place of a low one fails."""
    for before, card, _low, winner in _failing_economies(trick):
        if winner is trick.winner is not before.to_play:
            is_overtaken = trick.winner is partner_of(before, before.to_play)
            if is_overtaken or not takes_the_lead(before, card):
                return Turn(before.to_play, card)
    return None


def low_card_kept(trick: PlayedTrick) -> Turn | None:
    """In a misère we play a higher card of a suit, since the lowest is needed later."""
    return next((Turn(b.to_play, card) for b, card, _, _ in _failing_economies(trick)), None)


def entry_play(trick: PlayedTrick) -> Turn | None:
    """A trick that is ours either way must be won so that the right hand gets or keeps a way in."""
    if not trick.is_won:
        return None
    for before, card, low, winner in _failing_economies(trick):
        if before.to_play is trick.winner and trick.is_ours(winner):
            overtakes = winner is not trick.winner
            partners = partners_hand(trick.after, trick.winner).suit(card.suit)
            if overtakes or any(low < entry < card for entry in partners):
                return trick.turn_of(trick.winner)
    return trick.turn_of(trick.winner) if _is_won_in_the_right_hand(trick) else None


def _discards(trick: PlayedTrick) -> Iterator[tuple[Position, Card]]:
    return (play for play in trick.plays(ours=True) if play[1].suit not in (trick.led, trick.trump))


def _refusal(trick: PlayedTrick) -> Turn | None:
    """Our low card of the suit led, in a lost trick, where every sure winner fails."""
    for before, card in () if trick.is_won else trick.plays(ours=True):
        if card.suit is trick.led:
            higher = [other for other in before.legal_cards().suit(card.suit) if other > card]
            if _all_sure_wins_fail(trick, before, higher):
                return Turn(before.to_play, card)
    return None


def _all_sure_wins_fail(trick: PlayedTrick, before: Position, cards: list[Card]) -> bool:
    wins = [c for c in cards if takes_the_lead(before, c) and holds_the_trick(before, c)]
    return bool(wins) and not any(trick.judge.succeeds(before.play(card)) for card in wins)


def _failing_economies(trick: PlayedTrick) -> Iterator[tuple[Position, Card, Card, Seat]]:
    """Our cards for which the suit's lowest fails, all else in the trick being the same.

    Each comes with the position before it, that lowest card, and who would have won the trick.
    """
    for before, card in trick.plays(ours=True):
        low = min(before.hands[before.to_play].suit(card.suit))
        if low != card:
            other = trick.replayed({before.to_play: low})
            if not trick.judge.succeeds(other):
                yield before, card, low, other.to_play


def _is_won_in_the_right_hand(trick: PlayedTrick) -> bool:
    """Both hands top the opponents' lead and have a low card, and winning in the other fails."""
    cards = {before.to_play: card for before, card in trick.plays(ours=True)}
    start, other = trick.before[0], partner_of(trick.after, trick.winner)
    if trick.is_ours(start.to_play) or len(cards) < 2 or not other:
        return False
    rivals = top(opposing_cards(start, other), trick.led)
    kept, spent = (
        list(start.hands[other].suit(trick.led)),
        start.hands[trick.winner].suit(trick.led),
    )
    if not (kept and spent and max(min(spent), cards[other]) < rivals):
        return False
    if min(kept[0], cards[trick.winner]) < rivals:
        return False
    return not trick.judge.succeeds(trick.replayed({other: kept[0], trick.winner: min(spent)}))
