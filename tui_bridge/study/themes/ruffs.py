"""Themes in which trumps are made by ruffing."""

from tui_bridge.game import Position, Seat, Turn
from tui_bridge.study.reading import is_master, opposing_cards, partner_of, top
from tui_bridge.study.themes.trick import PlayedTrick


def ruff(trick: PlayedTrick) -> Turn | None:
    """We lead a plain suit for partner to win by ruffing, and every other suit fails."""
    turn = _ruff_of_our_lead(trick)
    return turn if turn and trick.is_the_only_suit_to_lead() else None


def crossruff(trick: PlayedTrick) -> Turn | None:
    """The hand that has just won by ruffing leads for the other to ruff."""
    start = trick.before[0]
    if len(start.tricks) == len(trick.start.tricks):
        return None
    previous = PlayedTrick(start, trick.start, trick.judge)
    return _ruff_of_our_lead(trick) if _ruff_of_our_lead(previous) else None


def dummy_reversal(trick: PlayedTrick) -> Turn | None:
    """The hand that began with more trumps ruffs, and is left with fewer than its partner."""
    turn, trump = _ruff_of_our_lead(trick), trick.trump
    if not (turn and trump):
        return None
    long, short = turn.seat, trick.lead.seat
    first, now = trick.start.hands, trick.after.hands
    was_longer = len(first[long].suit(trump)) > len(first[short].suit(trump))
    is_shorter = len(now[long].suit(trump)) < len(now[short].suit(trump))
    return turn if was_longer and is_shorter else None


def ruffing_finesse(trick: PlayedTrick) -> Turn | None:
    """We lead a high card through the one above it, with partner void and holding trumps.

    It is ruffed if covered, which sets up another, and else runs. The other choice fails.
    """
    start, (leader, lead), suit = trick.before[0], trick.lead, trick.led
    (second, his), (third, ours) = trick.turns[1:3]
    above = [card for card in opposing_cards(start, leader).suit(suit) if card > lead]
    if not (trick.is_our_lead and trick.is_won and trick.trump and len(above) == 1):
        return None
    trumps = start.hands[third].suit(trick.trump)
    if above[0] not in start.hands[second] or ours.suit is suit or not trumps:
        return None
    is_ruffed = ours.suit is trick.trump
    sets_up = any(is_master(trick.after, leader, c) for c in trick.after.hands[leader].suit(suit))
    if is_ruffed != (his == above[0]) or (is_ruffed and not sets_up):
        return None
    working = trick.judge.working(trick.before[2])
    is_needed = all((choice[0].suit is trick.trump) == is_ruffed for choice in working)
    return Turn(second, above[0]) if is_needed and trick.judge.failing(trick.before[2]) else None


def trump_promotion(trick: PlayedTrick) -> Turn | None:
    """We lead a plain suit through a hand with a higher trump than partner's, both being void.

    Partner's trump wins, or is sure of a trick once that hand has ruffed high. With the lead in
    partner's hand we would fail.
    """
    start, trump, partner = trick.before[0], trick.trump, partner_of(trick.after, trick.lead.seat)
    if not (trick.is_our_lead and trump and partner and trump is not trick.led):
        return None
    victim = trick.turns[1].seat
    ours, his = start.hands[partner], start.hands[victim]
    if (ours | his).suit(trick.led) or not 0 <= top(ours, trump) < top(his, trump):
        return None
    scores = trick.winner is partner or (trick.winner is victim and _is_promoted(trick, partner))
    is_shown = scores and trick.fails_with_lead_at(start, partner)
    return trick.turn_of(partner) if is_shown else None


def uppercut(trick: PlayedTrick) -> Turn | None:
    """We ruff and are overruffed, which leaves partner a trump trick. Any lesser card fails."""
    if trick.is_won or not trick.trump:
        return None
    for before, card in trick.plays(ours=True):
        turn, partner = Turn(before.to_play, card), partner_of(before, before.to_play)
        if not (partner and trick.is_ruff(turn)):
            continue
        is_overruffed = trick.turn_of(trick.winner) not in before.trick
        if is_overruffed and _is_promoted(trick, partner):
            working, failing = trick.judge.sorted_choices(before)
            if failing and all(c[0].suit is trick.trump and c[0] >= card for c in working):
                return turn
    return None


def _ruff_of_our_lead(trick: PlayedTrick) -> Turn | None:
    turn = trick.turn_of(trick.winner)
    return turn if trick.is_our_lead and trick.is_won and trick.is_ruff(turn) else None


def _is_promoted(trick: PlayedTrick, seat: Seat) -> bool:
    """Whether a hand's top trump could be drawn before the trick, and no longer can."""

    def is_guarded(position: Position) -> bool:
        trumps = [card for card in position.hands[seat] if card.suit is trick.trump]
        rivals = (card for card in opposing_cards(position, seat) if card.suit is trick.trump)
        return bool(trumps) and sum(card > trumps[0] for card in rivals) < len(trumps)

    return is_guarded(trick.after) and not is_guarded(trick.before[0])
