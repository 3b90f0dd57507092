"""The computer's card for a user's view, and why."""

from tui_bridge.game import Card
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.computer import Computer
from tui_bridge.play.habit import options
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop

_LEAST_GAIN_TOLD = 0.05


def hint(computer: Computer, view: SeatView, stop: Stop) -> tuple[Card, Message]:
    """The reason sets it against the most natural card."""
    if view.is_all_pass:
        card, tricks = next(iter(computer.in_all_pass.expected_tricks(view, stop).items()))
        return card, Message("all_pass.hint", {"card": card, "tricks": f"{tricks:.1f}"})
    usual = options(view, stop, computer.reads)[0].card
    card, gain, error = computer.judge(view, usual, stop)
    if view.is_forced:
        reason = "forced"
    elif card == usual:
        reason = "natural"
    else:
        reason = "gains" if gain > max(error, _LEAST_GAIN_TOLD) else "close"
    values = {"card": card, "usual": usual, "gain": f"{gain:.2f}", "error": f"{error:.2f}"}
    return card, Message(f"hidden_play.hint.{reason}", values)
