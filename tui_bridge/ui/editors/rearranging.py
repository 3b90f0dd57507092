"""The palette's swaps and turns, applied to the problem as it stands on the table."""

from collections.abc import Callable
from itertools import combinations

from tui_bridge.game import SUITS, Problem, Seat, transform
from tui_bridge.ui.dialogs import choose
from tui_bridge.ui.editors.list_edits import put_edited
from tui_bridge.ui.studio import Studio


def rotate(app: Studio, by: int) -> None:
    _apply(app, lambda problem: transform.rotated(problem, by))


def swap(app: Studio, seat: Seat) -> None:
    _apply(app, lambda problem: transform.with_seats_swapped(problem, seat, seat.turned(2)))


async def swap_suits(app: Studio) -> None:
    labels = {
        (one, other): app.tr("list.suit_pair", one=one, other=other)
        for one, other in combinations(SUITS, 2)
    }
    if pair := await choose(app, app.tr("keys.edit.swap_suits"), labels):
        _apply(app, lambda problem: transform.with_suits_swapped(problem, *pair))


def next_dealer(app: Studio) -> None:
    problem = _apply(app, transform.with_next_dealer)
    app.say(app.tr("publish.dealer", seat=problem.dealer))


def next_vulnerability(app: Studio) -> None:
    problem = _apply(app, transform.with_next_vulnerability)
    app.say(app.tr(f"publish.vulnerable.{problem.vulnerable}"))


def _apply(app: Studio, change: Callable[[Problem], Problem]) -> Problem:
    problem = change(app.session.snapshot())
    put_edited(app, app.session.index, problem)
    return problem
