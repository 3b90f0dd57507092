"""Single-suit chances against counted splits, and against a search of all lines."""

import random
from fractions import Fraction
from itertools import product
from math import comb
from operator import mul

import pytest

from tests.commands import run, run_json
from tui_bridge.analysis.advice.suit.average import best_average
from tui_bridge.analysis.advice.suit.chances import suit_chances
from tui_bridge.analysis.advice.suit.combination import Combination, Move, parse_holdings
from tui_bridge.game import Seat
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop, Stopped


def solve(north, south, played="", places=(13, 13)):
    combination = Combination(*parse_holdings(north, south), places)
    return {found.tricks: found for found in suit_chances(combination, played)}


def split(west, east):
    """The chance of one particular split."""
    return Fraction(comb(26 - west - east, 13 - west), comb(26, 13))


@pytest.mark.parametrize(
    ("north", "south", "tricks", "chance"),
    [
        ("AKJT9", "8765", 5, 6 * split(2, 2) + 2 * split(1, 3) + split(4, 0)),
        ("AQ", "32", 2, Fraction(1, 2)),
        ("Kx", "xx", 1, Fraction(1, 2)),
        ("AQT32", "654", 5, 4 * split(3, 2)),
        ("AKT98", "7654", 5, 5 * split(2, 2) + 2 * split(3, 1)),
        ("AKQ2", "543", 4, 20 * split(3, 3)),
        ("AKQxx", "xxx", 5, 20 * split(3, 2)),
        ("AQJT98", "76543", 6, 2 * split(1, 1)),
        ("AKQ", "-", 3, 1),
    ],
)
def test_chances_are_the_sums_of_the_winning_splits(north, south, tricks, chance):
    assert solve(north, south)[tricks].chance == chance


@pytest.mark.parametrize("honour", "QJ")
def test_restricted_choice_favours_the_finesse(honour):
    found = solve("AKT98", "7654", f"4 2 A {honour} 5 3")[5]
    finesse, drop = found.cards[Move(Seat.NORTH, 10)], found.cards[Move(Seat.NORTH, 13)]
    assert finesse / drop == Fraction(11, 6)
    assert found.line[0].moves == (Move(Seat.NORTH, 10),)


def test_free_places_turn_a_drop_into_a_finesse():
    after = "5 2 A 3 6 4"
    assert solve("AKJT9", "8765", after)[5].line[0].moves[0].rank == 13
    assert solve("AKJT9", "8765", after, (13, 8))[5].line[0].moves[0].rank == 11


def every_line(combination, stage):
    """The tricks of each line in each split, trying all cards and setting nothing aside."""
    count, moves = len(combination.splits), list(combination.moves(stage))
    if not moves:
        return {tuple(-stage.need if stage.splits >> n & 1 else 13 for n in range(count))}
    found = [every_line(combination, combination.play(stage, move)) for move in moves]
    if stage.is_ours:
        return set().union(*found)
    lines = found[0]
    for answers in found[1:]:
        lines = {tuple(map(min, line, answer)) for line, answer in product(lines, answers)}
    return lines


def test_chances_are_those_of_the_best_of_all_lines():
    chance = random.Random(1)
    for _ in range(12):
        ranks = chance.sample("AKQJT9", 3) + chance.sample("32", 1)
        chance.shuffle(ranks)
        north, south = "".join(ranks[:2]), "".join(ranks[2:])
        combination = Combination(*parse_holdings(north, south))
        lines, weight = every_line(combination, combination.start), combination.weight
        for total, found in solve(north, south).items():
            wins = (sum(1 << n for n, took in enumerate(line) if took >= total) for line in lines)
            assert found.chance == Fraction(
                max(map(weight, wins)), weight(combination.start.splits)
            )


def test_the_average_is_that_of_the_best_of_all_lines():
    chance = random.Random(2)
    for _ in range(8):
        ranks = chance.sample("AKQJT9", 3) + chance.sample("32", 1)
        chance.shuffle(ranks)
        combination = Combination(*parse_holdings("".join(ranks[:2]), "".join(ranks[2:])))
        weights = [combination.weight(1 << n) for n in range(len(combination.splits))]
        best = max(
            sum(map(mul, weights, line)) for line in every_line(combination, combination.start)
        )
        assert best_average(combination).tricks == Fraction(best, sum(weights))


def test_no_one_line_has_every_best_chance_where_there_is_a_safety_play():
    combination = Combination(*parse_holdings("AQTxx", "xxx"))
    assert best_average(combination).tricks < sum(f.chance for f in suit_chances(combination))


def test_the_average_counts_the_tricks_already_won():
    combination = Combination(*parse_holdings("AKT98", "7654"))
    assert best_average(combination, "4 2 A Q 5 3").tricks == 4 + Fraction(11, 17)


def test_cards_typed_as_x_are_told_as_x():
    told = run("suit", "AQ", "xx").stdout
    assert "Best on average: 1.500 tricks\n  1. x from South to the Q" in told
    assert "2 from" not in told


def test_holdings_are_read_as_people_type_them():
    assert parse_holdings("♠ a q 10 x x", "6,5,4") == parse_holdings("AQT32", "654")


@pytest.mark.parametrize(
    "arguments",
    [
        ("AZ", "2"),
        ("AK", "K2"),
        ("-", "-"),
        ("x" * 14, "-"),
        ("AQ", "32", "5"),
        ("AQ", "32", "2 K K"),
    ],
)
def test_bad_input_is_refused(arguments):
    with pytest.raises(BridgeError):
        solve(*arguments)


def test_a_stop_ends_the_search():
    stop = Stop()
    stop.set()
    with pytest.raises(Stopped):
        list(suit_chances(Combination(*parse_holdings("AQT32", "654")), stop=stop))


def test_the_command_tells_the_line():
    assert "if East plays Q/J, next: 5 from South to the T" in run("suit", "AKT98", "7654").stdout
    (record,) = run_json("suit", "AQ", "32")
    assert record["chances"] == {"2": 0.5, "1": 1}
    assert [move["rank"] for move in record["lines"]["2"][0]["play"]] == ["2", "Q"]
