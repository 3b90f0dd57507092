"""Other people's problems, a match's list, and the course."""

from dataclasses import replace

from tests.study.positions import THROW_IN
from tests.ui.driver import running
from tests.ui.study.test_practice import words
from tui_bridge.game import Contract, Deal, Problem, Seat, Tag
from tui_bridge.settings.preferences import load_preferences
from tui_bridge.study.practice import progress_id
from tui_bridge.study.progress import PracticeProgress, Result
from tui_bridge.ui.app import BridgeApp
from tui_bridge.ui.files.loading import open_paths

COLLECTION = """\
deal 1 AQ.2.. 54.3.. 32.A.. KJ.4..
contract ?NT
play S
turns 0
comment North-South to win three tricks. DR2 Solution: finesse the queen.

deal 2 AQ.2.. KJ.3.. 32.A.. 54.4..
contract ?NT
play W
turns 0
comment East-West to take one trick. Difficulty 1
"""


async def test_a_file_opened_unspoiled_shows_the_task_and_grade_but_no_answer(tmp_path):
    (path := tmp_path / "theirs.bts").write_text(COLLECTION)
    async with running([THROW_IN]) as ui:
        open_paths(ui.app, [path], is_unspoiled=True)
        await ui.settle()
        assert ui.session.mode
        for key in ("o", "escape"):
            await ui.press(key)
            assert "North-South to win three tricks. DR2" in words(ui)
            assert "finesse" not in words(ui)
            assert not ui.app.table.shows_answers
        await ui.press("P", "enter", "O")
        assert "finesse the queen" in words(ui)
        await ui.press("n")
        assert ui.session.is_users_turn
        assert ui.session.position.to_play is Seat.WEST
    async with running() as ui:
        assert (ui.session.paths, ui.app.table.shows_answers) == ((path,), False)
        await ui.press("escape")
        await ui.act("view.answers")
        assert "finesse the queen" in words(ui)


async def test_no_answer_shows_behind_the_question_for_a_side():
    async with running([replace(THROW_IN, task=None)]) as ui:
        await ui.press("P")
        assert not ui.app.table.shows_answers
        await ui.press("escape")
        assert ui.app.table.shows_answers


async def test_threads_given_for_one_run_are_not_stored():
    app = BridgeApp(threads=3)
    async with app.run_test():
        app.set_preferences(autoplay=True)
        assert app.preferences.threads == 3
    assert (load_preferences().threads, load_preferences().autoplay) == (0, True)


async def test_a_match_is_listed_with_room_and_result():
    deal = Deal.shuffled().with_hand(Seat.EAST, None)
    board = Problem(deal, 12, contract=Contract.parse("3NT"), declarer=Seat.NORTH)
    rooms = [
        replace(board, result=tricks, tags=(Tag("Room", room),))
        for room, tricks in (("Open", 10), ("Closed", 8))
    ]
    async with running(rooms) as ui:
        await ui.act("view.problems")
        assert "3NT N +1 Bd 12 open" in words(ui)
        assert "3NT N -1 Bd 12 closed" in words(ui)


async def test_the_course_sets_a_failed_problem_again_and_then_goes_on():
    async with running([THROW_IN]) as ui:
        await ui.press("ctrl+k", "enter", "enter")
        assert "Lesson 1 of" in words(ui)
        ids = [progress_id(entry.problem) for entry in ui.session.entries]
        await ui.burst("O", "N")
        assert ui.session.index == 1
        for id_ in ids[1:4]:
            PracticeProgress().record(id_, Result.SOLVED)
        await ui.press("N")
        assert ui.session.index == 0
        assert "You have tried this one before." in words(ui)
        await ui.press("N")
        assert ui.session.index == 4
