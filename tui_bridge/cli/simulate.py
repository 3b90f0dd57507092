"""`tui-bridge simulate`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, zip_longest
from math import inf
from typing import Any, TypeVar

import click

from tui_bridge.analysis.histogram import Estimate
from tui_bridge.analysis.reading import auction_fault, basis_used
from tui_bridge.analysis.simulation import wording
from tui_bridge.analysis.simulation.comparison import MOST_IMPS, Comparison, Outcome
from tui_bridge.analysis.simulation.contracts import parse_contracts
from tui_bridge.analysis.simulation.frequencies import BOARDS_COUNTED, Frequencies, count_hands
from tui_bridge.analysis.simulation.question import BOARDS_SOLVED, SimulationQuestion
from tui_bridge.analysis.simulation.solving import simulate
from tui_bridge.analysis.wording import percent
from tui_bridge.cli.conditions import mix_from, mix_options, seed_option
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import (
    SEAT,
    Parsed,
    current_console,
    runner_options,
    subcommand,
    wrong_usage,
)
from tui_bridge.cli.scripts import seed_of
from tui_bridge.cli.stakes import preferans_options
from tui_bridge.cli.tables import bar, grid
from tui_bridge.dealing.boards import MOST_BOARDS
from tui_bridge.game import BRIDGE, Hand, Seat, Vulnerability
from tui_bridge.game.scoring import DEFAULT_WHIST, Whist

Result = TypeVar("Result", Comparison, Frequencies)


@subcommand(
    "simulate",
    examples=[
        "tui-bridge simulate --south '15-17 balanced' --north '8-9 4333' --contract '1NT 3NT'",
        "tui-bridge simulate --north-south 25-28 --contract 3NT --leads KJ842.T92.A5.876",
        "tui-bridge simulate --auction '1NT P 3NT AP' --leads KJ842.T92.A5.876",
        "tui-bridge simulate --north '22-24 balanced'",
    ],
)
@click.option(
    "--boards",
    type=click.IntRange(1, MOST_BOARDS),
    metavar="N",
    help=f"How many.  [default: {BOARDS_SOLVED}, or {BOARDS_COUNTED} for frequencies]",
)
@seed_option
@mix_options
@click.option(
    "--contract",
    "contracts",
    multiple=True,
    metavar="CONTRACT[:SEAT]",
    help="A contract to compare, such as 3NT, 4HX:N or '4S if 8+ spades else 3NT'. "
    "Give several, or a list.",
)
@click.option(
    "--declarer", type=SEAT, help="Who plays a contract that names no seat.  [default: S]"
)
@click.option("--leader", type=SEAT, help="Preferans: who leads.  [default: declarer's left]")
@click.option(
    "--leads",
    type=Parsed("hand", lambda text: current_console().notation.read_hand(text, game=BRIDGE)),
    help="Compare the opening leads from this hand against the one contract.",
)
@click.option(
    "--auction",
    metavar="CALLS",
    help="With --leads: deal the hands that these calls suggest, such as '1NT P 3NT AP'.",
)
@click.option(
    "--dealer", type=SEAT, help="Who makes the first call.  [default: so that --declarer plays]"
)
@click.option(
    "--vulnerable",
    type=Parsed("None|NS|EW|All", Vulnerability.parse, list(Vulnerability)),
    default="None",
    is_flag=False,
    flag_value="All",
    help="Who is vulnerable; alone, both sides.",
)
@preferans_options(DEFAULT_WHIST)
@runner_options
def command(
    console: Console,
    boards: int | None,
    seed: int | None,
    contracts: tuple[str, ...],
    declarer: Seat | None,
    leader: Seat | None,
    leads: Hand | None,
    auction: str | None,
    dealer: Seat | None,
    vulnerable: Vulnerability,
    players: int,
    whist: Whist,
    **given: Any,
) -> None:
    """Deal to conditions (see `deal`) and compare contracts or opening leads double dummy.

    With no contract it gives frequency tables of points and shape. Ctrl+C prints the result so far.
    """
    mix = mix_from(**given)
    seed = seed_of(mix, seed)
    if not contracts and leads is None and auction is None:
        counts = count_hands(mix, boards or BOARDS_COUNTED, seed, console.stop)
        _follow(console, counts, _emit_frequencies)
        return
    with wrong_usage():
        named = parse_contracts(" ".join(contracts))
        if auction is not None:
            question = SimulationQuestion.of_auction(mix, auction, leads, named, declarer, dealer)
        else:
            question = SimulationQuestion.of_contracts(mix, named, declarer, leader)
            question = question if leads is None else SimulationQuestion.of_leads(question, leads)
    question = replace(
        question, vulnerable=vulnerable, players=players, whist=whist, rules=console.rules
    )
    if question.auction and (fault := auction_fault(question.leaders_view, reads=True)):
        console.warn(fault)

    with console.runner() as runner:
        results = simulate(question, boards or BOARDS_SOLVED, seed, runner, console.stop)
        _follow(console, results, _emit_comparison)


def _follow(
    console: Console, results: Iterator[Result], emit: Callable[[Console, Result], None]
) -> None:
    """Show progress, and then the latest result, however the run ends."""
    latest = None
    try:
        with console.progress(console.say("simulation.title")) as progress:
            for latest in results:
                progress.update(latest.boards, latest.wanted)
    finally:
        if latest:
            emit(console, latest)


def _emit_comparison(console: Console, comparison: Comparison) -> None:
    say = console.say
    if console.json:
        for outcome in comparison.listed:
            console.emit(_record(comparison, outcome), "")
        return
    console.print(wording.progress_text(comparison, say))
    console.print(wording.terms_text(comparison, say))
    header, *rows = wording.comparison_rows(comparison, say)
    console.print(grid(rows, header))
    for outcome in [comparison.best] if comparison.best.option.leads else comparison.outcomes:
        shares = wording.trick_shares(outcome)
        most = max(shares.values())
        bars = [(tricks, f"{share:.1%}", bar(share / most)) for tricks, share in shares.items()]
        heading = say("simulation.histogram", option=wording.option_text(outcome.option, say))
        console.print(f"\n{heading}\n{grid(bars, left=0)}")


def _record(comparison: Comparison, outcome: Outcome) -> dict[str, Any]:
    question = comparison.question
    option, game = outcome.option, question.game
    counted, counts = outcome.tricks, outcome.counts
    if option.declarer not in question.objective.counted:
        counted, counts = counted._replace(value=game.hand_size - counted.value), counts[::-1]
    return {
        "contract": option.contract,
        "declarer": option.declarer,
        "leader": option.leader,
        "lead": option.leads[0] if option.leads else None,
        "equals": option.leads[1:],
        "boards": comparison.boards,
        "tricks": _interval(counted, 0, game.hand_size),
        "counts": counts,
        "declarer_tricks": _interval(outcome.tricks, 0, game.hand_size),
        "chance": _interval(outcome.chance, 0, 1),
        "beats": _interval(outcome.beats, 0, 1),
        "cases": [
            {"contract": choice.contract, "declarer": choice.declarer, "if": words, "boards": n}
            for (choice, _, words), n in zip(option.cases, outcome.played, strict=False)
        ],
        "score_for": question.chooser,
        "score": _interval(outcome.score),
        "imps": outcome.imps and _interval(outcome.imps, -MOST_IMPS, MOST_IMPS),
        "matchpoints": outcome.matchpoints and _interval(outcome.matchpoints, 0, 1),
        "reading": question.auction and basis_used(question.leaders_view, reads=True),
    }


def _interval(estimate: Estimate, least: float = -inf, most: float = inf) -> dict[str, float]:
    mean, error = estimate
    return {"mean": mean, "low": max(mean - error, least), "high": min(mean + error, most)}


def _emit_frequencies(console: Console, frequencies: Frequencies) -> None:
    say = console.say
    if not console.json:
        console.print(wording.progress_text(frequencies, say))
    for table in frequencies.tables:
        record = {
            "seats": table.holder.letters,
            "boards": table.boards,
            "mean_hcp": _interval(table.mean_hcp, 0),
            "hcp": table.hcp,
            "shapes": {wording.pattern_text(shape): n for shape, n in table.shapes.items()},
        }
        titled = wording.frequency_rows(table, say)
        columns = ([(name, percent(share, 2)) for name, share in rows] for rows in titled.values())
        rows = [list(chain(*pairs)) for pairs in zip_longest(*columns, fillvalue=("", ""))]
        header = [cell for title in titled for cell in (title, "")]
        text = f"\n{wording.frequency_heading(table, say)}\n{grid(rows, header, left=0)}"
        console.emit(record, text)
