"""Positions that several tests share."""

from tui_bridge.game import MISERE, PREFERANS, Deal, Problem, Seat, Strain, Task

# The ending of docs/advice.md: drawing the trump is sure, and a low spade leaves a two-way guess.
GUESS_DEAL = "N:AJ3..9. Q864... KT2.9.. 975.8.."
GUESS = Problem(
    Deal.parse(GUESS_DEAL),
    strain=Strain.HEARTS,
    leader=Seat.SOUTH,
    task=Task("guess", Seat.SOUTH, 4),
)
NINE_CARDS = "N:AKT98.A32.A32.32 Q.QJT9.JT98.QJT9 7654.K54.KQ4.AK4 J32.876.765.8765"

# The misère of docs/preferans.md: North has had to keep a heart or ♣Q.
HEART_OR_CLUB = Problem(
    Deal.parse("N:AKT97..KT87.Q J8.J98.AJ.KJ9 - Q.AT7.Q9.AT87", PREFERANS),
    contract=MISERE,
    strain=Strain.MISERE,
    declarer=Seat.NORTH,
    leader=Seat.EAST,
)
