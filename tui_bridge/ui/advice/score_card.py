"""What the user made of each board in hidden-hands play, beside what the recorded table made."""

from collections.abc import Collection
from dataclasses import dataclass

from tui_bridge.analysis.all_pass import taker
from tui_bridge.game import BRIDGE, Position, Problem, Seat
from tui_bridge.game.results import Result
from tui_bridge.game.scoring import Stakes, imps
from tui_bridge.settings.language import Language
from tui_bridge.ui.advice.preferans_card import PreferansEnd
from tui_bridge.ui.table.captions import tell_result

_ROW = "{:<12}{:>7}{:>8}"


@dataclass(frozen=True)
class PlayedBoard:
    problem: Problem
    """As recorded."""
    seat: Seat
    """Never dummy's."""
    end: Position
    """After the last card, or at the claim."""
    tricks: int
    """Those of the seat's side."""
    preferans: PreferansEnd | None = None

    @property
    def result(self) -> Result | None:
        return self._result(self.tricks if self._declares else self.end.deal.size - self.tricks)

    @property
    def recorded(self) -> Result | None:
        problem, tricks = self.problem, self.problem.result
        if tricks is None and problem.declarer and len(problem.play) == len(problem.deal.cards):
            tricks = problem.opening().play_all(problem.play).tricks_taken(problem.declarer)
        return None if "Result" in problem.layout.unfinished else self._result(tricks)

    @property
    def gain(self) -> float | None:
        """In bridge, the points by which the seat did better than at the recorded table."""
        ours, theirs = self.result, self.recorded
        if not (ours and theirs and self.problem.game is BRIDGE):
            return None
        return self.points(ours) - self.points(theirs)

    @property
    def score(self) -> float | None:
        """The seat's, in points or whists; None if the board has only its tricks."""
        if self.preferans:
            return self.preferans.scores.get(self.seat)
        return self.points(self.result) if self.result else None

    def points(self, result: Result) -> float:
        """In bridge, for the seat's side."""
        problem, declarer = self.problem, self.problem.declarer or self.seat
        is_vulnerable = bool(problem.vulnerable and problem.vulnerable.includes(declarer))
        (score,) = Stakes(BRIDGE, is_vulnerable).scores(result.contract, result.tricks)
        return score if self._declares else -score

    @property
    def _declares(self) -> bool:
        return self.seat is self.problem.declarer

    def _result(self, tricks: int | None) -> Result | None:
        """A level means nothing in an ending."""
        problem, contract = self.problem, self.problem.contract
        is_whole = problem.deal.size == problem.game.hand_size
        if tricks is None or not (is_whole and contract and contract.strain):
            return None
        return Result(problem.game, contract, tricks)


def board_lines(board: PlayedBoard, tr: Language) -> list[str]:
    if board.preferans:
        return _preferans_lines(board, board.preferans, tr)
    lines = [tr("hidden_play.took", count=board.tricks)]
    for key, result in (
        ("hidden_play.yours", board.result),
        ("hidden_play.recorded", board.recorded),
    ):
        if result:
            made = f"{tr.word(result.contract)}{result}"
            lines.append(tr(key, result=made, points=_signed(board.points(result))))
    if board.gain is not None:
        lines.append(tr("hidden_play.imps", imps=_signed(imps(board.gain))))
    return lines


def _preferans_lines(board: PlayedBoard, end: PreferansEnd, tr: Language) -> list[str]:
    """The verdict, and a row for each player with the tricks and the score."""
    declarer, scores = end.end.declarer, end.scores
    if declarer and end.end.objective.avoids_tricks:
        lines = [tr("hidden_play.declarer_took", count=end.winners.count(declarer))]
    else:
        lines = [tr("hidden_play.took", count=board.tricks)]
    if result := board.result:
        lines.append(tell_result(result, tr))
    if recorded := board.recorded:
        lines.append(tr("hidden_play.at_table", result=tell_result(recorded, tr)))
    convention = tr(f"settings.choice.convention.{end.rules.convention}") if scores else ""
    whists = tr("hidden_play.whists") if scores else ""
    lines.append(_ROW.format(convention.capitalize(), tr("hidden_play.tricks"), whists))
    for seat in end.seats:
        score = _signed(scores[seat]) if scores else ""
        lines.append(_ROW.format(taker(seat, end.end, tr), end.winners.count(seat), score))
    return lines


def running_score(boards: Collection[PlayedBoard], scoring: str, tr: Language) -> str:
    """Against the recorded tables if there are any, else in points; empty with nothing to add."""
    if gains := [board.gain for board in boards if board.gain is not None]:
        if scoring == "imps":
            return tr(
                "hidden_play.total.imps", count=len(gains), total=_signed(sum(map(imps, gains)))
            )
        share = sum((gain > 0) + (gain >= 0) for gain in gains) / (2 * len(gains))
        return tr("hidden_play.total.matchpoints", count=len(gains), total=f"{share:.0%}")
    points = [board.score for board in boards if board.score is not None]
    return (
        tr("hidden_play.total.points", count=len(points), total=_signed(sum(points)))
        if points
        else ""
    )


def _signed(number: float) -> str:
    return f"{round(number, 1):+g}" if number else "0"
