"""The search for many layouts of one misère.

A misère's proofs rely on nearly every card, so floors share little between layouts. What shares
much is a *blurred* game, in which the defenders' cards between two of declarer's are all equal, and
when both play such a card they choose who wins. That can only help them, so where declarer escapes
in the blurred game, declarer escapes in every layout that blurs to it. Only the rest are searched
as they really lie. Both games keep whole positions in the directory, and proofs have no floors.
"""

from tui_bridge.solver.kernels import misere_position
from tui_bridge.solver.kernels.cards import close_gaps, is_several, lengths_of, lowest, run_tops
from tui_bridge.solver.kernels.directory import VALUE, claim_slot, find_slot, make_room
from tui_bridge.solver.kernels.ordering import View, rate_cards
from tui_bridge.solver.kernels.preferans import DECLARER_IN_SHAPE, declarer_in, three_turns
from tui_bridge.solver.kernels.state import State, state_at
from tui_bridge.solver.kernels.trick import NO, UNDECIDED, YES, Played, Trick, with_card
from tui_bridge.solver.kernels.turn import legal_cards
from tui_bridge.support.compiled.jit import c_function, inlined, stop_is_set
from tui_bridge.support.compiled.machine import call, count, scratch_words

Question = tuple[int, int, int]
"""The seat on lead, the tricks that declarer is to take, and the tricks left."""

_WORTH_BLURRING = 4
"""With fewer tricks left, the real search is as quick as the blurred one."""


@inlined
def _is_caught(state: State, position: int, question: Question, may_search: bool) -> int:
    """YES if declarer must take the tricks, in the game that `state.blurred` names."""
    leader, need, left = question
    blurred_position, facts = misere_position.read_suits(state, position)
    if misere_position.plainly_escapes(facts, leader, need, left):
        return NO
    if state.blurred or left >= _WORTH_BLURRING:
        answer = _recall_or_search(state, blurred_position, 1, question, may_search)
        if state.blurred or answer == NO:
            return answer
    return _recall_or_search(state, position, 0, question, may_search)


@inlined
def _recall_or_search(
    state: State, position: int, blurred: int, question: Question, may_search: bool
) -> int:
    """A slot has a byte for each game and leader: the tricks sure to be taken, and lost."""
    leader, need, left = question
    position, taken_at = misere_position.in_suit_order(position), 8 * (3 * blurred + leader)
    bounds = find_slot(state, position)[VALUE] >> taken_at
    if (bounds & 15) >= need:
        return YES
    if ((bounds >> 4) & 15) > left - need or stop_is_set(state.stop):
        return NO
    if not may_search:
        return UNDECIDED
    answer = _search(state, position, blurred, leader, need)
    # What a stopped search returns means nothing, so it must not be kept.
    if not stop_is_set(state.stop):
        bound, at = (need, taken_at) if answer == YES else (left - need + 1, taken_at + 4)
        make_room(state, 0)
        slot = claim_slot(state, position)
        slot[VALUE] = (slot[VALUE] & ~(15 << at)) | (bound << at)
    return answer


@inlined
def _search(state: State, position: int, blurred: int, leader: int, need: int) -> int:
    hands = misere_position.hands_of(position, leader)
    shape = lengths_of(hands[0]) | (lengths_of(hands[1]) << 4) | (lengths_of(hands[2]) << 8)
    shape |= misere_position.other_way(leader) * DECLARER_IN_SHAPE
    outer, state.blurred, state.need, state.forced = state.blurred, blurred, need, 0
    proof: int = call(state.misere_turns, (state.address, *hands, shape))
    state.blurred = outer
    return proof & YES


@inlined
def _gather(state: State, trick: Trick, played: Played, may_search: bool) -> int:
    """Give the finished trick to its winner, or after a tie to whichever defender does better."""
    need: int = trick.need - (played.winner == trick.declarer)
    if need == 0 or need == trick.left:
        return YES if need == 0 else NO
    hands = (
        close_gaps(trick.hands[0], played.cards, trick.live, played.live),
        close_gaps(trick.hands[1], played.cards, trick.live, played.live),
        close_gaps(trick.hands[2], played.cards, trick.live, played.live),
        0,
    )
    position = misere_position.position_of(hands, trick.declarer)
    leader = played.winner - trick.declarer + 3 * (played.winner < trick.declarer)
    tied = state.blurred != 0 and _is_tied(trick, played)
    so_far = NO
    while True:
        answer = _is_caught(state, position, (leader, need, trick.left - 1), may_search)
        if answer == YES or not tied:
            return answer if answer != NO else so_far
        so_far = answer
        leader, tied = 3 - leader, False


@inlined
def _is_tied(trick: Trick, played: Played) -> bool:
    """Whether one defender beat the other with none of declarer's cards between theirs."""
    declarers = trick.hands[trick.declarer]
    beaten = played.cards & played.led & ~declarers & ~played.best
    return (beaten != 0) & ((declarers & (played.best | (played.best - beaten))) == 0)


@inlined
def _last_turn(state: State, trick: Trick, view: View, played: Played) -> int:
    """Most cards lead to a known position, so all are looked up before any is searched."""
    wanted = NO if trick.declarer == 2 else YES
    untried, unknown = run_tops(legal_cards(trick, played, 2, 0)), 0
    may_search = not is_several(untried)
    while untried:
        card = lowest(untried)
        if may_search and is_several(untried):
            card = rate_cards(state, trick, view, played, 2, untried, scratch_words())
        state.nodes += 1
        answer = _gather(state, trick, with_card(trick, played, 2, card), may_search)
        if answer == wanted:
            return trick.live | wanted
        untried ^= card
        unknown |= card * (answer == UNDECIDED)
        if not untried:
            untried, unknown, may_search = unknown, 0, True
    return trick.live | (wanted ^ 1)


_play_trick = three_turns(_last_turn)


@c_function
def search_turns(address: int, leader: int, second: int, third: int, _none: int, shape: int) -> int:
    return _play_trick(address, (leader, second, third, 0), shape)


@c_function
def search_trick(address: int, leader: int, second: int, third: int, _none: int, shape: int) -> int:
    """As `preferans.search_trick`, but only the root calls it: the blurred game may settle that."""
    state, hands, declarer = state_at(address), (leader, second, third, 0), declarer_in(shape)
    if state.forced:
        return int(call(state.misere_turns, (address, *hands, shape)))
    position, seat = (
        misere_position.position_of(hands, declarer),
        misere_position.other_way(declarer),
    )
    return (
        leader
        | second
        | third
        | _is_caught(state, position, (seat, state.need, count(leader)), True)
    )
