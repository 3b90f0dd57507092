"""Fronts: the outcomes of all the plans that no other plan betters.

A *vector* is the set of cases that a plan loses, followed by a word with their weight. Keeping
losses, not wins, lets a case that cannot arise count as won with no work. A *front* is a count
followed by so many vectors, none of which contains another.
"""

from tui_bridge.play.planning.kernels.state import (
    WORD,
    Node,
    Search,
    case_of,
    clear_words,
    copy_words,
)
from tui_bridge.support.compiled.jit import inlined, step, stop_is_set
from tui_bridge.support.compiled.machine import lowest_index, words_at


@inlined
def size_of(front: int) -> int:
    return int(words_at(front)[0])


@inlined
def vector_of(search: Search, front: int, index: int) -> int:
    return front + WORD * (1 + index * (search.words + 1))


@inlined
def loss_of(search: Search, vector: int) -> int:
    return int(words_at(vector)[search.words])


@inlined
def make_empty(front: int) -> None:
    words_at(front)[0] = 0


@step
def make_perfect(search: Search, front: int) -> None:
    """One plan, which loses nothing."""
    clear_words(vector_of(search, front, 0), search.words + 1)
    words_at(front)[0] = 1


@inlined
def is_perfect(search: Search, front: int) -> bool:
    return size_of(front) == 1 and loss_of(search, vector_of(search, front, 0)) == 0


@inlined
def _within(search: Search, part: int, whole: int) -> bool:
    strays = 0
    for index in range(search.words):
        strays |= words_at(part)[index] & ~words_at(whole)[index]
    return strays == 0


@step
def covers(search: Search, front: int, vector: int) -> bool:
    """Whether a plan of the front loses nothing that `vector` does not."""
    for index in range(size_of(front)):
        other = vector_of(search, front, index)
        if loss_of(search, other) <= loss_of(search, vector) and _within(search, other, vector):
            return True
    return False


@step
def weight_outside(search: Search, cases: int, others: int) -> int:
    weight = 0
    for index in range(search.words):
        word = words_at(cases)[index] & ~words_at(others)[index]
        while word:
            weight += case_of(search, 64 * index + lowest_index(word)).weight
            word &= word - 1
    return weight


@step
def _remove(search: Search, front: int, index: int) -> None:
    last = size_of(front) - 1
    copy_words(vector_of(search, front, last), vector_of(search, front, index), search.words + 1)
    words_at(front)[0] = last


@step
def _drop_heaviest(search: Search, front: int) -> None:
    heaviest, most = 0, -1
    for index in range(size_of(front)):
        loss = loss_of(search, vector_of(search, front, index))
        if loss > most:
            heaviest, most = index, loss
    search.least_dropped = min(search.least_dropped, most)
    _remove(search, front, heaviest)


@step
def append(search: Search, front: int, vector: int) -> None:
    copy_words(vector, vector_of(search, front, size_of(front)), search.words + 1)
    words_at(front)[0] += 1


@step
def add_union(search: Search, front: int, first: int, second: int, budget: int) -> None:
    """Add the plan that loses what either vector does, and drop those that it betters."""
    loss = loss_of(search, first) + weight_outside(search, second, first)
    if loss > budget:
        return
    union = search.scratch
    for index in range(search.words):
        words_at(union)[index] = words_at(first)[index] | words_at(second)[index]
    words_at(union)[search.words] = loss
    if covers(search, front, union):
        return
    for index in range(size_of(front) - 1, -1, -1):
        other = vector_of(search, front, index)
        if loss < loss_of(search, other) and _within(search, union, other):
            _remove(search, front, index)
    append(search, front, union)
    if size_of(front) > search.capacity:
        _drop_heaviest(search, front)


@step
def combine(search: Search, node: Node, answers: int) -> None:
    """Extend each plan of a node by each answer to one more card of the opponents."""
    combined = search.spare
    make_empty(combined)
    for index in range(size_of(node.front)):
        plan = vector_of(search, node.front, index)
        # An answer that loses nothing new betters all the other answers.
        if covers(search, answers, plan):
            add_union(search, combined, plan, plan, node.budget)
        elif not stop_is_set(search.stop):
            for answer in range(size_of(answers)):
                add_union(search, combined, plan, vector_of(search, answers, answer), node.budget)
    search.spare, node.front = node.front, combined
