"""What the screen, the command and the printed page all say of a score sheet."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from tui_bridge.formats.sheets.line_writer import figure, row_text
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.game.scoring.tally import Tally
from tui_bridge.support.errors import Translator


class Writings(NamedTuple):
    """One player's running totals, as they are written one after another."""

    mountain: list[str]
    pool: list[str]
    whists: list[list[str]]
    """Against each player of the sheet."""


def writings(sheet: ScoreSheet, player: int) -> Writings:
    def running(read: Callable[[Tally], float]) -> list[str]:
        totals = groupby(read(standing.tally) for standing in sheet.standings)
        return [figure(total) for total, _ in totals][1:]

    def against(other: int) -> list[str]:
        return running(lambda tally: tally.whists[player][other])

    return Writings(
        running(lambda tally: tally.mountain[player]),
        running(lambda tally: tally.pool[player]),
        [against(other) for other in sheet.players],
    )


def signed(score: float) -> str:
    return f"{score:+.2f}".removesuffix(".00") if score else "0"


def totals(
    tally: Tally, names: Sequence[str], rules: HouseRules, say: Translator
) -> list[list[str]]:
    """A table with a column for each player, under a row of their names."""
    rows = [["", *names]]
    rows.append([say("sheet.pool"), *map(figure, tally.pool)])
    rows.append([say("sheet.mountain"), *map(figure, tally.mountain)])
    for other, name in enumerate(names):
        whists = ["-" if n == other else figure(tally.whists[n][other]) for n in tally.players]
        rows.append([say("sheet.whists_against", name=name), *whists])
    return [*rows, [say("sheet.result"), *map(signed, tally.settlement(rules))]]


def terms(sheet: ScoreSheet, say: Translator) -> str:
    """Such as `Sochi · pool to 20 · 14 left`."""
    parts, left = [say(f"settings.choice.convention.{sheet.rules.convention}")], sheet.pool_to_play
    if left is not None:
        key = "sheet.common_target" if sheet.rules.tariff.has_common_pool else "sheet.target"
        parts.append(say(key, target=sheet.target))
        parts.append(say("sheet.left", points=figure(left)) if left else say("sheet.over"))
    return " · ".join(parts)


def written(before: Tally, after: Tally, names: Sequence[str], say: Translator) -> str:
    """What a deal adds, such as `Anna: pool +4; Boris: whists +8`."""
    clauses = []
    for player, name in enumerate(names):
        added = {
            "pool": after.pool[player] - before.pool[player],
            "mountain": after.mountain[player] - before.mountain[player],
            "whists": sum(after.whists[player]) - sum(before.whists[player]),
        }
        if parts := [f"{say(f'sheet.word.{word}')} {by:+g}" for word, by in added.items() if by]:
            clauses.append(f"{name}: {', '.join(parts)}")
    return "; ".join(clauses)


def deal_list(sheet: ScoreSheet, say: Translator) -> list[tuple[str, str]]:
    """Each deal, and what it wrote."""
    tallies = [standing.tally for standing in sheet.standings]
    return [
        (row_text(row, sheet.names, say), written(before, after, sheet.names, say))
        for row, before, after in zip(sheet.rows, tallies, tallies[1:], strict=False)
    ]
