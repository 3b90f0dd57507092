"""`tui-bridge movement`: rate, make, improve, check, print and deal for a duplicate movement."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import (
    Parsed,
    Target,
    current_console,
    encoding_option,
    stacked,
    subcommand,
    threads_option,
)
from tui_bridge.formats import decode, read_file_text
from tui_bridge.formats.replacing.guard import refuse_own_input
from tui_bridge.formats.sources import STDIN
from tui_bridge.movements.check import notices
from tui_bridge.movements.evening import MOST_BOARDS_A_SET, Evening
from tui_bridge.movements.fixed import Fixed
from tui_bridge.movements.movement import Movement
from tui_bridge.movements.notation import (
    MOST_BYTES,
    Reading,
    format_movement,
    parse_numbers,
    read_movement,
)
from tui_bridge.movements.offers import kind_name, offers
from tui_bridge.publish import PAPERS
from tui_bridge.publish.movement_print import EXTENSIONS, PARTS, format_for, print_movement
from tui_bridge.publish.movement_report import figure, improvement_line, size_line
from tui_bridge.support.errors import BridgeError

if TYPE_CHECKING:
    from tui_bridge.movements.make import Switches

_NUMBERS = Parsed("numbers", parse_numbers)
_SEED = click.IntRange(min=0)

file_argument = stacked(
    click.argument("file", type=click.Path(readable=False, allow_dash=True)), encoding_option
)
_output = click.option("-o", "--output", type=Target(), metavar="FILE", help="Write to this file.")
_search_seed = click.option("--seed", type=_SEED, default=0, metavar="N", help="Seed the search.")
_absent = click.option("--absent", type=int, metavar="PAIR", help="Leave this pair out.")
_universal = click.option(
    "--universal", is_flag=True, help="Renumber so that round 1 is 1-2, 3-4 and so on."
)
set_size_option = click.option(
    "--boards-per-round",
    "set_size",
    type=click.IntRange(1, MOST_BOARDS_A_SET),
    metavar="N",
    help="Boards in a set.  [default: as many as keep each pair within 28]",
)


@subcommand("rate", examples=["tui-bridge movement rate howell.txt --absent 8"])
@file_argument
@_absent
@click.option("--seed", type=_SEED, default=0, metavar="N", help="Seed Qd's sample (over 9 pairs).")
@click.option("--full", is_flag=True, help="List two strong pairs even for over 12 pairs.")
def rate(console: Console, file: str, absent: int | None, seed: int, full: bool) -> None:
    """Measure a movement's balance."""
    from tui_bridge.cli.movement_report import emit_rating

    emit_rating(console, load_movement(console, file, absent), seed, full)


@subcommand("make", examples=["tui-bridge movement make --pairs 8 --rounds 8 -o eight.txt"])
@click.option("--pairs", type=int, required=True, metavar="N", help="From 4 to 40.")
@click.option("--rounds", type=int, metavar="R", help="Leave it out to see what there is.")
@_output
@click.option(
    "--switches",
    type=click.Choice(["auto", "tables", "rounds", "none"]),
    default="auto",
    show_default=True,
    help="Arrow-switch whole rounds if that is as fair, single tables, whole rounds, or nothing.",
)
@_universal
@_search_seed
@threads_option
def make(
    console: Console,
    pairs: int,
    rounds: int | None,
    output: Path | None,
    switches: "Switches",
    universal: bool,
    seed: int,
) -> None:
    """Construct a Howell or a Mitchell, and balance it."""
    from tui_bridge.cli.movement_report import emit_movement
    from tui_bridge.movements.make import make_movement

    if rounds is None:
        if output:
            raise click.UsageError(console.say("usage.needs_rounds"))
        for count, kind in offers(pairs).items():
            offer = console.say("movement.offer", count=count, kind=kind_name(kind))
            console.emit({"pairs": pairs, "rounds": count, "kind": kind.value}, offer)
        return
    drafts = make_movement(
        pairs, rounds, switches=switches, seed=seed, threads=console.threads, stop=console.stop
    )
    with console.progress(console.say("movement.making"), 100) as bar:
        for draft in drafts:
            bar.update(round(100 * draft.progress), note=f"Qf {figure(draft.balance.qf)}")
    movement = replace(draft.movement, title=console.say.tell(kind_name(draft.kind)))
    emit_movement(
        console, _finish(console, movement, universal, output), {"kind": draft.kind.value}
    )


