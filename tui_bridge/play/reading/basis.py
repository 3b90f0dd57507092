"""What there is to read. It needs no numpy, so the first screen can say it."""

from enum import StrEnum

from tui_bridge.game import BRIDGE, Auction
from tui_bridge.game.seat_view import SeatView


class Basis(StrEnum):
    AUCTION = "auction"
    CONTRACT = "contract"
    BID = "bid"
    """In preferans: declarer's hand fits the contract, and the discard is a sensible one."""
    DISCARD = "discard"
    """For a misère's catchers: the better a discard is for declarer, the likelier."""
    RANDOM = "random"

    @property
    def is_fitted_on_experts(self) -> bool:
        """Whether the networks apply, and so know which card is natural."""
        return self in (Basis.AUCTION, Basis.CONTRACT)


def basis_of(view: SeatView) -> Basis:
    """The networks know whole bridge deals, played in a contract from declarer's left."""
    contract, declarer = view.contract, view.declarer
    if view.deal.size != view.game.hand_size:
        return Basis.RANDOM
    if view.is_catching:
        return Basis.DISCARD
    if not (contract and declarer and contract.strain is view.strain):
        return Basis.RANDOM
    if view.game is not BRIDGE:
        return Basis.BID if contract.level and view.seat is not declarer else Basis.RANDOM
    if view.opening_leader is not declarer.left:
        return Basis.RANDOM
    return Basis.AUCTION if readable_auction(view) else Basis.CONTRACT


def readable_auction(view: SeatView) -> Auction | None:
    """The auction, if it is finished and leads to the contract that is being played."""
    auction = view.auction
    is_sound = auction and (auction.contract, auction.declarer) == (view.contract, view.declarer)
    return auction if is_sound else None
