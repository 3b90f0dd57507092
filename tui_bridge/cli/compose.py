"""`tui-bridge compose`."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import click

from tui_bridge.cli.console import Console
from tui_bridge.cli.options import Target, output_option, subcommand, threads_option, wrong_usage
from tui_bridge.formats import describe, write_file
from tui_bridge.game import BRIDGE, GAMES, PREFERANS, Problem
from tui_bridge.study import wording
from tui_bridge.study.composer.order import Order
from tui_bridge.study.composer.plan import LIBRARY_PLAN, LIBRARY_SEED, library_files, write_library
from tui_bridge.study.composer.run import compose
from tui_bridge.study.composer.upkeep import numbered, revised, shortfall
from tui_bridge.study.grades import GRADES
from tui_bridge.study.kinds import Kind, task_record
from tui_bridge.study.themes import KILLING_LEAD, THEMES
from tui_bridge.study.themes.catalogue import CATALOGUE

_CARDS, _COUNT = 6, 5


@subcommand(
    "compose",
    examples=[
        "tui-bridge compose --cards 5 --theme squeeze --count 3 --seed 7",
        "tui-bridge compose --kind misere-catch --cards 10 -o catches.pts",
        "tui-bridge compose --library library",
    ],
)
@click.option("--game", type=click.Choice(list(GAMES)), help="[default: bridge, but for a misère]")
@click.option("--kind", type=click.Choice([kind.value for kind in Kind]), help="Whose problem.")
@click.option("--cards", type=int, metavar="N", help=f"Cards in a hand.  [default: {_CARDS}]")
@click.option("--grade", type=click.IntRange(GRADES[0], GRADES[-1]), help="At least this hard.")
@click.option("--theme", type=click.Choice(THEMES), help="A theme that every problem has.")
@click.option("--only-moves", type=click.IntRange(1), metavar="N", help="At least so many.")
@click.option("--mid-trick", is_flag=True, default=None, help="The key need not be a lead.")
@click.option("--count", type=click.IntRange(1), metavar="N", help=f"[default: {_COUNT}]")
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same problems.")
@output_option("Save the problems, as .pbn, .bts or .pts.")
@click.option(
    "--library",
    type=Target(file_okay=False),
    help="Build a library in this folder, or bring the one there up to date.",
)
@threads_option
def command(
    console: Console, seed: int | None, library: Path | None, output: Path | None, **wishes: Any
) -> None:
    """Search for problems with one key card, where the obvious plays fail."""
    if library:
        if output or any(wish is not None for wish in wishes.values()):
            raise click.UsageError(console.say("compose.library_alone"))
        _build(console, library, LIBRARY_SEED if seed is None else seed)
        return
    count = wishes.pop("count") or _COUNT
    order = _order(**wishes)
    if output and output.suffix.lower() not in (".pbn", ".bts", ".pts"):
        raise click.UsageError(console.say("compose.bad_output"))
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        console.warn(console.say("compose.seed", seed=seed))
    found: list[Problem] = []
    try:
        for problem in _composed(console, order, count, seed):
            found.append(problem)
    finally:
        # What was found before an interruption, or before the search gave up, is kept.
        if output and found:
            console.tell_losses(write_file(output, found), output)


def _build(console: Console, folder: Path, seed: int) -> None:
    """Keep the good problems that the folder has, and compose what the plan wants beyond them."""
    files = [str(path) for path in library_files(folder)]
    old = [entry.problem for entry in console.entries(files)] if files else []
    problems: list[Problem] = []
    with (
        console.progress(console.say("prove.progress"), len(old)) as bar,
        closing(revised(old, console.threads, console.stop)) as verdicts,
    ):
        for kept in verdicts:
            bar.advance()
            problems += [kept] if kept else []
    if withdrawn := len(old) - len(problems):
        console.warn(console.say("compose.withdrawn", number=withdrawn))
    for order, wanted in LIBRARY_PLAN:
        if count := shortfall(order, wanted, problems):
            problems += list(_composed(console, order, count, seed, known=[*old, *problems]))
    for message in write_library(folder, numbered(problems)):
        console.warn(message)


def _order(
    game: str | None,
    kind: str | None,
    cards: int | None,
    grade: int | None,
    theme: str | None,
    only_moves: int | None,
    mid_trick: bool | None,
) -> Order:
    """The order, with what was left unsaid filled in to suit the rest."""
    chosen = Kind(kind) if kind else CATALOGUE[theme].kinds[0] if theme else Kind.DECLARER
    rules = GAMES[game] if game else PREFERANS if chosen.is_misere else BRIDGE
    if cards is None:
        cards = rules.hand_size if theme == KILLING_LEAD else _CARDS
    order = Order(rules, chosen, cards, grade or GRADES[0], theme, only_moves or 0, bool(mid_trick))
    with wrong_usage():
        order.check()
    return order


def _composed(
    console: Console, order: Order, count: int, seed: int, known: Sequence[Problem] = ()
) -> Iterator[Problem]:
    search = compose(
        [(order, count)], seed, threads=console.threads, stop=console.stop, known=known
    )
    with (
        console.progress(console.say("compose.progress"), count) as bar,
        closing(search) as problems,
    ):
        for problem in problems:
            bar.advance()
            console.emit(describe(problem) | task_record(problem), partial(_text, console, problem))
            yield problem


def _text(console: Console, problem: Problem) -> str:
    """The task, the deal and the cards already played. The solution is left to the reader."""
    lines = [f"{problem.task and problem.task.id}  {wording.describe(problem, console.say)}"]
    lines.append(str(problem.deal))
    if given := problem.play[: problem.played]:
        lines.append(console.say("compose.played", cards=list(given)))
    return "\n".join(lines) + "\n"
