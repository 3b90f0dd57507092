"""`tui-bridge all-pass`."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import click

from tui_bridge.analysis.all_pass import taker, talon_leads, tricks_by_seat
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import CARDS, SEAT, sources_argument, subcommand, threads_option
from tui_bridge.cli.stakes import players_option, rules_options
from tui_bridge.cli.tables import grid
from tui_bridge.formats import Entry
from tui_bridge.game import PREFERANS, Card, Hand, Position, Problem, Seat
from tui_bridge.game.talon_leads import TALON_TRICKS, TalonLeads
from tui_bridge.settings.language import Language
from tui_bridge.solver.all_pass.guarantee import card_guarantees, guarantees
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop

_DEAL = '"N:T987.98.987.8 AK.AKQT.J.QJT - QJ.J7.AKQT.97"'
_EXAMPLES = [
    "tui-bridge all-pass deals.pts --leader N --json",
    f"tui-bridge all-pass {_DEAL} --talon CK,CA",
]


@dataclass(frozen=True)
class _Solution:
    problem: Problem
    position: Position
    most: dict[Seat, int]
    cards: dict[Card, int]
    line: list[Card]


@subcommand("all-pass", examples=_EXAMPLES)
@sources_argument
@click.option("--leader", type=SEAT, help="First hand.  [default: the problem's leader]")
@click.option(
    "--talon",
    "turned",
    type=CARDS,
    metavar="CARD,CARD",
    help="The talon, top card first. It sets the suits of the first two tricks.",
)
@players_option
@rules_options
@threads_option
def command(
    console: Console,
    sources: tuple[str, ...],
    leader: Seat | None,
    turned: tuple[Card, ...] | None,
    players: int,
) -> None:
    """Solve preferans deals as all-passes, where each plays alone for the fewest tricks.

    Gives the most tricks that the other two can force on each seat, and one of the lines in which
    each plays for itself. Without --talon no suit is set, unless the problem was saved as an
    all-pass with one. With --players 4 the talon is the dealer's, and can win its tricks.
    """
    if (
        turned is not None
        and not len(turned) == len(Hand.of(turned) & PREFERANS.pack) == TALON_TRICKS
    ):
        raise click.BadParameter(console.say("all_pass.two_cards"), param_hint="'--talon'")
    talon = talon_leads(turned, console.rules, players) if turned else None
    work = partial(_solve, leader, talon, console.memory_mb)
    for entry, solution in console.work_through(sources, work):
        if entry.problem.is_all_pass and solution.problem.played < entry.problem.played:
            console.warn(entry.place(Message("cli.solve.restarted")))
        console.emit(_record(solution), partial(_text, console, entry, solution))


def _as_asked(problem: Problem, leader: Seat | None, talon: TalonLeads | None) -> Problem:
    """An all-pass that is under way goes on, unless the options change it."""
    deal = problem.deal
    if not deal.absent and len(deal.unknown) == 1 and not deal.cards - PREFERANS.pack:
        # A short ending is read as bridge with a hand missing.
        problem = replace(problem, deal=replace(deal, absent=deal.unknown[0]))
    asked = problem.as_all_pass(leader, talon or problem.talon_leads)
    is_same = problem.is_all_pass and problem.opening() == asked.opening()
    return problem if is_same else asked


def _solve(
    leader: Seat | None, talon: TalonLeads | None, memory_mb: int, problem: Problem, stop: Stop
) -> _Solution:
    from tui_bridge.solver.all_pass.selfish import selfish_line

    problem = _as_asked(problem, leader, talon)
    position = problem.position()
    with borrowed_solver(memory_mb) as solver:
        cards, most = card_guarantees(position, solver, stop), guarantees(position, solver, stop)
    return _Solution(problem, position, most, cards, selfish_line(position, stop))


def _record(solution: _Solution) -> dict[str, Any]:
    position = solution.position
    return {
        "most": solution.most,
        "line": solution.line,
        "tricks": tricks_by_seat(position.play_all(solution.line)),
        "to_play": position.to_play,
        "cards": solution.cards,
        "leader": position.opening_leader,
        "talon": position.talon_leads.cards,
        "board": solution.problem.board,
    }


def _text(console: Console, entry: Entry, solution: _Solution) -> str:
    say, position = console.say, solution.position
    end = position.play_all(solution.line)
    shares = [
        (taker(seat, end, say), solution.most.get(seat, ""), tricks)
        for seat, tricks in tricks_by_seat(end).items()
    ]
    parts = [
        console.heading(replace(entry, problem=solution.problem)),
        grid(shares, ("", say("all_pass.most"), say("all_pass.selfish"))),
    ]
    if solution.line:
        parts += ["", say("all_pass.cards", seat=position.to_play), _values(console, solution)]
        parts += ["", say("all_pass.line"), _line(say, len(position.tricks), end)]
    return "\n".join([*parts, ""])


def _values(console: Console, solution: _Solution) -> str:
    say, values = console.say, solution.cards
    rows = [
        (
            most,
            console.notation.cards(
                console.notation.in_order(c for c in values if values[c] == most)
            ),
        )
        for most in sorted(set(values.values()))
    ]
    return grid(rows, (say("cli.solve.tricks"), say("cli.solve.cards")), left=2)


def _line(say: Language, first: int, end: Position) -> str:
    header = [say(f"cli.solve.{name}") for name in ("trick", "lead", "cards", "winner")]
    rows = [
        [
            str(number + 1),
            say.word(turns[0].seat, "short"),
            " ".join(say.word(card) for _, card in turns),
            taker(winner, end, say, "short"),
        ]
        for number, (turns, winner) in enumerate(end.tricks[first:], first)
    ]
    if turned := end.talon_leads.cards[first:]:
        column = [say("all_pass.talon"), *map(say.word, turned), *[""] * len(rows)]
        for row, cell in zip([header, *rows], column, strict=False):
            row.insert(1, cell)
    return grid(rows, header, left=len(header))
