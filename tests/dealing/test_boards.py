import random
from collections import Counter

import pytest

from tests.dealing import plain
from tui_bridge.dealing import Conditions, Holder, ImpossibleError, Mix, TooTightError, deal_boards
from tui_bridge.dealing.boards import apportion, deal_lines
from tui_bridge.dealing.odds import odds_of
from tui_bridge.dealing.sampling import plan
from tui_bridge.dealing.saved import NewerVersionError, from_text, to_toml
from tui_bridge.game import BRIDGE, PREFERANS, SUITS, Deal, Hand, Seat
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop, Stopped

N, E, S, W = Seat


def deals(line, boards=8, **options):
    dealt = deal_boards(Conditions.from_line(line), boards, **{"seed": 1, **options})
    return [problem.deal for problem in dealt]


@pytest.mark.parametrize(
    ("line", "holds"),
    [
        ("N: 37", lambda d: d[N].hcp == 37),
        ("N: 20; S: 20", lambda d: d[N].hcp == d[S].hcp == 20),
        ("N: 0 losers; S: 0 losers", lambda d: plain.losers(d[N]) == plain.losers(d[S]) == 0),
        (
            "N: 10 4333; E: 10 4333; S: 10 4333; W: 10 4333",
            lambda d: all((h.hcp, plain.pattern(h)) == (10, "4333") for h in d.hands),
        ),
        (
            "N: 13 any; E: 13 any; S: 13 any",
            lambda d: all(max(hand.lengths) == 13 for hand in d.hands),
        ),
        (
            "NS: 38+ 12 clubs; W: 9 hearts",
            lambda d: (d[N] | d[S]).hcp > 37 and (d[N] | d[S]).lengths[3] + d[W].lengths[1] == 21,
        ),
        (
            "N: 0 or 30+; S: 0 or 30+; EW: 0-10",
            lambda d: min(d[N].hcp, d[S].hcp) == 0 and max(d[N].hcp, d[S].hcp) >= 30,
        ),
        (
            "absent: E; N: 8 spades; S: .AKQJ987..",
            lambda d: (d.game, d[N].lengths[0], d[S].ranks(SUITS[1])[-3:]) == (PREFERANS, 8, "987"),
        ),
    ],
)
def test_rare_conditions_are_met(line, holds):
    for deal in deals(line):
        deal.check_complete()
        assert deal.size == deal.game.hand_size
        assert holds(deal)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("N: 21+; S: 20+", "minimums add up to 41 points"),
        ("N: 0-9; E: 0-9; S: 0-9; W: 0-9", "maximums add up to 36 points"),
        ("NS: 30+; E: 11+", "minimums add up to 41 points"),
        ("NS: 0-20; N: 12+; S: 12+", "need 24 points, and together may have 20"),
        ("N: 7+ spades; E: 7+ spades", "14 spades"),
        ("N: 7+ controls; E: 6+ controls", "13 controls"),
        ("N: 7 spades 7 hearts", "at least 14 cards"),
        ("N: XXXB.XXXB.XXXB.XXXB", "at most 12 cards"),
        ("N: A...; S: A...", "♠A is asked for twice"),
        ("N: AA...", "♠A is asked for twice"),
        ("N: FF...; S: FFF...", "5 of ♠AKQJ"),
        ("E: .GGGG..", "4 of ♥AKQ"),
        ("N: 38+", "37 points is the most"),
        ("N: 12+ balanced 3+ controls 6+ hearts", "“balanced” and “6+ hearts”"),
        ("absent: S; N: 2...", "has no ♠2"),
        ("absent: S; N: 9 spades", "only 8 cards"),
        ("N: 4333; E: 4333; S: 4333; W: 5332", "do not fit together"),
        ("N: [AK][AQ]...; S: [AJ][KQ]...", "spades cannot be shared out"),
        ("N: 1; E: 1; S: 3 0 controls; W: J.J..", "the strength asked for"),
        ("N: 0 controls 7+; S: 0 controls 6+", "the strength asked for"),
        ("N: AK... or .AK..; S: A.A.. or K.K..", "every alternative"),
    ],
)
def test_impossible_conditions_are_refused_with_the_cause(line, words):
    for attempt in (lambda: deals(line), lambda: odds_of(Conditions.from_line(line))):
        with pytest.raises(ImpossibleError) as caught:
            attempt()
        assert words in Language().tell(caught.value.message)


def test_a_search_that_finds_nothing_in_its_time_says_so(monkeypatch):
    monkeypatch.setattr(plan, "MOST_TRIES", 0)
    with pytest.raises(TooTightError):
        deals("; ".join(f"{seat}: 10 3 controls 7 losers" for seat in Seat))


def test_conditions_taken_from_a_real_deal_are_never_refused():
    chance = random.Random(5)
    for _ in range(12):
        deal, conditions = Deal.shuffled(BRIDGE, chance), Conditions()
        for holder in chance.sample(list(Holder), 3):
            hand = Hand(sum(deal[seat].bits for seat in holder.seats))
            words = [hand.hcp, f"{plain.controls(hand)} controls", f"{hand.lengths[1]} hearts"]
            if not holder.is_partnership:
                words += [plain.pattern(hand), f"{hand.ranks(SUITS[0])}B..."]
            conditions = conditions.with_text(holder, " ".join(map(str, chance.sample(words, 2))))
        assert len(list(deal_boards(conditions, 2, seed=1))) == 2


