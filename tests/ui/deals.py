"""Deals small enough to check by eye."""

from tui_bridge.game import PREFERANS, Card, Contract, Deal, Problem, Seat, Strain

# South leads towards the ace and queen: with the finesse North-South take all three, else two.
FINESSE = Problem(
    Deal.parse("N:AQ.2.. 54.3.. 32.A.. KJ.4.."),
    board=7,
    strain=Strain.NO_TRUMP,
    declarer=Seat.SOUTH,
    leader=Seat.SOUTH,
    comment="Take the finesse",
)
# North's nine of hearts must take a trick, whatever is led.
MISERE = Problem(
    Deal.parse("N:7.9.. A.8.. - K.7..", PREFERANS),
    contract=Contract.parse("misere"),
    strain=Strain.MISERE,
    declarer=Seat.NORTH,
    leader=Seat.WEST,
)


def cards(text):
    return tuple(map(Card.parse, text.split()))
