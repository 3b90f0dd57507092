"""`play`: the computer plays on in every seat."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui_bridge.analysis.all_pass import shares_text, tricks_by_seat
from tui_bridge.analysis.playing_on import (
    counted_tricks,
    on_the_table,
    play_on,
    restarted,
    with_result,
)
from tui_bridge.analysis.reading import basis_used, board_view, reading_note
from tui_bridge.analysis.wording import cards_text, side_text
from tui_bridge.cli.conditions import conditions_from, seat_options
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import output_option, sources_argument, subcommand, threads_option
from tui_bridge.cli.reading import computer_options, open_whist_option, warn_of_auction
from tui_bridge.cli.show import problem_text
from tui_bridge.cli.stakes import rules_options
from tui_bridge.cli.terms import on_terms, terms_options
from tui_bridge.formats import Entry, describe, format_of, write_file
from tui_bridge.formats.batch import read_for_target
from tui_bridge.game import Problem
from tui_bridge.game.seat_view import SeatView

if TYPE_CHECKING:
    from tui_bridge.play.computer import Computer


@subcommand(
    "play",
    examples=[
        "tui-bridge play board.pbn --cards 1",
        "tui-bridge play match.lin --restart --scoring matchpoints -o replayed.pbn",
    ],
)
@sources_argument
@click.option("--restart", is_flag=True, help="Start from the opening lead.")
@click.option(
    "--cards",
    type=click.IntRange(0),
    metavar="N",
    help="Play so many cards.  [default: to the end]",
)
@click.option("--seconds", type=click.FloatRange(0), metavar="S", help="Think so long for a card.")
@computer_options
@output_option("Also write the boards, in the format of the extension.", "FILE")
@terms_options
@open_whist_option
@rules_options
@seat_options
@threads_option
def command(
    console: Console,
    sources: tuple[str, ...],
    restart: bool,
    cards: int | None,
    output: Path | None,
    open_whist: bool,
    **others: Any,
) -> None:
    """Let the computer play on from the last recorded card, each seat on what it can see.

    Only the hands that the seat to play sees are needed for one card. The seat options limit the
    unseen hands, as they were dealt. Without --seconds, a run repeats exactly.
    """
    from tui_bridge.play.computer import Computer

    if others["seconds"] is not None and others["layouts"]:
        raise click.UsageError(console.say("cli.play.seconds_or_layouts"))
    if output and not format_of(output):
        raise click.UsageError(console.say("cli.play.unknown_format", path=str(output)))
    terms = {name: others.pop(name) for name in ("strain", "leader", "declarer")}
    chosen = {name: others.pop(name) for name in ("scoring", "layouts", "seconds", "seed", "reads")}
    computer = Computer(
        **chosen, threads=console.threads, memory_mb=console.memory_mb, rules=console.rules
    )

    def played(entry: Entry) -> Problem:
        problem = restarted(entry.problem) if restart else entry.problem
        problem = on_terms(replace(problem, played=len(problem.play)), **terms)
        problem = on_the_table(problem, console.rules, open_whist)
        seated = replace(computer, conditions=conditions_from(others, problem.deal.absent))
        return _play(console, replace(entry, problem=problem), seated, cards) or entry.problem

    boards = map(played, _entries(console, sources, output))
    if output and (first := next(boards, None)):
        console.tell_losses(write_file(output, chain([first], boards)), output)
    for _ in boards:
        pass


def _entries(console: Console, sources: tuple[str, ...], output: Path | None) -> Iterator[Entry]:
    if not output:
        return console.entries(sources)
    return console.sifted(read_for_target(sources, output, console.stop, encoding=console.encoding))


def _play(
    console: Console, entry: Entry, computer: "Computer", cards: int | None
) -> Problem | None:
    """Print the board as far as it could be played. None if a fault came before the first card."""
    problem, faults = entry.problem, console.faults
    with console.reporting(entry), console.progress(console.heading(entry)) as bar:
        steps = play_on(entry.problem, computer, console.stop)
        for problem in islice(steps, cards):
            bar.update(len(problem.play), problem.deal.size * problem.game.players)
    if problem is entry.problem and console.faults > faults:
        return None
    view = None if problem is entry.problem else board_view(problem)
    if view:
        warn_of_auction(console, entry, view, computer.reads)
    problem, added = with_result(problem), len(problem.play) - len(entry.problem.play)
    record = _record(problem, added) | {"reading": view and basis_used(view, computer.reads)}
    console.emit(record, lambda: _text(console, problem, added, view, computer.reads))
    return problem


def _record(problem: Problem, added: int) -> dict[str, Any]:
    record, tricks = describe(problem), counted_tricks(problem)
    if tricks is not None and not record["declarer"]:
        record["result"] = tricks
    if problem.is_all_pass:
        record["taken"] = tricks_by_seat(problem.position())
    return record | {"tricks": tricks, "added": added}


def _text(
    console: Console, problem: Problem, added: int, view: SeatView | None, reads: bool
) -> str:
    say, tricks = console.say, counted_tricks(problem)
    lines = [problem_text(console, problem).rstrip()]
    if tricks is not None and problem.result is None:
        side = side_text(problem.objective.counted, say)
        lines.append(say("cli.play.tricks", side=side, tricks=tricks))
    if problem.is_all_pass and (end := problem.position()).is_over:
        lines.append(say("all_pass.taken", shares=shares_text(tricks_by_seat(end), end, say)))
    elif tricks is None and added:
        lines.append(say("cli.play.added", cards=cards_text(problem.play[-added:], say)))
    if view:
        lines.append(say.tell(reading_note(view, reads)))
    return "\n".join([*lines, ""])
