"""`tui-bridge show`."""

import os
import textwrap

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import sources_argument, subcommand
from tui_bridge.formats import describe
from tui_bridge.game import Problem

_EXAMPLES = [
    "tui-bridge show club.pbn",
    "tui-bridge show lessons/ --json",
    'tui-bridge show "N:AQ.2.. .K.9.8 32...A K5.A.."',
]


@subcommand("show", examples=_EXAMPLES)
@sources_argument
def command(console: Console, sources: tuple[str, ...]) -> None:
    """Show the problems in each SOURCE.

    A SOURCE is a file in any format, a folder, - for standard input, a deal in PBN notation or a
    handviewer link.
    """
    problems = (entry.problem for entry in console.entries(sources))
    if console.json and all(map(os.path.isfile, sources)):  # A pipe may keep the next one waiting.
        console.print_problems_json(problems)
        return
    for problem in problems:
        emit_problem(console, problem)


def emit_problem(console: Console, problem: Problem) -> None:
    if console.json:
        console.print_json(describe(problem))
    else:
        console.print(problem_text(console, problem))


def problem_text(console: Console, problem: Problem) -> str:
    from tui_bridge.publish import Exhibit
    from tui_bridge.publish.diagram import diagram

    say = console.say
    lines = []
    if problem.play:
        size, cards = problem.game.players, [say.word(card) for card in problem.play]
        tricks = (" ".join(cards[n : n + size]) for n in range(0, len(cards), size))
        lines += _wrapped(say("cli.show.play", cards=", ".join(tricks)))
    if problem.result is not None:
        lines.append(say("cli.show.result", tricks=problem.result, game=problem.game))
    tags = (f"{tag.name}: {tag.value}" for tag in problem.tags if tag.value and not tag.section)
    lines += _wrapped(" · ".join(tags))
    return "\n".join([diagram(Exhibit(problem), say), *lines, *[""] * bool(lines)])


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, 79, subsequent_indent="  ")
