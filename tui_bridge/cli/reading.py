"""The options of the commands that read the auction and the play."""

import click

from tui_bridge.analysis.advice.question import MOST_LAYOUTS
from tui_bridge.analysis.reading import auction_fault
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import current_console, stacked
from tui_bridge.formats import Entry
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.scoring import Scoring


def _or_preference(ctx: click.Context, param: click.Parameter, reads: bool | None) -> bool:
    return current_console().preferences.reading if reads is None else reads


reading_option = click.option(
    "--reading/--no-reading",
    "reads",
    default=None,
    callback=_or_preference,
    help="Weigh the hidden hands by the auction and the play.  [default: on, or the preference]",
)

open_whist_option = click.option(
    "--open-whist", is_flag=True, help="Preferans: the defenders play face up."
)

computer_options = stacked(
    click.option(
        "--scoring",
        type=click.Choice([scoring.value for scoring in Scoring], case_sensitive=False),
        default=Scoring.IMPS.value,
        callback=lambda ctx, param, name: Scoring(name),
        help="What the computer plays for.  [default: imps]",
    ),
    click.option(
        "--layouts",
        type=click.IntRange(1, MOST_LAYOUTS),
        metavar="N",
        help="Look at so many layouts for a card, at most.  [default: by the cards left]",
    ),
    click.option("--seed", type=int, default=0, metavar="N", help="Seed of the layouts."),
    reading_option,
)
"""Each is the field of its name in `Computer`."""


def warn_of_auction(console: Console, entry: Entry, view: SeatView, reads: bool) -> None:
    if fault := auction_fault(view, reads):
        console.warn(entry.place(fault))
