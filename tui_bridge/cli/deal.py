"""`tui-bridge deal`."""

from itertools import islice
from pathlib import Path
from typing import Any

import click

from tui_bridge.cli import scripts
from tui_bridge.cli.boards import hand_out, is_plain_pbn, write_plain_pbn
from tui_bridge.cli.conditions import mix_from, mix_options, seed_option
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import Parsed, output_option, subcommand, threads_option
from tui_bridge.dealing import Mix, deal_boards
from tui_bridge.dealing.boards import LAST_BOARD, MOST_BOARDS, deal_lines, parse_seats
from tui_bridge.dealing.saved import to_toml
from tui_bridge.game import Seat

_LINES_AT_ONCE = 64


@subcommand(
    "deal",
    examples=[
        "tui-bridge deal --boards 16 --north '15-17 balanced' --south '8+ 4 major' -o stayman.pbn",
        "tui-bridge deal --north '22-24 balanced' --odds",
        "tui-bridge deal --script stayman.dlr --boards 16 -o stayman.pbn",
        "tui-bridge deal --preferans --north 'AKXXX...' --east 'VOID...'",
    ],
)
@click.option(
    "--boards",
    type=click.IntRange(1, MOST_BOARDS),
    metavar="N",
    help="How many.  [default: 1, or what a script produces]",
)
@click.option(
    "--first-board",
    type=click.IntRange(1, LAST_BOARD),
    metavar="N",
    default=1,
    help="The first board's number.  [default: 1]",
)
@seed_option
@mix_options
@click.option("--hide", type=Parsed("seats", parse_seats), help="Hands to hide, such as EW.")
@click.option("--odds", is_flag=True, help="Deal nothing, and say how rare the conditions are.")
@click.option("--lines", is_flag=True, help="Print just the deals, one a line: quick for millions.")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the conditions to a file for --recipe.",
)
@output_option(
    "Write the boards to a file: .pbn, .lin, .pdf, .html or another that `convert` writes."
)
@threads_option
def command(
    console: Console,
    boards: int | None,
    first_board: int,
    seed: int | None,
    hide: frozenset[Seat] | None,
    odds: bool,
    lines: bool,
    save: Path | None,
    output: Path | None,
    **given: Any,
) -> None:
    """Deal boards. Every deal that meets the conditions is equally likely.

    \b
    Conditions are words in any order, which must all hold:
      15-17, 20+                  high-card points
      5+ hearts, 0-1 minor        a length in a suit, or in a major, a minor or any
      balanced, 5431, 5=4=x=x     shapes; also semi-balanced and unbalanced
      5-5, spades>hearts, singleton, void in clubs
      3+ controls, 5-7 losers, 2 aces, 3+ keycards spades, 8+ playing tricks
      stopper hearts, good spades, 8+ quality spades, rule of 20
      AKXXXB.VOID..(5-13)X        a recipe, from spades to clubs
      not, or, ( )
    """
    if odds + lines + bool(output) > 1 or (lines and console.json):
        raise click.UsageError(console.say("dealing.one_output"))
    mix = mix_from(**given)
    if save:
        console.save(save, to_toml(mix))
    if odds:
        _tell_odds(console, mix)
        return
    seed, hidden = scripts.seed_of(mix, seed), hide or frozenset()
    if scripts.only_script(mix) and not (console.json or lines or output or hide):
        scripts.run_actions(console, mix.parts[0][0], boards, first_board, seed)
        return
    mix, boards = scripts.with_count(mix, boards)
    if output and is_plain_pbn(console, mix, output):
        write_plain_pbn(console, mix.parts[0][0], boards, first_board, seed, hidden, output)
        return
    if lines:
        texts = deal_lines(mix, boards, seed, hidden, console.threads, console.stop)
        texts = scripts.till_out_of_tries(console, texts)
        while batch := list(islice(texts, _LINES_AT_ONCE)):
            console.print("\n".join(batch))
        return
    dealt = deal_boards(
        mix,
        boards,
        first_board=first_board,
        seed=seed,
        hidden=hidden,
        threads=console.threads,
        stop=console.stop,
    )
    hand_out(console, scripts.till_out_of_tries(console, dealt), boards, output)


def _tell_odds(console: Console, mix: Mix) -> None:
    from tui_bridge.dealing.odds import odds_of

    for part, _ in mix.parts:
        odds = odds_of(part, console.stop)
        record = {"probability": odds.probability, "exact": odds.exact, "error": odds.error}
        text = console.say.tell(odds.message)
        named = f"{part.name}: {text}" if part.name else text
        console.emit(record | {"name": part.name or None}, named)
