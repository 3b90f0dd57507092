"""The score sheet as a PDF: the figure, the totals and the list of deals."""

from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.publish.drawing import LEFT, RIGHT, Box, Drawing, Label
from tui_bridge.publish.ink import BAIZE, FAINT, INK
from tui_bridge.publish.pdf_document import PdfDocument
from tui_bridge.publish.score_sheet import figure, wording
from tui_bridge.support.errors import Translator

_HEADING, _ROW, _COLUMN = 42, 15, 95


def sheet_pdf(sheet: ScoreSheet, title: str, say: Translator, paper: str) -> bytes:
    pdf = PdfDocument(title, paper)
    pdf.add_page()
    width = pdf.epw * pdf.k
    heading = [Label(0, 14, title, 16, True).within(width)]
    heading.append(Label(0, 30, wording.terms(sheet, say), 10, colour=FAINT))
    pdf.paint(Drawing(width, labels=heading), pdf.l_margin, pdf.t_margin)
    middle = pdf.t_margin + (_HEADING + figure.REACH) / pdf.k
    _draw_figure(pdf, sheet, say, pdf.w / 2, middle)
    table = _table(wording.totals(sheet.tally, sheet.names, sheet.rules, say), width)
    top = middle + (figure.REACH + _ROW) / pdf.k
    pdf.paint(table, pdf.l_margin, top)
    pdf.set_y(top + (table.height + _ROW) / pdf.k)
    for number, (deal, written) in enumerate(wording.deal_list(sheet, say), 1):
        if pdf.will_page_break(2 * _ROW / pdf.k):
            pdf.add_page()
        labels = [
            Label(20, 10, f"{number}.", 9, colour=FAINT, align=RIGHT),
            Label(26, 10, deal, 9).within(width - 26),
            Label(26, 20, written, 8, colour=FAINT).within(width - 26),
        ]
        pdf.paint(Drawing(width, labels=labels), pdf.l_margin, pdf.y)
        pdf.set_y(pdf.y + 24 / pdf.k)
    return pdf.to_bytes()


def _draw_figure(pdf: PdfDocument, sheet: ScoreSheet, say: Translator, x: float, y: float) -> None:
    pdf.set_draw_color(INK)
    pdf.circle(x, y, figure.CIRCLE / pdf.k)
    pdf.paint(Drawing(0, labels=[figure.centre_label(sheet)]), x, y)
    for sector in figure.sectors(sheet, say):
        with pdf.rotation(-sector.turn, x, y):
            for x1, y1, x2, y2 in sector.lines:
                pdf.line(x + x1 / pdf.k, y + y1 / pdf.k, x + x2 / pdf.k, y + y2 / pdf.k)
            pdf.paint(Drawing(0, labels=sector.labels), x, y)


def _table(rows: list[list[str]], width: float) -> Drawing:
    table, players = Drawing(width, len(rows) * _ROW), len(rows[0]) - 1
    for number, (caption, *cells) in enumerate(rows):
        if number % 2:
            table.boxes.append(Box(0, number * _ROW, width, _ROW, BAIZE))
        line = Label(4, number * _ROW + 11, caption, 10, number in (0, len(rows) - 1), align=LEFT)
        table.labels.append(line.within(width - players * _COLUMN))
        for column, text in enumerate(cells, 1):
            right = width - 4 - (players - column) * _COLUMN
            table.labels.append(line._replace(x=right, text=text, align=RIGHT).within(_COLUMN - 6))
    return table
