"""Themes in which an opponent is undone by having to play."""

from dataclasses import replace

from tui_bridge.game import SUITS, Card, Hand, Position
from tui_bridge.study.goal import Goal, PositionKey, key_of
from tui_bridge.study.reading import opposing_cards, top
from tui_bridge.study.themes.trick import PlayedTrick

# The solver knows no uneven hands, so a squeeze is proved by a plain search, which must be small.
_MOST_CARDS_IN_A_SQUEEZE = 5


def is_throw_in(trick: PlayedTrick) -> bool:
    """We lead to a trick that an opponent wins. Had the lead stayed where it was, we would fail."""
    leader = trick.turns[0].seat
    if trick.is_won or not trick.is_ours(leader) or trick.after.tricks_left < 2:
        return False
    return trick.fails_with_lead_at(trick.after, leader)


def is_trump_coup(trick: PlayedTrick) -> bool:
    """With no trump to lead, we lead a plain card through a hand of nothing but guarded trumps,
    and overruff. With the lead in the overruffing hand we would fail."""
    start, trump = trick.before[0], trick.after.strain.trump
    (leader, _), (victim, _), (third, overruff) = trick.turns[:3]
    if not trump or third is not trick.winner or overruff.suit is not trump:
        return False
    if not (trick.is_won and trick.is_ours(leader)) or start.hands[leader].suit(trump):
        return False
    trapped, tenace = start.hands[victim], start.hands[third].suit(trump)
    if len(trapped) < 2 or trapped != trapped.suit(trump):
        return False
    return min(tenace) < max(trapped) < max(tenace) and trick.fails_with_lead_at(start, third)


def is_squeeze(trick: PlayedTrick) -> bool:
    """On our trick an opponent who guards two suits must discard. If he could pass, we'd fail."""
    if not trick.is_won or not 2 <= trick.after.tricks_left < _MOST_CARDS_IN_A_SQUEEZE:
        return False
    passes = (
        _with_card_kept(before, card)
        for before, card in trick.plays(ours=False)
        if card.suit not in (trick.led, before.strain.trump) and _guarded_suits(before) >= 2
    )
    return not all(_meets(position, trick.judge.goal, {}) for position in passes)


def _guarded_suits(position: Position) -> int:
    """The plain suits in which the mover can beat a card of the other side."""
    hand, menaces = position.hands[position.to_play], opposing_cards(position, position.to_play)
    plain = (suit for suit in SUITS if suit is not position.strain.trump)
    return sum(any(card < top(hand, suit) for card in menaces.suit(suit)) for suit in plain)


def _with_card_kept(position: Position, discard: Card) -> Position:
    """The position after a discard, but with the hand as it was."""
    after = position.play(discard)
    hands: list[Hand] = list(after.hands)
    hands[position.to_play] = position.hands[position.to_play]
    return replace(after, hands=tuple(hands))


def _meets(position: Position, goal: Goal, known: dict[PositionKey, bool]) -> bool:
    """Plain minimax. The count of tricks ends it, so a hand may hold a card too many."""
    if not position.trick and (outcome := goal.outcome(position)) is not None:
        return outcome
    key = key_of(position)
    if key not in known:
        verdicts = (_meets(position.play(c[-1]), goal, known) for c in position.sequences())
        known[key] = any(verdicts) if goal.is_our_turn(position) else all(verdicts)
    return known[key]
