"""`tui-bridge solve`."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from tui_bridge.analysis.line_notes import LineNotes, NotedLine
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import sources_argument, subcommand, threads_option
from tui_bridge.cli.tables import grid
from tui_bridge.cli.terms import on_terms, terms_options
from tui_bridge.formats import Entry
from tui_bridge.game import Card, Position, Problem
from tui_bridge.game.notation import Notation
from tui_bridge.settings.language import Language
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.study.best_line import Guide
from tui_bridge.study.commentary import notes_on
from tui_bridge.study.style import Style
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop

_EXAMPLES = [
    "tui-bridge solve club.pbn",
    'tui-bridge solve "N:AQ.2.. .K.9.8 32...A K5.A.." --strain NT --leader S',
    "tui-bridge solve problems.bts --json --threads 4",
]


@dataclass(frozen=True)
class _Solution:
    problem: Problem
    position: Position
    tricks: int
    cards: dict[Card, int]
    line: list[Card]
    notes: LineNotes


@subcommand("solve", examples=_EXAMPLES)
@sources_argument
@terms_options
@threads_option
def command(console: Console, sources: tuple[str, ...], **terms: Any) -> None:
    """Solve the position that each problem stands at.

    Gives the tricks after every legal card, and a best line to the end. Tricks are North-South's
    in bridge and declarer's in preferans, and include those already won.
    """
    work = partial(_solve, terms, console.memory_mb, not console.json)
    has_assumed = False
    for entry, solution in console.work_through(sources, work):
        if solution.problem.played < entry.problem.played:
            console.warn(entry.place(Message("cli.solve.restarted")))
        if not solution.problem.strain and not has_assumed:
            has_assumed = True
            console.warn(entry.place(Message("cli.solve.assumed")))
        console.emit(_record(solution), partial(_text, console, entry, solution))


def _solve(
    terms: dict[str, Any], memory_mb: int, is_read: bool, problem: Problem, stop: Stop
) -> _Solution:
    """Notes are only worked out for a line that `is_read`, as JSON has no place for them."""
    problem = on_terms(problem, **terms)
    problem.check_has_sides()
    position = problem.position()
    if position.is_over:
        return _Solution(problem, position, position.tricks_won, {}, [], LineNotes())
    Style.get_ready(position, problem)
    with borrowed_solver(memory_mb) as solver:
        cards, guide = solver.card_values(position, stop), Guide.of(position, solver, stop, problem)
        line = guide.line(position)
        notes = notes_on(position, line, guide) if is_read else LineNotes()
    return _Solution(problem, position, guide.result, cards, line, notes)


def _record(solution: _Solution) -> dict[str, Any]:
    position = solution.position
    return {
        "to_play": position.to_play,
        "tricks": solution.tricks,
        "cards": {card: solution.cards[card] for card in position.legal_cards()},
        "line": solution.line,
        "board": solution.problem.board,
        "strain": position.strain,
    }


def _text(console: Console, entry: Entry, solution: _Solution) -> str:
    say, position = console.say, solution.position
    heading = console.heading(
        replace(entry, problem=replace(solution.problem, strain=position.strain))
    )
    counted = position.objective.counted
    side = say.word(counted[0], "side" if len(counted) > 1 else "")
    if position.is_over:
        return f"{heading}\n{say('cli.solve.over', side=side, tricks=solution.tricks)}\n"
    result = say("cli.solve.result", seat=position.to_play, side=side, tricks=solution.tricks)
    return f"{heading}\n{result}\n\n{_values(say, solution)}\n\n{_line(say, solution)}\n"


def _values(say: Language, solution: _Solution) -> str:
    position, cards = solution.position, solution.cards
    results = sorted(set(cards.values()), reverse=position.wants_more(position.to_play))
    legal = Notation.of(say).in_order(position.legal_cards())
    rows = [(n, " ".join(say.word(card) for card in legal if cards[card] == n)) for n in results]
    return grid(rows, (say("cli.solve.tricks"), say("cli.solve.cards")), left=2)


def _line(say: Language, solution: _Solution) -> str:
    line = NotedLine(solution.position, tuple(solution.line), solution.notes)
    header = [say(f"cli.solve.{name}") for name in ("trick", "lead", "cards", "winner")]
    return "\n".join([grid(line.rows(say), header, left=len(header)), *line.remarks(say)])
