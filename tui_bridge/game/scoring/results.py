"""Which results a game can score."""

from tui_bridge.game.contract import Contract
from tui_bridge.game.rules import Game
from tui_bridge.support.errors import IllegalError


def check_result(game: Game, contract: Contract, tricks: int) -> None:
    if not game.allows(contract):
        raise IllegalError(f"scoring.not_a_{game}_contract", contract=str(contract))
    if not 0 <= tricks <= game.hand_size:
        raise IllegalError("scoring.bad_tricks", tricks=tricks, most=game.hand_size)
