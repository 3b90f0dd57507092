"""The search over plans, on a stack of nodes.

At our turn a front is the union of our cards' fronts. At the opponents' turn a plan needs an
answer to each of their cards, so the fronts are multiplied out. A node holds only *open* cases:
one already won cannot be lost, and one lost with open cards is charged to the card that lost it.
Hence the solver is asked only after our own cards, and where the depth ends nothing more is lost.
"""

from tui_bridge.play.planning.kernels import fronts, play, table
from tui_bridge.play.planning.kernels.state import (
    Node,
    Search,
    add_case,
    case_of,
    clear_words,
    copy_words,
    next_case,
    node_of,
    remove_case,
    search_at,
)
from tui_bridge.support.compiled.jit import kernel, step, stop_is_set
from tui_bridge.support.compiled.machine import lowest_index, words_at


@step
def _needs_no_guess(search: Search, node: Node) -> bool:
    """Drop the cases that are won by now, and say whether one plan surely wins the others."""
    sure = node.gained
    if node.trick_size == 0 and play.is_ours(search, node.mover) and not search.misere:
        sure += play.tricks_on_top(search, node)
    layout, several, beyond_sure = -1, False, False
    index = next_case(search, node.open_cases, -1)
    while index >= 0:
        case = case_of(search, index)
        if case.goal <= node.gained:
            remove_case(node.open_cases, index)
        else:
            several |= layout >= 0 and layout != case.layout
            beyond_sure |= case.goal > sure
            layout = case.layout
        index = next_case(search, node.open_cases, index)
    return not (several and beyond_sure and node.tricks_left > 1)


@step
def _enter(search: Search, node: Node) -> None:
    """Settle a node at once, or list the cards to search."""
    node.untried = node.worth_storing = 0
    fronts.make_perfect(search, node.front)
    if _needs_no_guess(search, node):
        return
    if node.depth == 0:
        search.cut_short = 1
        return
    if node.trick_size == 0:
        if table.recall(search, node):
            return
        node.worth_storing = 1
    index, live = next_case(search, node.open_cases, -1), play.live_cards(search, node)
    if play.is_ours(search, node.mover):
        node.untried = play.without_equals(play.legal_cards(search, node, index), live)
        fronts.make_empty(node.front)
    else:
        _list_their_cards(search, node, live)


@step
def _list_their_cards(search: Search, node: Node, live: int) -> None:
    tops = bottoms = 0
    index = next_case(search, node.open_cases, -1)
    while index >= 0:
        legal = play.legal_cards(search, node, index)
        node.untried |= legal
        tops |= play.without_equals(legal, live)
        bottoms |= legal & ~play.next_above_each(live, legal)
        index = next_case(search, node.open_cases, index)
    # A card that is never held without the next one up, which is held without it, tells us more
    # than that one and does the same.
    rest = node.untried & ~tops
    while rest:
        card = lowest_index(rest)
        rest &= rest - 1
        if play.next_above(live, card) & bottoms:
            node.untried &= ~(1 << card)


@step
def _try_our_card(search: Search, node: Node, child: Node) -> bool:
    """Part the cases that the card gives up from the rest. False if it cannot add a plan."""
    copy_words(node.open_cases, child.open_cases, search.words)
    clear_words(node.given_up, search.words + 1)
    child.budget = node.budget
    # An only card keeps whatever could be won before it.
    is_only_card = node.untried == 0 and node.card < 0
    index = -1 if is_only_card else next_case(search, node.open_cases, -1)
    while index >= 0 and not search.stopped:
        search.effort -= 1
        if not play.wins_with_open_cards(search, child, index):
            weight = case_of(search, index).weight
            remove_case(child.open_cases, index)
            add_case(node.given_up, index)
            words_at(node.given_up)[search.words] += weight
            child.budget -= weight
            if child.budget < 0 or fronts.covers(search, node.front, node.given_up):
                return False
        index = next_case(search, node.open_cases, index)
    return True


@step
def _try_their_card(search: Search, node: Node, card: int, child: Node) -> None:
    """Keep the cases in which the card may be played."""
    clear_words(child.open_cases, search.words)
    always_with_it, ever_without_it = -1, 0
    index = next_case(search, node.open_cases, -1)
    while index >= 0:
        legal = play.legal_cards(search, node, index)
        if (legal >> card) & 1:
            add_case(child.open_cases, index)
            always_with_it &= legal
        else:
            ever_without_it |= legal
        index = next_case(search, node.open_cases, index)
    # A neighbour that is never held without this card tells us more and does the same.
    live = play.live_cards(search, node)
    neighbour = play.next_above(live, card)
    while neighbour & ~ever_without_it:
        node.untried &= ~neighbour
        goes_on = bool(neighbour & always_with_it)
        neighbour = play.next_above(live, lowest_index(neighbour)) * goes_on
    _allow_for_losses(search, node, child)


@step
def _allow_for_losses(search: Search, node: Node, child: Node) -> None:
    """What every plan has lost to their other cards needs no search, and uses up the budget."""
    plans = fronts.size_of(node.front)
    for word in range(search.words):
        lost_by_all = -1
        for index in range(plans):
            lost_by_all &= words_at(fronts.vector_of(search, node.front, index))[word]
        words_at(child.open_cases)[word] &= ~lost_by_all
    least = node.budget
    for index in range(plans):
        plan = fronts.vector_of(search, node.front, index)
        least = min(least, fronts.weight_outside(search, plan, child.open_cases))
    child.budget = node.budget - least


@step
def _descend(search: Search, node: Node, child: Node) -> bool:
    """Set `child` up for the next card worth a search, if there is one."""
    while node.untried:
        card = node.killer if (node.untried >> node.killer) & 1 else lowest_index(node.untried)
        node.untried &= ~(1 << card)
        play.play_card(search, node, card, child)
        search.effort -= 1
        is_worth_it = True
        if play.is_ours(search, node.mover):
            is_worth_it = _try_our_card(search, node, child)
        else:
            _try_their_card(search, node, card, child)
        node.card = card
        if is_worth_it:
            return True
    return False


@step
def _take_back(search: Search, node: Node, child: Node) -> None:
    """Merge a child's front into its parent's, and end the parent if that settles it."""
    if play.is_ours(search, node.mover):
        for index in range(fronts.size_of(child.front)):
            plan = fronts.vector_of(search, child.front, index)
            fronts.add_union(search, node.front, node.given_up, plan, node.budget)
        is_settled = fronts.is_perfect(search, node.front)
    else:
        if not fronts.is_perfect(search, child.front):
            fronts.combine(search, node, child.front)
        is_settled = fronts.size_of(node.front) == 0
    if is_settled:
        node.untried, node.killer = 0, node.card


@kernel("boolean(int64)")
def find_front(address: int) -> bool:
    """Leave in the first node the front of the plans within its budget. False if cut off."""
    search = search_at(address)
    ply, is_new = 0, True
    while not (search.stopped or search.effort < 0 or stop_is_set(search.stop)):
        node = node_of(search, ply)
        if is_new:
            node.card = -1
            _enter(search, node)
        else:
            _take_back(search, node, node_of(search, ply + 1))
        is_new = _descend(search, node, node_of(search, ply + 1))
        if not is_new and node.worth_storing:
            table.store(search, node)
        ply += 1 if is_new else -1
        if ply < 0:
            return not (search.stopped or stop_is_set(search.stop))
    return False
