"""Whoever chooses a card, and the loop that plays a deal with one in each seat."""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple, Protocol

from tui_bridge.game import SEATS, Card, Position, Problem, Seat
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.stop import Stop


class Player(Protocol):
    def __call__(self, view: SeatView, stop: Stop, /) -> Card:
        """A legal card for `view.to_play`."""


class Seated(NamedTuple):
    """A player, and the hands that it is shown beyond what its seat sees."""

    player: Player
    open_hands: Collection[Seat] = ()

    def card(self, position: Position, stop: Stop, problem: Problem | None = None) -> Card:
        return self.player(SeatView.of(position, problem, open_hands=self.open_hands), stop)


def with_open_cards(choose: Callable[[Position, Stop], Card]) -> Seated:
    """A player who is shown every hand."""
    return Seated(lambda view, stop: choose(view.any_position(), stop), SEATS)


def play_out(
    position: Position, players: Mapping[Seat, Seated], stop: Stop, problem: Problem | None = None
) -> Iterator[Position]:
    """The position after each card, until the play is over or comes to a hand with no player.

    `problem` gives the contract, the auction and the vulnerability.
    """
    while not position.is_over and position.to_play in players:
        stop.check()
        position = position.play(players[position.to_play].card(position, stop, problem))
        yield position
