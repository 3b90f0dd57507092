from dataclasses import replace

import pytest

from tests.events import COLUMNS, DEAL, EVENING, HEADER, MATCH, OTHER_DEAL, board, read, room
from tui_bridge.formats.events.writer import event_problems
from tui_bridge.formats.writing import to_text
from tui_bridge.game import Card, Contract, Seat
from tui_bridge.game.event import Award, Board, Entrant, Event, Scoring, TableResult
from tui_bridge.game.scoring.ranking import score_event

PLAYED = TableResult("1", "2", Contract.parse("3NTX"), Seat.EAST, 10)
SCORES = "PairId_NS;PairId_EW;Contract;Declarer;Result;Score_NS;Score_EW"


def told(messages):
    return [(m.key.removeprefix("results."), m.values.get("board")) for m in messages]


def scores(event):
    return [[result.score(b.vulnerable) for result in b.results] for b in event.boards]


@pytest.mark.parametrize(
    ("columns", "row", "result"),
    [
        (COLUMNS, "01 02 3nx e 10", PLAYED),
        (COLUMNS, '"1" "2" "3NT X" "E" +1', PLAYED),
        (
            r"-Result\2R;Declarer;+pairid_ew;Names_NS;Contract;PairId_NS",
            '10 E 2 "A - B" 3NTX 1',
            PLAYED,
        ),
        (f"{COLUMNS};Lead", "1 2 3NTX E 10 h10", replace(PLAYED, lead=Card.parse("HT"))),
        (f"{COLUMNS};Lead", "1 2 3NTX E 10 H", PLAYED),
        (SCORES, '1 2 3NTX E 10 - "650"', PLAYED),
        (SCORES, "1 2 Pass - - 0 0", TableResult("1", "2", Contract.parse("Pass"))),
        (SCORES, "1 2 - - - - 140", TableResult("1", "2", bare_score=-140)),
        (SCORES, "1 2 - - - -140 140", TableResult("1", "2", bare_score=-140)),
        (SCORES, "1 2 - - - - -", TableResult("1", "2")),
        (SCORES, "1 2 - - - 60% 60%", TableResult("1", "2", award=Award(60, 60))),
        (SCORES, "1 2 - - - A- Ave+", TableResult("1", "2", award=Award(40, 60))),
        (SCORES, "1 2 60/40 - - - -", TableResult("1", "2", award=Award(60, 40))),
        (f"{COLUMNS};Percentage_NS", "1 2 - - - 40", TableResult("1", "2", award=Award(40, 60))),
        (f"{COLUMNS};Percentage_NS", "1 2 3NTX E 10 40", PLAYED),
    ],
)
def test_a_row_as_programs_write_it(columns, row, result):
    event, faults, warnings = read(board(1, row, columns=columns))
    assert (event.boards[0].results, faults) == ((result,), [])
    assert "other_score" not in dict(told(warnings))


@pytest.mark.parametrize(
    "row", ["5 6 4Z S 10", "5 6 8S S 13", "5 6 4S Q 10", "5 6 4S S 14", "5 6 4S S -", "5 6 4S S"]
)
def test_a_row_that_cannot_be_read_costs_only_itself(row):
    event, faults, _ = read(board(7, "1 2 4H S 12", row, "3 4 4H S 13"))
    assert told(faults) == [("bad_result", 7)]
    assert scores(event) == [[480, 510]]


@pytest.mark.parametrize("row", ["1 6 7H S 12", "5 1 7H S 12", "5 5 7H S 12"])
def test_a_pair_entered_twice_loses_its_later_result(row):
    event, faults, _ = read(EVENING + board(3, "1 2 4H S 12", "3 4 4H S 13", row))
    assert told(faults) == [("twice", 3)]
    assert scores(event)[2] == [480, 510]


