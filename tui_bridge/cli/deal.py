"""`tui-bridge deal`."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import click

from tui_bridge.analysis.lessons.lesson import Lesson
from tui_bridge.analysis.lessons.search import with_filters
from tui_bridge.cli import scripts
from tui_bridge.cli.boards import counted, hand_out, is_plain_pbn, write_plain_pbn
from tui_bridge.cli.competition import checked_key, key_options, tell_new_key
from tui_bridge.cli.conditions import mix_from, mix_options, seed_option
from tui_bridge.cli.console import Console
from tui_bridge.cli.lessons import LessonRun, lesson_options, take_lesson
from tui_bridge.cli.options import Parsed, output_option, subcommand, threads_option
from tui_bridge.dealing import Mix, deal_boards
from tui_bridge.dealing.boards import LAST_BOARD, MOST_BOARDS, deal_lines, parse_seats
from tui_bridge.dealing.saved import to_toml
from tui_bridge.dealing.verifiable import keyed_boards
from tui_bridge.game import SEATS, Deal, Problem, Seat

_LINES_AT_ONCE = 64


@subcommand(
    "deal",
    examples=[
        "tui-bridge deal --boards 16 --north '15-17 balanced' --south '8+ 4 major' -o stayman.pbn",
        "tui-bridge deal --north '22-24 balanced' --odds",
        "tui-bridge deal --script stayman.dlr --boards 16 -o stayman.pbn",
        "tui-bridge deal --boards 8 --north-south '25-27 8+ spades' --makes 4S:S --fails 3NT:S",
        "tui-bridge deal --preferans --north 'AKXXX...' --east 'VOID...'",
    ],
)
@click.option(
    "--boards",
    type=click.IntRange(1, MOST_BOARDS),
    metavar="N",
    help="How many.  [default: 1, or what a script produces]",
)
@click.option(
    "--first-board",
    type=click.IntRange(1, LAST_BOARD),
    metavar="N",
    default=1,
    help="The first board's number.  [default: 1]",
)
@seed_option
@mix_options
@lesson_options
@key_options
@click.option("--hide", type=Parsed("seats", parse_seats), help="Hands to hide, such as EW.")
@click.option("--odds", is_flag=True, help="Deal nothing, and say how rare the conditions are.")
@click.option("--lines", is_flag=True, help="Print just the deals, one a line: quick for millions.")
@click.option(
    "--save",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write the conditions to a file for --recipe.",
)
@output_option(
    "Write the boards to a file: .pbn, .lin, .dup, .pdf or another that `convert` writes."
)
@click.option("--handouts", is_flag=True, help="In a PDF: sheets for each seat, and the teacher's.")
@threads_option
def command(
    console: Console,
    boards: int | None,
    first_board: int,
    seed: int | None,
    hide: frozenset[Seat] | None,
    odds: bool,
    lines: bool,
    save: Path | None,
    output: Path | None,
    handouts: bool,
    new_key: Path | None,
    key: Path | None,
    public: str | None,
    promised: str | None,
    **given: Any,
) -> None:
    """Deal boards. Every deal that meets the conditions is equally likely.

    \b
    Conditions are words in any order, which must all hold:
      15-17, 20+                  high-card points
      5+ hearts, 0-1 minor        a length in a suit, or in a major, a minor or any
      balanced, 5431, 5=4=x=x     shapes; also semi-balanced and unbalanced
      5-5, spades>hearts, singleton, void in clubs
      3+ controls, 5-7 losers, 2 aces, 3+ keycards spades, 8+ playing tricks
      stopper hearts, good spades, 8+ quality spades, rule of 20
      AKXXXB.VOID..(5-13)X        a recipe, from spades to clubs
      not, or, ( )
    """
    if odds + lines + bool(output) > 1 or (lines and console.json):
        raise click.UsageError(console.say("dealing.one_output"))
    if handouts and not (output and output.suffix.lower() == ".pdf"):
        raise click.UsageError(console.say("lesson.handouts_need_pdf"))
    lesson, mix = take_lesson(given), mix_from(**given)
    is_shaped = seed is not None or lesson or odds or mix != Mix.of(None)
    if (key or new_key) and (is_shaped or (new_key and (key or output or lines or boards))):
        raise click.UsageError(console.say("competition.key_alone"))
    if not key and (public, promised) != (None, None):
        raise click.UsageError(console.say("competition.needs_key"))
    if save:
        console.save(save, to_toml(mix))
    order = _Order(console, boards, first_board, hide or frozenset(), lines, output, handouts)
    if new_key:
        tell_new_key(console, new_key)
    elif key:
        order.deal_by_key(checked_key(console, key, promised), public or "")
    elif odds:
        _tell_odds(console, with_filters(mix, lesson, first_board, console.memory_mb))
    elif lesson:
        order.deal_lesson(mix, lesson, scripts.seed_of(mix, seed))
    else:
        order.deal(mix, scripts.seed_of(mix, seed))


@dataclass(frozen=True)
class _Order:
    """Which boards are wanted, and where they go."""

    console: Console
    boards: int | None
    first: int
    hidden: frozenset[Seat]
    lines: bool
    output: Path | None
    handouts: bool

    def deal(self, mix: Mix, seed: int | None) -> None:
        console, first, hidden, output = self.console, self.first, self.hidden, self.output
        if scripts.only_script(mix) and not (console.json or self.lines or output or hidden):
            scripts.run_actions(console, mix.parts[0][0], self.boards, first, seed)
            return
        mix, boards = scripts.with_count(mix, self.boards)
        threads, stop = console.threads, console.stop
        if output and is_plain_pbn(console, mix, output):
            write_plain_pbn(console, mix.parts[0][0], boards, first, seed, hidden, output)
        elif self.lines:
            texts = deal_lines(mix, boards, seed, hidden, threads, stop)
            texts = scripts.till_out_of_tries(console, texts)
            while batch := list(islice(texts, _LINES_AT_ONCE)):
                console.print("\n".join(batch))
        else:
            dealt = deal_boards(
                mix, boards, first_board=first, seed=seed, hidden=hidden, threads=threads, stop=stop
            )
            self._hand_out(counted(console, dealt, boards) if output else dealt, boards)

    def deal_lesson(self, mix: Mix, lesson: Lesson, seed: int | None) -> None:
        mix, boards = scripts.with_count(mix, self.boards)
        run = LessonRun(self.console, lesson)
        self._hand_out(run.boards(mix, self._numbers(boards), seed, self.hidden), boards)
        run.finish()

    def deal_by_key(self, key: str, public: str) -> None:
        boards = self.boards or 1
        self._hand_out(keyed_boards(key, public, self._numbers(boards), self.hidden), boards)

    def _numbers(self, boards: int) -> range:
        return range(self.first, self.first + boards)

    def _hand_out(self, dealt: Iterator[Problem], boards: int) -> None:
        dealt = scripts.till_out_of_tries(self.console, dealt)
        if not self.lines:
            hand_out(self.console, dealt, boards, self.output, self.handouts)
            return
        for problem in dealt:
            shown = {seat: problem.deal[seat] for seat in SEATS if seat not in problem.hidden}
            self.console.print(str(Deal.of(shown)))


def _tell_odds(console: Console, mix: Mix) -> None:
    from tui_bridge.dealing.odds import odds_of

    for part, _ in mix.parts:
        odds = odds_of(part, console.stop)
        record = {"probability": odds.probability, "exact": odds.exact, "error": odds.error}
        text = console.say.tell(odds.message)
        named = f"{part.name}: {text}" if part.name else text
        console.emit(record | {"name": part.name or None}, named)
