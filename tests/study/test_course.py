import json
from dataclasses import replace

from tests.study.positions import THROW_IN
from tui_bridge.study.course import lessons, next_place
from tui_bridge.study.progress import PracticeProgress, Result

IDS = list("abcdefghijklmnop")


def problem(id_, grade, *themes):
    return replace(THROW_IN, task=replace(THROW_IN.task, id=id_, grade=grade, themes=themes))


def test_lessons_go_by_stage_and_from_plain_themes_to_striking_ones():
    course = lessons(
        [
            problem("hard", 5, "duck"),
            problem("both", 1, "duck", "squeeze"),
            problem("second", 2, "duck"),
            problem("first", 1, "duck"),
            problem("foreign", 1, "grosvenor"),
            problem("bare", 1),
        ]
    )
    assert [(each.theme, [p.task.id for p in each.problems]) for each in course] == [
        ("duck", ["first", "second"]),
        ("squeeze", ["both"]),
        ("grosvenor", ["foreign"]),
        ("duck", ["hard"]),
    ]


def taken(failures):
    """The problems that a pupil is set, who fails each so many times."""
    progress, order = PracticeProgress(), ""
    while (place := next_place(IDS, progress.standings(), 0)) is not None:
        order += (id_ := IDS[place])
        fails = order.count(id_) <= failures.get(id_, 0)
        progress.record(id_, Result.FAILED if fails else Result.SOLVED)
    return order


def test_a_failed_problem_comes_back_after_a_pause_that_grows():
    assert taken({"a": 2, "p": 1}) == "abcd" + "aefghij" + "aklmnop" + "p"


def test_progress_on_problems_that_are_gone_is_kept_and_old_failures_are_due():
    progress = PracticeProgress()
    gone = {f"gone{n}": {"result": "solved", "attempts": 1} for n in range(3)}
    progress.path.parent.mkdir(parents=True, exist_ok=True)
    stored = {"version": 1, "problems": {"c": {"result": "helped", "attempts": 1}} | gone}
    progress.path.write_text(json.dumps(stored))
    assert taken({})[:3] == "cab"
    assert gone.items() <= json.loads(progress.path.read_text())["problems"].items()
