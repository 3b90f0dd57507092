"""What was released keeps working: names, commands, and what a seed gives."""

import json

import pytest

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


def test_every_name_takes_the_same_arguments():
    now = interface.names()
    for name, parameters in RELEASED["names"].items():
        assert now[name].split()[: len(parameters.split())] == parameters.split(), name


def test_every_command_has_its_flags():
    now = interface.commands()
    for name, flags in RELEASED["commands"].items():
        assert set(now[name].split()) >= set(flags.split()), name


@pytest.mark.parametrize(("lines", "deal"), FIFTH_BOARDS.items())
def test_a_seed_deals_the_same_boards(lines, deal):
    mix = Mix(tuple((Conditions.from_line(line), 1) for line in lines.split("|")))
    assert str(list(deal_boards(mix, 5, seed=1))[-1].deal) == deal
