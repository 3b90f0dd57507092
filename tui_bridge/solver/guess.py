"""Where to start asking. A poor guess costs a search or two and nothing else."""

from tui_bridge.game import Hand, Position

# Tricks for each point, and each trump, that one side holds more than the other: a least-squares
# fit to the tables of random deals.
_POINT_AT_NO_TRUMP, _POINT, _TRUMP = 0.25, 0.19, 0.55


def guess_tricks(position: Position) -> int:
    ours = theirs = Hand()
    for seat in position.deal.seats:
        if position.is_counted(seat):
            ours |= position.hands[seat]
        else:
            theirs |= position.hands[seat]
    trump, points = position.strain.trump, ours.hcp - theirs.hcp
    if position.objective.avoids_tricks:
        edge = 0.0
    elif trump:
        edge = _POINT * points + _TRUMP * (len(ours.suit(trump)) - len(theirs.suit(trump)))
    else:
        edge = _POINT_AT_NO_TRUMP * points
    return position.tricks_won + round(position.tricks_left / 2 + edge + 0.5)
