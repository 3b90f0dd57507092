"""A score sheet as a file to print."""

from pathlib import Path

from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.publish.extensions import format_named
from tui_bridge.publish.score_sheet import wording
from tui_bridge.support.errors import Translator


def format_for(path: Path) -> str:
    return format_named(path, {"pdf": ".pdf", "html": ".html"}, "sheet.bad_extension")


def print_sheet(sheet: ScoreSheet, form: str, say: Translator, paper: str = "A4") -> bytes:
    from tui_bridge.publish.score_sheet import figure

    title = sheet.title or say("sheet.title")
    if form == "pdf":
        from tui_bridge.publish.score_sheet.pdf import sheet_pdf

        return sheet_pdf(sheet, title, say, paper)
    from tui_bridge.publish.html_page import render_page

    return render_page(
        "score_sheet.html",
        say,
        title=title,
        terms=wording.terms(sheet, say),
        reach=figure.REACH,
        circle=figure.CIRCLE,
        centre=figure.centre_label(sheet),
        sectors=figure.sectors(sheet, say),
        totals=wording.totals(sheet.tally, sheet.names, sheet.rules, say),
        deals=wording.deal_list(sheet, say),
    ).encode()
