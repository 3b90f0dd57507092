"""Solving an event's boards with open cards, and asking the computer player about the slips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from tui_bridge.analysis.results.findings import BoardFindings, Phase, Slip, table_problem
from tui_bridge.analysis.review import ReviewedCard, review
from tui_bridge.analysis.tables.strain_tricks import strain_tricks, strain_units
from tui_bridge.analysis.tables.trick_table import Cell, TrickTable
from tui_bridge.analysis.unseen import Verdict, review_unseen
from tui_bridge.compute.runner import Runner
from tui_bridge.game import Problem, Seat, Vulnerability
from tui_bridge.game.event import Board, TableResult
from tui_bridge.game.seats import dealer_of
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop

if TYPE_CHECKING:
    from tui_bridge.play.computer import Computer


def solve_boards(boards: Sequence[Board], runner: Runner, stop: Stop) -> Iterator[BoardFindings]:
    """In the boards' order."""
    return runner.run(partial(_solve_board, runner.memory_mb), boards, stop)


def _solve_board(memory_mb: float, board: Board, stop: Stop) -> BoardFindings:
    if not board.problem or board.problem.deal.unknown:
        return BoardFindings(None, {})
    deal = board.problem.deal
    cells: dict[Cell, int] = {}
    slips: dict[int, tuple[Slip, ...]] = {}
    for unit in strain_units(deal, memory_mb):
        cells |= strain_tricks(unit, stop)
        # Each table's play follows its strain, while the solver still holds those proofs.
        for place, result in enumerate(board.results):
            if result.outcome and result.outcome.contract.strain is unit.strain:
                slips[place] = _table_slips(board, result, TrickTable(deal, cells), memory_mb, stop)
    dealer = board.problem.dealer or dealer_of(board.number)
    return BoardFindings(TrickTable(deal, cells).par(dealer, board.vulnerable), slips)


def _table_slips(
    board: Board, result: TableResult, table: TrickTable, memory_mb: float, stop: Stop
) -> tuple[Slip, ...]:
    problem, declarer = table_problem(board, result), result.declarer
    assert problem and declarer
    with borrowed_solver(memory_mb) as solver:
        cards = list(review(problem.opening(), problem.play, solver, stop))
    ledger = _Ledger(result, declarer, board.vulnerable)
    ledger.tricks = table.tricks(declarer, problem.trump_strain, problem.opening_leader)
    return tuple(ledger.slips(problem, cards))


class _Ledger:
    """Follows declarer's tricks with best play, from the opening lead to the result."""

    def __init__(self, result: TableResult, declarer: Seat, vulnerable: Vulnerability) -> None:
        self._result, self._declarer, self._vulnerable = result, declarer, vulnerable
        self.tricks = 0

    def slips(self, problem: Problem, cards: Sequence[ReviewedCard]) -> Iterator[Slip]:
        for number, card in enumerate(cards):
            if card.cost:
                tricks = problem.opening().tricks_for(self._declarer, card.tricks)
                slip = self._slip(tricks, number)
                phase = Phase.LEAD if number == 0 else slip.phase
                player = problem.who_plays(card.seat)
                yield replace(slip, phase=phase, player=player, card=card.card, best=card.best)
        if self._result.tricks is not None and self._result.tricks != self.tricks:
            yield self._slip(self._result.tricks, len(cards))

    def _slip(self, tricks: int, number: int) -> Slip:
        before, self.tricks = self.tricks, tricks
        change = self._score(tricks) - self._score(before)
        if tricks < before:
            return Slip(Phase.DECLARER, self._declarer, before - tricks, change, number)
        return Slip(Phase.DEFENCE, self._declarer.left, tricks - before, change, number)

    def _score(self, tricks: int) -> int:
        return replace(self._result, tricks=tricks).score(self._vulnerable) or 0


def judge_slips(
    board: Board, findings: BoardFindings, computer: "Computer", stop: Stop
) -> Iterator[BoardFindings]:
    """The findings again after each costly card that is newly judged on what its player saw."""
    for table, slips in findings.slips.items():
        record = board.results[table].record
        for slip in slips:
            if (
                record
                and not record.deal.unknown
                and slip.card is not None
                and slip.is_error is None
            ):
                judged = next(review_unseen(record, computer, stop, first=slip.number))
                is_error = judged.verdict is Verdict.ERROR
                findings = findings.with_slip(table, replace(slip, is_error=is_error))
                yield findings
