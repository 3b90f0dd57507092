import random
from dataclasses import replace

import pytest

from tui_bridge.game import (
    BRIDGE,
    PREFERANS,
    SUITS,
    Auction,
    Contract,
    Deal,
    Problem,
    Seat,
    Strain,
    Suit,
    Tag,
    Task,
    Vulnerability,
)
from tui_bridge.game.transform import (
    reconciled,
    rotated,
    with_next_dealer,
    with_next_vulnerability,
    with_seats_swapped,
    with_suits_swapped,
)

N, E, S, W = Seat


def played_out(game, seed):
    chance = random.Random(seed)
    deal = Deal.shuffled(game, chance)
    declarer, leader = chance.choice(deal.seats), chance.choice(deal.seats)
    problem = Problem(deal, strain=chance.choice(game.strains), declarer=declarer, leader=leader)
    position = problem.position()
    while not position.is_over:
        position = position.play(chance.choice(list(position.legal_cards())))
    return replace(problem, play=position.played, played=len(position.played))


def winners(problem):
    return [trick.winner for trick in problem.position().tricks]


@pytest.fixture
def board():
    tags = (Tag("North", "Nina"), Tag("DoubleDummyTricks", "7" * 20), Tag("Event", "Pairs"))
    problem = Problem(Deal.shuffled(BRIDGE, random.Random(1)), tags=tags, hidden=frozenset({E}))
    problem = replace(problem, vulnerable=Vulnerability.NORTH_SOUTH)
    return problem.with_auction(Auction.parse("1S P 4S AP", N))


@pytest.mark.parametrize("game", [BRIDGE, PREFERANS])
def test_the_same_players_win_the_same_tricks_after_a_rotation_or_a_suit_swap(game):
    for seed in range(20):
        problem, steps = played_out(game, seed), seed % 4
        assert winners(rotated(problem, steps)) == [w.turned(steps) for w in winners(problem)]
        assert rotated(rotated(problem, steps), -steps) == problem
        suits = random.Random(seed).sample(SUITS, 2)
        swapped = with_suits_swapped(problem, *suits)
        assert swapped.deal != problem.deal
        assert winners(swapped) == winners(problem)
        assert with_suits_swapped(swapped, *suits) == problem


def test_a_rotation_takes_along_names_calls_and_vulnerability(board):
    turned = rotated(board)
    assert (turned.dealer, turned.declarer, turned.auction.declarer) == (E, E, E)
    assert turned.vulnerable is Vulnerability.EAST_WEST
    assert turned.hidden == {S}
    assert turned.tags == (Tag("East", "Nina"), Tag("Event", "Pairs"))


def test_a_rotated_task_keeps_its_implied_leader(board):
    problem = Problem(board.deal, task=Task("a", S, 7))
    assert rotated(problem).position().to_play is problem.position().to_play.left


def test_a_seat_swap_moves_only_the_cards(board):
    swapped = with_seats_swapped(board, N, S)
    assert (swapped.deal[N], swapped.deal[S]) == (board.deal[S], board.deal[N])
    assert (swapped.declarer, swapped.player(N), swapped.auction) == (N, "Nina", None)
    assert swapped.tag("DoubleDummyTricks") is None


def test_a_swap_with_the_empty_seat_moves_the_player():
    problem = replace(played_out(PREFERANS, 2), declarer=N, leader=N)
    position = with_seats_swapped(problem, N, S).position()
    assert (position.deal.absent, position.declarer, position.to_play) == (N, S, S)


def test_the_contract_follows_a_suit_swap(board):
    assert with_suits_swapped(board, Suit.SPADES, Suit.CLUBS).contract == Contract.parse("4C")


def test_dealer_and_vulnerability_go_round(board):
    dealers, vulnerabilities = [], []
    for _ in range(4):
        board = with_next_vulnerability(with_next_dealer(board))
        dealers.append(board.dealer)
        vulnerabilities.append(str(board.vulnerable))
    assert dealers == [E, S, W, N]
    assert vulnerabilities == ["EW", "All", "None", "NS"]


def test_an_edit_drops_only_what_it_makes_untrue(board):
    assert reconciled(board, replace(board, comment="x")) == replace(board, comment="x")
    other = reconciled(board, replace(board, contract=Contract.parse("4H"), strain=Strain.HEARTS))
    assert other.auction is None
    assert other.tag("DoubleDummyTricks")
