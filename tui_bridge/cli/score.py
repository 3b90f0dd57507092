"""`tui-bridge score`."""

from typing import Any

import click

from tui_bridge.analysis.calculator import Calculation
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import Parsed, subcommand, wrong_usage
from tui_bridge.cli.stakes import preferans_options, tally_json
from tui_bridge.cli.tables import grid
from tui_bridge.cli.usage import say
from tui_bridge.formats.sheets.words import calls_in, meaning
from tui_bridge.game import BRIDGE, MISERE, PASSED_OUT, PREFERANS, Contract
from tui_bridge.game.scoring import Stakes, Whist
from tui_bridge.game.scoring.outcomes import AllPassOutcome, ContractOutcome, Outcome, WhistCall
from tui_bridge.publish.score_sheet.wording import totals
from tui_bridge.support.errors import MalformedError

_ROLES = {
    ContractOutcome: ("declarer", "left", "right", "dealer"),
    AllPassOutcome: ("first_hand", "second_hand", "third_hand", "dealer"),
}


def _parse_contract(text: str) -> Contract:
    return PASSED_OUT if meaning(text, "all_pass") else Contract.parse(text)


def _parse_calls(text: str) -> tuple[WhistCall, ...]:
    found = [calls_in(word) for word in text.replace(",", " ").split()]
    if not all(found) or sum(map(len, found)) != 2:
        raise MalformedError("scoring.two_calls")
    return tuple(call for calls in found for call in calls)


@subcommand(
    "score",
    examples=[
        "tui-bridge score 4SX 9 --vulnerable",
        "tui-bridge score 3NT 10 --against 170",
        "tui-bridge score 9D 8 --preferans --players 4 --convention leningrad",
        "tui-bridge score 6H 7 1 2 --preferans --calls whist,whist",
        "tui-bridge score all-pass 2 5 3 --in-a-row 2",
    ],
)
@click.argument("contract", type=Parsed("contract", _parse_contract))
@click.argument("tricks", type=int, nargs=-1)
@click.option("--vulnerable", is_flag=True, help="Bridge: declarer is vulnerable.")
@click.option(
    "--against",
    type=int,
    metavar="SCORE",
    help="Bridge: what declarer's side scored at the other table; gives the IMPs.",
)
@click.option("--preferans", is_flag=True, help="Score by the rules of preferans.")
@preferans_options(Whist.ALWAYS)
@click.option(
    "--calls",
    type=Parsed("calls", _parse_calls),
    metavar="LEFT,RIGHT",
    help="Preferans: what each defender said, in place of --whist: whist, pass or half.",
)
@click.option(
    "--in-a-row",
    type=click.IntRange(min=1),
    metavar="N",
    default=1,
    help="Preferans: this all-pass is the Nth in a row.",
)
def command(
    console: Console,
    contract: Contract,
    tricks: tuple[int, ...],
    against: int | None,
    preferans: bool,
    calls: tuple[WhistCall, ...] | None,
    in_a_row: int,
    **terms: Any,
) -> None:
    """Score CONTRACT when declarer takes TRICKS.

    In preferans TRICKS may be each player's, clockwise from declarer, and are left out if nobody
    whists. For the CONTRACT all-pass they start from first hand.
    """
    is_all_pass = contract == PASSED_OUT and len(tricks) > 1
    game = PREFERANS if preferans or contract == MISERE or is_all_pass else BRIDGE
    stakes = Stakes(game, rules=console.rules, **terms)
    if game is BRIDGE:
        _refuse("usage.other_game", "players", "whist", "convention", "rule", "calls", game=game)
    else:
        _refuse("usage.other_game", "vulnerable", "against", game=game)
    _refuse("scoring.not_with", *(["whist", "calls"] if is_all_pass else ["in_a_row"]))
    with wrong_usage():
        if is_all_pass:
            _score_deal(console, stakes, AllPassOutcome(tricks), in_a_row - 1)
        elif calls or (game is PREFERANS and len(tricks) > 1):
            _refuse("scoring.not_with", "whist")
            _score_deal(console, stakes, ContractOutcome.of(contract, tricks, calls or ()))
        elif len(tricks) == 1:
            calculation = Calculation(stakes, contract, tricks[0], against)
            console.emit(calculation.as_json(), lambda: grid(calculation.rows(console.say)))
        else:
            raise MalformedError("scoring.one_number")


def _score_deal(console: Console, stakes: Stakes, outcome: Outcome, run: int = 0) -> None:
    tally = outcome.tally(stakes.rules, stakes.players, run)
    roles = _ROLES[type(outcome)][: stakes.players]
    names = [say(f"scoring.role.{role}", game=stakes.game) for role in roles]
    console.emit(
        tally_json(tally, stakes.rules), grid(totals(tally, names, stakes.rules, console.say))
    )


def _refuse(key: str, *options: str, **values: object) -> None:
    """An option that would be ignored: a forgotten --preferans must not pass for a bridge score."""
    context = click.get_current_context()
    for name in options:
        if context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE:
            flag = name.replace("_", "-")
            raise click.UsageError(say(key, option=flag, **values))
