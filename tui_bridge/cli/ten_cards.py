"""What the commands on ten preferans cards have in common."""

from collections.abc import Sequence

import click

from tui_bridge.analysis.discard.talon import Lead
from tui_bridge.cli.console import Console
from tui_bridge.game import PREFERANS, Hand

hand_argument = click.argument("words", nargs=-1, required=True, metavar="HAND")
lead_option = click.option(
    "--lead",
    type=click.Choice(Lead, case_sensitive=False),
    default=Lead.DECLARER.value,
    show_default=True,
    help="Who leads first: declarer, or the player on declarer's left or right.",
)
seed_option = click.option(
    "--seed", type=int, default=0, show_default=True, help="For the random deals."
)


def read_ten(console: Console, words: Sequence[str]) -> Hand:
    """The shell splits a hand that is typed with spaces and no quotes."""
    return console.notation.read_hand(" ".join(words), PREFERANS.hand_size)
