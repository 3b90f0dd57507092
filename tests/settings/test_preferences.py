import tomllib
from dataclasses import replace

import pytest

from tests.commands import run
from tui_bridge.settings.preferences import (
    Preferences,
    load_preferences,
    preferences_path,
    save_preferences,
)
from tui_bridge.support.errors import BridgeError


def store(content):
    path = preferences_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def change(**changes):
    old = load_preferences()
    save_preferences(old, replace(old, **changes))


def test_what_is_saved_comes_back_with_a_version():
    wanted = Preferences(theme="light", threads=3, last_list=("а б.pbn",), keys={"play.undo": "z"})
    save_preferences(Preferences(), wanted)
    assert load_preferences() == wanted
    assert tomllib.loads(preferences_path().read_text("utf-8"))["version"] == 1


def test_unknown_keys_survive_a_save():
    path = store('future = 3\n[plugins]\nname = "x"\n')
    change(autoplay=True)
    stored = tomllib.loads(path.read_text())
    assert (stored["future"], stored["plugins"], stored["autoplay"]) == (3, {"name": "x"}, True)


def test_two_copies_keep_each_others_changes():
    first = second = load_preferences()
    save_preferences(first, replace(first, theme="baize"))
    save_preferences(second, replace(second, paper="Letter"))
    assert load_preferences() == Preferences(theme="baize", paper="Letter")


@pytest.mark.parametrize("content", [b"theme = ", b"\x00\x80\x81", b"a = " + b"[" * 5000])
def test_a_damaged_file_is_kept_aside_and_reported(content):
    for number in (1, 2):
        path, faults = store(content), []
        assert load_preferences(faults) == Preferences()
        assert [fault.key for fault in faults] == ["settings.damaged"]
        assert path.with_name(f"preferences.damaged-{number}.toml").read_bytes() == content


def test_a_command_that_reports_nothing_moves_nothing():
    path = store("theme = ")
    assert load_preferences() == Preferences()
    assert path.exists()


@pytest.mark.parametrize(
    "line",
    [
        *("threads = -1", "threads = true", "memory_mb = 0", 'memory_mb = "big"', "autoplay = 1"),
        *('values = "most"', 'suit_order = "SSHD"', "last_list = [1]", "keys = 3", "theme = []"),
    ],
)
def test_a_wrong_value_costs_only_itself(line):
    store(f'{line}\npaper = "Letter"\n')
    faults = []
    assert load_preferences(faults) == Preferences(paper="Letter")
    assert [fault.values["name"] for fault in faults] == [line.split()[0]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_a_file_saved_by_a_windows_editor_reads_the_same(encoding):
    store('suit_order = "shcd"\r\n[keys]\r\nplay.undo = "z"\r\n'.encode(encoding))
    assert load_preferences() == Preferences(suit_order="SHCD", keys={"play.undo": "z"})


def test_a_newer_file_is_read_and_never_overwritten():
    path = store('version = 2\ntheme = "light"\n')
    assert load_preferences().theme == "light"
    with pytest.raises(BridgeError, match="newer"):
        change(autoplay=True)
    assert path.read_text() == 'version = 2\ntheme = "light"\n'


@pytest.mark.parametrize("content", ["memory_mb = 'plenty'", "[[["])
def test_a_command_warns_of_wrong_preferences_and_leaves_them(content):
    path = preferences_path()
    path.parent.mkdir(parents=True)
    path.write_text(content)
    result = run("score", "3NT", 9)
    assert (result.returncode, "400" in result.stdout) == (0, True)
    assert "preferences.toml" in result.stderr
    assert path.read_text() == content
