"""`tui-bridge whist`."""

from typing import Any

import click

from tui_bridge.analysis.bidding import wording
from tui_bridge.analysis.bidding.defence import DEFAULT_DEALS, Defence, Verdict
from tui_bridge.analysis.discard.talon import Lead
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import CARDS, CONTRACT, runner_options, subcommand, wrong_usage
from tui_bridge.cli.stakes import players_option, rules_options
from tui_bridge.cli.tables import grid
from tui_bridge.cli.ten_cards import hand_argument, lead_option, read_ten, seed_option
from tui_bridge.game import PREFERANS, Card, Contract, Hand
from tui_bridge.game.scoring import Stakes
from tui_bridge.game.scoring.outcomes import WhistCall


@subcommand(
    "whist",
    examples=[
        "tui-bridge whist K97.A8.QJ7.T8 --contract 6S",
        "tui-bridge whist K97.A8.QJ7.T8 --contract 7H --seat right --partner pass --talon HK,C7",
    ],
)
@hand_argument
@click.option("--contract", type=CONTRACT, required=True, help="What declarer has named.")
@click.option(
    "--seat",
    type=click.Choice(["left", "right"], case_sensitive=False),
    default="left",
    show_default=True,
    help="Yours, from declarer. The defender on the left speaks first.",
)
@click.option(
    "--partner",
    type=click.Choice(WhistCall, case_sensitive=False),
    help="The other defender's call.  [default: by a count of that hand's tricks]",
)
@click.option("--talon", type=CARDS, default="", help="The two cards that declarer took.")
@lead_option
@players_option
@rules_options
@click.option(
    "--deals",
    type=click.IntRange(10, 50_000),
    default=DEFAULT_DEALS,
    show_default=True,
    help="Random deals that fit the contract.",
)
@seed_option
@runner_options
def command(
    console: Console,
    words: tuple[str, ...],
    contract: Contract,
    seat: str,
    partner: WhistCall | None,
    talon: tuple[Card, ...],
    lead: Lead,
    players: int,
    **effort: int,
) -> None:
    """Preferans: what whist, pass and half-whist are worth on a defender's ten cards.

    Declarer's hand is taken to fit the contract, and the play is with open cards.
    """
    from tui_bridge.analysis.bidding.whisting import weigh_calls

    hand, say = read_ten(console, words), console.say
    stakes = Stakes(PREFERANS, players=players, rules=console.rules)
    with wrong_usage():
        defence = Defence(hand, contract, seat == "left", lead, Hand.of(talon), partner)
        defence.check_is_whisted(stakes.rules)
    with console.runner() as runner, console.progress(say("whist.title"), 100) as bar:
        for verdict in weigh_calls(defence, stakes, runner, console.stop, **effort):
            bar.update(round(100 * verdict.share_done))
    terms = [
        console.notation.hand(hand),
        say.word(contract),
        say(f"whist.seats.{seat}"),
        say(f"whist.leads.{lead.value}"),
    ]
    lines = [
        " · ".join(terms),
        wording.verdict_text(verdict, say),
        grid(wording.call_rows(verdict, say)),
        wording.chances_text(verdict, say),
        say("whist.open_cards"),
        say("whist.done", count=verdict.deals),
    ]
    console.emit(_record(defence, verdict), "\n".join(lines))


def _record(defence: Defence, verdict: Verdict) -> dict[str, Any]:
    calls = [
        {
            "call": each.call.value,
            "score": each.score.value,
            "error": each.score.error,
            "behind": each.behind.value,
            "behind_error": each.behind.error,
        }
        for each in verdict.calls
    ]
    return {
        "hand": defence.hand,
        "contract": defence.contract,
        "open_cards": True,
        "deals": verdict.deals,
        "calls": calls,
        "enough": verdict.enough.value,
        "down": verdict.down.value,
    }
