"""Why not another card than the line's: what each one costs, and its refutation."""

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from tui_bridge.analysis.line_notes import NotedLine
from tui_bridge.game import Card, Position
from tui_bridge.study.commentary import line_after
from tui_bridge.study.oddness import card_of
from tui_bridge.support.stop import Stop
from tui_bridge.ui.dialogs import choose, tell
from tui_bridge.ui.panes.line_view import LineView
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.table import captions

if TYPE_CHECKING:
    from tui_bridge.solver.solver import Solver

T = TypeVar("T")
_JOB = "why-not"


def why_not(app: Studio) -> None:
    """Of the card under the line's cursor, or else of the line's next card."""
    if not app.table.shows_answers:
        app.table.tell(app.tr("line.hidden"))
    elif app.session.position and app.session.position.is_all_pass:
        app.table.tell(app.tr("all_pass.why_not"))
    elif app.table.findings and app.table.findings.line is None:
        app.table.tell(app.tr("common.working"))
    elif turn := app.main.query_one(LineView).chosen_turn():
        position, card = turn
        if position.is_forced:
            app.table.tell(app.tr("line.no_other", seat=position.to_play, card=card))
        else:
            _ask(
                app,
                lambda solver, stop: solver.card_values(position, stop),
                lambda values: _offer(app, position, card, values),
            )


async def _offer(app: Studio, position: Position, card: Card, values: dict[Card, int]) -> None:
    """The other choices, first those that lose, from the nearest miss."""
    sign = 1 if position.wants_more(position.to_play) else -1
    losses = {other: sign * (values[card] - value) for other, value in values.items()}
    choices = [choice for choice in position.sequences() if card not in choice]
    choices.sort(key=lambda choice: (losses[choice[0]] <= 0, abs(losses[choice[0]])))
    labels = {
        card_of(position, choice): _verdict(app, choice, losses[choice[0]], card)
        for choice in choices
    }
    title = app.tr("line.instead", seat=position.to_play, card=card, trick=len(position.tricks) + 1)
    other = await choose(app, title, labels) if choices[1:] else next(iter(labels))
    if other:
        problem = app.session.problem
        _ask(
            app,
            lambda solver, stop: line_after(position, other, solver, stop, problem),
            lambda line: _show(app, labels[other], line),
        )


def _verdict(app: Studio, choice: tuple[Card, ...], loss: int, card: Card) -> str:
    cards = "/".join(map(app.tr.word, choice))
    if not loss:
        return app.tr("line.as_good", cards=cards, card=card)
    return app.tr("line.worse" if loss > 0 else "line.better", cards=cards, count=abs(loss))


async def _show(app: Studio, verdict: str, line: NotedLine) -> None:
    end = line.start.play_all(line.cards)
    rows = [captions.score(end, end.tricks_won, app.tr), *line.text(app.tr)]
    await tell(app, verdict, app.painter.prose("\n".join(rows)))


def _ask(
    app: Studio, question: Callable[["Solver", Stop], T], answered: Callable[[T], object]
) -> None:
    def work(stop: Stop) -> T:
        with app.table.own_solver(stop) as solver:
            return question(solver, stop)

    job = app.jobs.compute(_JOB, work, lambda answer: app.spawn(answered(answer)), owner=app.main)
    job.hold_keys()
