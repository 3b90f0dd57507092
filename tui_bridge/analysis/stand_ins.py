"""Filling in two hands that a problem does not give, for questions that go over all layouts."""

from dataclasses import replace

from tui_bridge.game import Hand, Problem, Seat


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
    replay = problem.replay()
    for number, card in enumerate(play):
        seat, led = replay.to_play, play[number - number % deal.game.players].suit
        if seat in shown:
            shown[seat] = shown[seat].with_card(card)
            if card.suit is not led:
                other = second if seat is first else first
                shown[other] |= free.suit(led)
                free -= shown[other]
        replay.play(card)
    return shown
