import json

import pytest

from tests.released import interface, json_keys

RELEASED = json.loads(json_keys.RECORD.read_text())


@pytest.mark.parametrize("call", RELEASED)
def test_a_command_gives_every_key_that_it_gave(call, tmp_path):
    assert set(RELEASED[call].split()) - json_keys.keys_of(call, tmp_path) == set()


def test_every_released_command_is_recorded():
    commands = json.loads(interface.RECORD.read_text())["commands"]
    assert [name for name in commands if not any(c.startswith(name) for c in RELEASED)] == []
