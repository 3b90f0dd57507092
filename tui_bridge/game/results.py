"""How a contract ended at the table. `scoring` says what that is worth."""

from typing import NamedTuple

from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.problem import Problem
from tui_bridge.game.rules import Game
from tui_bridge.support.errors import IllegalError


class Result(NamedTuple):
    game: Game
    contract: Contract
    tricks: int
    """Declarer's."""

    @staticmethod
    def parse(game: Game, contract: Contract, text: str) -> "Result":
        """What `str` writes."""
        return Result(game, contract, game.tricks_bid(contract) + int(text.replace("=", "0")))

    @property
    def overtricks(self) -> int:
        """Negative for tricks short of the bid."""
        return self.tricks - self.game.tricks_bid(self.contract)

    @property
    def is_made(self) -> bool:
        return self.tricks == 0 if self.contract.strain is Strain.MISERE else self.overtricks >= 0

    def check(self) -> None:
        """Raise `IllegalError` unless the game can score it."""
        if not self.game.allows(self.contract):
            raise IllegalError(f"scoring.not_a_{self.game}_contract", contract=str(self.contract))
        if not 0 <= self.tricks <= self.game.hand_size:
            raise IllegalError("scoring.bad_tricks", tricks=self.tricks, most=self.game.hand_size)

    def __str__(self) -> str:
        """`=`, `+1` or `-2`."""
        return f"{self.overtricks:+}" if self.overtricks else "="


class Claim(NamedTuple):
    tricks: int
    """Declarer's total as recorded."""
    best: int
    """Declarer's total with best play from where the record stops."""


def judged_claim(problem: Problem, counted_total: int) -> Claim | None:
    """`counted_total` is the solver's value after the last card. None if nothing was claimed.

    An ending's result may or may not count the tricks before it, and so is not judged.
    """
    deal = problem.deal
    is_unfinished = deal.size == deal.game.hand_size and len(problem.play) < len(deal.cards)
    if problem.result is None or not problem.declarer or not is_unfinished:
        return None
    return Claim(problem.result, problem.opening().tricks_for(problem.declarer, counted_total))
