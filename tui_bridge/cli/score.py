"""`tui-bridge score`."""

from typing import Any

import click

from tui_bridge.analysis.calculator import Calculation
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import CONTRACT, subcommand, wrong_usage
from tui_bridge.cli.stakes import preferans_options
from tui_bridge.cli.tables import grid
from tui_bridge.cli.usage import say
from tui_bridge.game import BRIDGE, MISERE, PREFERANS, Contract
from tui_bridge.game.scoring import Stakes, Whist


@subcommand(
    "score",
    examples=[
        "tui-bridge score 4SX 9 --vulnerable",
        "tui-bridge score 3NT 10 --against 170",
        "tui-bridge score 9D 8 --preferans --players 4",
    ],
)
@click.argument("contract", type=CONTRACT)
@click.argument("tricks", type=int)
@click.option("--vulnerable", is_flag=True, help="Bridge: declarer is vulnerable.")
@click.option(
    "--against",
    type=int,
    metavar="SCORE",
    help="Bridge: what declarer's side scored at the other table; gives the IMPs.",
)
@click.option("--preferans", is_flag=True, help="Score by the Sochi rules of preferans.")
@preferans_options(Whist.ALWAYS)
def command(
    console: Console,
    contract: Contract,
    tricks: int,
    against: int | None,
    preferans: bool,
    **terms: Any,
) -> None:
    """Score CONTRACT when declarer takes TRICKS."""
    game = PREFERANS if preferans or contract == MISERE else BRIDGE
    calculation = Calculation(Stakes(game, rules=console.rules, **terms), contract, tricks, against)
    _refuse_other_games_options(calculation)
    with wrong_usage():
        record = calculation.as_json()
    console.emit(record, lambda: grid(calculation.rows(console.say)))


def _refuse_other_games_options(calculation: Calculation) -> None:
    """A forgotten --preferans must not pass for a bridge score."""
    context = click.get_current_context()
    for name in ("vulnerable", "against", "players", "whist"):
        is_given = context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
        if is_given and name not in calculation.terms:
            game = calculation.stakes.game
            raise click.UsageError(say("usage.other_game", option=name, game=game))
