"""The filters against whole trick counts, on deals that solve quickly."""

from functools import cache

import pytest

from tui_bridge.analysis.lessons.filters import Tricks, parse_tricks
from tui_bridge.analysis.lessons.lesson import Lesson
from tui_bridge.analysis.lessons.search import deal_lesson
from tui_bridge.analysis.tables.solving import solve_table
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Conditions, ImpossibleError, Mix, deal_boards
from tui_bridge.game import Position, Seat, Strain, Vulnerability
from tui_bridge.game.seats import dealer_of, vulnerability_of
from tui_bridge.settings.language import Language
from tui_bridge.solver import Solver
from tui_bridge.support.errors import BridgeError

N, E, S, W = Seat
FIT = Mix.of(Conditions.from_line("NS: 25-27 8+ spades; S: balanced; N: balanced"))
SOLVER = Solver(16)
table_of = cache(solve_table)


def search(count, mix=FIT, first=1, threads=1, **asked):
    numbers, runner = range(first, first + count), Runner(threads, 16)
    return list(deal_lesson(mix, Lesson.parse(**asked), numbers, Language(), seed=1, runner=runner))


def boards(count, **asked):
    return [news.board for news in search(count, **asked) if news.board]


def first_that(count, test):
    deals = (board.deal for board in deal_boards(FIT, 200, seed=1) if test(board.deal))
    return [next(deals) for _ in range(count)]


def tricks(deal, strain, seat):
    start = Position.start(deal, strain, seat.left, seat)
    return start.tricks_for(seat, SOLVER.tricks(start))


def test_just_the_deals_that_make_and_fail_are_kept_whatever_the_threads():
    news = search(3, threads=2, makes="4S:S", fails="3NT:N")
    found = [each.board for each in news if each.board]
    assert [board.board for board in found] == [1, 2, 3]
    assert [board.deal for board in found] == first_that(
        3, lambda d: tricks(d, Strain.SPADES, S) >= 10 and tricks(d, Strain.NO_TRUMP, N) < 9
    )
    assert news[-1].tried > news[-1].found == 3
    assert any(each.board is None for each in news)


def test_a_range_of_tricks_for_the_other_side():
    expected = first_that(3, lambda deal: 3 <= tricks(deal, Strain.HEARTS, E) <= 4)
    assert [board.deal for board in boards(3, tricks="H:E:3-4")] == expected


def test_one_killing_lead_is_named():
    def killers(deal):
        start = Position.start(deal, Strain.SPADES, W, S)
        values = SOLVER.card_values(start)
        return [equals for equals in start.sequences() if values[equals[0]] < 11]

    [board] = boards(1, killing_lead="5S:S")
    assert [board.deal] == first_that(1, lambda deal: len(killers(deal)) == 1)
    [[card, *_]] = killers(board.deal)
    assert f"{card.suit.symbol}{card.rank_letter}" in board.comment


def test_par_is_that_of_the_board_as_it_ends_up():
    for board in boards(2, first=2, par="4S", contract="par", rotate=True):
        assert (board.dealer, board.vulnerable) == (
            dealer_of(board.board),
            vulnerability_of(board.board),
        )
        ends = table_of(board.deal).par(board.dealer, board.vulnerable).contracts
        assert str(board.contract) == "4S"
        assert any(
            end.contract == board.contract and board.declarer in end.declarers for end in ends
        )


def test_rotation_takes_the_hand_round_with_its_dealer_and_contract():
    mix = Mix.of(Conditions.from_line("S: 25+"))
    found = boards(
        5, mix=mix, rotate=True, dealer=S, vulnerable=Vulnerability("NS"), contract="6NT"
    )
    assert [board.dealer for board in found] == [S, W, N, E, S]
    for board in found:
        assert board.deal[board.dealer].hcp >= 25 and board.vulnerable.includes(board.dealer)
        assert (board.declarer, board.leader) == (board.dealer, board.dealer.left)


def test_a_set_has_the_deals_of_its_seed():
    found = boards(4, dealer=W, vulnerable=Vulnerability.ALL)
    assert [b.deal for b in found] == [b.deal for b in deal_boards(FIT, 4, seed=1)]
    assert {(b.dealer, b.vulnerable) for b in found} == {(W, Vulnerability.ALL)}


def test_plain_clashes_and_bad_words_are_refused_at_once():
    with pytest.raises(ImpossibleError):
        boards(1, makes="4S:S", fails="3S:S")
    for asked in ({"makes": "8S"}, {"tricks": "NT:S:14"}, {"par": "4S 4H"}, {"fails": "misere"}):
        with pytest.raises(BridgeError):
            Lesson.parse(**asked)
    assert parse_tricks("nt s 7-8, ♥:N:10+") == [
        Tricks(Strain.NO_TRUMP, S, 7, 8),
        Tricks(Strain.HEARTS, N, 10, 13),
    ]
