"""Whole boards with an auction, for all that reads one."""

from dataclasses import replace

from tui_bridge.game import Auction, Card, Deal, Problem, Seat


def bid_board(deal, calls, play=""):
    """South deals."""
    cards = tuple(map(Card.parse, play.split()))
    board = Problem(Deal.parse(deal)).with_auction(Auction.parse(calls, Seat.SOUTH))
    return replace(board, play=cards, played=len(cards))


# West has overcalled in diamonds. Stripping the hand and exiting in diamonds makes the slam.
SLAM = bid_board(
    "N:KQT82.Q32.AJ.KJT 3.JT98.T985.Q983 AJ965.AK6.76.A64 74.754.KQ432.752",
    "1S 2D 3D P 4NT P 5S P 6S AP",
    "DK",
)
_TRUMPS_RUN = (
    "DK DA D5 D6 SK S3 S5 S4 SQ D8 S6 S7 HQ H8 H6 H4 H2 H9 HA H5 HK H7 H3 HT "
    "SA D2 S2 D9 SJ D3 S8 HJ"
)
# Instead South takes the club finesse through West, which loses.
FINESSED = bid_board(str(SLAM.deal), str(SLAM.auction), f"{_TRUMPS_RUN} C4 C2 CJ CQ")
LATE = bid_board(str(SLAM.deal), str(SLAM.auction), f"{_TRUMPS_RUN} S9 C2 ST C3")
