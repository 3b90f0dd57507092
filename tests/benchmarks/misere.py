"""Misères caught by the catchers' plan and by averaging: `python -m tests.benchmarks.misere`.

Declarer's ten have at most two cards that are higher than the 7, 9, J, K of a safe suit allow, and
at most one suit with any. The talon and first hand are random, and the discard is drawn at the odds
that the catchers assume. A deal is used if open cards catch it.

It is played twice, with the same discards at the same weights and the same rule for ties. Declarer
sees every card and so escapes if given the chance; until then it ducks, and with the card that
tells least of the discard.
"""

import argparse
import random
import statistics
import time
from functools import partial

from tui_bridge.game import PREFERANS, SUITS, Deal, Hand, Position, Seat, Strain
from tui_bridge.game.cards import SEVEN
from tui_bridge.game.position import winning_turn
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.planning.catching import DISCARDS, by_tricks_given, catchable, catching_card
from tui_bridge.play.player import Seated, play_out, with_open_cards
from tui_bridge.play.reading.discard_reader import discard_odds
from tui_bridge.play.sample import draw_layouts
from tui_bridge.solver import Solver
from tui_bridge.support.stop import Stop

DECLARER, LEFT, RIGHT = SEATS = Seat.NORTH, Seat.EAST, Seat.WEST


def is_sensible(ten):
    holes = [
        sum(card.rank > SEVEN + 2 * place for place, card in enumerate(sorted(ten.suit(suit))))
        for suit in SUITS
    ]
    return max(holes) == sum(holes) <= 2


def catchable_misere(chance, solver):
    pack = list(PREFERANS.pack)
    while True:
        chance.shuffle(pack)
        if not is_sensible(Hand.of(pack[:10])):
            continue
        twelve, leader = Hand.of(pack[:12]), chance.randrange(3)
        odds = discard_odds(twelve, leader)
        (group,) = chance.choices(list(odds), odds.values())
        hands = twelve - chance.choice(group), Hand.of(pack[12:22]), Hand.of(pack[22:])
        deal = Deal.of(dict(zip(SEATS, hands, strict=True)), Seat.SOUTH)
        start = Position.start(deal, Strain.MISERE, SEATS[leader], DECLARER)
        if solver.reaches(start, 1):
            return start


def possible_discards(view, stop):
    return draw_layouts(view, DISCARDS, 0, stop, reads=True)


def averaging_card(view, drawn, solver, stop):
    """The card after which open cards catch the most weight."""
    layouts, caught = [view.position(row) for row in drawn.rows], {}
    for *_, card in view.sequences():
        cases = catchable([at.play(card) for at in layouts], drawn.weights, solver, stop)
        caught[card] = sum(case.weight for case in cases)
    best = [card for card in caught if caught[card] == max(caught.values())]
    return by_tricks_given(view, best, drawn, solver, stop)[0]


def declarers_card(solver, position, stop):
    values = solver.card_values(position, stop)
    if not position.trick:
        return min(values, key=lambda card: (values[card], card.rank))
    rows, weights, _ = possible_discards(SeatView.of(position, seat=LEFT), stop)

    def badness(card):
        is_over = winning_turn(position.play(card).turns[-len(position.trick) - 1 :], None).card
        held = (rows[:, DECLARER] >> card & 1) @ weights
        return values[card] > 0, is_over == card, -held, card.rank

    return min(values, key=badness)


def is_caught(start, choose, solver, seconds):
    def catchers_card(view, stop):
        if view.is_forced:
            return view.sequences()[0][-1]
        before = time.process_time()
        card = choose(view, possible_discards(view, stop), solver, stop)
        seconds.append(time.process_time() - before)
        return card

    players = dict.fromkeys((LEFT, RIGHT), Seated(catchers_card))
    players[DECLARER] = with_open_cards(partial(declarers_card, solver))
    for now in play_out(start, players, Stop()):
        if now.tricks_won or not solver.reaches(now, 1):
            break
    return now.tricks_won > 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance, solver = random.Random(options.seed), Solver()
    starts = [catchable_misere(chance, solver) for _ in range(options.deals)]
    caught = {}
    for name, choose in (("plans", catching_card), ("averaging", averaging_card)):
        seconds = []
        caught[name] = {start for start in starts if is_caught(start, choose, solver, seconds)}
        times = f"{1000 * statistics.mean(seconds):.0f} CPU ms a card, at most {max(seconds):.1f} s"
        print(f"{name:<10} {len(caught[name])} of {len(starts)} caught, {times}", flush=True)
    plans, averaging = caught.values()
    print(f"only by plans {len(plans - averaging)}, only by averaging {len(averaging - plans)}")


if __name__ == "__main__":
    main()
