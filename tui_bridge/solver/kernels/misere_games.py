"""A misère's position is asked in two blurred games before it is searched as it really lies.

In a *blurred* game the defenders' cards between two of declarer's are all equal, so one position
stands for many layouts. When both defenders play such a card, they *tie*. In one game they choose
who wins a tie, and in the other declarer does. Each real line of play is a line of both games, so a
side that succeeds while the other has the choice succeeds in every layout that blurs alike.

An answer is a *bound* on declarer's tricks: the least if it reaches the need, and else the most.
A slot of the directory has a byte for each game and leader: the tricks that declarer is sure to
take, and sure to lose. The two blurred games share a slot.
"""

from tui_bridge.solver.kernels import misere_position
from tui_bridge.solver.kernels.directory import VALUE, claim_slot, find_slot, make_room
from tui_bridge.solver.kernels.state import State
from tui_bridge.solver.kernels.trick import UNDECIDED
from tui_bridge.support.compiled.jit import inlined, step, stop_is_set
from tui_bridge.support.compiled.machine import call, either

Question = tuple[int, int, int]
"""The seat on lead, the tricks that declarer is to take, and the tricks left."""

REAL, DEFENDERS_CHOOSE, DECLARER_CHOOSES = 0, 1, 2

_GROWTH = 4
"""Of the directory, which may come to millions of keys: moving them less often saves time."""


@step
def bound_in(state: State, position: int, game: int, question: Question) -> int:
    _, need, _ = question
    blurred, facts = misere_position.read_suits(state, position)
    known = find_slot(state, blurred)[VALUE]
    bound = at_a_glance(known, facts, game, question)
    if bound != UNDECIDED:
        return bound
    bound = _recall_or_search(state, blurred, known, DEFENDERS_CHOOSE, question)
    if bound < need or game == DEFENDERS_CHOOSE:
        return bound
    bound = _recall_or_search(state, blurred, known, DECLARER_CHOOSES, question)
    if bound >= need or game == DECLARER_CHOOSES:
        return bound
    position = misere_position.in_suit_order(position)
    known = find_slot(state, _key_of(position, REAL))[VALUE]
    return _recall_or_search(state, position, known, REAL, question)


@inlined
def at_a_glance(known: int, facts: int, game: int, question: Question) -> int:
    """A bound from the suits' facts and the blurred position's slot, or UNDECIDED."""
    leader, need, left = question
    takes_this = misere_position.takes_this_trick(facts, leader)
    least = max(takes_this, _taken(known, either(game == REAL, DECLARER_CHOOSES, game), leader))
    lost = max(takes_this ^ 1, _lost(known, DEFENDERS_CHOOSE, leader), _lost(known, game, leader))
    most = either(misere_position.is_safe(facts, leader), 0, left - lost)
    return either(most < need, most, either(least >= need, least, UNDECIDED))


@inlined
def _recall_or_search(
    state: State, position: int, known: int, game: int, question: Question
) -> int:
    leader, need, left = question
    least, most = _taken(known, game, leader), left - _lost(known, game, leader)
    if least >= need or most < need or stop_is_set(state.stop):
        return least if least >= need else most
    bound: int = call(state.misere_turns, (state.address, position, game, leader, need, 0))
    # What a stopped search returns means nothing, so it must not be kept.
    if not stop_is_set(state.stop):
        _keep(state, _key_of(position, game), game, question, bound)
    return bound


@inlined
def _keep(state: State, key: int, game: int, question: Question, bound: int) -> None:
    leader, need, left = question
    at = _byte_of(game, leader) + 4 * (bound < need)
    make_room(state, 0, _GROWTH)
    slot = claim_slot(state, key)
    slot[VALUE] = (slot[VALUE] & ~(15 << at)) | (either(bound < need, left - bound, bound) << at)


@inlined
def _taken(known: int, game: int, leader: int) -> int:
    return (known >> _byte_of(game, leader)) & 15


@inlined
def _lost(known: int, game: int, leader: int) -> int:
    return (known >> (_byte_of(game, leader) + 4)) & 15


@inlined
def _byte_of(game: int, leader: int) -> int:
    """The real game has the same bytes as the first blurred one, but in slots of its own."""
    return 8 * (3 * (game == DECLARER_CHOOSES) + leader)


@inlined
def _key_of(position: int, game: int) -> int:
    """A position has four bits for each trick, so with one bit changed it is no other position."""
    return position ^ (game == REAL)