def test_a_seed_repeats_a_set_whatever_the_threads_or_its_length():
    line = "N: [A][K]... 15+; S: 10+"
    first = deals(line, 100, threads=1)
    assert deals(line, 100, threads=3) == first
    assert deals(line, 20) == first[:20]
    assert len({*first, *deals(line, 20, seed=2), *deals(line, 20, seed=None)}) == 140


def test_boards_have_their_standard_dealer_and_vulnerability():
    boards = list(deal_boards(None, 4, first_board=15, hidden=frozenset({E})))
    assert [(b.board, str(b.dealer), str(b.vulnerable), b.hidden) for b in boards] == [
        (15, "S", "NS", {E}),
        (16, "W", "EW", {E}),
        (17, "N", "None", {E}),
        (18, "E", "NS", {E}),
    ]


def test_preferans_boards_can_be_played():
    boards = list(deal_boards(Conditions(absent=S), 4))
    assert [board.dealer for board in boards] == [N, E, W, N]
    assert [board.position().to_play for board in boards] == [E, W, N, E]


def test_a_mix_keeps_its_shares_and_is_shuffled():
    strong, weak = Conditions.parse({N: "22+"}, name="strong"), Conditions.parse({N: "0-3"})
    boards = list(deal_boards(Mix(((strong, 3), (weak, 1))), 32, seed=1))
    kinds = [board.deal[N].hcp >= 22 for board in boards]
    assert sum(kinds) == 24
    assert kinds not in (sorted(kinds), sorted(kinds, reverse=True))
    assert [board.tag("Conditions") == "strong" for board in boards] == kinds


def test_lines_spell_the_same_deals():
    mix = Mix(((Conditions.parse({N: "22+"}), 1), (Conditions(absent=W), 1)))
    dealt = [board.deal for board in deal_boards(mix, 10, seed=1)]
    assert list(deal_lines(mix, 10, 1)) == list(map(str, dealt))
    assert list(deal_lines(mix, 10, 1, frozenset({E}))) == [
        str(d.with_hand(E, None)) for d in dealt
    ]


def test_single_boards_of_a_mix_follow_its_shares():
    chance = random.Random(1)
    seen = Counter(apportion([3, 1, 2], 1, chance).index(1) for _ in range(600))
    assert plain.fits(seen, {0: 3, 1: 1, 2: 2})


def test_a_deal_is_loosened():
    deal = Deal.shuffled(BRIDGE, random.Random(1))
    honours = Hand.parse("AKQJT.AKQJT.AKQJT.AKQJT")
    conditions = Conditions.of_deal(deal, hands=[N], honours=[S], honours_and_lengths=[E])
    again = [board.deal for board in deal_boards(conditions, 20, seed=1)]
    assert {(d[N], d[S] & honours, d[E] & honours, d[E].lengths) for d in again} == {
        (deal[N], deal[S] & honours, deal[E] & honours, deal[E].lengths)
    }
    assert len({d[S].lengths for d in again}) > 1


def test_a_stop_ends_the_dealing():
    stop = Stop()
    boards = deal_boards(None, 1_000_000, stop=stop)
    next(boards)
    stop.set()
    with pytest.raises(Stopped):
        list(boards)


def test_saved_conditions_come_back():
    one = Conditions.from_line('name: "Стейман"; N: 15-17 balanced; NS: 8+ major')
    other = Conditions.from_line("absent: W; S: AKXXX...")
    for mix in (Mix.of(one), Mix.of(Conditions()), Mix(((one, 3), (other, 1)))):
        assert from_text(to_toml(mix)) == mix
    assert from_text(one.line() + "\n") == Mix.of(one)
    assert from_text('```toml\nversion\xa0= "1"\nNorth-South = "25+"\nW = 7\n```') == Mix.of(
        Conditions.from_line("NS: 25+; W: 7")
    )


@pytest.mark.parametrize(
    ("text", "key", "line"),
    [
        ('version = 1\nnort = "5"', "file.unknown_key", 2),
        ('[[conditions]]\nnorth = "5"\n[[conditions]]\nnorth = "5 hats"', "unknown_word", 4),
        ('north = "5"\n[[conditions]]\neast = "5"', "file.unknown_key", 1),
        ("version = 1\nnorth = 15-17\n", "file.not_toml", 2),
        ("north = [1]", "file.bad_value", 1),
        ("share = -1", "bad_shares", None),
        ("", "file.empty", None),
        ("N: 5; north: 6", "given_twice", None),
    ],
)
def test_a_bad_file_is_refused_with_its_place(text, key, line):
    with pytest.raises(BridgeError) as caught:
        from_text(text, "x.toml")
    message = caught.value.message
    assert (message.key, message.file, message.line) == (f"dealing.{key}", "x.toml", line)


def test_a_file_of_a_later_release_is_not_guessed_at():
    with pytest.raises(NewerVersionError):
        from_text('version = 2\nnorth = "5"')
