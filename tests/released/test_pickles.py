"""A trick table and conditions, as a program pickled them with the first release."""

import pickle
from pathlib import Path

from tui_bridge import Deal, trick_table
from tui_bridge.dealing import Conditions


def test_objects_load_though_their_modules_have_moved():
    table, conditions = pickle.loads(Path(__file__).with_name("objects.pickle").read_bytes())
    assert table == trick_table(Deal.parse("N:AQ.2.. .K.9.8 32...A K5.A.."))
    assert conditions == Conditions.from_line("N: 15-17 balanced; S: AKXXX... ; EW: 8+ major")
