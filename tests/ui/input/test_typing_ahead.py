"""Keys typed before a job has answered the last one act as if they had been typed slowly."""

import threading
from dataclasses import replace

import pytest

from tests.analysis.advice.examples import GUESS
from tests.study.positions import THROW_IN
from tests.ui.boards import board_file, numbers
from tests.ui.deals import FINESSE, MISERE, cards
from tests.ui.driver import running
from tui_bridge.play.player import Seated
from tui_bridge.study.progress import PracticeProgress, Result
from tui_bridge.ui import jobs
from tui_bridge.ui.state.play_mode import PlayMode


@pytest.fixture(autouse=True)
def no_job_is_slow(monkeypatch):
    monkeypatch.setattr(jobs, "_SECONDS_TO_WAIT", 3600)
    monkeypatch.setattr(jobs, "_SECONDS_TO_WAIT_FOR_A_BRIEF_JOB", 3600)


class Pondering(PlayMode):
    """The program plays East and West, once the test lets it."""

    def __init__(self):
        self.gate = threading.Event()

    def is_users_turn(self, position):
        return position.to_play.is_north_south

    def opponent(self, solver):
        return Seated(self.ponder)

    def ponder(self, view, stop):
        while not self.gate.wait(0.005):
            stop.check()
        return min(view.legal_cards())


async def test_every_hint_counts_and_a_result_is_kept_before_moving_on():
    async with running([THROW_IN, FINESSE]) as ui:
        await ui.type("Piiii")
        assert "Play ♥2." in ui.text()
        await ui.type("On")
        assert ui.session.index == 1
    assert PracticeProgress().results() == {THROW_IN.task.id: Result.FAILED}


async def test_cards_wait_for_a_reply_however_slow(monkeypatch):
    monkeypatch.setattr(jobs, "_SECONDS_TO_WAIT", 0)
    async with running([FINESSE], autoplay=False) as ui:
        ui.session.set_mode(mode := Pondering())
        ui.send(*"s2sq")
        while not ui.app.keyboard.is_waiting:
            await ui.app.keyboard.catch_up()
        mode.gate.set()
        await ui.settle()
        assert ui.session.position.played == cards("S2 SJ SQ S4")


async def test_a_slow_reply_does_not_hold_up_a_key_that_has_no_need_of_it(monkeypatch):
    monkeypatch.setattr(jobs, "_SECONDS_TO_WAIT", 0)
    async with running([FINESSE, MISERE], autoplay=False) as ui:
        ui.session.set_mode(Pondering())
        await ui.type("s2sqn")
        assert (ui.session.index, ui.session.position.played) == (1, ())


async def test_escape_stops_a_reply_at_once():
    async with running([FINESSE], autoplay=False) as ui:
        ui.session.set_mode(Pondering())
        await ui.burst("s", "2", "escape")
        assert ui.session.is_search_stopped and ui.session.mode


async def test_undo_takes_back_the_best_card_that_was_still_being_sought():
    async with running([MISERE, FINESSE], autoplay=False) as ui:
        await ui.type("n   u")
        assert (len(ui.session.position.played), len(ui.session.future)) == (2, 1)


async def test_a_plan_is_played_out_by_a_run_of_spaces():
    async with running([GUESS], autoplay=False) as ui:
        await ui.press("i", "shift+tab", "enter")
        await ui.type(" " * 2 * GUESS.deal.size)
        assert ui.session.position.is_over


async def test_keys_after_opening_a_file_or_dealing_are_for_the_new_boards(tmp_path):
    path = board_file(tmp_path / "club.pbn", 7, 8, 9)
    async with running([FINESSE]) as ui:
        await ui.press("ctrl+o")
        await ui.paste(str(path))
        await ui.burst("enter", "n", "n")
        assert ui.session.problem.board == 9
        ui.app.table.follow_position = lambda: None  # Whole deals are slow.
        await ui.burst("f5", "f5", "f5")
        assert numbers(ui.session.entries) == [7, 8, 9, 1, 2, 3]


async def test_a_search_is_finished_before_its_match_is_opened():
    problems = [replace(FINESSE, board=n, comment=f"note{n}x") for n in range(1, 4)]
    async with running(problems, autoplay=False) as ui:
        await ui.burst("/", *"note3x", "enter", "enter", "s", "2")
        assert (ui.session.problem.board, ui.session.position.played) == (3, cards("S2"))
        await ui.burst("ctrl+l", "/", *"squeeze", "enter", "enter")
        assert "squeeze" in " ".join(ui.session.problem.task.themes)
