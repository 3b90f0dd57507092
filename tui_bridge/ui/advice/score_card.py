"""What the user made of each board in hidden-hands play, beside what the recorded table made."""

from collections.abc import Collection
from dataclasses import dataclass

from tui_bridge.game import BRIDGE, Position, Problem, Seat
from tui_bridge.game.results import Result
from tui_bridge.game.scoring import Stakes, imps
from tui_bridge.game.scoring.house_rules import USUAL_RULES, HouseRules
from tui_bridge.settings.language import Language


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
    rules: HouseRules = USUAL_RULES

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

    def points(self, result: Result) -> float:
        """For the seat's side. A preferans defender is scored as the one who whists."""
        problem, declarer = self.problem, self.problem.declarer or self.seat
        is_vulnerable = bool(problem.vulnerable and problem.vulnerable.includes(declarer))
        stakes = Stakes(problem.game, is_vulnerable, rules=self.rules)
        scores = stakes.scores(result.contract, result.tricks)
        if self._declares:
            return scores[0]
        return -scores[0] if problem.game is BRIDGE else scores[1]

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


def running_score(boards: Collection[PlayedBoard], scoring: str, tr: Language) -> str:
    """Against the recorded tables if there are any, else in points; empty with nothing to add."""
    if gains := [board.gain for board in boards if board.gain is not None]:
        if scoring == "imps":
            return tr(
                "hidden_play.total.imps", count=len(gains), total=_signed(sum(map(imps, gains)))
            )
        share = sum((gain > 0) + (gain >= 0) for gain in gains) / (2 * len(gains))
        return tr("hidden_play.total.matchpoints", count=len(gains), total=f"{share:.0%}")
    points = [board.points(board.result) for board in boards if board.result]
    return (
        tr("hidden_play.total.points", count=len(points), total=_signed(sum(points)))
        if points
        else ""
    )


def _signed(number: float) -> str:
    return f"{round(number, 1):+g}" if number else "0"
