"""Handing out dealt boards: to standard output, or into a file of any format."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.show import emit_problem
from tui_bridge.formats import format_of, write_file
from tui_bridge.game import Problem


def hand_out(console: Console, dealt: Iterator[Problem], boards: int, output: Path | None) -> None:
    if output:
        _write(console, output, _counted(console, dealt, boards), boards)
    else:
        for problem in dealt:
            emit_problem(console, problem)


def _counted(console: Console, dealt: Iterator[Problem], boards: int) -> Iterator[Problem]:
    with console.progress(console.say("dealing.dealing"), boards) as bar:
        for problem in dealt:
            bar.advance()
            if console.json:
                emit_problem(console, problem)
            yield problem


def _write(console: Console, output: Path, problems: Iterator[Problem], boards: int) -> None:
    from tui_bridge.publish import Exhibit, Options, publish_to, publisher_for

    publisher = publisher_for(output)
    if not (publisher or format_of(output)):
        raise click.UsageError(console.say("dealing.unknown_format", path=str(output)))
    if publisher:
        publisher.check_count(boards)
    # Conditions that cannot be met are refused before the file is touched.
    problems = chain([next(problems)], problems)
    if publisher:
        options = Options(paper=console.preferences.paper)
        shown = map(Exhibit, problems)
        publish_to(output, publisher, shown, console.say, options, console.stop, console.warn)
        return
    console.tell_losses(write_file(output, problems), output)
