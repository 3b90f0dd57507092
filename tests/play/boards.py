"""Boards for the computer's tests."""

from dataclasses import replace

from tui_bridge.game import Auction, Card, Contract, Deal, Problem, Seat
from tui_bridge.game.seat_view import SeatView

FLAT = "N:K84.Q72.KJ93.Q82 JT3.KJ5.T87.9764 AQ6.A94.AQ42.JT5 9752.T863.65.AK3"


def board(deal=FLAT, auction="1NT P 3NT AP", dealer="S"):
    deal = Deal.parse(deal) if isinstance(deal, str) else deal
    return Problem(deal).with_auction(Auction.parse(auction, Seat.parse(dealer)))


def in_contract(deal, contract):
    return replace(board(deal, f"{contract} AP"), auction=None, contract=Contract.parse(contract))


def after(problem, cards=""):
    return problem.opening().play_all(map(Card.parse, cards.split()))


def view_of(problem, cards=""):
    return SeatView.of(after(problem, cards), problem)
