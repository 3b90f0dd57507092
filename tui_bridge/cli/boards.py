"""Handing out dealt boards: to standard output, or into a file of any format."""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.scripts import till_out_of_tries
from tui_bridge.cli.show import emit_problem
from tui_bridge.dealing import Conditions, Mix
from tui_bridge.dealing.boards import board_of, deal_arrays
from tui_bridge.formats import format_of, write_file
from tui_bridge.formats.machines.boards import check_count
from tui_bridge.formats.registry import FORMATS
from tui_bridge.formats.replacing.guard import guarded
from tui_bridge.game import Problem, Seat


def hand_out(
    console: Console,
    dealt: Iterator[Problem],
    boards: int,
    output: Path | None,
    handouts: bool = False,
) -> None:
    if output:
        _write(console, output, _echoed(console, dealt), boards, handouts)
    else:
        for problem in dealt:
            emit_problem(console, problem)


def is_plain_pbn(console: Console, mix: Mix, output: Path) -> bool:
    """Whether `write_plain_pbn` would write the same as `hand_out`."""
    is_pbn = format_of(output) is FORMATS["pbn"]
    return is_pbn and len(mix.parts) == 1 and not mix.parts[0][0].absent and not console.json


def write_plain_pbn(
    console: Console,
    conditions: Conditions,
    boards: int,
    first_board: int,
    seed: int | None,
    hidden: frozenset[Seat],
    output: Path,
) -> None:
    """Boards that differ only in their numbers and cards, with no `Problem` made for each."""
    from tui_bridge.formats.pbn.stencil import Stencil

    line_end = FORMATS["pbn"].line_end
    stencil = Stencil(partial(board_of, conditions, hidden), first_board, line_end)
    with console.progress(console.say("dealing.dealing"), boards) as bar:
        arrays = deal_arrays(conditions, boards, seed, console.threads, console.stop)
        with guarded(output, console.warn) as stream:
            for deals in till_out_of_tries(console, filter(len, arrays)):
                stream.write("".join(stencil.games(deals)).encode())
                bar.advance(len(deals))


def counted(console: Console, dealt: Iterator[Problem], boards: int) -> Iterator[Problem]:
    with console.progress(console.say("dealing.dealing"), boards) as bar:
        for problem in dealt:
            bar.advance()
            yield problem


def _echoed(console: Console, dealt: Iterator[Problem]) -> Iterator[Problem]:
    for problem in dealt:
        if console.json:
            emit_problem(console, problem)
        yield problem


def _write(
    console: Console, output: Path, problems: Iterator[Problem], boards: int, handouts: bool
) -> None:
    from tui_bridge.publish import Exhibit, Options, publish_to, publisher_for

    publisher, format = publisher_for(output), format_of(output)
    if not (publisher or format):
        raise click.UsageError(console.say("dealing.unknown_format", path=str(output)))
    if publisher:
        publisher.check_count(boards)
    elif format and format.most:
        check_count(boards, format.most)
    # Conditions that cannot be met are refused before the file is touched.
    problems = chain([next(problems)], problems)
    if publisher:
        options = Options(paper=console.preferences.paper, handouts=handouts)
        shown = list(map(Exhibit, problems))
        publish_to(output, publisher, shown, console.say, options, console.stop, console.warn)
        return
    console.tell_losses(write_file(output, problems), output)
