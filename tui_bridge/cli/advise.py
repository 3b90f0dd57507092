"""`advise`: the chance of each card when the opponents' hands are hidden."""

from dataclasses import replace
from typing import Any

import click

from tui_bridge.analysis.advice import wording
from tui_bridge.analysis.advice.catch import Guess, discard_in, find_guess, is_about_a_catch
from tui_bridge.analysis.advice.question import (
    DEFAULT_SECONDS,
    MOST_LAYOUTS,
    AdviceQuestion,
    usual_target,
)
from tui_bridge.analysis.advice.result import Advice
from tui_bridge.analysis.reading import reading_note
from tui_bridge.cli.conditions import conditions_from, seat_options
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import sources_argument, subcommand, threads_option
from tui_bridge.cli.reading import reading_option, warn_of_auction
from tui_bridge.cli.tables import grid
from tui_bridge.cli.terms import on_terms, terms_options
from tui_bridge.formats import Entry
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import AmbiguousError, IllegalError


@subcommand(
    "advise",
    examples=[
        'tui-bridge advise "N:AJ3..9. Q864... KT2.9.. 975.8.." --strain H --leader S --target 4',
        'tui-bridge advise board.pbn --west "6 spades" --seconds 20',
    ],
)
@sources_argument
@click.option(
    "--target",
    type=click.IntRange(0, 13),
    metavar="N",
    help="The side's total tricks: at least, or in a misère at most.  "
    "[default: to make or beat the contract]",
)
@click.option("--average", is_flag=True, help="Play for the best average of tricks, as at pairs.")
@click.option(
    "--seconds",
    type=click.FloatRange(0),
    metavar="S",
    help=f"Deepen for so long.  [default: {DEFAULT_SECONDS:g}, or no limit with --depth]",
)
@click.option("--depth", type=click.IntRange(1), metavar="N", help="Plan so many of our cards.")
@click.option("--seed", type=click.IntRange(0), default=0, metavar="N", help="Seed of the sample.")
@click.option(
    "--layouts",
    type=click.IntRange(1, MOST_LAYOUTS),
    metavar="N",
    help="Use at most so many layouts.  [default: 64 to 1024, by the cards left]",
)
@reading_option
@terms_options
@seat_options
@threads_option
def command(
    console: Console,
    sources: tuple[str, ...],
    target: int | None,
    average: bool,
    seconds: float | None,
    depth: int | None,
    seed: int,
    layouts: int | None,
    reads: bool,
    **others: Any,
) -> None:
    """Advise the seat to play, who cannot see the opponents' cards.

    Each legal card gets the chance that one real plan can guarantee, beside the optimistic chance
    with every layout played open. The auction and the play weigh the layouts. The seat options
    limit the unseen hands, as they were dealt.
    """
    if average and target is not None:
        raise click.UsageError(console.say("advice.target_or_average"))
    if seconds is None and depth is None:
        seconds = DEFAULT_SECONDS
    question = AdviceQuestion(
        target, None, seconds, depth, seed, layouts, console.threads, console.memory_mb, reads
    )
    terms = {name: others.pop(name) for name in ("strain", "leader", "declarer")}
    for entry in console.entries(sources):
        with console.reporting(entry):
            conditions = conditions_from(others, entry.problem.deal.absent)
            posed = replace(entry, problem=on_terms(entry.problem, **terms))
            _advise(console, posed, replace(question, conditions=conditions), average)


def _advise(console: Console, entry: Entry, question: AdviceQuestion, average: bool) -> None:
    from tui_bridge.analysis.advice.advise import advise

    view = SeatView.of_problem(entry.problem.with_cards_open(console.rules.cards_open))
    if view.is_all_pass:
        raise IllegalError("all_pass.no_advice")
    warn_of_auction(console, entry, view, question.reads)
    if question.target is None and not average:
        question = replace(question, target=usual_target(entry.problem, view))
        if question.target is None:
            raise AmbiguousError("advice.no_target")
    with console.progress(console.say("advice.depth")) as bar:
        for advice in advise(view, question, console.stop):
            bar.update(advice.depth, note=console.say("advice.best_so_far", card=advice.best))
    record = _record(advice)
    if console.json and is_about_a_catch(advice):
        record |= _catch_record(advice, find_guess(advice, advice.best, console.stop))
    console.emit(record, lambda: _text(console, entry, advice))


def _record(advice: Advice) -> dict[str, Any]:
    cards = advice.verdicts
    return {
        "to_play": advice.view.to_play,
        "target": advice.question.target,
        "layouts": advice.sample.size,
        "exact": advice.is_exact,
        "cards": {card: advice.value(card) for card in cards},
        "double_dummy": {card: advice.open_value(card) for card in cards},
        "best": advice.best,
        "method": "plan" if advice.is_planned else "open_cards",
        "sampled": not advice.sample.is_whole,
        "depth": advice.depth,
        "capped": advice.is_capped,
        "error": {card: advice.margin(card) for card in cards},
        "seed": advice.question.seed,
        "reading": advice.basis,
        "hands": {seat: portrait._asdict() for seat, portrait in advice.portraits.items()},
    }


def _catch_record(advice: Advice, guess: Guess | None) -> dict[str, Any]:
    caught, weights = advice.verdicts[advice.best].planned, advice.sample.weights
    discards = [
        {
            "discard": list(discard_in(advice, n)),
            "weight": w / sum(weights),
            "caught": caught[n] > 0,
        }
        for n, w in sorted(enumerate(weights), key=lambda pair: -pair[1])
    ]
    told = guess and {"played_for": list(guess.played_for), "given_up": list(guess.given_up)}
    return {"discards": discards, "guess": told}


def _text(console: Console, entry: Entry, advice: Advice) -> str:
    say, rows = console.say, wording.card_rows(advice)
    table = grid(
        [(" ".join(map(say.word, cards)), *figures) for cards, figures in rows],
        wording.columns(advice, say),
    )
    remarks = filter(None, (wording.tell_remark(advice, cards[-1], say) for cards, _ in rows))
    heading = (console.heading(entry), wording.tell_question(advice, say))
    outcome = wording.tell_outcome(advice, advice.best, say, console.stop)
    note = say.tell(reading_note(advice.view, advice.question.reads))
    grounds = [note, *wording.tell_hands(advice, say), wording.tell_method(advice, say)]
    return "\n".join([*filter(None, heading), table, *remarks, *outcome, *grounds, ""])
