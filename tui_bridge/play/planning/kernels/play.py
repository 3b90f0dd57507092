"""Playing a card by the solver's rules, and what the solver says of one case."""

from tui_bridge.play.planning.kernels.state import NO_TRUMP, Node, Search, case_of, held
from tui_bridge.solver.kernels.rules import card_at, cards_beating, playable, seat_after
from tui_bridge.support.compiled.jit import inlined, step
from tui_bridge.support.compiled.machine import call, lowest_index

_SUIT = 0x7FFC
_ACE = 14


@inlined
def suit_cards(suit: int) -> int:
    return 0 if suit == NO_TRUMP else _SUIT << (16 * suit)


@inlined
def is_ours(search: Search, seat: int) -> bool:
    return bool((search.our_seats >> seat) & 1)


@step
def legal_cards(search: Search, node: Node, index: int) -> int:
    hand = held(search, node, index, node.mover)
    if node.trick_size == 0:
        return hand
    compulsory_trumps = suit_cards(search.trump) if search.absent >= 0 else 0
    return playable(hand, suit_cards(card_at(node.trick, 0) >> 4), compulsory_trumps)


@step
def live_cards(search: Search, node: Node) -> int:
    """Those in the hands and in the open trick, which are the same in every case."""
    live = 0
    for seat in range(4):
        live |= held(search, node, 0, seat)
    for place in range(node.trick_size):
        live |= 1 << card_at(node.trick, place)
    return live


@inlined
def next_above(live: int, card: int) -> int:
    """The bit of the next live card up in the suit, or 0."""
    above = live & suit_cards(card >> 4) & -(2 << card)
    return above & -above


@step
def next_above_each(live: int, cards: int) -> int:
    above = 0
    while cards:
        above |= next_above(live, lowest_index(cards))
        cards &= cards - 1
    return above


@step
def without_equals(cards: int, live: int) -> int:
    """The top card of each sequence."""
    tops, rest = 0, cards
    while rest:
        card = lowest_index(rest)
        rest &= rest - 1
        if not (next_above(live, card) & cards):
            tops |= 1 << card
    return tops


@step
def play_card(search: Search, node: Node, card: int, child: Node) -> None:
    """Set `child` to the position after `card`."""
    child.played = node.played | (1 << card)
    child.trick = node.trick | (card << (8 * node.trick_size))
    child.trick_size = node.trick_size + 1
    child.leader, child.gained, child.tricks_left = node.leader, node.gained, node.tricks_left
    child.depth = node.depth - is_ours(search, node.mover)
    child.best_card, child.winner = node.best_card, node.winner
    trumps = suit_cards(search.trump)
    if node.trick_size == 0 or cards_beating(1 << node.best_card, trumps) & (1 << card):
        child.best_card, child.winner = card, node.mover
    child.mover = seat_after(node.mover, 1, search.absent)
    if child.mover == node.leader:
        child.trick = child.trick_size = 0
        child.leader = child.mover = child.winner
        child.gained += is_ours(search, child.winner) != bool(search.misere)
        child.tricks_left -= 1


@step
def tricks_on_top(search: Search, node: Node) -> int:
    """What the hand on lead can cash at once, wherever the hidden cards lie."""
    hand = held(search, node, 0, node.mover)
    others = live_cards(search, node) & ~hand
    tops = top_trumps = 0
    for suit in range(4):
        for card in range(16 * suit + _ACE, 16 * suit, -1):
            if (others >> card) & 1:
                break
            tops += (hand >> card) & 1
            top_trumps += (hand >> card) & 1 if suit == search.trump else 0
    hidden_trumps = 0
    for seat in range(4):
        if not is_ours(search, seat):
            hidden_trumps |= held(search, node, 0, seat) & suit_cards(search.trump)
    for _ in range(top_trumps):
        hidden_trumps &= hidden_trumps - 1
    # Should partner be forced to ruff a winner, partner holds nothing but the last trumps.
    return top_trumps if hidden_trumps else tops


@step
def wins_with_open_cards(search: Search, node: Node, index: int) -> bool:
    need = case_of(search, index).goal - node.gained
    if need <= 0 or need > node.tricks_left:
        return bool(need <= 0)
    arguments = (
        search.solver,
        held(search, node, index, 0),
        held(search, node, index, 1),
        held(search, node, index, 2),
        held(search, node, index, 3),
        node.leader,
        node.trick,
        need if search.counts_for_us else node.tricks_left - need + 1,
    )
    answer = call(search.probe, arguments)
    if answer < 0:
        search.stopped = 1
    return bool(answer == search.counts_for_us)
