"""Changing the conditions as a whole: swaps, and recipes taken from the deal on the table."""

from collections.abc import Sequence
from typing import TypeVar

from tui_bridge.dealing import Conditions
from tui_bridge.game import SEATS, SUITS, Seat, Suit
from tui_bridge.ui.dealing.state import dealing_state, put_conditions
from tui_bridge.ui.dialogs import Field, ask_form
from tui_bridge.ui.studio import Studio

Swapped = TypeVar("Swapped", Seat, Suit)

_KEPT = ("hands", "honours_and_lengths", "honours")


async def swap_seats(app: Studio) -> None:
    conditions = dealing_state(app).checked()
    if pair := await _ask_pair(app, app.tr("keys.conditions.swap_seats"), SEATS, 2):
        await put_conditions(app, conditions.with_seats_swapped(*pair))


async def swap_suits(app: Studio) -> None:
    conditions = dealing_state(app).checked()
    if pair := await _ask_pair(app, app.tr("keys.conditions.swap_suits"), SUITS, 1):
        await put_conditions(app, conditions.with_suits_swapped(*pair))


async def _ask_pair(
    app: Studio, title: str, options: Sequence[Swapped], usual: int
) -> tuple[Swapped, Swapped] | None:
    names = {option: app.tr.word(option, "name") for option in options}
    fields = [
        Field("first", app.tr("dealing.ui.swap"), options[0], names),
        Field("second", app.tr("dealing.ui.swap_with"), options[usual], names),
    ]
    values = await ask_form(app, title, fields)
    return (values["first"], values["second"]) if values else None


async def recipe_from_deal(app: Studio) -> None:
    """Hands that are hidden now are not offered: their recipe would show them."""
    if not (problem := app.session.problem):
        return
    deal, tr = problem.deal, app.tr
    seats = [seat for seat in deal.seats if deal[seat] and seat not in app.session.hidden]
    if not seats:
        app.say(tr("dealing.ui.nothing_to_keep"), "warning")
        return
    choices = {kept: tr(f"dealing.ui.keep.{kept}") for kept in (*_KEPT, "nothing")}
    ours = (problem.declarer or seats[0]).is_north_south
    fields = [
        Field(
            str(seat),
            tr.word(seat),
            _KEPT[0] if seat.is_north_south == ours else "nothing",
            choices,
        )
        for seat in seats
    ]
    hint = tr("dealing.ui.keep_hint")
    if values := await ask_form(app, tr("keys.dealing.from_deal"), fields, hint=hint):
        kept = {how: [seat for seat in seats if values[str(seat)] == how] for how in _KEPT}
        await put_conditions(app, Conditions.of_deal(deal, **kept))
        await app.show_pane("conditions")
