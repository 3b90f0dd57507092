"""The measures as they arrive, and what each view makes of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tui_bridge.movements.check import faults, notices
from tui_bridge.movements.evening import Evening
from tui_bridge.movements.movement import Movement, Place
from tui_bridge.publish import movement_report as report
from tui_bridge.publish.movement_cards import guide_card, table_card
from tui_bridge.publish.sheet import Sheet
from tui_bridge.settings.language import Language
from tui_bridge.support.stop import Stop

if TYPE_CHECKING:
    from tui_bridge.movements.balance import Balance
    from tui_bridge.movements.rating import Rating

VIEWS = ("scores", "meetings", "absence", "bussemaker", "strong", "table", "pair", "check")
CARD_VIEWS = ("table", "pair")


@dataclass(frozen=True)
class Measures:
    balance: "Balance"
    rating: "Rating | None" = None


def measure(movement: Movement, stop: Stop) -> Iterator[Measures]:
    """Qf comes at once; the trials of strength follow."""
    from tui_bridge.movements.balance import balance_of
    from tui_bridge.movements.rating import rate_movement

    yield Measures(balance_of(movement))
    rating = rate_movement(movement, stop=stop)
    yield Measures(rating.balance, rating)


def summary(measures: Measures, qf_before: float | None, tr: Language) -> str:
    first, second = report.balance_lines(measures.balance, tr)
    if qf_before is not None and abs(change := measures.balance.qf - qf_before) >= 0.005:
        qf = report.figure(measures.balance.qf)
        first = first.replace(qf, f"{qf} ({change:+.2f})", 1)
    qd = report.qd_figure(measures.rating.bussemaker) if measures.rating else "…"
    return f"{first} · {tr('movement.report.qd', qd=qd)}\n{second}"


def check_sheet(movement: Movement, tr: Language) -> Sheet:
    lines = [tr.tell(fault.message) for fault in faults(movement)]
    if not lines:
        lines = [tr("movement.screen.no_faults"), *map(tr.tell, notices(movement))]
    return Sheet(tr("movement.view.check"), (), (), lines)


def card_sheet(view: str, evening: Evening, place: Place, tr: Language) -> Sheet:
    """The card of the table under the cursor, or of the first pair at it."""
    if view == "table":
        return table_card(evening, place.table, tr)
    movement = evening.movement
    pairs = movement[place].pairs if place in movement else ()
    return guide_card(evening, (pairs or movement.pairs)[0], tr)


def measure_sheet(view: str, measures: Measures | None, tr: Language) -> Sheet:
    maps = {
        "scores": report.scores_map,
        "meetings": report.meetings_map,
        "absence": report.absence_map,
    }
    rating = measures.rating if measures else None
    if measures and view in maps:
        return maps[view](measures.balance, tr)
    if rating and view == "bussemaker":
        return report.bussemaker_map(rating.bussemaker, tr)
    if rating and rating.strong_pairs:
        return report.strong_pairs_map(rating.strong_pairs, rating.balance.pairs, tr)
    return Sheet(tr(f"movement.view.{view}"), (), (), ["…"])
