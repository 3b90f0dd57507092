"""Putting a question about real cards and seats to the search.

Real hands have the bits of `game.Hand`. An open trick is its cards, a byte each from the lowest.
"""

from tui_bridge.solver.kernels.cards import (
    PACK,
    Hands,
    close_gaps,
    lengths_of,
    open_gaps,
    top_cards,
)
from tui_bridge.solver.kernels.preferans import DECLARER_IN_SHAPE
from tui_bridge.solver.kernels.rules import card_at, seat_after
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import NO, UNDECIDED, YES
from tui_bridge.support.compiled.jit import inlined, step, stop_is_set
from tui_bridge.support.compiled.machine import call, count

STOPPED = UNDECIDED


@step
def ask(state: State, seats: Hands, leader: int, open_trick: int, target: int) -> int:
    """Does the counted side take `target` of the tricks left? A proof in real cards, or STOPPED."""
    first, forced = _hand_at(state, seats, leader, open_trick, 0)
    second, forced_second = _hand_at(state, seats, leader, open_trick, 1)
    third, forced_third = _hand_at(state, seats, leader, open_trick, 2)
    fourth, forced_fourth = _hand_at(state, seats, leader, open_trick, 3)
    forced |= forced_second | forced_third | forced_fourth
    if not 0 < target <= count(first):
        return YES if target <= 0 else NO

    shape = lengths_of(first) | (lengths_of(second) << 4) | (lengths_of(third) << 8)
    shape |= (lengths_of(fourth) << 12) | (_declarers_place(state, leader) * DECLARER_IN_SHAPE)
    # In bridge the search counts for the leader's side.
    turned = state.players == 4 and (leader & 1) == 1
    need = count(first) - target + 1 if turned else target
    live = first | second | third | fourth
    gone, places = PACK ^ live, _places_of(live)
    state.real, state.need, state.forced = live, need, close_gaps(forced, gone, PACK, places)
    # The side that needs more of the tricks is the first to be doubted.
    state.doubt = int(2 * need <= count(first))
    hands = (
        close_gaps(first, gone, PACK, places),
        close_gaps(second, gone, PACK, places),
        close_gaps(third, gone, PACK, places),
        close_gaps(fourth, gone, PACK, places),
    )
    proof: int = call(state.search, (state.address, *hands, shape))
    if stop_is_set(state.stop):
        return STOPPED
    floors = _trumps_swapped(state, open_gaps(proof, gone, PACK, places))
    return (floors << 1) | ((proof & YES) ^ turned)


@inlined
def _hand_at(
    state: State, seats: Hands, leader: int, open_trick: int, place: int
) -> tuple[int, int]:
    """The hand at a place as it was before the trick, and the card that it has played."""
    if place == state.players:
        return 0, 0
    card = (1 << card_at(open_trick, place)) & (PACK << 1)
    hand = seats[seat_after(leader, place, state.absent)] | card
    return _trumps_swapped(state, hand >> 1), _trumps_swapped(state, card >> 1)


@inlined
def _declarers_place(state: State, leader: int) -> int:
    for place in (1, 2):
        if seat_after(leader, place, state.absent) == state.declarer:
            return place
    return 0


@inlined
def _trumps_swapped(state: State, cards: int) -> int:
    """Exchange the trump suit and the first."""
    differing = (cards ^ (cards >> state.trump_lane)) & 0xFFFF
    return cards ^ (differing | (differing << state.trump_lane))


@inlined
def _places_of(live: int) -> int:
    places = 0
    for lane in range(0, 64, 16):
        places |= top_cards(count((live >> lane) & 0xFFFF)) << lane
    return places
