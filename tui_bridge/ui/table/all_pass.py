"""Putting an all-pass deal on the table."""

from typing import Any

from tui_bridge.analysis.all_pass import WITH_DEALER, talon_leads, talon_of
from tui_bridge.game import Problem, Seat
from tui_bridge.game.talon_leads import FACE_DOWN
from tui_bridge.ui.dialogs import Field, ask_form
from tui_bridge.ui.studio import Studio


def passed_by_all(app: Studio, problem: Problem, leader: Seat | None = None) -> Problem:
    """For three players, under the user's house rules."""
    cards = talon_of(problem) if app.rules.talon_sets_suits else ()
    return problem.as_all_pass(leader, talon_leads(cards, app.rules) if cards else FACE_DOWN)


async def ask_talon(app: Studio, problem: Problem, leader: Seat | None) -> None:
    """An ending has no talon to ask about."""
    tr, top_first = app.tr, talon_of(problem)
    talon = (problem if problem.is_all_pass else passed_by_all(app, problem)).talon_leads
    if top_first:
        orders: dict[Any, str] = {
            cards: tr("all_pass.turned", first=cards[0], second=cards[1])
            for cards in (top_first, top_first[::-1])
        }
        players = {3: tr("all_pass.three_play"), WITH_DEALER: tr("all_pass.four_play")}
        fields = [
            Field(
                "cards", tr("all_pass.talon"), talon.cards, orders | {(): tr("all_pass.face_down")}
            ),
            Field("players", tr("all_pass.players"), WITH_DEALER if talon.can_win else 3, players),
        ]
        hint = tr(f"all_pass.third_lead.{app.rules.third_lead}")
        if not (chosen := await ask_form(app, tr("all_pass.name"), fields, hint=hint)):
            return
        cards = chosen["cards"]
        talon = talon_leads(cards, app.rules, chosen["players"]) if cards else FACE_DOWN
    app.session.set_up(problem.as_all_pass(leader, talon))
