"""Themes that lie in the choice of a card. Each is proved by the failure of the plain card."""

from collections.abc import Iterator

from tui_bridge.game import Card, Position, Seat
from tui_bridge.study.reading import (
    holds_the_trick,
    is_master,
    opposing_cards,
    partner_of,
    partners_hand,
    takes_the_lead,
    top,
)
from tui_bridge.study.themes.endplays import is_throw_in
from tui_bridge.study.themes.trick import PlayedTrick


def is_duck(trick: PlayedTrick) -> bool:
    """We play low in the suit led and lose a trick that was ours, and winning it fails.

    A throw-in does not count as one.
    """
    if trick.is_won or is_throw_in(trick):
        return False
    for before, card in trick.plays(ours=True):
        if card.suit is trick.led:
            higher = [other for other in before.legal_cards().suit(card.suit) if other > card]
            if _all_sure_wins_fail(trick, before, higher):
                return True
    return False


def is_loser_on_loser(trick: PlayedTrick) -> bool:
    """We throw a loser on the opponents' trick in place of a sure ruff, and ruffing fails."""
    trump = trick.after.strain.trump
    if trick.is_won or not trump:
        return False
    for before, card in trick.plays(ours=True):
        is_discard = card.suit not in (trick.led, trump)
        if is_discard and not is_master(before, before.to_play, card):
            ruffs = list(before.legal_cards().suit(trump))
            if _all_sure_wins_fail(trick, before, ruffs):
                return True
    return False


def is_unblock(trick: PlayedTrick) -> bool:
    """We part with a high card that takes nothing, as keeping it in place of a low one fails."""
    for before, card, _low, winner in _failing_economies(trick):
        if winner is trick.winner is not before.to_play:
            is_overtaken = trick.winner is partner_of(before, before.to_play)
            if is_overtaken or not takes_the_lead(before, card):
                return True
    return False


def is_entry_play(trick: PlayedTrick) -> bool:
    """A trick that is ours either way must be won so that the right hand gets or keeps a way in."""
    if not trick.is_won:
        return False
    for before, card, low, winner in _failing_economies(trick):
        if before.to_play is trick.winner and trick.is_ours(winner):
            overtakes = winner is not trick.winner
            partners = partners_hand(trick.after, trick.winner).suit(card.suit)
            if overtakes or any(low < entry < card for entry in partners):
                return True
    return _is_won_in_the_right_hand(trick)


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
