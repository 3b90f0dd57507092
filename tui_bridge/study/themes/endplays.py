"""Themes in which an opponent is undone by having to play."""

from dataclasses import replace

from tui_bridge.game import SUITS, Card, Hand, Position, Turn
from tui_bridge.study.goal import Goal, PositionKey, key_of
from tui_bridge.study.reading import opposing_cards, top
from tui_bridge.study.themes.trick import PlayedTrick

# The solver knows no uneven hands, so a squeeze is proved by a plain search, which must be small.
_MOST_CARDS_IN_A_SQUEEZE = 5


def throw_in(trick: PlayedTrick) -> Turn | None:
    """We lead to a trick that an opponent wins. Had the lead stayed where it was, we would fail."""
    leader = trick.turns[0].seat
    if trick.is_won or not trick.is_ours(leader) or trick.after.tricks_left < 2:
        return None
    return trick.lead if trick.fails_with_lead_at(trick.after, leader) else None


def trump_coup(trick: PlayedTrick) -> Turn | None:
    """With no trump to lead, we lead a plain card through a hand of nothing but guarded trumps,
    and overruff. With the lead in the overruffing hand we would fail."""
    start, trump = trick.before[0], trick.after.strain.trump
    (leader, _), (victim, _), (third, overruff) = trick.turns[:3]
    if not trump or third is not trick.winner or overruff.suit is not trump:
        return None
    if not (trick.is_won and trick.is_ours(leader)) or start.hands[leader].suit(trump):
        return None
    trapped, tenace = start.hands[victim], start.hands[third].suit(trump)
    if len(trapped) < 2 or trapped != trapped.suit(trump):
        return None
    is_trapped = min(tenace) < max(trapped) < max(tenace)
    return trick.turns[2] if is_trapped and trick.fails_with_lead_at(start, third) else None


def squeeze(trick: PlayedTrick) -> Turn | None:
    """On our trick an opponent who guards two suits must discard. If he could pass, we'd fail."""
    return next(iter(trick.asked(_squeezed)), None)


def positional_squeeze(trick: PlayedTrick) -> Turn | None:
    """One opponent is squeezed, and with the opponents' hands exchanged we would fail."""
    start, victims = trick.before[0], trick.asked(_squeezed)
    opponents = start.objective.opponents_of(trick.winner)
    if len(victims) != 1 or len(opponents) < 2 or not trick.is_our_lead:
        return None
    hands, (one, other) = list(start.hands), opponents
    hands[one], hands[other] = hands[other], hands[one]
    return None if trick.judge.succeeds(replace(start, hands=tuple(hands))) else victims[0]


def squeeze_without_count(trick: PlayedTrick) -> Turn | None:
    """A squeeze after which the opponents still get a trick."""
    goal = trick.judge.goal
    needed = goal.target - goal.tricks_taken(trick.after)
    return squeeze(trick) if needed < trick.after.tricks_left else None


def _squeezed(trick: PlayedTrick) -> list[Turn]:
    if not trick.is_won or not 2 <= trick.after.tricks_left < _MOST_CARDS_IN_A_SQUEEZE:
        return []
    return [
        Turn(before.to_play, card)
        for before, card in trick.plays(ours=False)
        if card.suit not in (trick.led, trick.trump)
        and _guarded_suits(before) >= 2
        and not _meets(_with_card_kept(before, card), trick.judge.goal, {})
    ]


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
