"""`tui-bridge table`."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import tee
from pathlib import Path
from typing import Any

import click

from tui_bridge.analysis.tables.problem_tables import ProblemTables, problem_tables
from tui_bridge.analysis.tables.trick_table import TrickTable
from tui_bridge.analysis.wording import best_lines, par_lines, seats_text, table_rows
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import output_option, runner_options, sources_argument, subcommand
from tui_bridge.cli.tables import grid
from tui_bridge.compute.runner import Runner
from tui_bridge.formats import FORMATS, Entry, format_of, with_trick_table, write_file
from tui_bridge.game import BRIDGE, Problem, Seat, Strain
from tui_bridge.game.notation import Notation
from tui_bridge.support.errors import BridgeError, Message, Translator

Outcome = tuple[Entry, ProblemTables | None]


@subcommand(
    "table",
    examples=["tui-bridge table hands.pbn", "tui-bridge table evening.pbn -o analysed.pbn"],
)
@sources_argument
@output_option(
    "Also write the boards as PBN, with their tables and par in the standard tags.", "FILE.pbn"
)
@runner_options
def command(console: Console, sources: tuple[str, ...], output: Path | None) -> None:
    """Tricks for every declarer and strain, and par.

    The tricks are declarer's, on the cards left. Par is for the deal before any play.
    """
    if output and format_of(output) not in (None, FORMATS["pbn"]):
        raise click.BadParameter(console.say("usage.table_needs_pbn"), param_hint="-o")
    with console.runner() as runner:
        outcomes = _solve_and_print(console, sources, runner, output)
        if not output:
            for _ in outcomes:
                pass
            return
        console.tell_losses(write_file(output, _tagged(console, outcomes, output), "pbn"), output)


def _solve_and_print(
    console: Console, sources: Iterable[str], runner: Runner, output: Path | None
) -> Iterator[Outcome]:
    entries, ahead = tee(console.entries(sources, output))
    results = problem_tables((e.problem for e in ahead), runner, console.stop, bool(output))
    with closing(results), console.progress(console.say("tricks.tables_done")) as bar:
        for tables, entry in zip(results, entries, strict=True):
            bar.advance()
            if isinstance(tables, Message):
                console.fault(entry.place(tables))
                yield entry, None
            else:
                console.emit(_record(tables), _text(console, entry, tables))
                yield entry, tables


def _tagged(console: Console, outcomes: Iterable[Outcome], output: Path) -> Iterator[Problem]:
    """Every board that was read. One that has no table is written as it came."""
    files, unsolved = set(), 0
    for entry, tables in outcomes:
        files.add(entry.file)
        unsolved += tables is None
        if tables and tables.whole and entry.problem.game is BRIDGE:
            par_score = tables.par.score if tables.par else None
            yield with_trick_table(entry.problem, _by_declarer(tables.whole), par_score)
        else:
            yield entry.problem
    is_a_source = output.resolve() in {Path(file).resolve() for file in files if file}
    if not files or (is_a_source and console.faults > unsolved):
        raise BridgeError("tricks.not_written", path=str(output))


def _by_declarer(table: TrickTable) -> dict[Seat, dict[Strain, int]]:
    return {seat: {s: table.tricks(seat, s) for s in BRIDGE.strains} for seat in Seat}


def _record(tables: ProblemTables) -> dict[str, Any]:
    record: dict[str, Any] = {"tricks": tables.left.as_json()}
    if tables.left.deal.game is BRIDGE:
        par = tables.par
        record["par_score"] = par and par.score
        record["par_contracts"] = par and [
            {"contract": end.contract, "declarers": end.declarers, "tricks": end.tricks}
            for end in par.contracts
        ]
    return record


def _text(console: Console, entry: Entry, tables: ProblemTables) -> str:
    say, table = console.say, tables.left
    lines = [console.heading(entry)]
    if table.deal.size < entry.problem.deal.size:
        lines.append(say("tricks.left", count=table.deal.size))
    lines += [_grid(table, say), *best_lines(table, entry.problem, say, entry.problem.leader)]
    if tables.par:
        lines += par_lines(tables.par, entry.problem, say)
    return "\n".join([*filter(None, lines), ""])


def _grid(table: TrickTable, say: Translator) -> str:
    strains, pairs = Notation.of(say).strains(table.deal.game), table_rows(table)
    labels = [say("common.declarer", game=table.deal.game), say("tricks.lead")]
    shown = 2 if len(pairs) > len(table.deal.seats) else 1
    rows = [
        [
            *(seats_text([seat], say) for seat in (declarer, leader)[:shown]),
            *(table.tricks(declarer, strain, leader) for strain in strains),
        ]
        for declarer, leader in pairs
    ]
    header = [*labels[:shown], *(say("analysis.strain", strain=s).rjust(2) for s in strains)]
    return grid(rows, header, left=shown)
