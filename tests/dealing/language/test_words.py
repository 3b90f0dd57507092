"""Each word against its definition, spelled out again on the letters of a hand."""

import random
from math import comb

import numpy as np
import pytest

from tui_bridge.dealing import Conditions, ImpossibleError, deal_boards, parse_hand
from tui_bridge.dealing.matching import allows, allows_all
from tui_bridge.dealing.odds import odds_of
from tui_bridge.game import Deal, Hand, Seat, Suit
from tui_bridge.support.errors import MalformedError

CHANCE = random.Random(19)
HANDS = [hand for _ in range(1000) for hand in Deal.shuffled(chance=CHANCE).hands]


def held(suit, ranks):
    return sum(rank in suit for rank in ranks)


def stops(suit):
    return any(rank in suit and len(suit) > guards for guards, rank in enumerate("AKQJ"))


def lengths(suits):
    return sorted(map(len, suits), reverse=True)


def points(suits):
    return sum("JQKA".find(rank) + 1 for rank in "".join(suits))


WORDS = {
    "spades>hearts": lambda s: len(s[0]) > len(s[1]),
    "12-17 ♣ >= ♦": lambda s: 12 <= points(s) <= 17 and len(s[3]) >= len(s[2]),
    "5-5": lambda s: lengths(s)[:2] == [5, 5],
    "5-5 hcp": lambda s: points(s) == 5,
    "5-4 majors": lambda s: lengths(s[:2]) == [5, 4],
    "5+ hearts singleton": lambda s: len(s[1]) >= 5 and 1 in lengths(s),
    "Void in clubs": lambda s: not s[3],
    "6-9 club singleton": lambda s: 6 <= points(s) <= 9 and len(s[3]) == 1,
    "no void": lambda s: all(s),
    "2 aces 1+ kings": lambda s: "".join(s).count("A") == 2 and "K" in "".join(s),
    "3+ key cards in hearts": lambda s: "".join(s).count("A") + ("K" in s[1]) >= 3,
    "12+ heart stopper": lambda s: points(s) >= 12 and stops(s[1]),
    "good minor": lambda s: any(held(x, "AKQ") > 1 or held(x, "AKQJT") > 2 for x in s[2:]),
    "8+ spade quality": lambda s: len(s[0]) + held(s[0], "AKQJT") * bool(held(s[0], "AKQ")) >= 8,
    "0-11 rule of 20": lambda s: points(s) <= 11 and points(s) + sum(lengths(s)[:2]) >= 20,
}


@pytest.mark.parametrize("text", WORDS)
def test_a_word_means_what_it_says_and_is_counted_and_dealt(text):
    term, meets = parse_hand(text), lambda hand: WORDS[text](str(hand).split("."))
    expected = [bool(meets(hand)) for hand in HANDS]
    assert allows_all(term, [hand.bits for hand in HANDS]).tolist() == expected
    assert parse_hand(str(term)) == term
    conditions = Conditions.parse({Seat.EAST: text})
    odds = odds_of(conditions).probability
    assert abs(np.mean(expected) - odds) < 4 * (odds * (1 - odds) / len(HANDS)) ** 0.5
    assert all(meets(board.deal[Seat.EAST]) for board in deal_boards(conditions, 20, seed=1))


@pytest.mark.parametrize(
    ("hand", "tricks"),
    [
        ("AKQJ765.A2.K3.42", 8),
        ("AQJ54.KQ3.QJT.K2", 7),
        ("432.432.5432.432", 1),
        ("K.AK32.AJT2.Q432", 6),
    ],
)
def test_playing_tricks(hand, tricks):
    assert allows(parse_hand(f"{tricks} playing tricks"), Hand.parse(hand))


def test_playing_tricks_are_dealt_with_their_natural_spread():
    term = parse_hand("7+ playing tricks")
    natural = [hand.hcp for hand in HANDS if allows(term, hand)]
    boards = deal_boards(Conditions().with_term(Seat.NORTH, term), 2000, seed=1)
    dealt = np.mean([board.deal[Seat.NORTH].hcp for board in boards])
    assert abs(dealt - np.mean(natural)) < 4 * np.std(natural) / len(natural) ** 0.5


def test_aces_are_exact_and_shared():
    assert odds_of(Conditions.from_line("N: 2 aces")).probability == pytest.approx(
        comb(4, 2) * comb(48, 11) / comb(52, 13)
    )
    for board in deal_boards(Conditions.from_line("NS: 4 aces; N: 1 ace"), 10, seed=1):
        assert str(board.deal[Seat.SOUTH]).count("A") == 3
    with pytest.raises(ImpossibleError, match="aces"):
        next(deal_boards(Conditions.from_line("N: 3 aces; E: 2 aces")))


def test_suits_swap():
    term = parse_hand("spades>clubs stopper spades").with_suits_swapped(Suit.SPADES, Suit.HEARTS)
    assert str(term) == "hearts>clubs stopper hearts"


@pytest.mark.parametrize(
    "text", ["stopper", "2 keycards", "5 spades>hearts", "spades>4", "rule 20"]
)
def test_half_a_phrase_is_refused(text):
    with pytest.raises(MalformedError):
        parse_hand(text)
