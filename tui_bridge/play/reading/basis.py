"""What there is to read. It needs no numpy, so the first screen can say it."""

from enum import StrEnum

from tui_bridge.game import BRIDGE, Auction
from tui_bridge.game.seat_view import SeatView


class Basis(StrEnum):
    AUCTION = "auction"
    CONTRACT = "contract"
    RANDOM = "random"


def basis_of(view: SeatView) -> Basis:
    """The networks know whole bridge deals, played in a contract from declarer's left."""
    contract, declarer = view.contract, view.declarer
    if view.game is not BRIDGE or view.deal.size != BRIDGE.hand_size:
        return Basis.RANDOM
    if not (contract and declarer and contract.strain is view.strain):
        return Basis.RANDOM
    if view.opening_leader is not declarer.left:
        return Basis.RANDOM
    return Basis.AUCTION if readable_auction(view) else Basis.CONTRACT


def readable_auction(view: SeatView) -> Auction | None:
    """The auction, if it is finished and leads to the contract that is being played."""
    auction = view.auction
    is_sound = auction and (auction.contract, auction.declarer) == (view.contract, view.declarer)
    return auction if is_sound else None
