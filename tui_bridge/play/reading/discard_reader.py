"""What a misère tells its catchers of the discard: the better for declarer, the likelier.

Declarer discards before the catchers open, so a discard is judged on the twelve cards and the
first hand alone, and never on how the other twenty really lie.
"""

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import PREFERANS, Hand, Strain
from tui_bridge.game.discards import equal_discards
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.appraisal import trick_chances
from tui_bridge.play.layouts import Rows, equal_choices

Weights = NDArray[np.float64]

_RESULTS = np.array([1, *range(-1, -PREFERANS.hand_size - 1, -1)])
"""By declarer's tricks: a made misère gains what each trick of a caught one costs."""
_REGRET = 0.2
"""A discard that is worse than the best by so much is e times rarer."""
_RAREST = 1e-4
"""None is ruled out."""


def discard_odds(twelve: Hand, leader: int) -> dict[tuple[Hand, ...], float]:
    """For each group of equal discards, against the best; `leader` counts from declarer."""
    groups = equal_discards(twelve)
    discards = np.array([group[-1].bits for group in groups])
    worth = trick_chances(twelve.bits - discards, discards, Strain.MISERE, leader) @ _RESULTS
    odds = np.exp((worth - worth.max()) / _REGRET).clip(_RAREST)
    return dict(zip(groups, odds.tolist(), strict=True))


def discard_logs(view: SeatView, rows: Rows) -> Weights:
    """The log-likelihood of each layout, up to a constant. Equal discards share their odds."""
    deal, declarer = view.deal, view.objective.counted[0]
    twelve, left = PREFERANS.pack - (deal.cards - deal[declarer]), deal.after(declarer)
    leader = (declarer, left, deal.after(left)).index(view.opening_leader)
    by_hand = {
        (twelve - discard).bits: odds / len(group)
        for group, odds in discard_odds(twelve, leader).items()
        for discard in group
    }
    odds = np.array([by_hand[hand] for hand in rows[:, declarer].tolist()])
    logs: Weights = np.log(odds / equal_choices(view, rows))
    return logs
