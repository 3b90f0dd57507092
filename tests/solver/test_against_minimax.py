"""Both searches against a plain minimax, on seeded endings."""

import random
from dataclasses import replace

import pytest

from tests.minimax import plain_tricks, plain_values, random_ending
from tui_bridge.game import BRIDGE, PREFERANS, SUITS, Card, Hand, Position
from tui_bridge.solver import Solver

GAMES = pytest.mark.parametrize("game", [BRIDGE, PREFERANS], ids=str)


def endings(game, seed, number, sizes):
    chance = random.Random(seed)
    for _ in range(number):
        size = chance.choice(sizes) + (game is PREFERANS)
        yield random_ending(chance, game, size, chance.randrange(min(size + 1, 5)))


@GAMES
@pytest.mark.parametrize("seed", range(3))
def test_every_card_has_its_minimax_value(game, seed):
    warm, tiny = Solver(), Solver(memory_mb=0)
    for position in endings(game, seed, 500, (1, 2, 3, 3, 3, 3, 4)):
        expected = plain_values(position)
        assert warm.card_values(position) == expected, position
        assert tiny.card_values(position) == expected, position


@GAMES
def test_the_best_line_keeps_the_result_to_the_end(game):
    solver = Solver()
    for position in endings(game, "line", 100, (2, 3)):
        result = plain_tricks(position)
        for card in solver.best_line(position):
            position = position.play(card)
            assert plain_tricks(position) == result
        assert position.is_over


def shuffled_below(position, floors, chance):
    """The position with the cards under each floor dealt again, to the same lengths."""
    deal = position.deal
    for suit in SUITS:
        floor = min((card for card in floors if card.suit is suit), default=64)
        small = [card for card in deal.cards.suit(suit) if card < floor]
        owners = [deal.holder(card) for card in small]
        chance.shuffle(owners)
        for seat in deal.seats:
            share = Hand.of(
                card for card, owner in zip(small, owners, strict=True) if owner is seat
            )
            deal = deal.with_hand(seat, deal[seat] - Hand.of(small) | share)
    return Position.start(deal, position.strain, position.to_play, position.declarer)


def proof_of(solver, position, target):
    workspace = solver._prepared(position, None)
    hands = tuple(hand.bits for hand in position.hands)
    proof = workspace.kernels.prove(workspace.address, hands, int(position.leader), 0, target)
    return bool(proof & 1), Hand(proof & ~1)


@GAMES
def test_a_proof_holds_however_the_small_cards_lie(game):
    chance, solver, moved = random.Random(5), Solver(), 0
    for _ in range(250):
        position = random_ending(chance, game, 3 + (game is PREFERANS))
        result = solver.tricks(position)
        for target in (result, result + 1):
            answer, floors = proof_of(solver, position, target)
            other = shuffled_below(position, floors, chance)
            moved += other != position
            assert (plain_tricks(other) >= target) == answer, (position, target, other)
    assert moved > 150


@GAMES
def test_proofs_hold_in_long_endings_too(game):
    """Too long for minimax, so each shuffled position is solved from an empty table."""
    chance, solver, fresh = random.Random(6), Solver(), Solver()
    for _ in range(1500):
        position = random_ending(chance, game, chance.randint(5, 7))
        result = solver.tricks(position)
        for target in (result, result + 1):
            answer, floors = proof_of(solver, position, target)
            fresh.clear()
            other = shuffled_below(position, floors, chance)
            assert fresh.reaches(other, target) == answer, (position, target, other)


@GAMES
def test_turning_the_seats_and_renaming_the_suits_changes_nothing(game):
    chance, solver = random.Random(7), Solver()
    for _ in range(300):
        position = random_ending(chance, game, 8)
        deal, names = position.deal, chance.sample(SUITS, 4)
        hands = [Hand.of(Card.of(names[c.suit], c.rank) for c in hand) for hand in position.hands]
        absent = deal.absent and deal.absent.partner
        trump = position.strain.trump
        other = Position.start(
            replace(deal, hands=(*hands[2:], *hands[:2]), absent=absent),
            game.strains[names[trump]] if trump else position.strain,
            position.to_play.partner,
            position.declarer.partner,
        )
        assert solver.tricks(other) == solver.tricks(position)
