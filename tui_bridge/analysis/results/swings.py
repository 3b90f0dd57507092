"""Splitting what a result won or lost into bidding, lead, declarer play and defence.

Each table's score is built up in stages. It starts as its contract's with best play, and the slips
of each phase are added in turn. A phase's share is what the points change by at its stage, so the
shares add up to the whole, although neither IMPs nor matchpoints are linear.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise

from tui_bridge.analysis.results.findings import BoardFindings, Phase, Slip
from tui_bridge.game import PASSED_OUT
from tui_bridge.game.event import Scoring
from tui_bridge.game.scoring import imps
from tui_bridge.game.scoring.ranking import ScoredBoard, ScoredEvent, board_points

Split = Mapping[Phase, float]
"""North-South's points over the average, by where they came from."""
_PLAY = (Phase.LEAD, Phase.DECLARER, Phase.DEFENCE)


def splits(board: ScoredBoard, findings: BoardFindings, event: ScoredEvent) -> dict[int, Split]:
    """By the result's place on the board. A bare score or an award cannot be split."""
    stages = _stages(board, findings)
    scores = [line.score for line in board.results if line.score is not None]
    if not event.is_compared:
        par = findings.par.score if findings.par else 0
        return {n: _shares(imps(score - par) for score in own) for n, own in stages.items()}
    if len(scores) < 2:
        return {}
    worth = _worth(scores, event)
    if not event.event.teams:
        return {n: _shares(worth(own[-1], score) for score in own) for n, own in stages.items()}
    if len(stages) != 2:
        return {}
    # The same two teams sit at the other table, so its slips are part of the swing as well.
    staged = [_gains(both, event) for both in zip(*stages.values(), strict=True)]
    return {n: _shares(gains[room] for gains in staged) for room, n in enumerate(stages)}


def _stages(board: ScoredBoard, findings: BoardFindings) -> dict[int, list[int]]:
    stages = {}
    for place, line in enumerate(board.results):
        is_solved = place in findings.slips or (findings.par and line.result.contract == PASSED_OUT)
        if is_solved and line.score is not None:
            changes = [_change(findings.slips.get(place, ()), phase) for phase in _PLAY]
            stages[place] = list(accumulate(changes, initial=line.score - sum(changes)))
    return stages


def _change(slips: Iterable[Slip], phase: Phase) -> int:
    return sum(slip.score for slip in slips if slip.phase is phase)


def _gains(scores: Sequence[int], event: ScoredEvent) -> list[float]:
    average = event.top / 2 if event.scoring is Scoring.MATCHPOINTS else 0
    return [points - average for points in board_points(scores, event.scoring, event.top // 2 + 1)]


def _worth(scores: list[int], event: ScoredEvent) -> Callable[[int, int], float]:
    """What a table would have gained with another score in place of its own."""

    @cache
    def worth(own: int, instead: int) -> float:
        others = scores.copy()
        others.remove(own)
        return _gains([instead, *others], event)[0]

    return worth


def _shares(gains: Iterable[float]) -> Split:
    steps = (after - before for before, after in pairwise([0, *gains]))
    return dict(zip(Phase, steps, strict=True))
