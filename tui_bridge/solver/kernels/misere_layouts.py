"""The search for many layouts of one misère.

A misère's proofs rely on nearly every card, so floors would share little between layouts. Here an
answer has none, and what shares the work is the blurred games of `misere_games`.
"""

from collections.abc import Callable

from tui_bridge.solver.kernels import misere_history, misere_position, table
from tui_bridge.solver.kernels.cards import is_several, lowest, run_tops
from tui_bridge.solver.kernels.directory import VALUE, find_slot
from tui_bridge.solver.kernels.misere_games import (
    DECLARER_CHOOSES,
    DEFENDERS_CHOOSE,
    REAL,
    bound_in,
)
from tui_bridge.solver.kernels.misere_gathering import better, gather, glance
from tui_bridge.solver.kernels.ordering import best_rated
from tui_bridge.solver.kernels.preferans import declarer_in
from tui_bridge.solver.kernels.state import State, state_at
from tui_bridge.solver.kernels.trick import UNDECIDED, Played, Trick, nothing_played, with_card
from tui_bridge.solver.kernels.turn import legal_cards
from tui_bridge.support.compiled.jit import c_function, inlined
from tui_bridge.support.compiled.machine import (
    call,
    count,
    either,
    lowest_index,
    scratch_words,
)

PlayOn = Callable[[State, Trick, int, Played], int]
"""The search of what is left of a trick, in one of the games."""

_MOST_TRIES = 3
"""For a defender where declarer chooses. Only a catch counts there, and late cards seldom do."""


def _turn(place: int, play_on: PlayOn) -> PlayOn:
    @inlined
    def search_turn(state: State, trick: Trick, game: int, played: Played) -> int:
        defends = place != trick.declarer
        untried, failed = run_tops(legal_cards(trick, played, place, 0)), 0
        best = either(defends, 0, trick.left)
        # Most tricks end in a known position, so the last hand glances at all its cards first.
        if place == 2 and is_several(untried) and (defends or not untried & played.led):
            untried, best = _glance_at_all(state, trick, game, played, untried, best)

        card, ratings = untried, scratch_words()
        if is_several(untried):
            card = misere_history.rate_cards(state, trick, played, place, untried, ratings)
        while untried:
            state.nodes += 1
            bound = play_on(state, trick, game, with_card(trick, played, place, card))
            if (bound >= trick.need) == defends:
                if failed:
                    misere_history.learn(state, trick, played, place, card, failed)
                return bound
            best, untried, failed = better(defends, best, bound), untried ^ card, failed | card
            if game == DECLARER_CHOOSES and defends and count(failed) == _MOST_TRIES:
                break
            card = best_rated(untried, untried, ratings) if is_several(untried) else untried
        return best

    return search_turn


@inlined
def _glance_at_all(
    state: State, trick: Trick, game: int, played: Played, cards: int, best: int
) -> tuple[int, int]:
    """The last hand's cards that are still to be searched, and the best bound of the others."""
    keys, facts, rest = scratch_words(), scratch_words(), cards
    # All their slots are sent for before any is read, so that the waits overlap.
    while rest:
        position = misere_position.position_after(trick, with_card(trick, played, 2, lowest(rest)))
        at = lowest_index(rest)
        keys[at], facts[at] = misere_position.read_suits(state, position)
        table.expect(state, keys[at])
        rest &= rest - 1
    defends, unknown = trick.declarer != 2, 0
    while cards:
        state.nodes += 1
        at, card = lowest_index(cards), lowest(cards)
        known = find_slot(state, keys[at])[VALUE]
        bound = glance(trick, game, with_card(trick, played, 2, card), known, facts[at])
        if (bound != UNDECIDED) & ((bound >= trick.need) == defends):
            return 0, bound
        unknown |= card * (bound == UNDECIDED)
        best = either(bound == UNDECIDED, best, better(defends, best, bound))
        cards ^= card
    return unknown, best


_lead = _turn(0, _turn(1, _turn(2, gather)))


@inlined
def _play(address: int, position: int, game: int, leader: int, need: int, forced: int) -> int:
    trick = misere_position.trick_of(position, leader, need, forced)
    return _lead(state_at(address), trick, game, nothing_played(trick, 0))


@c_function
def search_turns(
    address: int, position: int, game: int, leader: int, need: int, forced: int
) -> int:
    if game != DEFENDERS_CHOOSE:
        return _play(address, position, game, leader, need, forced)
    # Most searches are of this game. Each call with constants is compiled to quicker code.
    if leader == 0:
        return _play(address, position, DEFENDERS_CHOOSE, 0, need, 0)
    if leader == 1:
        return _play(address, position, DEFENDERS_CHOOSE, 1, need, 0)
    return _play(address, position, DEFENDERS_CHOOSE, 2, need, 0)


@c_function
def search_trick(address: int, leader: int, second: int, third: int, _none: int, shape: int) -> int:
    """As `preferans.search_trick`, but only the root calls it. Its proof relies on every card."""
    state, declarer = state_at(address), declarer_in(shape)
    position = misere_position.position_of((leader, second, third, 0), declarer)
    seat = misere_position.other_way(declarer)
    if state.forced:
        bound = call(state.misere_turns, (address, position, REAL, seat, state.need, state.forced))
    else:
        bound = bound_in(state, position, REAL, (seat, state.need, count(leader)))
    return leader | second | third | int(bound >= state.need)
