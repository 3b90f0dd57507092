import threading
from dataclasses import replace

import pytest

from tests.analysis.advice.examples import HEART_OR_CLUB
from tests.ui.driver import running
from tui_bridge.analysis.layouts import counting
from tui_bridge.game import PREFERANS, Card, Contract, Deal, Problem, Seat, Strain, Vulnerability


def cards(text):
    return tuple(map(Card.parse, text.split()))


SOLID = Problem(
    Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"),
    vulnerable=Vulnerability.ALL,
)
FINESSE = Problem(
    Deal.parse("N:AQ.2.. 43.3.. 52.4.. K6.5.."),
    strain=Strain.NO_TRUMP,
    play=cards("S2 S6 SA S3 SQ S4"),
)
NINE_DIAMONDS = Problem(
    Deal.parse("N:KQ7.AJ7.K87.J J98.KQT8..T98 A..AQJT9.AKQ7 -", PREFERANS),
    contract=Contract.parse("8D"),
    declarer=Seat.SOUTH,
    leader=Seat.NORTH,
)
LATE = replace(NINE_DIAMONDS, play=cards("SK S8 SA CA CJ C8"), played=6)


async def test_the_trick_table_shows_par_and_sets_up_a_cell():
    async with running(problems=[SOLID]) as ui:
        await ui.press("w")
        assert "Par: NS +2210" in ui.text()
        assert "Best for EW: 7♥ (+2210)" in ui.text()
        await ui.press("ctrl+home", "home", "down", "down", "right", "enter")
        problem = ui.session.problem
        assert (str(problem.contract), problem.declarer) == ("7H", Seat.EAST)


async def test_in_mid_play_the_table_is_on_the_cards_left():
    async with running(problems=[LATE], autoplay=False) as ui:
        await ui.press("w")
        assert "On the cards left: 8 tricks" in ui.text()
        await ui.press("v")
        assert "highest contract" in ui.text()
        await ui.press("v", "enter")
        assert ui.session.position.deal == LATE.position().remaining_deal()


async def test_the_review_steps_to_a_mistake_and_puts_it_on_the_table():
    async with running(problems=[FINESSE], autoplay=False) as ui:
        await ui.press("m", "n")
        assert "North plays ♠A, which costs 1 trick. Right: ♠Q" in ui.text()
        await ui.press("enter")
        assert ui.session.position.played == cards("S2 S6")


async def test_the_review_blames_declarer_for_dummys_card():
    board = replace(FINESSE, contract=Contract.parse("3NT"), declarer=Seat.SOUTH)
    async with running(problems=[board], autoplay=False) as ui:
        await ui.press("m", "n")
        assert "South plays ♠A from dummy, which costs 1 trick" in ui.text()
        assert "Tricks lost: S 1" in ui.text()


async def test_the_review_tells_of_a_false_claim_on_the_recorded_line_only():
    board = replace(SOLID, contract=Contract.parse("1NT"), declarer=Seat.SOUTH, result=7)
    async with running(problems=[replace(board, play=cards("CA"))], autoplay=False) as ui:
        await ui.press("m")
        assert "refute the claim or result of 7: declarer takes 0" in ui.text()
        await ui.press("escape", "c", "2", "m")
        assert "No card cost a trick" in ui.text() and "refute" not in ui.text()


async def test_a_result_that_the_tables_play_rules_out_is_not_kept():
    board = replace(SOLID, contract=Contract.parse("7NT"), declarer=Seat.SOUTH, result=13)
    async with running(problems=[board], autoplay=False) as ui:
        await ui.press("space", "space", "space")
        assert ui.session.snapshot().result == 13
        await ui.press("space")
        assert ui.session.snapshot().result is None


async def test_hidden_hands_are_not_given_away():
    async with running(problems=[replace(FINESSE, hidden=frozenset({Seat.WEST}))]) as ui:
        await ui.press("m", "w")
        assert ui.app.screen is ui.app.main


async def test_layouts_are_pinned_scored_and_exported(tmp_path):
    async with running(problems=[LATE], autoplay=False) as ui:
        await ui.press("L")
        assert "Exact. Layouts: 12,870" in ui.text()
        assert "Best contract: " in ui.text()
        await ui.press("right")
        assert "Fourth" in ui.text()
        await ui.press("o")
        await ui.paste("dk, d8")
        await ui.press("enter")
        assert "Exact. Layouts: 3,003" in ui.text()
        await ui.press("e", "down", "enter", "ctrl+u")
        await ui.paste(str(tmp_path / "all.csv"))
        await ui.press("enter")
    lines = (tmp_path / "all.csv").read_text().splitlines()
    assert (len(lines), lines[1][:5]) == (3004, "1;NE;")


