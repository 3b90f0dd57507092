"""`tui-bridge results`."""

from pathlib import Path
from typing import Any

import click

from tui_bridge.analysis.results.findings import Phase, Slip
from tui_bridge.analysis.results.players import tallies
from tui_bridge.analysis.results.report import Line, Report
from tui_bridge.analysis.results.solving import judge_slips, solve_boards
from tui_bridge.cli.console import Console
from tui_bridge.cli.options import (
    output_option,
    sources_argument,
    subcommand,
    threads_option,
    wrong_usage,
)
from tui_bridge.formats import write_file
from tui_bridge.formats.events.reader import read_event
from tui_bridge.formats.events.writer import event_problems
from tui_bridge.formats.replacing.guard import refuse_own_input
from tui_bridge.game.event import Scoring
from tui_bridge.game.scoring.ranking import Standing, score_event
from tui_bridge.publish.results import printing, wording
from tui_bridge.publish.results.listings import standings_listing
from tui_bridge.support.errors import BridgeError


@subcommand(
    "results",
    examples=[
        "tui-bridge results match.lin --by-cost",
        "tui-bridge results evening.pbn --scoring butler -o evening.html",
    ],
)
@sources_argument
@click.option(
    "--scoring",
    type=click.Choice([scoring.value for scoring in Scoring], case_sensitive=False),
    help="[default: imps for two rooms, matchpoints for a field]",
)
@click.option("--only", metavar="NAME", default="", help="List one player's or pair's boards.")
@click.option("--by-cost", is_flag=True, help="List the costliest boards first.")
@click.option("--unseen", is_flag=True, help="Have the computer tell errors from bad luck.")
@click.option("--scores-only", is_flag=True, help="Solve nothing: no par, and no tricks lost.")
@output_option("Also write the report as .html, .pdf, .csv or .txt, or the travellers as .pbn.")
@threads_option
def command(
    console: Console,
    sources: tuple[str, ...],
    scoring: str | None,
    only: str,
    by_cost: bool,
    unseen: bool,
    scores_only: bool,
    output: Path | None,
) -> None:
    """Score a match or an evening, and find where it was won and lost."""
    with wrong_usage("output"):
        if output:
            refuse_own_input(output, sources)
        form = printing.format_for(output) if output and output.suffix.lower() != ".pbn" else None
    event, faults, warnings = read_event(console.entries(sources, output))
    for fault in faults:
        console.fault(fault)
    for warning in warnings:
        console.warn(warning)
    report = Report.of(score_event(event, Scoring(scoring) if scoring else None))
    if not report.lines:
        raise BridgeError("results.none")
    with wrong_usage("only"):
        if not report.chosen(only):
            raise BridgeError("results.nobody", name=only)
    _print_scores(console, report)
    report = report if scores_only else _solved(console, report)
    report = _judged(console, report) if unseen else report
    console.emit(_record(report), lambda: _details(console, report, only, by_cost))
    if output and form:
        say, paper = console.say, console.preferences.paper
        notices = [say(message.key, **message.values) for message in faults + warnings]
        console.save(
            output, printing.print_report(report, form, say, paper, notices, only, by_cost)
        )
    elif output:
        console.tell_losses(write_file(output, event_problems(report.scored), "pbn"), output)


def _print_scores(console: Console, report: Report) -> None:
    """They need no solving, and so do not wait for it."""
    say = console.say
    if not console.json:
        console.print(
            "\n".join([printing.title_of(report, say), *printing.summary_lines(report, say)])
        )
        if report.scored.standings:
            console.print("\n" + printing.as_text(standings_listing(report, say), say))


def _solved(console: Console, report: Report) -> Report:
    boards, findings = report.scored.event.boards, []
    label = console.say("cli.problems_done")
    with console.runner() as runner, console.progress(label, len(boards)) as bar:
        for found in solve_boards(boards, runner, console.stop):
            findings.append(found)
            bar.advance()
    return Report.of(report.scored, findings)


def _judged(console: Console, report: Report) -> Report:
    from tui_bridge.play.computer import Computer

    reads = console.preferences.reading
    computer = Computer(reads=reads, threads=console.threads, memory_mb=console.memory_mb)
    with console.progress(console.say("results.judging"), len(report.findings)) as bar:
        for index, found in enumerate(report.findings):
            for judged in judge_slips(
                report.scored.event.boards[index], found, computer, console.stop
            ):
                report = report.with_findings(index, judged)
            bar.advance()
    return report


def _details(console: Console, report: Report, who: str, by_cost: bool) -> str:
    say, teams = console.say, report.scored.event.teams
    parts = (part for part in printing.details(report, say, who, by_cost) if part.subjects)
    totals = wording.totals_text(report, who or "".join(teams[:1]), say)
    blocks = filter(None, [totals, *(printing.as_text(part, say) for part in parts)])
    return "\n" + "\n\n".join(blocks)


def _record(report: Report) -> dict[str, Any]:
    pars = {n: found.par.score for n, found in enumerate(report.findings) if found.par}
    boards = zip(report.scored.boards, report.by_board, strict=True)
    return {
        "scoring": report.scored.scoring,
        "boards": [
            {
                "board": scored.board.number,
                "par_score": pars.get(n),
                "results": [_result(line, report) for line in lines],
            }
            for n, (scored, lines) in enumerate(boards)
        ],
        "standings": [_standing(standing, report) for standing in report.scored.standings],
        "players": [
            {"name": name, "boards": tally.boards, "tricks": tally.tricks.total()}
            | {phase.value: tally.tricks[phase] for phase in Phase if phase is not Phase.BIDDING}
            | {"errors": tally.errors, "bad_luck": tally.bad_luck}
            for name, tally in tallies(report.lines).items()
        ],
    }


def _result(line: Line, report: Report) -> dict[str, Any]:
    result = line.result
    ns, ew = map(_plain, line.points or (None, None))
    is_compared = report.scored.is_compared
    return {
        "ns": result.ns or None,
        "ew": result.ew or None,
        "contract": result.contract,
        "declarer": result.declarer,
        "lead": result.lead,
        "tricks": result.tricks,
        "score": line.score,
        "award": result.award,
        "points": ns if is_compared else None,
        "ew_points": ew if is_compared else None,
        **({} if is_compared else {"imps_against_par": ns}),
        "split": line.split and {phase: _plain(share) for phase, share in line.split.items()},
        "slips": line.slips and [_slip(slip) for slip in line.slips],
    }


def _slip(slip: Slip) -> dict[str, Any]:
    has_card = slip.card is not None
    return {
        "phase": slip.phase,
        "player": slip.player if has_card else None,
        "trick": wording.trick_of(slip) if has_card else None,
        "card": slip.card,
        "better": slip.best,
        "cost": slip.tricks,
        "score": slip.score,
        "is_error": slip.is_error,
    }


def _standing(standing: Standing, report: Report) -> dict[str, Any]:
    entrant = standing.entrant
    return {
        "name": entrant.name,
        "points": _plain(standing.points),
        "percent": standing.percent,
        "rank": standing.rank,
        "direction": entrant.direction or None,
        "players": standing.players or None,
        "boards": standing.boards,
        "carry_over": _plain(report.scored.event.carry_over.get(entrant.name)),
        "split": {p: _plain(total) for p, total in report.totals(str(entrant)).items()} or None,
    }


def _plain(value: float | None) -> float | None:
    """Whole IMPs are written without a point."""
    return value if value is None or value % 1 else int(value)
