import random
from math import comb

import numpy as np
import pytest

from tests.dealing import plain
from tui_bridge.dealing import Conditions, Holder, parse_hand
from tui_bridge.dealing.language.fields import field_text, fields_of, with_field
from tui_bridge.dealing.language.presets import presets_of
from tui_bridge.dealing.language.recipe import CLASSES, Recipe
from tui_bridge.dealing.matching import allows, allows_all, conditions_allow_all
from tui_bridge.dealing.odds import odds_of
from tui_bridge.dealing.sampling.holdings import expression_mask, holding_of
from tui_bridge.game import BRIDGE, PREFERANS, SUITS, Deal, Hand, Seat, Suit
from tui_bridge.support.errors import BridgeError, IllegalError

N, E, S, W = Seat
CHANCE = random.Random(1)
HANDS = [hand for _ in range(500) for hand in Deal.shuffled(BRIDGE, CHANCE).hands]
BITS = np.array([hand.bits for hand in HANDS])

MEANINGS = {
    "15-17 balanced": lambda h: 15 <= h.hcp <= 17 and plain.is_balanced(h),
    "semi-balanced": lambda h: plain.pattern(h) in ("5422", "6322", "7222"),
    "unbalanced 8": lambda h: min(h.lengths) < 2 and h.hcp == 8,
    "5431 9+ 4441": lambda h: plain.pattern(h) in ("5431", "4441") and h.hcp > 8,
    "balanced (5332 5422)": lambda h: plain.pattern(h) == "5332",
    "5=4=x=x": lambda h: h.lengths[:2] == (5, 4),
    "55xx": lambda h: h.lengths.count(5) == 2,
    "4+ major 0-1 minor": lambda h: max(h.lengths[:2]) > 3 and min(h.lengths[2:]) < 2,
    "6 any": lambda h: 6 in h.lengths,
    "3+ controls 5-7 losers": lambda h: plain.controls(h) > 2 and 5 <= plain.losers(h) <= 7,
    "0-4 or 5+ hearts 12+": lambda h: h.hcp < 5 or (h.lengths[1] > 4 and h.hcp > 11),
    "12-21 not (5+ major) not (15-17 balanced)": lambda h: (
        12 <= h.hcp <= 21
        and max(h.lengths[:2]) < 5
        and not (15 <= h.hcp <= 17 and plain.is_balanced(h))
    ),
    "not (A... or .K..(5-13)X)": lambda h: (
        "A" not in h.ranks(SUITS[0]) and not ("K" in h.ranks(SUITS[1]) and h.lengths[3] > 4)
    ),
    "[A][K]{Q}.{VOID}..": lambda h: (
        h.ranks(SUITS[0])[:1] in ("A", "K") and ("Q" in h.ranks(SUITS[0]) or not h.lengths[1])
    ),
}


def probability(text):
    return odds_of(Conditions.parse({N: text})).probability


@pytest.mark.parametrize("text", MEANINGS)
def test_words_mean_what_they_say_in_matching_counting_and_print(text):
    term, expected = parse_hand(text), [MEANINGS[text](hand) for hand in HANDS]
    assert allows_all(term, BITS).tolist() == expected
    assert allows(term, HANDS[expected.index(True)])
    assert probability(text) == pytest.approx(np.mean(expected), abs=0.035)
    assert probability(text) + probability(f"not ({text})") == pytest.approx(1, abs=1e-14)
    assert parse_hand(str(term)) == term


@pytest.mark.parametrize("text", MEANINGS)
def test_swapping_suits_follows_the_cards(text):
    def swapped(hand):
        spades, hearts, diamonds, clubs = map(hand.ranks, SUITS)
        return Hand.parse(f"{diamonds}.{hearts}.{spades}.{clubs}").bits

    term = parse_hand(str(parse_hand(text).with_suits_swapped(Suit.SPADES, Suit.DIAMONDS)))
    assert allows_all(term, [swapped(h) for h in HANDS[:300]]).tolist() == [
        MEANINGS[text](hand) for hand in HANDS[:300]
    ]


@pytest.mark.parametrize(
    ("text", "hands"),
    [
        ("37", 4),
        ("0", comb(36, 13)),
        ("13 clubs", 1),
        ("4333", 4 * comb(13, 4) * comb(13, 3) ** 3),
        ("12 controls", comb(44, 5)),
        ("AKXXXB.VOID..", comb(11, 3) * comb(26, 8)),
        ("{(6-6)X}.{(6-6)X}..", 2 * comb(13, 6) * comb(39, 7) - comb(13, 6) ** 2 * 26),
    ],
)
def test_one_seat_is_counted_exactly(text, hands):
    assert probability(text) == hands / comb(52, 13)


def test_preferans_is_counted_in_its_own_pack():
    odds = odds_of(Conditions.parse({N: "AS... 5 hearts"}, absent=S))
    hands = sum((comb(7, n) - comb(4, n)) * comb(16, 4 - n) for n in range(1, 5)) * comb(8, 5)
    assert (odds.probability, odds.exact) == (hands / comb(32, 10), True)


