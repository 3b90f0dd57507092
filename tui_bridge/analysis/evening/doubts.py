"""Results that a director should look at again."""

from tui_bridge.analysis.evening.typed import possible_scores
from tui_bridge.analysis.tables.trick_table import TrickTable
from tui_bridge.game import Seat, Strain
from tui_bridge.game.event import Board, TableResult
from tui_bridge.support.errors import Message

_FAR = 4
"""Tricks from the table. One fewer is far enough if an opponent's figure fits to within one."""
_WITNESSES = 3


def doubt(result: TableResult, board: Board, table: TrickTable | None) -> Message | None:
    """Without a trick table, the other results of the board are the only witnesses."""
    if result.bare_score is not None and result.bare_score not in possible_scores(board.vulnerable):
        return Message("evening.doubt.score", {"score": result.bare_score})
    declarer, strain = result.declarer, result.contract and result.contract.strain
    if not (declarer and strain) or result.tricks is None:
        return None
    holder = board.problem.deal.holder(result.lead) if board.problem and result.lead else None
    if holder and holder is not declarer.left:
        return Message("evening.doubt.lead", {"card": result.lead, "seat": holder})
    if table:
        return _against_table(declarer, strain, result.tricks, table)
    return _against_field(declarer, strain, board)


def _against_table(
    declarer: Seat, strain: Strain, tricks: int, table: TrickTable
) -> Message | None:
    def gap(seat: Seat) -> int:
        return abs(tricks - table.tricks(seat, strain))

    other = min(declarer.left, declarer.right, key=gap)
    values = {"seat": declarer, "strain": strain, "tricks": table.tricks(declarer, strain)}
    if gap(declarer) >= _FAR - 1 and gap(other) <= 1:
        theirs = {"other": other, "theirs": table.tricks(other, strain)}
        return Message("evening.doubt.declarer", values | theirs)
    return Message("evening.doubt.tricks", values) if gap(declarer) >= _FAR else None


def _against_field(declarer: Seat, strain: Strain, board: Board) -> Message | None:
    is_same_side = [
        other.declarer.is_north_south == declarer.is_north_south
        for other in board.results
        if other.declarer and other.contract and other.contract.strain is strain
    ]
    if is_same_side.count(True) == 1 and is_same_side.count(False) >= _WITNESSES:
        return Message("evening.doubt.field", {"strain": strain})
    return None
