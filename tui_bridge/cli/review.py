"""`tui-bridge review`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import click
from click.core import ParameterSource

from tui_bridge.analysis.playing_on import on_the_table
from tui_bridge.analysis.reading import basis_used, board_view, reading_note
from tui_bridge.analysis.review import ReviewedCard, review
from tui_bridge.analysis.unseen import UnseenCard, Verdict, review_unseen
from tui_bridge.analysis.unseen_wording import tell_tally, tell_verdict
from tui_bridge.analysis.wording import cards_text, player_text, review_summary
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import sources_argument, subcommand, threads_option
from tui_bridge.cli.reading import computer_options, open_whist_option, warn_of_auction
from tui_bridge.cli.stakes import rules_options
from tui_bridge.cli.tables import grid
from tui_bridge.formats import Entry
from tui_bridge.game import Problem
from tui_bridge.game.results import judged_claim
from tui_bridge.play.computer import Computer
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop


@subcommand(
    "review", examples=["tui-bridge review match.lin", "tui-bridge review board.pbn --unseen"]
)
@sources_argument
@click.option(
    "--unseen",
    is_flag=True,
    help="Also judge each card on what its player could see. The next five options need this.",
)
@computer_options
@open_whist_option
@rules_options
@threads_option
def command(console: Console, sources: tuple[str, ...], unseen: bool, **chosen: Any) -> None:
    """Mark each card of the recorded play that cost a trick, what was right, and a false claim."""
    memory_mb, source_of = console.memory_mb, click.get_current_context().get_parameter_source
    if not unseen and ParameterSource.COMMANDLINE in map(source_of, chosen):
        raise click.UsageError(console.say("review.unseen.needed"))
    open_whist = chosen.pop("open_whist")
    computer = Computer(**chosen, threads=console.threads, memory_mb=memory_mb, rules=console.rules)

    def work(problem: Problem, stop: Stop) -> list[ReviewedCard]:
        if not problem.play:
            return []
        with borrowed_solver(memory_mb) as solver:
            solver.clear()
            return list(review(problem.opening(), problem.play, solver, stop))

    for entry, cards in console.work_through(sources, work):
        record, text = _record(entry.problem, cards), _text(console, entry, cards)
        with console.reporting(entry):
            if unseen and cards:
                played = on_the_table(entry.problem, console.rules, open_whist)
                text += _add_unseen(console, replace(entry, problem=played), computer, record)
            console.emit(record, text)


def _add_unseen(console: Console, entry: Entry, computer: Computer, record: dict[str, Any]) -> str:
    """Put the verdicts into the record, and return them as text."""
    view, judged = board_view(entry.problem), list[UnseenCard]()
    warn_of_auction(console, entry, view, computer.reads)
    with console.progress(console.heading(entry), len(entry.problem.play)) as bar:
        for card in review_unseen(entry.problem, computer, console.stop):
            bar.advance()
            judged.append(card)
            record["cards"][card.number].update(
                choice=card.choice, blame=card.blame, error=card.error, verdict=card.verdict
            )
    record["reading"] = basis_used(view, computer.reads)
    note = console.say.tell(reading_note(view, computer.reads))
    return "\n".join([*_verdict_lines(console, entry.problem, judged), note, ""])


def _verdict_lines(console: Console, problem: Problem, judged: Sequence[UnseenCard]) -> list[str]:
    lines = [
        f"{card.number // problem.game.players + 1:2}. {tell_verdict(card, console.say)}"
        for card in judged
        if card.verdict is not Verdict.SOUND
    ]
    return [tell_tally(judged, console.say), *lines]


def _record(problem: Problem, cards: list[ReviewedCard]) -> dict[str, Any]:
    claim = judged_claim(problem, cards[-1].tricks) if cards else None
    return {
        "cards": [
            {"seat": card.seat, "card": card.card, "tricks": card.tricks, "cost": card.cost}
            for card in cards
        ],
        "better": {str(card.card): card.best for card in cards if card.cost},
        **({"claim": claim._asdict()} if claim else {}),
    }


def _text(console: Console, entry: Entry, cards: list[ReviewedCard]) -> str:
    say, players = console.say, entry.problem.game.players
    if not cards:
        return "\n".join([console.heading(entry), say("review.no_play"), ""])
    mistakes = [
        [
            number // players + 1,
            player_text(entry.problem, reviewed.seat, say),
            cards_text([reviewed.card], say),
            cards_text(reviewed.best, say),
            reviewed.cost,
            reviewed.tricks,
        ]
        for number, reviewed in enumerate(cards)
        if reviewed.cost
    ]
    header = [say(f"review.{key}") for key in ("trick", "seat", "card", "right", "cost", "tricks")]
    lines = [console.heading(entry), *review_summary(entry.problem, cards, say)]
    return "\n".join([*lines, grid(mistakes, header, left=4), ""] if mistakes else [*lines, ""])
