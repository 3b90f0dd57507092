"""A deal in full, as the file and the screen have it."""

from collections.abc import Sequence

from tui_bridge.game import MISERE, Contract
from tui_bridge.game.scoring.outcomes import AllPassOutcome, ContractOutcome
from tui_bridge.game.scoring.score_sheet import Figures, Row
from tui_bridge.support.errors import Translator


def row_text(row: Row, names: Sequence[str], say: Translator | None = None) -> str:
    """Without a translator it is in the file's own words, which are English."""
    outcome, seated = row.outcome, [names[player] for player in row.places]
    if isinstance(outcome, Figures):
        return f"{seated[0]} {_figures(outcome, say)}"
    if isinstance(outcome, AllPassOutcome):
        taken = sorted(zip(row.places, outcome.tricks, strict=False))
        clauses = [f"{names[player]} {tricks}" for player, tricks in taken]
        clauses[0] = f"{_word('all-pass', say)} {clauses[0]}"
    else:
        clauses = _contract(outcome, seated, say)
    if len(seated) == 4 and len(clauses) != 3:
        clauses.append(f"{_word('dealer', say)} {seated[-1]}")
    return ", ".join(clauses)


def figure(number: float) -> str:
    return f"{number:z.1f}".removesuffix(".0")


def _contract(outcome: ContractOutcome, seated: list[str], say: Translator | None) -> list[str]:
    contract = Contract(outcome.level, outcome.strain) if outcome.level else MISERE
    bid = say("publish.contract", contract=contract) if say else str(contract)
    said = [bid if contract.strain else str(outcome.level)]
    said += [_word(call.value, say) for call in outcome.calls]
    taken, clauses = [f"({tricks})" for tricks in outcome.tricks], []
    for place, name in enumerate(seated[:3]):
        if parts := [*said[place : place + 1], *taken[place : place + 1]]:
            clauses.append(" ".join([name, *parts]))
    return clauses


def _figures(figures: Figures, say: Translator | None) -> str:
    columns = {"pool": [figures.pool], "mountain": [figures.mountain], "whists": [*figures.whists]}
    written = {name: numbers for name, numbers in columns.items() if any(numbers)} or {"pool": [0]}
    return " ".join(
        " ".join([_word(name, say), *map(figure, numbers)]) for name, numbers in written.items()
    )


def _word(name: str, say: Translator | None) -> str:
    return say(f"sheet.word.{name}") if say else name
