import io
import random
import re
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from tui_bridge.analysis.tables.trick_table import TrickTable, all_cells
from tui_bridge.game import (
    BRIDGE,
    PREFERANS,
    Auction,
    Card,
    Deal,
    Problem,
    Seat,
    Strain,
    Tag,
    Vulnerability,
)
from tui_bridge.publish import PUBLISHERS, Exhibit, Options, exhibits, publish_to, publisher_for
from tui_bridge.publish.board_drawing import draw_board
from tui_bridge.publish.diagram import diagram
from tui_bridge.publish.fonts import drawable
from tui_bridge.publish.grids import card_text, play_grid
from tui_bridge.publish.pdf_document import PdfDocument, _font_folder
from tui_bridge.publish.record_drawing import draw_record
from tui_bridge.publish.story_drawing import draw_story
from tui_bridge.publish.view import board_view
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop, Stopped

N, E, S, W = Seat
ENGLISH, RUSSIAN = Language("english"), Language("russian")
SQUEEZE = Problem(Deal.parse("N:AJ.K.. KQ.A.. 2.2..A ..432."), strain=Strain.NO_TRUMP, leader=S)
HOSTILE = "<script>alert(1)</script> [/b] \x1b[31m Мизер è"
HARMLESS = "<script>alert(1)</script> [/b] [31m Мизер è"


def dealt(seed, game=BRIDGE, **fields):
    return Problem(Deal.shuffled(game, random.Random(seed)), **fields)


