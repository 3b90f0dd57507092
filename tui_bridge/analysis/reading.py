"""What the hidden hands are read from, and what stands in the way. It needs no numpy."""

from dataclasses import replace

from tui_bridge.game import Problem
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.reading.basis import Basis, basis_of
from tui_bridge.support.errors import Message


def basis_used(view: SeatView, reads: bool) -> Basis:
    return basis_of(view) if reads else Basis.RANDOM


def board_view(problem: Problem) -> SeatView:
    """A defender's, with the other recorded hands open. No seat reads from more than this view."""
    view = SeatView.as_recorded(replace(problem, played=0))
    if view.declarer and view.objective.avoids_tricks:  # That is what tells a catcher's view.
        view = SeatView.hiding(view, (view.declarer,))
    seat = view.deal.after(view.declarer) if view.declarer else view.seat
    return replace(view, seat=seat, contract=problem.contract, auction=problem.auction)


def reading_note(view: SeatView, reads: bool) -> Message:
    """What is read; and if there is an auction that cannot be, why."""
    if fault := auction_fault(view, reads):
        return fault
    is_off = not reads and basis_of(view) is not Basis.RANDOM
    return Message("reading.off" if is_off else f"reading.basis.{basis_used(view, reads)}")


def auction_fault(view: SeatView, reads: bool) -> Message | None:
    auction, basis = view.auction, basis_of(view)
    if not (reads and auction) or basis in (Basis.AUCTION, Basis.BID, Basis.DISCARD):
        return None
    if not auction.is_over:
        return Message(f"reading.unfinished.{basis}")
    return Message("reading.not_as_bid") if basis is Basis.CONTRACT else None
