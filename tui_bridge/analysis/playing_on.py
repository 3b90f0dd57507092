"""The computer in every seat, playing on from a record."""

from collections.abc import Iterator
from dataclasses import replace

from tui_bridge.game import Problem
from tui_bridge.game.contract import PASSED_OUT
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.player import Player
from tui_bridge.support.errors import AmbiguousError
from tui_bridge.support.stop import Stop

_SCORE_TAGS = ("Score", "ScoreIMP", "ScoreMP", "ScorePercentage")


def on_the_table(problem: Problem, rules: HouseRules, open_whist: bool = False) -> Problem:
    """Saying when a preferans defence lies face up. A ten that is only checked always does."""
    contract, is_whisted = problem.contract, not problem.objective.avoids_tricks
    if not (problem.deal.absent and problem.declarer):
        return problem
    is_checked = contract and contract.level and not rules.owed(contract.level)
    if is_whisted and (open_whist or is_checked):
        problem = problem.with_open_whist()
    is_closed = is_whisted and not problem.is_open_whist
    return problem if is_closed else problem.with_cards_open(rules.cards_open)


def restarted(problem: Problem) -> Problem:
    if problem.contract == PASSED_OUT and not problem.is_all_pass:
        return problem
    return replace(_without_result(problem), play=(), played=0, card_notes=())


def play_on(problem: Problem, player: Player, stop: Stop) -> Iterator[Problem]:
    """The record after each further card. It needs only the hands that the seat to play sees."""
    if problem.contract == PASSED_OUT and not problem.is_all_pass:
        return
    if problem.auction and not (problem.contract or problem.strain):
        raise AmbiguousError("reading.no_contract")
    problem = replace(problem, played=len(problem.play))
    while not (view := SeatView.of_problem(problem)).is_over:
        stop.check()
        play = (*problem.play, player(view, stop))
        problem = replace(_without_result(problem), play=play, played=len(play))
        yield problem


def with_result(problem: Problem) -> Problem:
    """With declarer's tricks, once the play is over. A recorded result stands."""
    declarer = problem.named_declarer
    if problem.result is not None or not (declarer and problem.play):
        return problem
    replay = problem.replay(problem.play)
    return replace(problem, result=replay.tricks_taken(declarer)) if replay.is_over else problem


def counted_tricks(problem: Problem) -> int | None:
    """North-South's, or in preferans declarer's, once the play is over. An all-pass has none."""
    if problem.is_all_pass:
        return None
    if not (problem.play and (replay := problem.replay(problem.play)).is_over):
        return None
    return sum(winner in problem.objective.counted for winner in replay.winners)


def _without_result(problem: Problem) -> Problem:
    """The table's result and score belong to the table's play."""
    tags = tuple(tag for tag in problem.tags if tag.name not in _SCORE_TAGS)
    layout = replace(problem.layout, unfinished=problem.layout.unfinished - {"Play", "Result"})
    return replace(problem, result=None, tags=tags, layout=layout)
