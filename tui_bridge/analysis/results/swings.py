"""Splitting what a result won or lost into bidding, lead, declarer play and defence.

The board is scored four times. Every table starts at its contract's score with best play, and the
slips of each phase are added in turn. A phase's share is what the points change by at its stage, so
the shares add up to the whole, although neither IMPs nor matchpoints are linear.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, pairwise

from tui_bridge.analysis.results.findings import BoardFindings, Phase, Slip
from tui_bridge.game.par import Par
from tui_bridge.game.scoring import imps
from tui_bridge.game.scoring.ranking import ScoredBoard, ScoredEvent, board_points

Split = Mapping[Phase, float]
"""North-South's points over the average, by where they came from."""
_PLAY = (Phase.LEAD, Phase.DECLARER, Phase.DEFENCE)


def splits(board: ScoredBoard, findings: BoardFindings, event: ScoredEvent) -> dict[int, Split]:
    """By the result's place on the board. A bare score or an award cannot be split."""
    stages = {
        place: _stages(line.score, findings.slips.get(place, ()))
        for place, line in enumerate(board.results)
        if line.score is not None
    }
    if not findings.par or (event.is_compared and len(stages) < 2):
        return {}
    gains = [_gains(scores, findings.par, event) for scores in zip(*stages.values(), strict=True)]
    return {
        place: _shares(stage[n] for stage in gains)
        for n, place in enumerate(stages)
        if board.results[place].result.contract
    }


def _stages(score: int, slips: Sequence[Slip]) -> list[int]:
    changes = [sum(slip.score for slip in slips if slip.phase is phase) for phase in _PLAY]
    return list(accumulate(changes, initial=score - sum(changes)))


def _gains(scores: Sequence[int], par: Par, event: ScoredEvent) -> list[float]:
    if not event.is_compared:
        return [imps(score - par.score) for score in scores]
    return [won - event.average for won in board_points(scores, event.scoring, event.tables)]


def _shares(gains: Iterable[float]) -> Split:
    steps = (after - before for before, after in pairwise([0, *gains]))
    return dict(zip(Phase, steps, strict=True))
