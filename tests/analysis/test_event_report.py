import random
from dataclasses import replace

import pytest

from tests.events import COLUMNS, EVENING, HEADER, MATCH, board, read, room
from tui_bridge.analysis.results.findings import Phase
from tui_bridge.analysis.results.players import tallies
from tui_bridge.analysis.results.report import Report
from tui_bridge.analysis.results.solving import judge_slips, solve_boards
from tui_bridge.compute.runner import Runner
from tui_bridge.game import BRIDGE, SEATS, Contract, Deal, Problem, Seat
from tui_bridge.game.event import Board, Event, Scoring, TableResult
from tui_bridge.game.scoring.ranking import score_event
from tui_bridge.play.computer import Computer
from tui_bridge.solver.solver import Solver
from tui_bridge.support.stop import Stop


def solved(event):
    return Report.of(score_event(event), list(solve_boards(event.boards, Runner(1), Stop())))


def shares(line):
    return {phase.value: share for phase, share in line.split.items() if share}


def given_away(report):
    return {name: dict(t.tricks) for name, t in tallies(report.lines).items() if t.tricks}


def test_a_swing_is_put_down_to_where_it_arose():
    report = solved(read(MATCH).event)
    assert [shares(line) for line in report.lines[::2]] == [{"bidding": 11}, {"lead": -17}]
    assert report.lines[0].par.score == 980
    assert report.totals("Blues") == {"bidding": -11, "lead": 17, "declarer": 0, "defence": 0}
    assert given_away(report) == {"Walt": {"lead": 1}}
    assert [line.place for line in report.chosen(by_cost=True)] == [(1, 0), (1, 1), (0, 0), (0, 1)]
    assert [line.place for line in report.chosen("Walt", by_cost=True)] == [(1, 1), (0, 1)]
    assert [line.place for line in report.chosen("Nina & Sid", by_cost=True)] == [(0, 1), (1, 1)]


def test_dummys_card_is_declarers_and_a_claim_is_nobodys():
    rooms = room("o1", "7N", "D8 DA D2 H3 SK", 8) + room("c1", "6H", "SA SK S3 S2", 11)
    report = solved(read(HEADER + rooms).event)
    assert given_away(report) == {
        "Wes": {"lead": 6},
        "Sam": {"declarer": 6},
    }
    (conceded,) = report.lines[1].slips
    assert (conceded.phase, conceded.card, conceded.score) == (Phase.DECLARER, None, -1030)
    assert report.lines[0].telling_slip("Sam").number == 4
    assert report.lines[0].telling_slip("Eve").number == 0


def test_a_travellers_lead_is_judged_and_the_rest_falls_to_a_side():
    rows = "1 2 4H S 13 D8", "3 4 4H S 13 SA", "5 6 4H S 11 HA"
    report = solved(read(board(1, *rows, columns=f"{COLUMNS};Lead")).event)
    assert given_away(report) == {
        "2 EW": {"lead": 1},
        "4 EW": {"defence": 1},
        "5 NS": {"declarer": 1},
    }


def test_one_table_is_compared_with_par():
    (line,) = solved(read(HEADER + room("o1", "4H", "D8", 13)).event).lines
    assert (line.points, shares(line)) == ((-10, 10), {"bidding": -11, "lead": 1})


def test_boards_without_cards_are_scored_and_not_solved():
    report = solved(read(board(1, "1 2 4H S 12", "3 4 4H S 13", deal=None)).event)
    assert [(line.points, line.par, line.split) for line in report.lines] == [
        ((0, 2), None, None),
        ((2, 0), None, None),
    ]


def played_at_random(deal, chance, table):
    contract, declarer = (
        Contract(chance.randint(1, 4), chance.choice(BRIDGE.strains)),
        chance.choice(SEATS),
    )
    problem = Problem(deal, contract=contract, declarer=declarer)
    position, cards = problem.opening(), []
    while not position.is_over:
        cards.append(chance.choice(list(position.legal_cards())))
        position = position.play(cards[-1])
    tricks = problem.replay(tuple(cards)).tricks_taken(declarer)
    record = replace(problem, play=tuple(cards))
    return TableResult(f"n{table}", f"e{table}", contract, declarer, tricks, record=record)


def test_slips_lead_from_best_play_to_the_result_and_shares_add_up():
    chance = random.Random(3)
    deal = Deal.shuffled(BRIDGE, chance)
    results = tuple(played_at_random(deal, chance, table) for table in range(4))
    report = solved(Event((Board(1, results, Problem(deal)),)))
    for line in report.lines:
        opening = line.result.record.opening()
        best = opening.tricks_for(line.result.declarer, Solver().tricks(opening))
        gifts = (s.tricks * (-1 if s.phase is Phase.DECLARER else 1) for s in line.slips)
        assert best + sum(gifts) == line.result.tricks
        assert line.slips
        assert all(slip.card is not None for slip in line.slips)
    for scoring in Scoring:
        again = Report.of(score_event(report.scored.event, scoring), report.findings)
        gains = [line.points[0] - again.scored.average for line in again.lines]
        assert [sum(line.split.values()) for line in again.lines] == pytest.approx(gains)


def test_the_computer_judges_each_costly_card_once():
    event = read(HEADER + room("o1", "7N", "D8 DA D2 H3 SK", 7)).event
    (found,) = solved(event).findings
    computer = Computer(layouts=8, threads=1)
    *_, judged = judge_slips(event.boards[0], found, computer, Stop())
    lead, from_dummy = judged.slips[0]
    assert lead.is_error is not None
    assert (from_dummy.player, from_dummy.is_error) == (Seat.SOUTH, True)
    assert not list(judge_slips(event.boards[0], judged, computer, Stop()))


def test_a_fields_phases_each_add_up_to_nothing():
    report = solved(read(EVENING).event)
    assert [sum(line.split[phase] for line in report.lines) for phase in Phase] == [0, 0, 0, 0]
    assert shares(report.lines[-1]) == {"bidding": -2, "defence": 4}
