import random
from dataclasses import replace

import pytest

from tests.evenings import blank, entered, filled
from tui_bridge.analysis.evening.doubts import doubt
from tui_bridge.analysis.evening.lines import Spot, blank_match, missing, pairs, spots, with_deals
from tui_bridge.analysis.tables.trick_table import TrickTable, all_cells
from tui_bridge.formats import read_bytes
from tui_bridge.formats.events.evening_file import evening_bytes, read_evening
from tui_bridge.game import BRIDGE, Deal, Problem, Seat
from tui_bridge.game.event import Scoring
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError

say = Language()


def dealt(number, seed=None):
    return Problem(Deal.shuffled(BRIDGE, random.Random(seed or number)), number)


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 1])
@pytest.mark.parametrize(
    "event",
    [
        blank((14, 7)),
        blank((7, 7), scoring=Scoring.BUTLER),
        with_deals(blank((8, 4), scoring=Scoring.CROSS_IMPS), map(dealt, range(1, 7)))[0],
        blank_match("Cup", "Old Oaks", 'Ёжики "2"', 17, 4),
    ],
)
def test_an_evening_comes_back_whole_from_its_file_at_any_stage(event, share):
    event = filled(event, share=share)
    read, faults, _ = read_evening(read_bytes(content := evening_bytes(event)))
    assert not faults and evening_bytes(read) == content
    assert list(spots(read)) == list(spots(event))
    assert [read.players(p) for p in pairs(read)] == [event.players(p) for p in pairs(event)]
    assert replace(read, boards=(), names={}) == replace(event, boards=(), names={})


def test_only_a_mitchell_with_no_switch_has_two_rankings():
    assert blank((14, 7)).by_direction and not blank((8, 7)).by_direction


def test_what_is_missing_is_told_by_rounds_and_boards():
    event = blank()
    for spot, result in spots(event):
        if result.round == 1 and spot.board != 3:
            event = entered(event, spot, "pass")
    assert list(map(say.tell, missing(event))) == ["13 results missing", "round 2, 3", "board 4"]
    assert missing(filled(event)) == []


def test_deals_go_by_board_number():
    event, notices = with_deals(blank(), [dealt(2), dealt(1), dealt(2), dealt(3), dealt(3, 9)])
    deals = [board.problem and board.problem.deal for board in event.boards]
    assert deals == [dealt(1).deal, dealt(2).deal, None, None, None, None]
    assert [notice.values["boards"] for notice in notices] == ["4–6", "3"]
    with pytest.raises(BridgeError, match="no_deals"):
        with_deals(blank(), [dealt(7)])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4s n =", None),
        ("4s n +3", None),
        ("2s e -3", None),
        ("4s e =", "declarer"),
        ("6s n -6", "tricks"),
        ("435!", "score"),
        (f"4s n = {next(iter(dealt(1).deal[Seat.EAST]))}", None),
        (f"4s n = {next(iter(dealt(1).deal[Seat.WEST]))}", "lead"),
    ],
)
def test_a_result_far_from_the_trick_table_is_doubted(text, cause):
    board = entered(with_deals(blank(), [dealt(1)])[0], Spot(0, 0), text).boards[0]
    deal = board.problem.deal
    table = TrickTable(deal, {c: 10 if c.declarer.is_north_south else 3 for c in all_cells(deal)})
    found = doubt(board.results[0], board, table)
    assert (found and found.key) == (cause and f"evening.doubt.{cause}")


def test_with_no_deal_the_field_is_the_witness():
    event = blank((10, 5))
    for line, text in enumerate(["4s n =", "2s s +2", "4s e =", "4s n -1", "4h e -1"]):
        event = entered(event, Spot(0, line), text)
    board = event.boards[0]
    assert [n for n, result in enumerate(board.results) if doubt(result, board, None)] == [2]