async def test_conditions_narrow_the_layouts():
    async with running(problems=[LATE], autoplay=False) as ui:
        await ui.press("L", "f3")
        await ui.paste("3 diamonds")
        await ui.press("ctrl+s")
        assert "Exact. Layouts: 1,287" in ui.text()


async def test_pins_and_conditions_come_back_after_a_restart():
    async with running(problems=[LATE], autoplay=False) as ui:
        await ui.press("L", "f3")
        await ui.paste("3 diamonds")
        await ui.press("ctrl+s", "o")
        await ui.paste("dk")
        await ui.press("enter")
        narrowed = ui.text()
        assert "Exact. Layouts: 1,287" in narrowed and "♦K" in narrowed
    async with running(problems=[LATE], autoplay=False) as ui:
        await ui.press("L")
        assert ui.text() == narrowed
        await ui.press("ctrl+n", "escape", "L")
        assert "Exact. Layouts: 12,870" in ui.text()


async def test_a_typed_preferans_hand_leads_to_the_choice_of_a_level():
    async with running(problems=[FINESSE], game="preferans") as ui:
        await ui.press("ctrl+n")
        await ui.paste("AKQJT9.AKQ.7.")
        await ui.press("ctrl+s")
        assert "f8" in ui.text()
        await ui.press("f8", "enter")
        assert "twelve cards after the talon, not 10" in ui.notices[-1]
        await ui.press("end")
        await ui.paste("87")
        await ui.press("enter")
        assert all(f" {level}♠ " in ui.text() for level in range(6, 11))


async def test_the_discard_for_a_misere_on_the_table_keeps_to_that_bid():
    async with running(problems=[HEART_OR_CLUB]) as ui:
        await ui.press("f8")
        assert "misère" in ui.text()


@pytest.fixture
def gate(monkeypatch):
    """No shape is solved until the test sets it."""
    opened, solve_part = threading.Event(), counting.solve_part

    def waiting(memory_mb, part, stop):
        while not opened.wait(0.005):
            stop.check()
        return solve_part(memory_mb, part, stop)

    monkeypatch.setattr(counting, "solve_part", waiting)
    return opened


async def test_a_run_is_stopped_resumed_and_left_to_go_on_while_the_table_is_played(gate):
    async with running(problems=[LATE], autoplay=False) as ui:
        await ui.press("L", wait=False)
        await ui.press("escape")
        assert "Stopped" in ui.text()
        await ui.press("ctrl+r", "b", "d", "a", wait=False)
        assert ui.session.position.played[-1] == Card.parse("DA")
        assert ui.app.jobs.get("analysis.layouts").is_running
        gate.set()
        await ui.settle()
        await ui.press("L")
        assert "Exact. Layouts: 12,870" in ui.text()
        await ui.press("ctrl+n")
        assert "played: 7" in ui.text()


async def test_the_best_discard_goes_on_the_table():
    async with running(problems=[FINESSE]) as ui:
        await ui.act("analysis.discard")
        assert "assume open cards" in ui.text()
        await ui.paste("AKQJT9 AKQJ 7 7")
        await ui.press("down", "down", "left", "left", "ctrl+r")
        assert "100.0%" in ui.text()
        await ui.press("enter")
        problem = ui.session.problem
        assert str(problem.deal[problem.declarer]) == "AKQJT9.AKQJ.."
        assert str(problem.contract) == "10NT"


async def test_the_calculator_scores_both_games():
    async with running(problems=[replace(SOLID, contract=Contract.parse("4S"))]) as ui:
        await ui.act("analysis.score")
        await ui.press("up")
        await ui.type("170")
        assert "+620" in ui.text()
        assert "+10" in ui.text()
        await ui.press("down", "right", "down", "right", "right")
        await ui.press("down", "down", "right", "right")
        assert all(score in ui.text() for score in ("+28", "-8", "-20"))


async def test_every_word_comes_from_the_language_file():
    async with running(problems=[LATE], language="pseudo", autoplay=False) as ui:
        for action in ("tricks", "review", "layouts", "discard", "score"):
            await ui.act(f"analysis.{action}")
            assert ui.app.screen is not ui.app.main
            assert not ui.untranslated()
            await ui.press("escape")
