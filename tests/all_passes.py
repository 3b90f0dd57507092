"""Seeded all-pass deals, with every kind of talon."""

from tui_bridge.game import PREFERANS, SEATS, Deal, Hand, Problem
from tui_bridge.game.talon_leads import FACE_DOWN, TalonLeads


def all_pass(chance, size=10, has_talon=True):
    cards = chance.sample(list(PREFERANS.pack), 3 * size + 2)
    absent, *seats = chance.sample(SEATS, 4)
    deal = Deal.of({seat: Hand.of(cards[2 + n :: 3]) for n, seat in enumerate(seats)}, absent)
    talon = TalonLeads(tuple(cards[:2]), chance.random() < 0.5, chance.random() < 0.5)
    return Problem(deal).as_all_pass(seats[0], talon if has_talon else FACE_DOWN)


def played_at_random(position, count, chance):
    for _ in range(count):
        position = position.play(chance.choice(list(position.legal_cards())))
    return position
