"""`tui-bridge layouts`."""

from contextlib import closing, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.layouts.export import SEPARATORS, LayoutsCsv
from tui_bridge.analysis.layouts.question import layouts_of, stakes_of
from tui_bridge.analysis.wording import progress_text
from tui_bridge.cli.conditions import conditions_from, seat_options
from tui_bridge.cli.console import Console
from tui_bridge.cli.declarers_hand import entries_with_hands, hand_options
from tui_bridge.cli.layouts_report import LayoutsReport, histogram_text
from tui_bridge.cli.options import CARDS, Target, runner_options, sources_argument, subcommand
from tui_bridge.cli.stakes import preferans_options
from tui_bridge.compute.runner import Runner
from tui_bridge.dealing import Conditions
from tui_bridge.formats import Entry
from tui_bridge.formats.replacing.guard import guarded, refuse_own_input
from tui_bridge.game import Hand, Problem, Seat
from tui_bridge.game.scoring import DEFAULT_WHIST, Stakes
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stopped

if TYPE_CHECKING:
    from tui_bridge.analysis.layouts.counting import LayoutsProgress

_SIDES = {"NS": (Seat.NORTH, Seat.SOUTH), "EW": (Seat.EAST, Seat.WEST)}
_SIGNS = SEPARATORS | {sign: sign for sign in SEPARATORS.values()}


@subcommand(
    "layouts",
    examples=[
        "tui-bridge layouts ending.bts --unknown EW --fix SA,HK",
        "tui-bridge layouts game.pts --players 4 --csv layouts.csv",
        'tui-bridge layouts "sAKQ7 cA dKQ hAJ8" --discard C7,D9 --contract 7S --lead left',
    ],
)
@sources_argument
@hand_options
@click.option(
    "--unknown",
    type=click.Choice(list(_SIDES), case_sensitive=False),
    metavar="NS|EW",
    help="The hidden hands.  [default: the defenders]",
)
@click.option("--fix", type=CARDS, multiple=True, help="Hidden cards that stay where they are.")
@click.option(
    "--allow-revokes",
    is_flag=True,
    help="Also count layouts in which a card already played would have been illegal.",
)
@seat_options
@click.option(
    "--vulnerable/--not-vulnerable",
    default=None,
    help="Bridge: for declarer's expected score.  [default: as the board says]",
)
@preferans_options(DEFAULT_WHIST)
@click.option(
    "--csv",
    type=Target(dir_okay=False),
    help="Write every layout with its result.",
)
@click.option(
    "--separator",
    type=click.Choice(list(_SIGNS)),
    metavar="|".join(SEPARATORS),
    default="comma",
    help="Between the columns of the CSV.  [default: comma]",
)
@click.option(
    "--checkpoints",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Where to keep checkpoints.  [default: in the data folder]",
)
@click.option("--restart", is_flag=True, help="Start from nothing, even if there is a checkpoint.")
@runner_options
def command(console: Console, sources: tuple[str, ...], **options: Any) -> None:
    """Solve every division of two hidden hands' cards, and give the expected scores.

    A SOURCE may also be a preferans declarer's hand alone, with --discard and --contract.

    A run that was interrupted goes on from its checkpoint when it is started again.
    """
    terms = (options[name] for name in ("discard", "contract", "lead"))
    entries, path = entries_with_hands(console, sources, *terms), options["csv"]
    if path:
        refuse_own_input(path, sources)
    with (
        console.runner() as runner,
        guarded(path, console.warn) if path else nullcontext() as stream,
    ):
        sheet = LayoutsCsv(stream, _SIGNS[options["separator"]]) if stream else None
        job, answered = _Job(console, runner, options, sheet), False
        for number, entry in enumerate(entries, 1):
            if path and entry.file:  # It may have been found in a folder.
                refuse_own_input(path, [entry.file])
            with console.reporting(entry):
                job.answer(entry, number)
                answered = True
        if path and not answered:
            raise BridgeError("layouts.not_written", path=str(path))


@dataclass(frozen=True)
class _Job:
    console: Console
    runner: Runner
    options: dict[str, Any]
    sheet: LayoutsCsv | None

    def answer(self, entry: Entry, number: int) -> None:
        console, problem = self.console, entry.problem
        layouts = self._layouts(problem)
        end = self._count(layouts, conditions_from(self.options, problem.deal.absent))
        report = LayoutsReport(problem, layouts, end.histogram, self._stakes(problem, layouts))
        text = f"{console.heading(entry)}\n{report.text(console.say)}\n"
        console.emit(report.record(), text.lstrip())
        if self.sheet:
            with console.progress(console.say("layouts.writing"), end.histogram.layouts) as bar:
                for written in self.sheet.write(number, end.results, console.stop):
                    bar.update(written)

    def _layouts(self, problem: Problem) -> Layouts:
        options = self.options
        pinned = Hand.of(card for cards in options["fix"] for card in cards)
        seats, legal_only = _SIDES.get(options["unknown"]), not options["allow_revokes"]
        return layouts_of(problem, seats, pinned, legal_only)

    def _count(self, layouts: Layouts, conditions: Conditions) -> "LayoutsProgress":
        from tui_bridge.analysis.layouts.checkpoint import checkpoint_folder
        from tui_bridge.analysis.layouts.counting import count_layouts

        console, say = self.console, self.console.say
        run = count_layouts(
            layouts,
            self.runner,
            console.stop,
            conditions=conditions,
            checkpoints=self.options["checkpoints"] or checkpoint_folder(),
            resume=not self.options["restart"],
        )
        progress, told = next(run), 0
        if progress.histogram.solved:
            console.warn(say("layouts.resumed", state=progress_text(progress.histogram, None, say)))
        try:
            with closing(run), console.progress(say("layouts.title")) as bar:
                for progress in run:
                    for notice in progress.notices[told:]:
                        console.warn(notice)
                    told, histogram = len(progress.notices), progress.histogram
                    bar.update(histogram.solved, histogram.layouts)
        except (KeyboardInterrupt, Stopped, BridgeError):
            if not progress.histogram.is_blank:
                console.warn(histogram_text(progress.histogram, layouts, say))
            raise
        return progress

    def _stakes(self, problem: Problem, layouts: Layouts) -> Stakes:
        given = {name: self.options[name] for name in ("vulnerable", "players", "whist")}
        terms = {name: value for name, value in given.items() if value is not None}
        return replace(stakes_of(problem, layouts.position), rules=self.console.rules, **terms)
