"""The options that say how a result is scored, and expected scores as JSON."""

from typing import Any

import click

from tui_bridge.analysis.expectation import Expectation
from tui_bridge.cli.options import Decorator, stacked
from tui_bridge.game.scoring import Whist

_players_option = click.option(
    "--players",
    type=click.IntRange(3, 4),
    metavar="3|4",
    default=3,
    show_default=True,
    help="Preferans: how many play.",
)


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
    return stacked(_players_option, whist_option)


def expectation_json(expectation: Expectation) -> dict[str, Any]:
    return {
        "contract": expectation.contract,
        "score": expectation.score.value,
        "error": expectation.score.error,
        "chance": expectation.chance.value,
        "scores": [score.value for score in expectation.scores],
    }
