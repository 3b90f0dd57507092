"""What the movement commands print."""

from collections.abc import Mapping, Sequence
from textwrap import fill
from typing import Any

from tui_bridge.cli.console import Console
from tui_bridge.movements.check import notices, shared_sets
from tui_bridge.movements.movement import Movement
from tui_bridge.movements.notation import format_movement
from tui_bridge.movements.rating import Rating, rate_movement
from tui_bridge.publish import movement_report as report
from tui_bridge.publish.sheet import ASCII_SHADES, SHADES

MOST_PAIRS_WITH_STRONG_TABLE = 12
_WIDTH = 79


def emit_rating(console: Console, movement: Movement, seed: int, in_full: bool) -> None:
    rating, say = rate_movement(movement, seed=seed, stop=console.stop), console.say
    balance, strong = rating.balance, rating.strong_pairs
    record = _record(console, movement, rating) | {
        "meetings": balance.meetings,
        "score_matrix": balance.scores,
        "bussemaker": rating.bussemaker.places,
        "two_strong_pairs": [
            {"strong": couple, "percentages": scores}
            for couple, scores in (strong.percentages.items() if strong else ())
        ],
    }

    def text() -> str:
        sheets = [
            report.meetings_map(balance, say),
            report.scores_map(balance, say),
            report.absence_map(balance, say),
            report.bussemaker_map(rating.bussemaker, say),
        ]
        if strong and (in_full or len(balance.pairs) <= MOST_PAIRS_WITH_STRONG_TABLE):
            sheets.append(report.strong_pairs_map(strong, balance.pairs, say))
        shades = SHADES if console.is_unicode else ASCII_SHADES
        summary = _summary(console, movement, rating, [movement.title] if movement.title else [])
        return "\n\n".join([summary, *(sheet.as_text(shades) for sheet in sheets)])

    console.emit(record, text)


def emit_movement(
    console: Console, movement: Movement, extra: Mapping[str, Any], remarks: Sequence[str] = ()
) -> None:
    """The movement and its measures. The text is itself a movement file."""
    rating = rate_movement(movement, stop=console.stop)
    summary = _summary(console, movement, rating, remarks)
    comments = "\n".join(f"# {line}" for line in summary.splitlines())
    record = {**_record(console, movement, rating), **extra, "movement": movement.rounds}
    console.emit(record, f"{format_movement(movement)}\n{comments}")


def _summary(console: Console, movement: Movement, rating: Rating, first: Sequence[str]) -> str:
    say = console.say
    lines = [*first, report.size_line(movement, say), *report.balance_lines(rating.balance, say)]
    lines.append(report.qd_line(rating.bussemaker, say))
    if rating.strong_pairs:
        lines.append(report.strong_pairs_line(rating.strong_pairs, say))
    lines += map(say.tell, notices(movement))
    return "\n".join(fill(line, _WIDTH - 2) for line in lines)


def _record(console: Console, movement: Movement, rating: Rating) -> dict[str, Any]:
    balance, test, strong = rating.balance, rating.bussemaker, rating.strong_pairs
    return {
        "sd": balance.sd,
        "qf": balance.qf,
        "qf1_average": balance.qf1_average,
        "qf1_max": balance.qf1_max,
        "qd": test.qd,
        "qd_error": test.error,
        "qf1": balance.qf_without,
        "best_absent": balance.best_absent,
        "two_strong_sd": strong.sd if strong else None,
        "pairs": len(movement.pairs),
        "pair_numbers": movement.pairs,
        "rounds": len(movement.rounds),
        "board_sets": len(movement.board_sets),
        "shares_boards": bool(shared_sets(movement)),
        "notices": [console.say.tell(notice) for notice in notices(movement)],
    }
