from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from tests.commands import run, run_json
from tui_bridge.formats import load, read_sources, write_file
from tui_bridge.game import PREFERANS
from tui_bridge.settings.language import Language
from tui_bridge.solver.solver import Solver
from tui_bridge.study.composer.plan import LIBRARY_PLAN, LIBRARY_SEED
from tui_bridge.study.composer.run import compose
from tui_bridge.study.grades import GRADES, is_top_tier
from tui_bridge.study.kinds import Kind, kind_of, number_of
from tui_bridge.study.library import composed_folders, library_folder, place_of
from tui_bridge.study.proof import disproofs
from tui_bridge.study.themes import THEMES
from tui_bridge.study.wording import describe


@cache
def entries():
    return list(read_sources(composed_folders()))


def problems():
    return [entry.problem for entry in entries()]


def smallest_with(theme):
    return min((p for p in problems() if theme in p.task.themes), key=lambda p: p.deal.size)


def test_the_library_is_large_and_varied():
    assert len({p.task.id for p in problems()}) == len(problems()) >= 1000
    assert sum(p.game is PREFERANS for p in problems()) >= 250
    sizes = Counter(p.deal.size for p in problems())
    assert sizes[13] >= 200
    assert min(sizes) == 4
    assert {kind_of(p) for p in problems()} == set(Kind)
    grades = Counter(p.task.grade for p in problems())
    assert min(grades[grade] for grade in GRADES) >= 50
    themes = Counter(theme for p in problems() for theme in p.task.themes)
    rare = {"uppercut", "trump-promotion", "crossruff", "dummy-reversal"}
    assert all(themes[theme] >= (1 if theme in rare else 10) for theme in THEMES)


def test_the_library_has_themes_hard_problems_and_likely_contracts():
    assert sum(bool(p.task.themes) for p in problems()) >= 0.8 * len(problems())
    assert sum(map(is_top_tier, problems())) >= 100
    assert sum(p.game is PREFERANS and p.task.grade >= 4 for p in problems()) >= 80
    assert not {"4NT", "5NT"} & {str(p.contract) for p in problems()}
    assert len({number_of(p) for p in problems()} - {None}) == len(problems())


def test_each_problem_is_in_its_folder_and_says_what_it_is():
    english = Language("english")
    for entry in entries():
        assert entry.file == str(library_folder() / place_of(entry.problem))
        assert "Machine-composed and machine-graded" in describe(entry.problem, english)


def test_the_plan_still_gives_the_shipped_problems():
    order, _ = LIBRARY_PLAN[0]
    shipped = {p.task.id: (p.deal, p.play, p.task) for p in problems()}
    for problem in compose([(order, 3)], LIBRARY_SEED, threads=1):
        assert shipped[problem.task.id] == (problem.deal, problem.play, problem.task)


def test_a_seeded_sample_is_proved():
    records = run_json("prove", "--sample", 25, "--seed", 1, "--threads", 1)
    assert [record["proved"] for record in records] == [True] * 25


@pytest.mark.parametrize("theme", THEMES)
def test_a_missing_theme_is_noticed(theme):
    problem, solver = smallest_with(theme), Solver(8)
    untagged = replace(problem, task=replace(problem.task, themes=()))
    (fault,) = disproofs(untagged, solver)
    assert fault.values["found"] == " ".join(problem.task.themes)


def test_false_claims_are_named_with_their_place(tmp_path):
    true = smallest_with("throw-in")
    task, given = true.task, true.play[: true.played]
    wrong_card = next(c for c in true.position().legal_cards() if c != true.play[true.played])
    false = [
        replace(true, task=replace(task, target=task.target + 1)),
        replace(true, task=replace(task, grade=5)),
        replace(true, task=replace(task, themes=("trump-coup",))),
        replace(true, play=(*given, wrong_card)),
        replace(true, task=None),
    ]
    write_file(tmp_path / "claims.pbn", [true, *false])
    result = run("prove", tmp_path / "claims.pbn", "--threads", 1)
    assert (result.returncode, result.stdout) == (1, "Proved: 1 of 6\n")
    faults = result.stderr.splitlines()
    for fault, word in zip(
        faults, ["target", "Grade", "Themes", "Solution", "no task"], strict=True
    ):
        assert "claims.pbn:" in fault
        assert word in fault


def test_the_samples_can_be_played_and_cover_both_games():
    samples = load(library_folder() / "samples")
    assert {(p.game.name, p.position().tricks_left) for p in samples} >= {
        ("bridge", 13),
        ("preferans", 10),
    }
