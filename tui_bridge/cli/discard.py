"""`tui-bridge discard`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from tui_bridge.analysis.discard.talon import (
    DEFAULT_EXACT,
    DEFAULT_SAMPLES,
    Lead,
    Talon,
    parse_twelve,
)
from tui_bridge.analysis.wording import cards_text, discard_text, figure, percent, stakes_text
from tui_bridge.cli.console import Console
from tui_bridge.cli.declarers_hand import is_typed_hand
from tui_bridge.cli.options import CONTRACT, runner_options, sources_argument, subcommand
from tui_bridge.cli.stakes import expectation_json, preferans_options
from tui_bridge.cli.tables import grid
from tui_bridge.game import PREFERANS, Contract
from tui_bridge.game.notation import Notation
from tui_bridge.game.scoring import DEFAULT_WHIST, Stakes, Whist
from tui_bridge.support.errors import BridgeError, Translator

if TYPE_CHECKING:
    from tui_bridge.analysis.discard.ranking import RankedDiscard, Ranking


@subcommand(
    "discard",
    examples=[
        "tui-bridge discard AKQ7.AJ8.KQ9.A7 --lead left --bid 6H",
        "tui-bridge discard game.pts --players 4",
    ],
)
@sources_argument
@click.option(
    "--lead",
    type=click.Choice(Lead, case_sensitive=False),
    help="Who leads first.  [default: as in the deal, or declarer]",
)
@click.option("--bid", type=CONTRACT, help="The bid that won: the lowest contract, or misere.")
@preferans_options(DEFAULT_WHIST)
@click.option(
    "--samples",
    type=click.IntRange(10, 50_000),
    default=DEFAULT_SAMPLES,
    show_default=True,
    help="Random layouts for the leading discards; the others get fewer.",
)
@click.option(
    "--exact",
    type=click.IntRange(0, 66),
    default=DEFAULT_EXACT,
    show_default=True,
    help="How many of the best discards to solve on all layouts.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="For the random layouts.")
@runner_options
def command(
    console: Console,
    sources: tuple[str, ...],
    lead: Lead | None,
    bid: Contract | None,
    players: int,
    whist: Whist,
    **effort: int,
) -> None:
    """Preferans: rank the discards and contracts by expected score, with open cards.

    A misère's best discards are also judged as the catchers meet them: hidden.

    A SOURCE is declarer's twelve cards after the talon, or deals: the talon is what nobody holds.
    """
    from tui_bridge.analysis.discard.ranking import rank_discards

    if bid and not (bid.strain and PREFERANS.allows(bid)):
        refusal = console.say("scoring.not_a_preferans_contract", contract=bid)
        raise click.BadParameter(refusal, param_hint="--bid")
    stakes = Stakes(PREFERANS, players=players, whist=whist, rules=console.rules)
    with console.runner() as runner:
        for talon in _talons(console, sources):
            asked = replace(talon, lead=lead or talon.lead, bid=bid)
            with console.progress(console.say("discard.title"), 100) as bar:
                for ranking in rank_discards(asked, stakes, runner, console.stop, **effort):
                    bar.update(round(100 * ranking.share_done))
            console.emit(_record(asked, ranking), _text(asked, stakes, ranking, console.say))


def _talons(console: Console, sources: tuple[str, ...]) -> Iterator[Talon]:
    for source in sources:
        if is_typed_hand(source):
            try:
                yield Talon(parse_twelve(source, console.notation))
            except BridgeError as error:
                console.fault(error.message.at(source))
            continue
        for entry in console.entries([source]):
            with console.reporting(entry):
                yield Talon.of(entry.problem)


def _record(talon: Talon, ranking: "Ranking") -> dict[str, Any]:
    discards = [
        {
            "discard": list(discard),
            **expectation_json(row.best),
            "exact": row.is_exact,
            "contracts": [expectation_json(each) for each in row.by_strain],
            "hidden": _hidden_record(row),
        }
        for row in ranking.rows
        for discard in row.discards
    ]
    return {"hand": talon.hand, "lead": talon.lead.value, "open_cards": True, "discards": discards}


def _hidden_record(row: "RankedDiscard") -> dict[str, Any] | None:
    if not row.hidden:
        return None
    share = row.hidden.share / len(row.discards)
    return expectation_json(row.hidden.expectation) | {"share": share, "lead": row.hidden.lead}


def _text(talon: Talon, stakes: Stakes, ranking: "Ranking", say: Translator) -> str:
    more = ["discard.share", *["discard.lead"] * (talon.lead is Lead.DECLARER)] * ranking.has_hidden
    rows = [
        [
            discard_text(row.discards[0], say),
            say("analysis.contract", contract=row.best.contract) + ranking.mark(row),
            figure(row.shown.score, signed=True),
            percent(row.shown.chance),
            len(row.discards),
            *(_hidden_cells(row, say)[: len(more)]),
        ]
        for row in ranking.rows
    ]
    keys = ("discard.cards", "common.contract", "layouts.score", "layouts.makes", "discard.equals")
    hand = Notation.of(say).hand_to_edit(talon.hand)
    terms = [hand, say(f"discard.leads.{talon.lead.value}"), stakes_text(stakes, say)]
    table = grid(rows, [say(key, game=PREFERANS) for key in (*keys, *more)], left=2)
    return "\n".join([" · ".join(terms), say(ranking.note), table, ""])


def _hidden_cells(row: "RankedDiscard", say: Translator) -> list[str]:
    if not (hidden := row.hidden):
        return ["", ""]
    return [f"{hidden.share:.0%}", cards_text([hidden.lead] if hidden.lead else [], say)]