@subcommand("improve", examples=["tui-bridge movement improve old.txt --fix-pairs 8 -o new.txt"])
@file_argument
@_output
@click.option("--fix-pairs", type=_NUMBERS, default="", help="Pairs that keep their directions.")
@click.option("--fix-tables", type=_NUMBERS, default="", help="Tables to leave alone, as 1,3-5.")
@click.option("--fix-rounds", type=_NUMBERS, default="", help="Rounds to leave alone.")
@click.option("--whole-rounds", is_flag=True, help="Switch all of a round or none of it.")
@_absent
@_universal
@click.option("--runs", type=click.IntRange(min=1), metavar="N", help="Search runs.  [default: 32]")
@_search_seed
@threads_option
def improve(
    console: Console,
    file: str,
    output: Path | None,
    fix_pairs: frozenset[int],
    fix_tables: frozenset[int],
    fix_rounds: frozenset[int],
    whole_rounds: bool,
    absent: int | None,
    universal: bool,
    runs: int | None,
    seed: int,
) -> None:
    """Switch directions for the best Qf, then for balance with a pair absent."""
    from tui_bridge.cli.movement_report import emit_movement
    from tui_bridge.movements.improve import THOROUGH, improve_movement

    search = improve_movement(
        load_movement(console, file, absent),
        Fixed(fix_pairs, fix_tables, fix_rounds),
        whole_rounds=whole_rounds,
        seed=seed,
        effort=replace(THOROUGH, runs=runs or THOROUGH.runs),
        threads=console.threads,
        stop=console.stop,
    )
    best = next(search)
    try:
        with console.progress(console.say("movement.improving"), 100) as bar:
            for best in search:
                bar.update(round(100 * best.progress), note=f"Qf {figure(best.balance.qf)}")
    finally:
        # An interrupted search still hands over the best that it found.
        movement = _finish(console, best.movement, universal, output)
    extra: dict[str, object] = {"qf_before": best.qf_before, "optimal": best.is_optimal}
    extra["switched"] = sorted(best.switches)
    emit_movement(console, movement, extra, [improvement_line(best, console.say)])


@subcommand("check", examples=["tui-bridge movement check typed.txt"])
@file_argument
def check(console: Console, file: str) -> None:
    """Name every pair seated twice and every board set replayed."""
    reading, say = _read(console, file), console.say
    remarks = [] if reading.faults else [say.tell(notice) for notice in notices(reading.movement)]
    faults = [
        {"line": fault.line, "round": fault.values.get("round"), "table": fault.values.get("table")}
        | {"message": say.tell(fault)}
        for fault in reading.faults
    ]
    verdict = say("movement.legal", size=size_line(reading.movement, say))
    if faults:
        verdict = say("movement.count.faults", count=len(faults))
    record = {"legal": not faults, "faults": faults, "notices": remarks}
    console.emit(record, "\n".join([verdict, *remarks]))


@subcommand("print", examples=["tui-bridge movement print eight.txt -o cards.pdf"])
@file_argument
@_output
@click.option("--format", "form", type=click.Choice(list(EXTENSIONS)), help="[default: by -o]")
@click.option("--only", type=click.Choice(list(PARTS)), multiple=True, help="Print just this part.")
@set_size_option
@_absent
@click.option("--paper", type=click.Choice(PAPERS, case_sensitive=False))
def print_(
    console: Console,
    file: str,
    output: Path | None,
    form: str | None,
    only: tuple[str, ...],
    set_size: int | None,
    absent: int | None,
    paper: str | None,
) -> None:
    """Print the master sheet, table cards and guide cards, or CSV."""
    check_printout(file, output, form)
    form = form or (format_for(output) if output else "text")
    evening = Evening(load_movement(console, file, absent), set_size)
    paper = paper or console.preferences.paper
    content = print_movement(evening, form, console.say, only or tuple(PARTS), paper)
    record = {"format": form, "boards": evening.board_count}
    if output:
        console.save(output, content)
        console.emit({**record, "file": str(output)}, console.say("movement.saved", path=output))
    else:
        console.emit({**record, "text": content.decode()}, content.decode().rstrip())


@subcommand("deal", examples=["tui-bridge movement deal eight.txt -o boards.pbn"])
@file_argument
@_output
@set_size_option
@click.option("--seed", type=_SEED, metavar="N", help="Deal the same boards again.")
def deal(
    console: Console,
    file: str,
    output: Path | None,
    set_size: int | None,
    seed: int | None,
) -> None:
    """Deal as many boards as the movement needs."""
    from tui_bridge.cli.boards import hand_out
    from tui_bridge.dealing import deal_boards

    if output:
        refuse_own_input(output, [file])
    boards = Evening(load_movement(console, file), set_size).last_board
    dealt = deal_boards(None, boards, seed=seed, threads=console.threads, stop=console.stop)
    hand_out(console, dealt, boards, output)


def _read(console: Console, file: str) -> Reading:
    if file == "-":
        reading = read_movement(decode(sys.stdin.buffer.read(MOST_BYTES), console.encoding), STDIN)
    else:
        reading = read_movement(read_file_text(Path(file), MOST_BYTES, console.encoding), file)
    for fault in reading.faults:
        console.fault(fault)
    return reading


def check_printout(file: str, output: Path | None, form: str | None) -> None:
    if form == "pdf" and not output:
        raise click.UsageError(current_console().say("usage.pdf_needs_file"))
    if output:
        refuse_own_input(output, [file])


def load_movement(console: Console, file: str, absent: int | None = None) -> Movement:
    """The measures of part of a movement would mislead, so any fault ends the command."""
    reading = _read(console, file)
    if reading.faults:
        raise BridgeError("movement.count.faults", count=len(reading.faults))
    return reading.movement if absent is None else reading.movement.without(absent)


def _finish(console: Console, movement: Movement, universal: bool, output: Path | None) -> Movement:
    if universal:
        movement = movement.with_universal_start()
    if output:
        console.save(output, format_movement(movement))
    return movement


command = click.Group(
    "movement",
    [rate, make, improve, check, print_, deal],
    help="Rate, make, improve, check and print duplicate movements.",
)
