"""`tui-bridge deal`."""

import gc
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import click

from tui_bridge.cli.conditions import mix_from, mix_options, seed_option
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import Parsed, subcommand, threads_option
from tui_bridge.cli.show import emit_problem
from tui_bridge.dealing import Mix, deal_boards
from tui_bridge.dealing.boards import LAST_BOARD, MOST_BOARDS, deal_lines, parse_seats
from tui_bridge.dealing.saved import to_toml
from tui_bridge.formats import format_of, write_file
from tui_bridge.formats.losses import is_skip
from tui_bridge.game import Problem, Seat
from tui_bridge.support.atomic import write_atomically

_LINES_AT_ONCE = 64
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@subcommand(
    "deal",
    examples=[
        "tui-bridge deal --boards 16 --north '15-17 balanced' --south '8+ 4 major' -o stayman.pbn",
        "tui-bridge deal --north '22-24 balanced' --odds",
        "tui-bridge deal --preferans --north 'AKXXX...' --east 'VOID...'",
    ],
)
@click.option(
    "--boards",
    type=click.IntRange(1, MOST_BOARDS),
    metavar="N",
    default=1,
    help="How many.  [default: 1]",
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
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the boards to a file: .pbn, .lin, .pdf, .html or another that `convert` writes.",
)
@threads_option
def command(
    console: Console,
    boards: int,
    first_board: int,
    seed: int | None,
    hide: frozenset[Seat] | None,
    odds: bool,
    lines: bool,
    save: Path | None,
    output: Path | None,
    threads: int,
    **given: Any,
) -> None:
    """Deal boards. Every deal that meets the conditions is equally likely.

    \b
    Conditions are words in any order, which must all hold:
      15-17, 20+                  high-card points
      5+ hearts, 0-1 minor        a length in a suit, or in a major, a minor or any
      balanced, 5431, 5=4=x=x     shapes; also semi-balanced and unbalanced
      3+ controls, 5-7 losers
      AKXXXB.VOID..(5-13)X        a recipe, from spades to clubs
      not, or, ( )
    """
    if odds + lines + bool(output) > 1 or (lines and console.json):
        raise click.UsageError(console.say("dealing.one_output"))
    # Loading numba is most of a short run, and frequent collections would add a tenth to it.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    mix = mix_from(**given)
    if save:
        write_atomically(save, to_toml(mix))
    if odds:
        _tell_odds(console, mix)
        return
    if lines:
        texts = deal_lines(mix, boards, seed, hide or frozenset(), threads, console.stop)
        while batch := list(islice(texts, _LINES_AT_ONCE)):
            console.print("\n".join(batch))
        return
    dealt = deal_boards(
        mix,
        boards,
        first_board=first_board,
        seed=seed,
        hidden=hide or frozenset(),
        threads=threads,
        stop=console.stop,
    )
    if output:
        _write(console, output, _counted(console, dealt, boards))
    else:
        for problem in dealt:
            emit_problem(console, problem)


def _tell_odds(console: Console, mix: Mix) -> None:
    from tui_bridge.dealing.odds import odds_of

    for part, _ in mix.parts:
        odds = odds_of(part, console.stop)
        record = {"probability": odds.probability, "exact": odds.exact, "error": odds.error}
        text = console.say.tell(odds.message)
        named = f"{part.name}: {text}" if part.name else text
        console.emit(record | {"name": part.name or None}, named)


def _counted(console: Console, dealt: Iterator[Problem], boards: int) -> Iterator[Problem]:
    with console.progress(console.say("dealing.dealing"), boards) as bar:
        for problem in dealt:
            bar.advance()
            if console.json:
                emit_problem(console, problem)
            yield problem


def _write(console: Console, output: Path, problems: Iterator[Problem]) -> None:
    from tui_bridge.publish import Exhibit, Options, publish_to, publisher_for

    publisher = publisher_for(output)
    if not (publisher or format_of(output)):
        raise click.UsageError(console.say("dealing.unknown_format", path=str(output)))
    # Conditions that cannot be met are refused before the file is touched.
    problems = chain([next(problems)], problems)
    if publisher:
        options = Options(paper=console.preferences.paper)
        publish_to(output, publisher, map(Exhibit, problems), console.say, options, console.stop)
        return
    for loss in write_file(output, problems):
        (console.fault if is_skip(loss) else console.warn)(loss.at(str(output)))
