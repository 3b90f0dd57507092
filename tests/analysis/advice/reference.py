"""Plain references: every card tried in every layout, with no cut, no solver and no kernel."""

from fractions import Fraction
from itertools import combinations, product
from operator import ge

from tests.minimax import plain_tricks
from tui_bridge.game import BRIDGE, Deal, Hand, Position, Seat, Strain
from tui_bridge.support.errors import IllegalError


def is_ours(position, seat):
    return position.is_counted(position.to_play) == position.is_counted(seat)


def minimax(position, seat):
    """The tricks that go a seat's way with open cards."""
    won = plain_tricks(position)
    return won if position.wants_more(seat) else position.deal.size - won


def weighted_layouts(position):
    """Each way to deal the opponents' cards that replays legally, with its restricted choice."""
    seat, deal = position.to_play, position.deal
    first, second = (s for s in deal.seats if position.is_counted(s) != position.is_counted(seat))
    hidden, found = deal[first] | deal[second], {}
    for cards in map(Hand.of, combinations(hidden, deal.size)):
        other = deal.with_hand(first, cards).with_hand(second, hidden - cards)
        layout = Position.start(other, position.strain, position.opening_leader, position.declarer)
        weight = Fraction(1)
        try:
            for card in position.played:
                before, layout = layout, layout.play(card)
                if not is_ours(before, seat):
                    weight /= next(len(run) for run in before.sequences() if card in run)
        except IllegalError:
            continue
        found[layout] = weight
    return found


def every_plan(layouts, seat, depth):
    """What each plan takes in each of `layouts`, a list of positions, against the best defence."""
    any_layout = layouts[0]
    if any_layout.is_over or depth == 0:
        return {tuple(minimax(layout, seat) for layout in layouts)}
    if is_ours(any_layout, seat):
        after = ([layout.play(card) for layout in layouts] for card in any_layout.legal_cards())
        return set().union(*(every_plan(following, seat, depth - 1) for following in after))
    plans = {(any_layout.deal.size,) * len(layouts)}
    for card in {card for layout in layouts for card in layout.legal_cards()}:
        places = [n for n, layout in enumerate(layouts) if card in layout.legal_cards()]
        answers = every_plan([layouts[n].play(card) for n in places], seat, depth)
        plans = {_worse(plan, places, answer) for plan, answer in product(plans, answers)}
        plans = _unbettered(plans)
    return plans


def _unbettered(plans):
    kept = []
    for plan in sorted(plans, reverse=True):
        if not any(all(map(ge, other, plan)) for other in kept):
            kept.append(plan)
    return set(kept)


def _worse(plan, places, answer):
    results = list(plan)
    for place, tricks in zip(places, answer, strict=True):
        results[place] = min(results[place], tricks)
    return tuple(results)


def crowded_ending(chance, game, size, played=0, misere=False):
    """An ending from a few short suits, played on to a turn of the declaring side."""
    while True:
        suits = chance.sample(range(4), chance.choice([2, 3]))
        pack = [card for card in game.pack if card.suit in suits and card.rank > 6]
        cards = chance.sample(pack, size * game.players)
        absent = None if game is BRIDGE else chance.choice(list(Seat))
        seats = [seat for seat in Seat if seat is not absent]
        hands = {seat: Hand.of(cards[n :: len(seats)]) for n, seat in enumerate(seats)}
        strain = Strain.MISERE if misere else chance.choice([*map(Strain, suits), Strain.NO_TRUMP])
        declarer = chance.choice(seats)
        position = Position.start(Deal.of(hands, absent), strain, chance.choice(seats), declarer)
        for _ in range(played):
            position = position.play(chance.choice(list(position.legal_cards())))
        if is_ours(position, declarer):
            return position
