"""`tui-bridge evening`: start an evening's file from a movement, and print its papers."""

from pathlib import Path

import click

from tui_bridge.analysis.evening.lines import blank_pairs, missing, with_deals
from tui_bridge.cli.console import Console
from tui_bridge.cli.movement import check_printout, file_argument, load_movement, set_size_option
from tui_bridge.cli.options import Target, subcommand
from tui_bridge.formats import read_sources
from tui_bridge.formats.events.evening_file import evening_bytes, read_evening
from tui_bridge.formats.replacing.guard import refuse_own_input
from tui_bridge.game.event import Scoring
from tui_bridge.movements.evening import Evening
from tui_bridge.publish import PAPERS
from tui_bridge.publish.evening_print import EXTENSIONS, PARTS, RESULTS, format_for, print_evening


@subcommand("start", examples=["tui-bridge evening start eight.txt --deals boards.pbn -o club.pbn"])
@file_argument
@click.option("-o", "--output", type=Target(), required=True, metavar="FILE", help="A PBN file.")
@set_size_option
@click.option("--absent", type=int, metavar="PAIR", help="Leave this pair out.")
@click.option("--deals", metavar="FILE", help="Attach the deals of these boards.")
@click.option("--title", default="", help="The name of the evening.")
@click.option(
    "--scoring",
    type=click.Choice([scoring.value for scoring in Scoring if scoring is not Scoring.IMPS]),
    default=Scoring.MATCHPOINTS.value,
    show_default=True,
)
def start(
    console: Console,
    file: str,
    output: Path,
    set_size: int | None,
    absent: int | None,
    deals: str | None,
    title: str,
    scoring: str,
) -> None:
    """Write a movement's empty travellers, to be filled in in the app."""
    refuse_own_input(output, [file])
    evening = Evening(load_movement(console, file, absent), set_size)
    event = blank_pairs(evening, title, Scoring(scoring))
    if deals:
        event, notices = with_deals(event, (entry.problem for entry in console.entries([deals])))
        for notice in notices:
            console.fault(notice.at(deals))
    console.save(output, evening_bytes(event))
    record = {"file": str(output), "boards": len(event.boards)}
    console.emit(record, console.say("movement.saved", path=output))


@subcommand("print", examples=["tui-bridge evening print club.pbn --only ranking -o ranking.pdf"])
@file_argument
@click.option("-o", "--output", type=Target(), metavar="FILE", help="Write to this file.")
@click.option("--format", "form", type=click.Choice(list(EXTENSIONS)), help="[default: by -o]")
@click.option(
    "--only",
    type=click.Choice(list(PARTS)),
    multiple=True,
    help="Print just this part.  [default: all but the blank travellers]",
)
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False))
def print_(
    console: Console,
    file: str,
    output: Path | None,
    form: str | None,
    only: tuple[str, ...],
    paper: str | None,
) -> None:
    """Print the ranking, the travellers (filled or blank) and each pair's card."""
    check_printout(file, output, form)
    form = form or (format_for(output) if output else "text")
    event, faults, warnings = read_evening(read_sources([file], console.stop, console.encoding))
    for fault in faults:
        console.fault(fault)
    for warning in warnings:
        console.warn(warning)
    paper = paper or console.preferences.paper
    content = print_evening(event, form, console.say, only or RESULTS, paper)
    record = {"format": form, "boards": len(event.boards), "complete": not missing(event)}
    if output:
        console.save(output, content)
        console.emit({**record, "file": str(output)}, console.say("movement.saved", path=output))
    else:
        console.emit({**record, "text": content.decode()}, content.decode().rstrip())


command = click.Group(
    "evening", [start, print_], help="Start an evening's file, and print its papers."
)
