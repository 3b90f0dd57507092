"""What was released keeps working: names, commands, and what a seed gives."""

import json
from pathlib import Path

import pytest

import tui_bridge
from tests.released import interface
from tui_bridge.dealing import Conditions, Mix, deal_boards

RELEASED = json.loads(interface.RECORD.read_text())
FIFTH_BOARDS = {
    "": "N:KQT753.93.KJ.963 4.JT84.A93.AQ742 A98.KQ5.QT84.J85 J62.A762.7652.KT",
    "N: 22-24 balanced; S: 10+ 6 hearts": (
        "N:AJ64.A53.AK7.AQ2 QT82.T74.QJT6.96 K7.KQJ982.4.JT85 953.6.98532.K743"
    ),
    "N: [A][K]... 15+; EW: 8+ major": (
        "N:A2.AK93.QT86.A52 JT764.8765.AK.97 95.JT4.J953.KJT6 KQ83.Q2.742.Q843"
    ),
    "absent: S; N: AKXXX...|W: 0-3": (
        "N:JT73.97.J754.763 KQ62.QT42.Q8.KQT A.AKJ5.AKT93.A92 9854.863.62.J854"
    ),
}


@pytest.mark.parametrize("kind", ["names", "members"])
def test_every_name_takes_the_same_arguments_and_needs_no_more(kind):
    now = getattr(interface, kind)()
    for name, parameters in RELEASED[kind].items():
        old, new = parameters.split(), now[name].split()
        assert len(new) >= len(old), name
        assert all(b in (a, f"{a}?") for a, b in zip(old, new, strict=False)), name
        assert all(added.endswith("?") for added in new[len(old) :]), name


def test_the_screen_offers_no_new_names():
    offered = {name for name in interface.names() if name.startswith("tui_bridge.ui.")}
    assert offered <= set(RELEASED["names"])
    ui = Path(tui_bridge.__file__).with_name("ui")
    listing = [path for path in ui.rglob("*.py") if "__all__" in path.read_text(encoding="utf-8")]
    assert sorted(listing) == [ui / "base.py", ui / "dialogs.py"]


def test_every_command_has_its_flags():
    now = interface.commands()
    for name, flags in RELEASED["commands"].items():
        assert set(now[name].split()) >= set(flags.split()), name


@pytest.mark.parametrize(("lines", "deal"), FIFTH_BOARDS.items())
def test_a_seed_deals_the_same_boards(lines, deal):
    mix = Mix(tuple((Conditions.from_line(line), 1) for line in lines.split("|")))
    assert str(list(deal_boards(mix, 5, seed=1))[-1].deal) == deal
