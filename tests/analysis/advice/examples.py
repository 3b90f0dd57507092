"""Positions that several tests share."""

from tui_bridge.game import Deal, Problem, Seat, Strain, Task

# The ending of docs/advice.md: drawing the trump is sure, and a low spade leaves a two-way guess.
GUESS_DEAL = "N:AJ3..9. Q864... KT2.9.. 975.8.."
GUESS = Problem(
    Deal.parse(GUESS_DEAL),
    strain=Strain.HEARTS,
    leader=Seat.SOUTH,
    task=Task("guess", Seat.SOUTH, 4),
)
NINE_CARDS = "N:AKT98.A32.A32.32 Q.QJT9.JT98.QJT9 7654.K54.KQ4.AK4 J32.876.765.8765"
