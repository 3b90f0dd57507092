"""A look through the rest of a trick for a card that the table already shows to work.

The same four cards make a trick whoever leads, and two tricks can often come in either order. So
near the root many endings of a trick are known, though its start is new. The card found is only
tried first: the search still proves it.
"""

from collections.abc import Callable

from tui_bridge.solver.kernels import suit_order, table
from tui_bridge.solver.kernels.bridge_winner import need_of_winner, seen_by_winner
from tui_bridge.solver.kernels.cards import lowest, run_tops
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED, YES, Played, Trick, with_card
from tui_bridge.solver.kernels.turn import legal_cards
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import keep_out_of_line

Glance = Callable[[State, Trick, Played, int, int], int]
"""Given the side that looks and a card to start with: a card that suits the mover, or 0.

An ending that the table lacks counts against the side that looks.
"""

FEWEST_TRICKS = (13, 13, 13, 11)
"""By place. With fewer left, a glance costs more than it saves."""


@inlined
def _is_sure(state: State, trick: Trick, played: Played, side: int) -> bool:
    """Whether the side is known to succeed after this finished trick."""
    need, has_won = need_of_winner(trick, played), (played.winner & 1) == side
    if need == 0:
        return has_won
    filing, left = table.Filing(*seen_by_winner(trick, played)), trick.left - 1
    if left >= suit_order.WORTH_SORTING:
        filing = suit_order.filed(filing, suit_order.by_lengths(filing.key, state.trumps))
    proof = table.look_up(state, filing, left, need)
    return proof != UNDECIDED and ((proof & YES) == YES) == has_won


@inlined
def _suits_the_leader(state: State, trick: Trick, played: Played, side: int, _first: int) -> int:
    return int(_is_sure(state, trick, played, side) == (side == 0))


def _glance(place: int, reply: Glance) -> Glance:
    @step
    def card_without_reply(
        state: State, trick: Trick, played: Played, side: int, first: int
    ) -> int:
        keep_out_of_line()
        cards = run_tops(legal_cards(trick, played, place, 0))
        while cards:
            card = first & cards or lowest(cards)
            state.nodes += 1
            if not reply(state, trick, with_card(trick, played, place, card), side, 0):
                return card
            cards ^= card
        return 0

    return card_without_reply


_fourth = _glance(3, _suits_the_leader)
_third = _glance(2, _fourth)
_second = _glance(1, _third)
BY_PLACE = (_glance(0, _second), _second, _third, _fourth)
