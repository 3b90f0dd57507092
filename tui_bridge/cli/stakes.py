"""The options that say how a result is scored, and expected scores as JSON."""

from typing import TYPE_CHECKING, Any

import click

from tui_bridge.cli.options import Decorator
from tui_bridge.game.scoring import Whist

if TYPE_CHECKING:
    from tui_bridge.analysis.expectation import Expectation


players_option = click.option(
    "--players",
    type=click.IntRange(3, 4),
    metavar="3|4",
    default=3,
    show_default=True,
    help="Preferans: how many play.",
)


def whist_option(default: Whist) -> Decorator:
    return click.option(
        "--whist",
        type=click.Choice([whist.value for whist in Whist], case_sensitive=False),
        default=default.value,
        show_default=True,
        callback=lambda _context, _option, value: Whist(value),
        help="Preferans: what the defence does. The last two whist only where it takes the "
        "tricks that it owes.",
    )


def expectation_json(expectation: "Expectation") -> dict[str, Any]:
    return {
        "contract": expectation.contract,
        "score": expectation.score.value,
        "error": expectation.score.error,
        "chance": expectation.chance.value,
        "scores": [score.value for score in expectation.scores],
    }
