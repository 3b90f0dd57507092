"""A plain minimax with no pruning, and random endings to compare on."""

from functools import cache

from tui_bridge.game import SEATS, SUITS, Deal, Hand, Position, Strain


def plain_tricks(position):
    """The counted side's tricks with best play. It shares no code with the solver."""
    seats = [int(seat) for seat in position.deal.seats]
    following = {seat: seats[(n + 1) % len(seats)] for n, seat in enumerate(seats)}
    counted = [position.is_counted(seat) for seat in SEATS]
    trump = int(position.strain)
    misere, must_ruff = position.strain is Strain.MISERE, len(seats) == 3

    def search(hands, seat, trick):
        if len(trick) == len(seats):
            led = trick[0][1] >> 4
            winner = max(trick, key=lambda t: (t[1] >> 4 == trump, t[1] >> 4 == led, t[1]))[0]
            return counted[winner] + from_lead(hands, winner)
        cards = hands[seat]
        if trick:
            ruffs = [card for card in cards if must_ruff and card >> 4 == trump]
            cards = [card for card in cards if card >> 4 == trick[0][1] >> 4] or ruffs or cards
        results = [
            search(
                (*hands[:seat], hands[seat] - {card}, *hands[seat + 1 :]),
                following[seat],
                (*trick, (seat, card)),
            )
            for card in cards
        ]
        return max(results) if counted[seat] != misere else min(results)

    @cache
    def from_lead(hands, leader):
        return search(hands, leader, ()) if hands[leader] else 0

    if position.is_over:
        return position.tricks_won
    hands = tuple(frozenset(map(int, hand)) for hand in position.hands)
    trick = tuple((int(seat), int(card)) for seat, card in position.trick)
    return position.tricks_won + search(hands, int(position.to_play), trick)


def plain_values(position):
    return {card: plain_tricks(position.play(card)) for card in position.legal_cards()}


def random_ending(chance, game, size, played=0):
    """Often from two or three suits, where long suits and blockages are common."""
    pack = []
    while len(pack) < size * game.players:
        suits = chance.sample(SUITS, chance.choice((2, 3, 3, 4, 4)))
        pack = [card for card in game.pack if card.suit in suits]
    cards = chance.sample(pack, size * game.players)
    absent = chance.choice(SEATS) if game.players == 3 else None
    seats = [seat for seat in SEATS if seat is not absent]
    hands = {seat: Hand.of(cards[n :: game.players]) for n, seat in enumerate(seats)}
    strain = chance.choice((*game.strains, game.strains[-1]))
    position = Position.start(
        Deal.of(hands, absent), strain, chance.choice(seats), chance.choice(seats)
    )
    for _ in range(played):
        position = position.play(chance.choice(list(position.legal_cards())))
    return position
