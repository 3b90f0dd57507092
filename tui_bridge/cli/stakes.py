"""The options that say how a result is scored, and expected scores as JSON."""

from typing import Any

import click

from tui_bridge.analysis.expectation import Expectation
from tui_bridge.cli.options import Decorator, current_console, stacked, wrong_usage
from tui_bridge.game.scoring import Whist
from tui_bridge.game.scoring.house_rules import RULE_CHOICES, HouseRules, read_rule
from tui_bridge.game.scoring.tally import Tally

players_option = click.option(
    "--players",
    type=click.IntRange(3, 4),
    metavar="3|4",
    default=3,
    show_default=True,
    help="Preferans: how many play.",
)


def _take_convention(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    if name:
        current_console().rule_changes["convention"] = name


def _take_rules(ctx: click.Context, param: click.Parameter, rules: tuple[str, ...]) -> None:
    with wrong_usage("rule"):
        for rule in rules:
            name, _, value = rule.partition("=")
            current_console().rule_changes |= read_rule(name, value)


rules_options = stacked(
    click.option(
        "--convention",
        type=click.Choice(RULE_CHOICES["convention"], case_sensitive=False),
        expose_value=False,
        callback=_take_convention,
        help="Preferans: how it is scored.  [default: the preference, at first sochi]",
    ),
    click.option(
        "--rule",
        metavar="NAME=VALUE",
        multiple=True,
        expose_value=False,
        callback=_take_rules,
        help="Preferans: a house rule other than the preference, such as ten=whisted.",
    ),
)
"""They amend `Console.rules`."""


def preferans_options(default: Whist) -> Decorator:
    whist_option = click.option(
        "--whist",
        type=click.Choice([whist.value for whist in Whist], case_sensitive=False),
        default=default.value,
        show_default=True,
        callback=lambda _context, _option, value: Whist(value),
        help="Preferans: what the defence does. The last two whist only where it takes the "
        "tricks that it owes.",
    )
    return stacked(players_option, whist_option, rules_options)


def tally_json(tally: Tally, rules: HouseRules) -> dict[str, Any]:
    def plain(figures: list[float]) -> list[float]:
        return [figure if figure % 1 else int(figure) for figure in figures]

    return {
        "scores": tally.settlement(rules),
        "pool": plain(tally.pool),
        "mountain": plain(tally.mountain),
        "whists": [plain(row) for row in tally.whists],
    }


def expectation_json(expectation: Expectation) -> dict[str, Any]:
    return {
        "contract": expectation.contract,
        "score": expectation.score.value,
        "error": expectation.score.error,
        "chance": expectation.chance.value,
        "scores": [score.value for score in expectation.scores],
    }
