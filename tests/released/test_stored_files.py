"""Files as release 0.1.0 wrote them. They must always open whole, so never write them again."""

from dataclasses import replace
from pathlib import Path

import pytest

from tests.movements.samples import parse_movement
from tui_bridge.dealing import Conditions, Mix
from tui_bridge.dealing.saved import from_text
from tui_bridge.formats import load, read_file_text
from tui_bridge.game import (
    MISERE,
    PREFERANS,
    Auction,
    Card,
    Deal,
    Note,
    Problem,
    Seat,
    Strain,
    Tag,
    Task,
    Vulnerability,
)
from tui_bridge.movements.movement import Meeting, Movement
from tui_bridge.settings.language import Language
from tui_bridge.settings.preferences import Preferences, load_preferences
from tui_bridge.settings.themes import load_theme
from tui_bridge.study.practice import progress_id
from tui_bridge.study.progress import PracticeProgress, Result
from tui_bridge.ui.movements.workbench import Workbench
from tui_bridge.ui.recovery.unsaved import UnsavedForm, UnsavedList
from tui_bridge.ui.recovery.unsaved_store import UnsavedStore

HERE = Path(__file__).parent
N, E, S, W = Seat
BOARD = Problem(
    Deal.parse("N:AKQ2.A83.T92.K74 J93.QJT9.K85.Q63 T84.K52.AQJ3.A52 765.764.764.JT98"),
    board=7,
    vulnerable=Vulnerability.ALL,
    comment="Считайте взятки.\ndeal with clubs first",
    tags=(Tag("Event", "Club pairs"), Tag("Source", "a book")),
    hidden=frozenset({E, W}),
).with_auction(Auction.parse("1NT! (15-17), P, 3NT, AP", S))
PROBLEMS = [
    replace(
        BOARD,
        play=tuple(map(Card.parse, ["CJ", "C4", "C3", "CA", "ST"])),
        played=2,
        result=10,
        card_notes=((Card.parse("CA"), Note(comment="Keep the king")),),
    ),
    Problem(
        Deal.parse("N:A.7.. - 7...9 K..8.", PREFERANS),
        board=2,
        contract=MISERE,
        strain=Strain.MISERE,
        declarer=N,
        leader=W,
        task=Task("a-1", W, 0, 2, ("misere-catch", "unblock")),
    ),
]
PREFERENCES = Preferences(
    game="preferans",
    language="russian",
    theme="mine",
    values="best_to_come",
    autoplay=True,
    suit_order="SCDH",
    card_order="rising",
    card_style="text",
    suit_marks="letters",
    mistakes="at_end",
    paper="Letter",
    threads=3,
    memory_mb=64,
    last_list=("club.pbn",),
    folders=("books",),
    keys={"play.undo": "u,backspace"},
)
MIX = Mix(
    (
        (Conditions.from_line("name: Stayman; N: 15-17 balanced; NS: 25+ not (8+ major)"), 3),
        (Conditions.from_line("absent: W; S: AKXXXB.{VOID}.{VOID}. 5+ controls or 7 any"), 1),
    )
)
MOVEMENT = Movement(
    ((Meeting(1, 2, "A"), Meeting(3, 0, "B")), (Meeting(3, 1, "B"), Meeting(2, 0, ""))),
    "Thursday pairs",
    ("by the door",),
)


@pytest.fixture
def released_settings(monkeypatch):
    monkeypatch.setenv("TUI_BRIDGE_CONFIG", str(HERE))


@pytest.mark.parametrize("name", ["problems.pbn", "problems.bts"])
def test_problems(name):
    assert load(HERE / name) == PROBLEMS


def test_preferences(released_settings):
    assert load_preferences() == PREFERENCES


def test_a_theme(released_settings):
    theme, base = load_theme("mine"), load_theme("light")
    assert theme.colours == base.colours | {"diamonds": "#c05a00"}
    assert theme.sixteen == base.sixteen | {"diamonds": "yellow"}


def test_a_language(released_settings):
    say = Language("french")
    assert (say.title, say("common.board", number=2)) == ("Français", "Donne 2")
    assert say("common.tricks", count=0) == "0 levée"


def test_conditions():
    assert from_text(read_file_text(HERE / "conditions.toml")) == MIX


def test_a_movement():
    assert parse_movement(read_file_text(HERE / "movement.txt")) == MOVEMENT


def test_an_unsaved_movement(monkeypatch, tmp_path):
    monkeypatch.setenv("TUI_BRIDGE_DATA", str(tmp_path))
    (tmp_path / "unsaved-movement.txt").write_bytes((HERE / "movement.txt").read_bytes())
    for _ in ("as it was left", "once it has a version"):
        bench = Workbench(pytest.fail)
        assert bench.recover() and bench.value == MOVEMENT
        bench.autosaver.finish()


def test_progress_still_belongs_to_its_problems():
    results = PracticeProgress(HERE / "progress.json").results()
    assert [results[progress_id(p)] for p in PROBLEMS] == [Result.HELPED, Result.SOLVED]


def test_unsaved_edits(monkeypatch):
    monkeypatch.setenv("TUI_BRIDGE_DATA", str(HERE))
    store = UnsavedStore("stored")
    listed, form = UnsavedList.read(store.get("list")), UnsavedForm.read(store.get("form"))
    assert [entry.problem for entry in listed.entries] == PROBLEMS
    assert (listed.title, listed.index) == ("club.pbn", 1)
    assert (form.base, form.fields) == (PROBLEMS[0], {"N": "AKQ.J"})
