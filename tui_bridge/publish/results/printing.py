"""A report as HTML, PDF or text, and its results as CSV."""

from collections.abc import Sequence
from pathlib import Path
from textwrap import fill

from tui_bridge.analysis.results.findings import Phase
from tui_bridge.analysis.results.report import SIDES, Line, Report
from tui_bridge.publish.extensions import format_named
from tui_bridge.publish.results import listings, wording
from tui_bridge.publish.results.listings import TEXT_COLUMNS, Listing
from tui_bridge.support.csv_text import csv_text
from tui_bridge.support.errors import Translator
from tui_bridge.support.text import one_line, printable

_EXTENSIONS = {"html": ".html", "pdf": ".pdf", "csv": ".csv", "text": ".txt"}
_TEXT_WIDTH = 79
_CSV_COLUMNS = (
    *("board", "ns", "ew", "ns_players", "ew_players", "contract", "declarer", "lead", "tricks"),
    *("score", "award", "par_score", "ns_points", "ew_points"),
    *(f"by_{phase}" for phase in Phase),
)


def format_for(path: Path) -> str:
    return format_named(path, _EXTENSIONS, "results.bad_extension")


def print_report(
    report: Report,
    form: str,
    say: Translator,
    paper: str = "A4",
    notices: Sequence[str] = (),
    who: str = "",
    by_cost: bool = False,
) -> bytes:
    """`notices` say what could not be scored. `who` and `by_cost` choose and order the results."""
    if form == "csv":
        rows = (_csv_row(line, report) for line in report.chosen(who, by_cost))
        return csv_text([_CSV_COLUMNS, *rows]).encode("utf-8-sig")
    title = " · ".join(filter(None, (title_of(report, say), wording.who_text(who, report, say))))
    summary = [*summary_lines(report, say), *notices]
    parts = [listings.standings_listing(report, say), *details(report, say, who, by_cost)]
    parts = [part for part in parts if part.subjects]
    if form == "pdf":
        from tui_bridge.publish.results.pdf import report_pdf

        return report_pdf(title, summary, parts, say, paper)
    if form == "html":
        from tui_bridge.publish.html_page import render_page

        values = {"summary": summary, "parts": parts, "text_columns": TEXT_COLUMNS}
        return render_page("results.html", say, title=title, **values).encode()
    blocks = ["\n".join([title, *summary]), *(as_text(part, say) for part in parts)]
    return printable("\n\n".join(blocks) + "\n").encode()


def title_of(report: Report, say: Translator) -> str:
    return one_line(report.scored.event.title) or say("results.title")


def summary_lines(report: Report, say: Translator) -> list[str]:
    return [" · ".join([wording.scoring_text(report, say), *wording.match_score(report, say)])]


def details(report: Report, say: Translator, who: str = "", by_cost: bool = False) -> list[Listing]:
    """All but the standings."""
    return [
        listings.boards_listing(report, say, who, by_cost),
        listings.players_listing(report, say),
        listings.cards_listing(report, say, who),
    ]


def as_text(listing: Listing, say: Translator) -> str:
    notes = (fill(note, _TEXT_WIDTH) for note in listing.notes)
    return "\n".join([listing.heading, *listings.aligned(*listing.table(say)), *notes])


def _csv_row(line: Line, report: Report) -> list[object]:
    result, event = line.result, report.scored.event
    figures = [*(line.points or (None, None)), *(line.share(p, SIDES[0]) for p in Phase)]
    return [
        line.board.number,
        result.ns,
        result.ew,
        *(line.pair(side) or event.players(line.entrants[side]) for side in SIDES),
        result.contract,
        result.declarer,
        result.lead,
        result.tricks,
        line.score,
        result.award,
        line.par and line.par.score,
        *(None if value is None else f"{round(value, 2):zg}" for value in figures),
    ]
