from dataclasses import replace

from tui_bridge.game import Contract, Deal, Problem, Seat
from tui_bridge.publish import PUBLISHERS, Exhibit, Options
from tui_bridge.publish.pdf_document import PdfDocument
from tui_bridge.settings.language import Language

DEAL = Deal.parse("N:K84.Q73.A93.KJ52 73.KT92.QJ84.Q96 AQJT62.A5.K62.43 95.J864.T75.AT87")
CLUBS = ["K J 5 2", "Q 9 6", "4 3", "A 10 8 7"]


def test_a_seat_sees_only_its_hands_and_the_teacher_everything(monkeypatch):
    pages, paint = {}, PdfDocument.paint

    def noted(pdf, drawing, x, y):
        assert y + drawing.height / pdf.k <= pdf.h - pdf.b_margin + 0.01
        pages.setdefault(pdf.page, []).extend(label.text for label in drawing.labels)
        paint(pdf, drawing, x, y)

    monkeypatch.setattr(PdfDocument, "paint", noted)
    notes = "Duck the lead. " * 60 + "Finis"
    board = Problem(DEAL, contract=Contract.parse("4S"), comment=notes, hidden={Seat.EAST})
    shown = [Exhibit(replace(board, board=n)) for n in range(1, 6)]
    PUBLISHERS["pdf"].render(shown, Language(), Options(handouts=True))
    sheets = list(pages.values())
    for seat, sheet in zip(Seat, sheets, strict=False):
        assert sheet[0] == seat.name.title()
        assert [text for text in sheet if text in CLUBS] == [CLUBS[seat]] * 5
        assert "Duck" not in str(sheet) and "4♠" not in str(sheet)
    teachers = [text for sheet in sheets[4:] for text in sheet]
    assert all(teachers.count(clubs) == 5 for clubs in CLUBS)
    assert str(teachers).count("Finis") == 5
