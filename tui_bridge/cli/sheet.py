"""`tui-bridge sheet`."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import encoding_option, output_option, subcommand, wrong_usage
from tui_bridge.cli.stakes import rules_options, tally_json
from tui_bridge.cli.tables import grid
from tui_bridge.formats import limits, read_file_text
from tui_bridge.formats.decoding import decode
from tui_bridge.formats.replacing.guard import refuse_own_input
from tui_bridge.formats.sheets.sheet_file import MOST_BYTES, read_sheet
from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.publish.score_sheet import wording
from tui_bridge.publish.score_sheet.printing import format_for, print_sheet


@subcommand(
    "sheet",
    examples=["tui-bridge sheet friday.txt", "tui-bridge sheet friday.txt -o friday.pdf"],
)
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@encoding_option
@rules_options
@click.option("--deals", is_flag=True, help="List the deals, each with what it wrote.")
@output_option("Also print the sheet to this .pdf or .html file.", "FILE")
def command(console: Console, file: str, deals: bool, output: Path | None) -> None:
    """Preferans: add up a score sheet, and settle it.

    \b
    FILE is plain text, as the app keeps it or typed:
      players: Anna, Boris, Vera
      convention: sochi
      target: 20
      Anna 7S 7, Boris whist 2, Vera whist 1
      Boris 6H 5, Vera pass, Anna whist
      Vera misere 0
      all-pass Anna 6, Boris 4, Vera 0
    """
    if output:
        with wrong_usage("output"):
            format_for(output)
        refuse_own_input(output, [file])
    sheet, faults = read_sheet(_text(file, console.encoding), file, console.rules)
    for fault in faults:
        console.fault(fault)
    sheet = replace(sheet, rules=replace(sheet.rules, **console.rule_changes))
    record = {
        "players": sheet.names,
        "convention": sheet.rules.convention,
        "target": sheet.target or None,
        "finished": sheet.pool_to_play == 0,
    }
    console.emit(record | tally_json(sheet.tally, sheet.rules), _report(console, sheet, deals))
    if output:
        paper = console.preferences.paper
        console.save(output, print_sheet(sheet, format_for(output), console.say, paper))
        console.warn(console.say("movement.saved", path=output))


def _text(file: str, encoding: str | None) -> str:
    if file != "-":
        return read_file_text(Path(file), MOST_BYTES, encoding)
    data = sys.stdin.buffer.read(MOST_BYTES + 1)
    limits.check_size(len(data), MOST_BYTES)
    return decode(data, encoding)


def _report(console: Console, sheet: ScoreSheet, with_deals: bool) -> str:
    say = console.say
    lines = [" · ".join(filter(None, [sheet.title, wording.terms(sheet, say)]))]
    if with_deals:
        for number, (deal, written) in enumerate(wording.deal_list(sheet, say), 1):
            lines += [f"{number:>3}. {deal}", f"     {written}"]
    return "\n".join([*lines, "", grid(wording.totals(sheet.tally, sheet.names, sheet.rules, say))])
