"""A movement's measures in words and heat maps."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING

from tui_bridge.movements.check import listed
from tui_bridge.movements.movement import Movement
from tui_bridge.publish.sheet import Sheet
from tui_bridge.support.errors import Translator

if TYPE_CHECKING:
    from tui_bridge.movements.balance import Balance, Matrix
    from tui_bridge.movements.improve import Improvement
    from tui_bridge.movements.strength import Bussemaker, StrongPairs

_NO_ENTRY = "·"


def figure(value: float) -> str:
    """Two decimals, with a half rounded up as published figures are: 65.625 is 65.63."""
    return f"{value + 1e-9:.2f}"


def size_line(movement: Movement, say: Translator) -> str:
    counts = {
        "pairs": len(movement.pairs),
        "rounds": len(movement.rounds),
        "sets": len(movement.board_sets),
    }
    return ", ".join(say(f"movement.count.{name}", count=count) for name, count in counts.items())


def balance_lines(balance: "Balance", say: Translator) -> list[str]:
    is_any = len(balance.best_absent) == len(balance.pairs)
    return [
        say("movement.report.qf", qf=figure(balance.qf), sd=f"{balance.sd:.3f}"),
        say(
            "movement.report.qf1",
            average=figure(balance.qf1_average),
            best=figure(balance.qf1_max),
            pairs=say("movement.report.any_pair") if is_any else listed(balance.best_absent),
        ),
    ]


def improvement_line(best: "Improvement", say: Translator) -> str:
    figures = {"before": figure(best.qf_before), "after": figure(best.balance.qf)}
    verdict = say("movement.optimal") if best.is_optimal else say("movement.best_found")
    return f"{say('movement.improved', switches=len(best.switches), **figures)} {verdict}"


def qd_figure(test: "Bussemaker") -> str:
    return f"{test.qd:.1f}" if test.error is None else f"≈{test.qd:.1f} ±{max(test.error, 0.1):.1f}"


def qd_line(test: "Bussemaker", say: Translator) -> str:
    if test.error is None:
        return say("movement.report.qd_exact", qd=qd_figure(test), orders=test.orders)
    return say("movement.report.qd_sampled", qd=qd_figure(test), orders=test.orders)


def strong_pairs_line(strong: "StrongPairs", say: Translator) -> str:
    figures = {name: f"{getattr(strong, name):.1f}" for name in ("lowest", "highest", "mean", "sd")}
    return say("movement.report.strong_spread", **figures)


def meetings_map(balance: "Balance", say: Translator) -> Sheet:
    heading, note = say("movement.view.meetings"), say("movement.report.meetings_note")
    return _pair_map(heading, note, balance.pairs, balance.meetings)


def scores_map(balance: "Balance", say: Translator) -> Sheet:
    heading, note = say("movement.view.scores"), say("movement.report.scores_note")
    return _pair_map(heading, note, balance.pairs, balance.scores)


def absence_map(balance: "Balance", say: Translator) -> Sheet:
    return _heat_map(
        say("movement.view.absence"),
        [say("movement.report.absence_note")],
        [say("movement.card.pair"), "Qf1"],
        [str(pair) for pair in balance.pairs],
        {(row, 1): qf for row, qf in enumerate(balance.qf_without.values())},
        figure,
    )


def bussemaker_map(test: "Bussemaker", say: Translator) -> Sheet:
    ranks = [str(rank) for rank in range(1, len(test.places) + 1)]
    return _heat_map(
        say("movement.view.bussemaker"),
        [say("movement.report.bussemaker_note"), qd_line(test, say)],
        ["", *ranks],
        ranks,
        {(k, p): share for k, row in enumerate(test.places) for p, share in enumerate(row, 1)},
        "{:.1f}".format,
    )


def strong_pairs_map(strong: "StrongPairs", pairs: Sequence[int], say: Translator) -> Sheet:
    column = {pair: index for index, pair in enumerate(pairs, 1)}
    return _heat_map(
        say("movement.view.strong"),
        [say("movement.report.strong_note"), strong_pairs_line(strong, say)],
        ["", *map(str, pairs)],
        [f"{first}+{second}" for first, second in strong.percentages],
        {
            (row, column[pair]): score
            for row, scores in enumerate(strong.percentages.values())
            for pair, score in scores.items()
        },
        "{:.1f}".format,
    )


def _pair_map(heading: str, note: str, pairs: Sequence[int], matrix: "Matrix") -> Sheet:
    names, cells = list(map(str, pairs)), product(range(len(pairs)), repeat=2)
    values = {(row, column + 1): matrix[row][column] for row, column in cells if row != column}
    return _heat_map(heading, [note], ["", *names], names, values, str)


def _heat_map(
    heading: str,
    notes: list[str],
    header: list[str],
    row_names: list[str],
    values: Mapping[tuple[int, int], float],
    spell: Callable[[float], str],
) -> Sheet:
    rows = [[name] + [_NO_ENTRY] * (len(header) - 1) for name in row_names]
    for (row, column), value in values.items():
        rows[row][column] = spell(value)
    low = min(values.values())
    span = max(values.values()) - low or 1
    heat = {cell: (value - low) / span for cell, value in values.items()}
    return Sheet(heading, header, rows, notes, heat)
