"""A preferans declarer's cards typed in place of a SOURCE."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click

from tui_bridge.analysis.discard.talon import Lead, Talon
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import CARDS, CONTRACT, stacked
from tui_bridge.formats import Entry
from tui_bridge.game import PREFERANS, Card, Contract, Hand
from tui_bridge.game.typed_cards import is_one_hand
from tui_bridge.support.errors import BridgeError, IllegalError

hand_options = stacked(
    click.option(
        "--discard",
        type=CARDS,
        help="Preferans: declarer's discard, where the defenders' hands are not given.",
    ),
    click.option("--contract", type=CONTRACT, help="For a typed hand: its contract, or misere."),
    click.option(
        "--lead",
        type=click.Choice(Lead, case_sensitive=False),
        help="For a typed hand: who leads first.  [default: declarer]",
    ),
)


def is_typed_hand(source: str) -> bool:
    return is_one_hand(source) and not os.path.lexists(source)


def entries_with_hands(
    console: Console,
    sources: Sequence[str],
    discard: tuple[Card, ...] | None,
    contract: Contract | None,
    lead: Lead | None,
) -> Iterator[Entry]:
    """The sources' problems, with the discard where they lack it. Wrong usage is told at once."""
    has_hand = any(map(is_typed_hand, sources))
    if has_hand and not (discard and contract):
        raise click.UsageError(console.say("layouts.hand_needs_terms"))
    if (contract or lead) and not has_hand:
        raise click.UsageError(console.say("layouts.terms_need_hand"))
    if contract and not (contract.strain and PREFERANS.allows(contract)):
        refusal = console.say("scoring.not_a_preferans_contract", contract=contract)
        raise click.BadParameter(refusal, param_hint="--contract")

    def read(source: str) -> Iterator[Entry]:
        if not (discard and contract and is_typed_hand(source)):
            for entry in console.entries([source]):
                is_wanted = discard and entry.problem.needs_discard
                problem = entry.problem.with_discard(discard or ()) if is_wanted else entry.problem
                yield replace(entry, problem=problem)
            return
        try:
            talon = Talon(
                _twelve(console.notation.read_hand(source), discard), lead or Lead.DECLARER
            )
        except BridgeError as error:
            console.fault(error.message.at(source))
        else:
            yield Entry(talon.against_unknown(Hand.of(discard), contract), source)

    return (entry for source in sources for entry in read(source))


def _twelve(hand: Hand, discard: tuple[Card, ...]) -> Hand:
    """The hand may be typed before the discard or after it."""
    twelve = hand | Hand.of(discard)
    sizes = len(Hand.of(discard)), len(twelve)
    if sizes != (2, PREFERANS.hand_size + 2) or len(hand) == PREFERANS.hand_size + 1:
        raise IllegalError("layouts.hand_and_discard", size=len(hand), cards=list(discard))
    return twelve
