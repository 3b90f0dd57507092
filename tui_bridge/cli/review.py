"""`tui-bridge review`."""

from typing import Any

from tui_bridge.analysis.review import ReviewedCard, review
from tui_bridge.analysis.wording import cards_text, player_text, review_summary
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import sources_argument, subcommand, threads_option
from tui_bridge.cli.tables import grid
from tui_bridge.formats import Entry
from tui_bridge.game import Problem
from tui_bridge.game.results import judged_claim
from tui_bridge.solver.solver import borrowed_solver
from tui_bridge.support.stop import Stop


@subcommand("review", examples=["tui-bridge review match.lin"])
@sources_argument
@threads_option
def command(console: Console, sources: tuple[str, ...]) -> None:
    """Mark each card of the recorded play that cost a trick, what was right, and a false claim."""
    memory_mb = console.memory_mb

    def work(problem: Problem, stop: Stop) -> list[ReviewedCard]:
        if not problem.play:
            return []
        with borrowed_solver(memory_mb) as solver:
            solver.clear()
            return list(review(problem.opening(), problem.play, solver, stop))

    for entry, cards in console.work_through(sources, work):
        console.emit(_record(entry.problem, cards), _text(console, entry, cards))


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