def rendered(name, *problems, say=ENGLISH, **options):
    return PUBLISHERS[name].render([Exhibit(p) for p in problems], say, Options(**options))


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(content.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def pdf_text(monkeypatch):
    """Every string that is put on a PDF page."""
    drawn, draw = [], PdfDocument.text

    def spy(self, x, y, text):
        drawn.append(text)
        draw(self, x, y, text)

    monkeypatch.setattr(PdfDocument, "text", spy)
    return drawn


def test_a_diagram_shows_the_position_in_the_middle_of_a_trick():
    problem = replace(SQUEEZE, play=(Card.parse("CA"), Card.parse("D2")), played=1)
    assert diagram(Exhibit(problem), ENGLISH, letters=True).splitlines()[2:17] == [
        "                       North                  West to play",
        "                       S A J",
        "                       H K",
        "                       D -",
        "                       C -",
        "West                                          East",
        "S -                                           S K Q",
        "H -                                           H A",
        "D 4 3 2                    CA                 D -",
        "C -                                           C -",
        "                       South",
        "                       S 2",
        "                       H 2",
        "                       D -",
        "                       C -",
    ]


def test_hostile_text_stays_text_in_every_export(pdf_text):
    auction = Auction.parse("1C (<b>\x1bstrong) AP", N)
    problem = dealt(1, comment=HOSTILE, tags=(Tag("North", HOSTILE),)).with_auction(auction)
    html, svg, text, _ = (
        rendered(name, problem, title=HOSTILE) for name in ("html", "svg", "diagram", "pdf")
    )
    assert b"\x1b" not in html + svg + text
    assert Page(html).text.count(HARMLESS) == 4
    assert not {"script", "b"} & {tag for tag, _ in Page(html).tags}
    assert HARMLESS in "".join(ElementTree.fromstring(svg).itertext())
    assert text.decode().count(HARMLESS) == 2
    assert pdf_text.count(HARMLESS) == 2
    assert rendered("png", problem) == rendered("png", replace(problem, comment=HARMLESS))


def test_the_typeface_has_cyrillic_accents_and_suits():
    assert drawable("Ёжик ґї Łódź çà ő ♠♥♦♣ e\u0300 橋") == "Ёжик ґї Łódź çà ő ♠♥♦♣ è \ufffd"


@pytest.mark.parametrize("name", PUBLISHERS)
def test_an_export_does_not_depend_on_hidden_hands(name, pdf_text):
    problem = dealt(3, hidden=frozenset({E, W}), leader=W)
    other = problem.deal.with_hand(E, problem.deal[W]).with_hand(W, problem.deal[E])
    contents = []
    for shown in (problem, replace(problem, deal=other), replace(problem, hidden=frozenset())):
        values = {card: 7 + n % 2 for n, card in enumerate(shown.deal[W])}
        pdf_text.clear()
        content = PUBLISHERS[name].render([Exhibit(shown, values)], ENGLISH, Options(cards=True))
        contents.append(list(pdf_text) or content)
    assert contents[0] == contents[1] != contents[2]


def test_a_page_is_self_contained_and_every_problem_has_its_own_id():
    page = Page(rendered("html", dealt(1, board=5), dealt(2, board=5), say=RUSSIAN, cards=True))
    assert [a["id"] for _, a in page.tags if "id" in a] == ["problem-1", "problem-2"]
    assert all(a.get("href", "#").startswith("#") and "src" not in a for _, a in page.tags)
    assert ("html", {"lang": "ru"}) in page.tags
    assert "Север" in page.text
    assert sum(a.get("class", "").startswith("card ") for _, a in page.tags) == 2 * 52


@pytest.mark.parametrize(("paper", "size"), [("A4", b"595.28 841.89"), ("Letter", b"0 0 612")])
def test_hand_records_go_six_to_a_sheet(paper, size, pdf_text):
    boards = [dealt(n, board=n + 1) for n in range(7)]
    content = rendered("pdf", *boards, paper=paper)
    assert len(re.findall(rb"/Type /Page\b", content)) == 2
    assert size in content
    assert f"West · {boards[6].deal[W].hcp} HCP" in pdf_text[pdf_text.index("Board 7") :]


@pytest.mark.parametrize("say", [ENGLISH, RUSSIAN, Language("italian")])
def test_nothing_is_drawn_outside_the_frame(say):
    freak = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    for deal in (freak, dealt(1, PREFERANS).deal):
        problem = Problem(deal, 123456, strain=Strain.NO_TRUMP, declarer=E, comment="Ш" * 9000)
        table = TrickTable(deal, {cell: 8 + n % 3 for n, cell in enumerate(all_cells(deal))})
        for height in (None, 220):
            drawing = draw_board(board_view(Exhibit(problem, table=table), say), height)
            for label in drawing.labels:
                left = label.x - label.align * label.width
                assert 0 < left <= left + label.width < drawing.width
                assert label.y < drawing.height
            assert drawing.labels[-1].text.endswith("…")


def test_results_are_solved_only_for_what_can_be_played():
    finesse = Problem(Deal.parse("N:AQ... 43... 52... KJ..."), leader=S)
    unknown = Problem(finesse.deal.with_hand(W, None))
    misere = Deal.parse("N:A7... K8... - Q9...", PREFERANS)
    problems = [unknown, finesse, Problem(misere, strain=Strain.MISERE, declarer=N, leader=N)]
    shown = list(exhibits(problems, Options(best_move=True, trick_table=True), threads=1))
    texts = [diagram(exhibit, ENGLISH) for exhibit in shown]
    assert shown[0] == Exhibit(unknown)
    assert "Any card will do. Tricks: NS 2, EW 0." in texts[1]
    assert re.search(r"\nS +2 +2 +2 +2 +2\n", texts[1])
    assert "Tricks: declarer 1, defence 1." in texts[2]


def test_the_best_card_is_the_best_for_the_side_to_play():
    values = dict(zip(SQUEEZE.deal[E], (2, 2, 1), strict=True))
    text = diagram(Exhibit(replace(SQUEEZE, leader=E), values), ENGLISH)
    assert "Best: ♥A. Tricks: NS 1, EW 2." in text


def test_a_best_move_names_the_strain_that_was_assumed():
    problem, values = Problem(SQUEEZE.deal), dict.fromkeys(SQUEEZE.deal[W], 3)
    assert board_view(Exhibit(problem), ENGLISH).contract == ""
    assert board_view(Exhibit(problem, values), ENGLISH) == board_view(
        Exhibit(replace(problem, strain=Strain.NO_TRUMP), values), ENGLISH
    )


def test_each_picture_gets_a_file_of_its_own(tmp_path):
    shown = [Exhibit(SQUEEZE), Exhibit(dealt(1, PREFERANS))]
    paths = publish_to(tmp_path / "a.png", publisher_for(Path("a.PNG")), shown, ENGLISH, Options())
    assert [path.name for path in paths] == ["a-1.png", "a-2.png"]
    assert [Image.open(io.BytesIO(path.read_bytes())).width for path in paths] == [1056, 1056]


def test_a_stopped_export_leaves_the_old_file(tmp_path):
    path, stop = tmp_path / "a.html", Stop()
    path.write_text("old")
    stop.set()
    with pytest.raises(Stopped):
        publish_to(path, PUBLISHERS["html"], [Exhibit(SQUEEZE)], ENGLISH, Options(), stop)
    assert path.read_text() == "old"


def test_a_pdf_with_no_temporary_folder_for_its_fonts_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    _font_folder.cache_clear()
    with pytest.raises(BridgeError, match="cannot_write"):
        PdfDocument()


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_club_records_go_eighteen_to_a_sheet_with_points_tricks_and_par(paper, pdf_text):
    board = dealt(1, board=1, dealer=N, vulnerable=Vulnerability.NONE)
    tricks = {cell: 9 if cell.declarer.is_north_south else 4 for cell in all_cells(board.deal)}
    exhibit, options = Exhibit(board, table=TrickTable(board.deal, tricks)), Options(per_page=18)
    for count, pages in ((18, 1), (19, 2)):
        pdf_text.clear()
        pdf = PUBLISHERS["pdf"].render([exhibit] * count, ENGLISH, replace(options, paper=paper))
        assert len(re.findall(rb"/Type /Page\b", pdf)) == pages
        assert pdf_text.count("Par: NS +400") == pdf_text.count("3NT NS =") == count
    labels = draw_record(board_view(Exhibit(board), ENGLISH), 115).labels
    corner = [label.text for label in labels if label.x < 50 and label.y > 80]
    assert corner == [str(board.deal[seat].hcp) for seat in Seat]


def played_board(**fields):
    problem = dealt(2, vulnerable=Vulnerability.NONE, tags=(Tag("West", "Wu"),), **fields)
    problem = problem.with_auction(Auction.parse("1NT P 3NT AP", S))
    position, cards = problem.opening(), []
    for _ in range(9):
        cards.append(next(iter(position.legal_cards())))
        position = position.play(cards[-1])
    return replace(problem, play=tuple(cards), result=8), position


def test_a_page_for_one_board_has_its_players_auction_play_and_result(pdf_text):
    problem, position = played_board()
    rendered("pdf", problem, per_page=1)
    assert {"Wu", "1NT", "Play", "3NT by South -1: 8 tricks, NS -50"} <= set(pdf_text)
    rows = play_grid(problem, ENGLISH)[1:]
    assert [row[1] for row in rows] == ["W", *(str(trick.winner) for trick in position.tricks)]
    assert [card for row in rows for card in row[2:]] == list(map(card_text, problem.play))


def test_the_play_to_come_does_not_give_away_a_hidden_hand():
    problem, _ = played_board(hidden=frozenset({E, W}))
    assert play_grid(replace(problem, played=1), ENGLISH)[1:] == [
        ["1", "W", card_text(problem.play[0])]
    ]


@pytest.mark.parametrize("say", [ENGLISH, RUSSIAN, Language("italian")])
def test_nothing_is_drawn_outside_a_record_or_a_page(say):
    freak = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
    for deal in (freak, dealt(1, PREFERANS).deal, played_board()[0].deal):
        problem = Problem(deal, 123456, N, Vulnerability.ALL, comment="Ш" * 9000)
        table = TrickTable(deal, {cell: 8 + n % 3 for n, cell in enumerate(all_cells(deal))})
        exhibit = Exhibit(problem, table=table)
        for drawing in (
            draw_record(board_view(exhibit, say), 115),
            draw_story(exhibit, say, 1, 690),
        ):
            for label in drawing.labels:
                left = label.x - label.align * label.width
                assert 0 <= left <= left + label.width <= drawing.width
                assert label.y < drawing.height