def test_two_deals_under_one_number_are_not_compared():
    event, faults, warnings = read(EVENING + board(2, "7 8 4H S 10", deal=OTHER_DEAL))
    assert (told(faults), warnings) == ([("two_deals", 2)], [])
    assert scores(event)[1:] == [[480, 480, 1510], [420]]


def test_a_score_that_contradicts_its_contract_is_told():
    event, _, warnings = read(board(4, "1 2 4H S 10 620 -", "3 4 4H S 9 - 50", columns=SCORES))
    assert (told(warnings), scores(event)) == ([("other_score", 4)], [[420, -50]])


def test_a_mitchell_has_two_rankings_even_with_a_pair_1_in_each_direction():
    assert not read(EVENING).event.by_direction
    for first, second in ((1, 2), (11, 12)):
        text = board(1, f"1 {first} 4H S 12", f"2 {second} 4H S 13", deal=None)
        text += board(2, f"1 {second} 4H S 12", f"2 {first} 4H S 13", deal=None)
        event, faults, _ = read(text)
        assert (event.by_direction, faults, scores(event)) == (True, [], [[480, 510]] * 2)


def test_a_match_has_the_open_room_first_whatever_the_files_order():
    event, faults, _ = read(HEADER + room("c1", "4H", "", 12) + room("o1", "6H", "", 12))
    assert (event.teams, event.carry_over) == (("Reds", "Blues"), {"Reds": 10})
    assert (event.scoring, event.title, faults) == (Scoring.IMPS, "Cup, Final", [])
    assert scores(event) == [[980, 480]]


def test_a_room_that_is_missing_unfinished_or_there_twice_is_told():
    text = MATCH + room("o3", "4H", "", 12) + room("o2", "4H", "", 12)
    text += room("o4", "4H", "", 12) + room("c4", "4H", "", 12).replace("mc|12|", "")
    event, faults, warnings = read(text)
    assert (told(faults), told(warnings)) == ([("no_result", 4), ("twice", 2)], [("one_table", 3)])
    assert [s.points for s in score_event(event).standings] == [17, 11]


def game(north, east, tricks):
    names = zip(("North", "South", "East", "West"), (*north, *east), strict=True)
    tags = {"Board": 1, "Deal": DEAL, "Contract": "4H", "Declarer": "S", "Result": tricks}
    return "".join(f'[{name} "{value}"]\n' for name, value in (*tags.items(), *names)) + "\n"


def test_records_from_many_tables_are_a_field_of_named_pairs():
    event, faults, _ = read(game("ba", "RR", 12) + game("cd", "RR", 13) + game("ef", "RR", 11))
    assert (event.teams, faults) == ((), [])
    assert [result.ns for result in event.boards[0].results] == ["a & b", "c & d", "e & f"]


@pytest.mark.parametrize("scoring", [Scoring.MATCHPOINTS, Scoring.CROSS_IMPS, Scoring.BUTLER])
def test_an_evening_is_read_back_as_it_was_written(scoring):
    results = (
        replace(PLAYED, lead=Card.parse("SA"), round=3, table=1),
        TableResult("3", "4", bare_score=-140),
        TableResult("5", "6", award=Award(60, 50)),
        TableResult("7", "8", Contract.parse("Pass")),
        TableResult("9", "10"),
    )
    names = {"1": 'Ann "A" & Bo; {x} [y]', "9": "Ира \\ Лев", "11": "Away all evening"}
    event = Event((Board(5, results),), "Monday", scoring, names)
    back, faults, warnings = read(to_text(event_problems(score_event(event)), "pbn")[0])
    assert (back.boards[0].results, faults, warnings) == (results, [], [])
    assert (back.title, back.scoring) == ("Monday", scoring)
    assert {pair: back.players(Entrant(pair)) for pair in names} == names


def test_a_match_is_read_back_as_a_match():
    event = read(MATCH).event
    back = read(to_text(event_problems(score_event(event)), "pbn")[0]).event
    assert (back.teams, back.carry_over, scores(back)) == (event.teams, {"Reds": 10}, scores(event))
