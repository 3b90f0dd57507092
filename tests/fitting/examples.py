"""Examples to learn from: turns of real searches, with what each card would have cost.

The search recurses through an address in its state. Putting `_watch` there shows us every trick
that it searches, with no code for that in the solver.
"""

from contextlib import suppress

import numba
import numpy as np

from tui_bridge.solver import Solver
from tui_bridge.solver.kernels.cards import below_floors, lowest, run_tops
from tui_bridge.solver.kernels.deferring import LENIENT
from tui_bridge.solver.kernels.directory import clear
from tui_bridge.solver.kernels.preferans import declarer_in
from tui_bridge.solver.kernels.state import state_at
from tui_bridge.solver.kernels.trick import UNDECIDED, YES, Trick, nothing_played, with_card
from tui_bridge.solver.workspace import Workspace, solver_kernels
from tui_bridge.support.compiled.machine import call, count, words_at
from tui_bridge.support.stop import Stop, Stopped

TURN = np.dtype(
    [
        ("trick", np.int64, 8),  # four hands, shape, need, trumps, doubt
        ("before", np.int64, 3),  # the cards played to the trick
        ("place", np.int64),
        ("works", np.int8, 13),  # for each run, from the lowest bit up
        ("nodes", np.int32, 13),
        ("relied_on", np.int8, 13),
    ],
    align=True,
)
_MOST_NODES = 6_000
_MOST_NODES_A_DEAL = 3_000_000
_MOST_TRICKS = 2_000_000

_tricks = np.zeros((_MOST_TRICKS, 8), np.int64)
_watching = np.zeros(4, np.int64)  # the real search, tricks kept, one in how many, node limit
_TRICKS, _WATCHING = _tricks.ctypes.data, _watching.ctypes.data


@numba.cfunc(numba.int64(*[numba.int64] * 6))
def _watch(address, leader, second, third, fourth, shape):
    state, watching = state_at(address), words_at(_WATCHING)
    before, forced = state.nodes, state.forced
    trick = leader, second, third, fourth, shape, state.need, state.trumps, state.doubt
    words_at(state.stop)[0] = before > watching[3]
    proof = call(watching[0], (address, leader, second, third, fourth, shape))
    nodes = state.nodes - before
    # Larger searches are rarer and matter more.
    wanted = not forced and 4 < nodes < _MOST_NODES and watching[1] < _MOST_TRICKS
    if wanted and np.random.random() * watching[2] < nodes**0.25:
        kept = words_at(_TRICKS + 64 * watching[1])
        for word, value in enumerate(trick):
            kept[word] = value
        watching[1] += 1
    return proof


@numba.cfunc(numba.int64(*[numba.int64] * 6))
def _limited(address, leader, second, third, fourth, shape):
    state, watching = state_at(address), words_at(_WATCHING)
    words_at(state.stop)[0] = state.nodes > watching[3]
    return call(watching[0], (address, leader, second, third, fourth, shape))


@numba.njit
def seed_kernels(seed):
    np.random.seed(seed)


def watched_tricks(groups, one_in):
    """Tricks sampled from solving groups of positions, each group on one table."""
    solver = Solver()
    _watching[1:3] = 0, one_in
    for positions in groups:
        state = state_of(solver, positions[0])
        _watching[0] = solver_kernels(positions[0].game.name).LINKS["search"].address
        state["search"] = _watch.address
        solver.clear()
        _watching[3] = solver.nodes + _MOST_NODES_A_DEAL
        with suppress(Stopped):
            for position in positions:
                solver.tricks(position, Stop())
    return _tricks[: _watching[1]].copy()


def state_of(solver, position):
    return solver._prepared(position, None).state


def labelled_turns(tricks, position):
    """The turns of those tricks at which some card works. `position` gives the rules."""
    workspace = Workspace(solver_kernels(position.game.name), 64)
    workspace.prepare(position, None)
    _watching[0], workspace.state["search"] = workspace.state["search"], _limited.address
    turns = np.zeros(3 * len(tricks), TURN)
    return turns[: _label(workspace.address, tricks, turns)].copy()


@numba.njit
def trick_of(words):
    hands = (words[0], words[1], words[2], words[3])
    declarer = 0 if words[3] else declarer_in(words[4])
    sides, pairs = hands[1] | hands[3], hands[2] | hands[3]
    live = hands[0] | sides | pairs
    question = min(count(hands[0]), count(hands[1])), words[5], declarer, 0
    return Trick(hands, sides, pairs, live, live, words[4], live & words[6], *question)


@numba.njit
def choices_at(trick, played, place):
    hand = trick.hands[place]
    ruffs = 0 if trick.hands[3] or not place else hand & trick.trumps
    return run_tops(hand & played.led or ruffs or hand)


@numba.njit
def _search(state, words, forced, limit):
    """A proof from an empty table, or UNDECIDED if it takes more nodes than the limit."""
    clear(state)
    state.nodes, words_at(_WATCHING)[3] = 0, limit
    state.killers[:] = 0
    state.history[:] = 0
    words_at(state.stop)[0] = 0
    state.real, state.need, state.forced = trick_of(words).live, words[5], forced
    state.doubt = words[7]
    arguments = (state.address, words[0], words[1], words[2], words[3], words[4])
    proof = call(state.search, arguments)
    return UNDECIDED if words_at(state.stop)[0] else proof


@numba.njit
def _label(address, tricks, turns):
    state, total = state_at(address), 0
    before = np.zeros(3, np.int64)
    for words in tricks:
        state.trumps = words[6]
        trick = trick_of(words)
        played = nothing_played(trick, words[7])
        proof = _search(state, words, 0, _MOST_NODES)
        if proof == UNDECIDED:
            continue
        limit = 2 * state.nodes + 20
        for place in range(state.players):
            choices = choices_at(trick, played, place)
            wanted = ~place & 1 if state.players == 4 else (place == trick.declarer) ^ state.misere
            card = _any_of(choices)
            is_lenient = words[7] == LENIENT | (place & 1)
            if is_lenient and (proof & YES) == wanted:
                break  # Its success proves nothing.
            if (proof & YES) == wanted and count(choices) > 1:
                turn = turns[total]
                turn.trick[:], turn.before[:], turn.place, turn.nodes[:] = words, before, place, 0
                turn.works[:] = 0
                card = _try_each(state, trick, turn, played.cards, choices, wanted, limit)
                if not card:
                    break
                total += 1
            if place < 3:
                before[place] = card
                played = with_card(trick, played, place, card)
    return total


@numba.njit
def _try_each(state, trick, turn, played, choices, wanted, limit):
    """Search each card from an empty table. Returns the cheapest that works."""
    cheapest, fewest = 0, 1 << 40
    for number in range(count(choices)):
        card = lowest(choices)
        choices ^= card
        proof = _search(state, turn.trick, played | card, min(limit, 3 * fewest + 20))
        turn.works[number] = proof != UNDECIDED and (proof & YES) == wanted
        turn.nodes[number] = state.nodes
        turn.relied_on[number] = count(trick.live & ~below_floors(proof))
        if turn.works[number] and state.nodes < fewest:
            cheapest, fewest = card, state.nodes
    return cheapest


@numba.njit
def _any_of(cards):
    for _ in range(np.random.randint(count(cards))):
        cards &= cards - 1
    return lowest(cards)