def test_recipe_codes_agree_with_sharing_out_the_cards():
    chance = random.Random(2)
    for _ in range(120):
        ranged = [f"({low}-{low + chance.randrange(3)}){c}" for c in CLASSES for low in (0, 1, 2)]
        codes = chance.choices([*"AKJT92GFHSZXGFHSZXB", *ranged], k=chance.randint(1, 4))
        mask = expression_mask(expression := "".join(codes))
        for _ in range(40):
            ranks = chance.sample(CLASSES["X"], chance.randrange(8))
            assert mask[holding_of(ranks)] == plain.meets_expression(ranks, expression), expression


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Semi-Balanced, 12-14 HCP", "semi-balanced 12-14"),
        ("\ufeff15 – 17 pts,semi balanced", "15-17 semi-balanced"),
        ("5+H and 4♠ 1 club", "5+ hearts 4 spades 1 clubs"),
        ("not(15-17)", "not (15-17)"),
        ("ak10.void..(10-13)x", "AKT.VOID..(10-13)X"),
        ("((5-6)X…)", "(5-6)X..."),
        ("5-4-3-1", "5431"),
        ("6+ any suit", "6+ any"),
        ("any", ""),
    ],
)
def test_text_may_be_typed_loosely(typed, clean):
    assert str(parse_hand(typed)) == clean


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("17-15", "backward_range"),
        ("(3-1)X...", "backward_range"),
        ("balnced", "unknown_word"),
        ("15-17-19", "unknown_word"),
        ("hearts", "number_first"),
        ("5432", "bad_pattern"),
        ("AK.Q", "bad_recipe"),
        ("[A.K]..", "bad_recipe"),
        ("(0-4)Q...", "bad_recipe"),
        ("(15-17", "unclosed"),
        ("15-17)", "unopened"),
        ("15 or", "missing_condition"),
        ("(" * 30 + "1" + ")" * 30, "deep_text"),
        ("not " * 30 + "1", "deep_text"),
        ("1 " * 600, "long_text"),
        (".".join(["[A][K][Q][J][T]"] * 4), "many_alternatives"),
    ],
)
def test_bad_text_is_refused_with_its_cause(text, key):
    with pytest.raises(BridgeError) as caught:
        parse_hand(text)
    assert caught.value.message.key == f"dealing.{key}"


def test_any_text_is_read_or_refused_and_what_is_read_prints_back():
    chance = random.Random(3)
    words = [*"()()[]{}..-+= Ax", "not ", " or ", "any ", "5", "12", " 4333 ", " major ", " A... "]
    read = 0
    for _ in range(6000):
        try:
            term = parse_hand("".join(chance.choices(words, k=chance.randint(1, 7))))
        except BridgeError:
            continue
        read += 1
        again = parse_hand(str(term))
        assert (allows_all(again, BITS[:60]) == allows_all(term, BITS[:60])).all()
    assert read > 100


def test_a_partnership_counts_both_hands():
    conditions = Conditions.parse({Holder.NORTH_SOUTH: "25+ 8+ major", Holder.EAST: "0"})
    north, south = HANDS[0::4], HANDS[2::4]
    expected = [
        (n | s).hcp >= 25 and max((n | s).lengths[:2]) >= 8
        for n, s in zip(north, south, strict=True)
    ]
    assert conditions_allow_all(conditions, {N: BITS[0::4], S: BITS[2::4]}).tolist() == expected
    with pytest.raises(BridgeError, match="not_for_partnership"):
        conditions.with_text(Holder.EAST_WEST, "balanced")


def test_conditions_turn_and_swap_with_the_seats():
    conditions = Conditions.from_line("N: 15-17; NS: 25+")
    assert conditions.rotated().line() == "E: 15-17; EW: 25+"
    assert conditions.with_seats_swapped(N, S).line() == "S: 15-17; NS: 25+"
    with pytest.raises(IllegalError):
        conditions.with_seats_swapped(N, E)
    assert Conditions.from_line("absent: W; N: 5+ any").rotated().line() == "absent: N; E: 5+ any"


def test_fields_show_the_text_and_change_only_their_own_part():
    term = parse_hand("5+ hearts 11-21 (4+ spades or 4+ clubs) 5431 AK...")
    shown = {field: field_text(term, Holder.NORTH, field) for field in fields_of(Holder.NORTH)}
    assert {field: text for field, text in shown.items() if text} == {
        "hcp": "11-21",
        "hearts": "5+",
        "shape": "5431",
        "recipe": "AK...",
    }
    for field, text in {"hcp": "12", "shape": "", "losers": "5-7"}.items():
        term = with_field(term, Holder.NORTH, field, text, BRIDGE)
    assert str(term) == "5+ hearts 12 (4+ spades or 4+ clubs) AK... 5-7 losers"
    assert str(with_field(parse_hand(""), Holder.EAST_WEST, "fit", "8+", BRIDGE)) == "8+ any"
    with pytest.raises(BridgeError):
        with_field(term, Holder.NORTH, "shape", "15-17", BRIDGE)


def test_every_preset_can_be_met():
    for game, absent in ((BRIDGE, None), (PREFERANS, S)):
        for text in presets_of(game).values():
            assert 0 < odds_of(Conditions.parse({N: text}, absent)).probability < 0.2


def test_each_opening_hand_has_one_of_the_natural_presets():
    names = ("one_no_trump", "two_no_trump", "one_spade", "one_heart", "one_minor")
    openings = sum(allows_all(parse_hand(presets_of(BRIDGE)[name]), BITS) for name in names)
    assert openings.tolist() == [int(12 <= hand.hcp <= 21) for hand in HANDS]


def test_recipes_of_a_hand():
    hand = Hand.parse("AQT52.K8.9643.J7")
    assert str(Recipe.of_hand(hand)) == "AQT52.K8.9643.J7"
    assert str(Recipe.of_honours(hand)) == "AQT(0-0)H.K(0-0)H.(0-0)H.J(0-0)H"
    assert str(Recipe.of_honours(hand, lengths=True)) == "AQTSSB.KSB.SSSSB.JSB"
