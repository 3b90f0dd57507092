"""A position for a problem that gives only declarer's and dummy's cards."""

from dataclasses import replace

from tui_bridge.analysis.advice.question import unseen_seats
from tui_bridge.game import Hand, Position, Problem, Seat, Strain, Turn
from tui_bridge.game.position import winning_turn


def position_to_advise(problem: Problem) -> Position:
    """The problem's position, with any layout that fits the play standing in for unseen hands."""
    deal = problem.deal
    is_rest_of_pack = len(deal.game.pack - deal.cards) == 2 * deal.size
    if len(deal.unknown) == 2 and is_rest_of_pack:
        position = _with_stand_ins(problem).position()
        if unseen_seats(position) == deal.unknown:
            return position
    return problem.position()


def _with_stand_ins(problem: Problem) -> Problem:
    deal, play = problem.deal, problem.play[: problem.played]
    first, second = deal.unknown
    trump = (problem.strain or Strain.NO_TRUMP).trump
    seat = problem.leader or (deal.holder(play[0]) if play else None)
    seat = leader = seat or deal.after(problem.declarer or Seat.SOUTH)
    free = deal.game.pack - deal.cards - Hand.of(play)
    hands, trick = {first: Hand(), second: Hand()}, tuple[Turn, ...]()
    for card in play:
        trick += (Turn(seat, card),)
        if seat in hands:
            hands[seat] = hands[seat].with_card(card)
            if card.suit is not trick[0].card.suit:
                other = second if seat is first else first
                hands[other] |= free.suit(trick[0].card.suit)
                free -= hands[other]
        seat = deal.after(seat)
        if len(trick) == deal.game.players:
            seat, trick = winning_turn(trick, trump).seat, ()
    share = Hand.of(list(free)[: max(0, deal.size - len(hands[first]))])
    deal = deal.with_hand(first, hands[first] | share)
    return replace(
        problem, deal=deal.with_hand(second, hands[second] | free - share), leader=leader
    )
