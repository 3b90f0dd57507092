"""Filling in two hands that a problem does not give, for questions that go over all layouts."""

from dataclasses import replace

from tui_bridge.game import Hand, Problem, Seat, Turn
from tui_bridge.game.position import winning_turn


def with_stand_ins(problem: Problem) -> Problem:
    """Any layout that fits the play, if two hands are unknown and hold the rest of the pack."""
    deal = problem.deal
    rest = deal.game.pack - deal.cards
    if len(deal.unknown) != 2 or len(rest) != 2 * deal.size:
        return problem
    first, second = deal.unknown
    shown = _shown_by_play(problem, rest)
    free = list(rest - shown[first] - shown[second])
    share = shown[first] | Hand.of(free[: max(0, deal.size - len(shown[first]))])
    deal = deal.with_hand(first, share).with_hand(second, rest - share)
    return replace(problem, deal=deal, leader=problem.opening_leader)


def _shown_by_play(problem: Problem, rest: Hand) -> dict[Seat, Hand]:
    """What each unknown hand has played, and the suits that the other has shown out of."""
    deal, play = problem.deal, problem.play[: problem.played]
    first, second = deal.unknown
    shown, free = {first: Hand(), second: Hand()}, rest - Hand.of(play)
    seat, trick = problem.opening_leader, tuple[Turn, ...]()
    for card in play:
        trick += (Turn(seat, card),)
        if seat in shown:
            shown[seat] = shown[seat].with_card(card)
            if card.suit is not trick[0].card.suit:
                other = second if seat is first else first
                shown[other] |= free.suit(trick[0].card.suit)
                free -= shown[other]
        seat = deal.after(seat)
        if len(trick) == deal.game.players:
            seat, trick = winning_turn(trick, problem.trump_strain.trump).seat, ()
    return shown
