import pytest

from tui_bridge.game import BRIDGE, PREFERANS, Contract
from tui_bridge.game.results import Result


@pytest.mark.parametrize(
    ("game", "contract", "written", "tricks", "is_made"),
    [
        (BRIDGE, "4S", "=", 10, True),
        (BRIDGE, "3NTX", "-2", 7, False),
        (PREFERANS, "6H", "+1", 7, True),
        (PREFERANS, "misere", "=", 0, True),
        (PREFERANS, "misere", "+1", 1, False),
    ],
)
def test_a_result_is_written_against_the_bid(game, contract, written, tricks, is_made):
    result = Result.parse(game, Contract.parse(contract), written)
    assert (result.tricks, result.is_made, str(result)) == (tricks, is_made, written)
