"""Saying what a card has cost."""

from tui_bridge.game import Problem
from tui_bridge.settings.language import Language
from tui_bridge.ui.table.values import Findings, contract_result, last_choice


def tell_slip(problem: Problem, findings: Findings, tr: Language) -> str:
    """Of the last card that was chosen; nothing if it was a best one, or came with the problem."""
    before, was, now = last_choice(findings.position), findings.earlier, findings.outcome
    if before is None or was is None or now is None or was == now:
        return ""
    played = findings.position.played[: len(before.played) + 1]
    if played == problem.play[: problem.played][: len(played)]:
        return ""
    card, old, new = played[-1], *(contract_result(problem, before, n) for n in (was, now))
    if old and new and old.is_made != new.is_made:
        key = "play.lets_make" if new.is_made else "play.throws_away"
        return tr(key, card=card, contract=new.contract)
    return tr("play.costs", card=card, count=abs(now - was))
