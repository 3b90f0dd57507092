"""The app as a process on a terminal."""

import re
import signal
import sys

import pytest

pytest.importorskip("termios")

from tests.ui.real_terminal import app_on_terminal
from tui_bridge.dealing import Conditions
from tui_bridge.game import BRIDGE
from tui_bridge.settings.preferences import Preferences, save_preferences
from tui_bridge.ui.dealing.state import DealingState

DEAL = "N:AQ.2.. 54.3.. 32.A.. KJ.4.."
LEAVES_THE_SCREEN = b"\x1b[?1049l"


def test_the_paths_are_read_in_a_named_encoding(tmp_path):
    (path := tmp_path / "club.pbn").write_bytes(f'{{Dvořák}}\n[Deal "{DEAL}"]\n'.encode("cp1250"))
    for encoding, shown in (("cp1250", "Dvořák"), ("cp1252", "Dvoøák")):
        with app_on_terminal(str(path), "--encoding", encoding) as terminal:
            terminal.wait_for(shown)


def test_a_card_costs_few_bytes_and_an_idle_app_nothing():
    with app_on_terminal(DEAL) as terminal:
        terminal.wait_for(r"NS \d, EW \d(?s:.*) 3 [NESW]  ")
        terminal.until_quiet()
        before = len(terminal.output)
        terminal.send(b"\xff\xc3h\xfe4")
        terminal.wait_for("North to play")
        terminal.until_quiet()
        assert len(terminal.output) - before < 2500
        terminal.send("\x10")
        terminal.wait_for("Type to search")
        terminal.until_quiet(1)
        woken = terminal.wake_ups()
        assert terminal.read(1.2) == b""
        assert sys.platform != "linux" or terminal.wake_ups() - woken < 10
        terminal.send("\x03")
        assert terminal.wait_for_exit() == 0
        assert LEAVES_THE_SCREEN in terminal.output


def test_a_plain_console_gets_plain_output_and_a_signal_restores_it():
    with app_on_terminal(DEAL, TERM="linux", COLORTERM="", LANG="C") as terminal:
        terminal.wait_for("S A Q")
        terminal.process.send_signal(signal.SIGTERM)
        assert terminal.wait_for_exit() == 128 + signal.SIGTERM
        assert terminal.output.isascii()
        assert not any(code in terminal.output for code in (b"38;", b"48;", b"$p", b"Traceback"))
        assert LEAVES_THE_SCREEN in terminal.output


@pytest.mark.parametrize("with_signal", [False, True])
def test_the_app_ends_when_its_terminal_goes(with_signal):
    with app_on_terminal(DEAL) as terminal:
        terminal.wait_for("♠ A Q")
        terminal.hang_up()
        if with_signal:
            terminal.process.send_signal(signal.SIGHUP)
        assert terminal.process.wait(60) in (1, 128 + signal.SIGHUP)


def test_a_start_at_which_every_thread_imports_at_once_is_clean():
    """A wide terminal shows the conditions, whose odds are counted while the deal is solved."""
    state = DealingState(BRIDGE)
    state.conditions = Conditions.from_line("N: 15-17 balanced")
    state.keep()
    with app_on_terminal(DEAL, size=(160, 45)) as terminal:
        terminal.wait_until(lambda: b"Error" in terminal.output or has_answered(terminal.text()))
        assert b"Error" not in terminal.output


def has_answered(text):
    return re.search(r"NS \d, EW \d", text) and re.search(r"1 in \d|% of deals", text)


def test_an_escape_that_arrives_with_the_next_key_is_not_lost():
    with app_on_terminal(DEAL) as terminal:
        terminal.wait_for("♠ A Q")
        terminal.send("?\x1b\x10\x1bh4")
        terminal.wait_for("North to play")
        assert "To play a card" not in terminal.text()


def test_a_key_with_alt_works_for_one_who_has_chosen_it():
    save_preferences(Preferences(), Preferences(keys={"app.help": "alt+n"}))
    with app_on_terminal(DEAL) as terminal:
        terminal.wait_for("♠ A Q")
        terminal.send("\x1bn")
        terminal.wait_for("To play a card")
        assert "alt+n" in terminal.text()
