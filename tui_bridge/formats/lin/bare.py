"""The problem of a board with nothing but calls, cards and a claim, without a `Record`.

It takes only a full deal that is bid to the end and played legally, and has no word for anything
else: that is left to the reader, which knows what to forgive and what to report.
"""

from tui_bridge.formats.lin import deal as lin_deal
from tui_bridge.formats.lin.moves import ARE_BARE_CALLS, ARE_BARE_CARDS
from tui_bridge.formats.lin.scanner import Board
from tui_bridge.formats.notation import first_number, parse_card
from tui_bridge.formats.record import is_full_bridge_deal, legal_auction
from tui_bridge.game import SEATS, Problem, Tag, Vulnerability
from tui_bridge.game.replay import Replay

_SILENT_KEYS = frozenset({"pg", "st", "rh"})


def bare_problem(
    board: Board, number: int | None, vulnerable: Vulnerability | None, tags: tuple[Tag, ...]
) -> Problem | None:
    """Raises `BridgeError` for a deal that cannot be read."""
    hands = board.value("md")
    if not (moves := _bare_moves(board)) or (dealer := lin_deal.dealer(hands)) is None:
        return None
    calls, cards, claim = moves
    deal, auction = lin_deal.parse(hands), legal_auction(calls.split(), dealer)
    if not (is_full_bridge_deal(deal) or is_full_bridge_deal(deal := deal.completed())):
        return None
    if not auction or not (contract := auction.contract) or (declarer := auction.declarer) is None:
        return None
    leader, play = declarer.left, tuple(map(parse_card, cards.split()))
    replay = Replay(deal, contract.strain, leader)
    if replay.play_whole([iter(play)] * len(SEATS), len(play)) is None:
        return None
    possible, result = replay.possible_tricks(declarer), first_number(claim)
    if result is None:
        result = possible[0] if replay.is_over else None
    elif result not in possible:
        return None
    return Problem(
        deal, number, dealer, vulnerable, contract, contract.strain, declarer, leader, play,
        tags=tags, auction=auction, result=result,
    )  # fmt: skip


def _bare_moves(board: Board) -> tuple[str, str, str] | None:
    """Its calls, cards and claim, if it has nothing else and has them in that order."""
    calls, cards, claim = list[str](), list[str](), ""
    for key, value, _ in board.moves:
        if key == "mb" and not (cards or claim) and ARE_BARE_CALLS(value):
            calls.append(value)
        elif key == "pc" and not claim and ARE_BARE_CARDS(value):
            cards.append(value)
        elif key == "mc" and value and not claim:
            claim = value
        elif key not in _SILENT_KEYS:
            return None
    return " ".join(calls), " ".join(cards), claim
