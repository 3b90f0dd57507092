"""`suit`: the best lines in one suit."""

from typing import Any

import click

from tui_bridge.analysis.advice.suit.average import best_average
from tui_bridge.analysis.advice.suit.chances import SuitChance, suit_chances
from tui_bridge.analysis.advice.suit.combination import (
    FULL_HANDS,
    Combination,
    Move,
    letters,
    parse_holdings,
    small_cards,
)
from tui_bridge.analysis.advice.suit.lines import Step
from tui_bridge.analysis.advice.suit.wording import tell_suit
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import subcommand


@subcommand(
    "suit",
    examples=["tui-bridge suit AQT32 654", 'tui-bridge suit AKT98 7654 --played "4 2 A Q 5 3"'],
)
@click.argument("north")
@click.argument("south")
@click.option(
    "--played",
    default="",
    metavar="CARDS",
    help="The cards so far, clockwise from each lead; x is a hand's lowest and - is none.",
)
@click.option(
    "--places",
    type=(click.IntRange(0, 13), click.IntRange(0, 13)),
    default=FULL_HANDS,
    metavar="WEST EAST",
    help="Each defender's cards not known to be in other suits.  [default: 13 13]",
)
def command(console: Console, north: str, south: str, played: str, places: tuple[int, int]) -> None:
    """Find the best line and exact chance for each number of tricks in one suit, and the best
    line on average.

    NORTH and SOUTH are holdings such as AQT32 or Kxx, or - for a void. Entries are free.
    """
    holdings = parse_holdings(north, south)
    combination = Combination(*holdings, places)
    if not console.json:
        told, small = 0, small_cards(north, south)
        parts = tell_suit(combination, played, small, console.say, console.stop)
        for told, lines in enumerate(parts, 1):
            console.print("\n" * (told > 1) + "\n".join(lines))
        if not told:
            console.print(console.say("suit.no_trick"))
        return
    every = list(suit_chances(combination, played, console.stop))
    average = best_average(combination, played, console.stop)
    record = {
        "north": letters(holdings[0]),
        "south": letters(holdings[1]),
        "chances": {str(found.tricks): float(found.chance) for found in every},
        "lines": {str(found.tricks): list(map(_step, found.line)) for found in every},
        "cards": {str(found.tricks): _third_hand(found) for found in every},
        "average": {"tricks": float(average.tricks), "line": list(map(_step, average.line))},
    }
    console.emit(record, "")


def _third_hand(found: SuitChance) -> dict[str, float]:
    return {letters([move.rank]): float(chance) for move, chance in found.cards.items()}


def _moves(moves: tuple[Move, ...]) -> list[dict[str, Any]]:
    return [{"seat": move.seat, "rank": letters([move.rank])} for move in moves]


def _step(step: Step) -> dict[str, Any]:
    branches = [
        {"seat": branch.seat, "ranks": letters(branch.cards), "play": _moves(branch.reply.moves)}
        for branch in step.branches
    ]
    return {"play": _moves(step.moves), "branches": branches}
