import csv
import re
from dataclasses import replace

import pytest

from tests.movements.samples import MITCHELL, laid_out, parse_movement, scrambled
from tui_bridge.movements.evening import Evening
from tui_bridge.publish.movement_cards import guide_card, master_sheets, table_card
from tui_bridge.publish.movement_print import print_movement
from tui_bridge.settings.language import Language

say = Language()


def follow_table_cards(evening, pair):
    """Take the first seat from the guide card, and every later one from the table cards."""
    _, table, side, *_ = next(row for row in guide_card(evening, pair, say).rows if row[1] != "–")
    for index in range(len(evening.movement.rounds)):
        number, ns, ew, boards, ns_next, ew_next, _ = table_card(evening, int(table), say).rows[
            index
        ]
        if (ns if side == "NS" else ew) != str(pair):
            yield [number, "–", "–", "–", "sit out"]
            continue
        yield [number, table, side, ew if side == "NS" else ns, boards]
        if onward := re.search(r"(?:table (\d+)|stay,) (..)", ns_next if side == "NS" else ew_next):
            table, side = onward[1] or table, onward[2]


@pytest.mark.parametrize("size", [(6, 5), (7, 8), (8, 4), (12, 5), (11, 8)])
def test_the_table_cards_lead_every_pair_where_its_guide_card_does(size):
    evening = Evening(scrambled(*size))
    for pair in evening.movement.pairs:
        assert list(follow_table_cards(evening, pair)) == guide_card(evening, pair, say).rows


def test_a_table_card_of_a_mitchell():
    card = table_card(Evening(parse_movement(MITCHELL), 4), 1, say)
    assert card.rows == [
        ["1", "1", "4", "1–4", "stay, NS", "table 2 EW", "table 3"],
        ["2", "1", "6", "5–8", "stay, NS", "table 2 EW", "table 3"],
        ["3", "1", "5", "9–12", "", "", ""],
    ]


def test_shared_boards_are_marked_on_the_cards():
    evening = Evening(laid_out(8, 4), 2)
    card = table_card(evening, 1, say)
    assert card.rows[0][3] == "1–2*"
    assert card.notes == ["* Share the boards with table 4 (round 1–4)"]
    assert "Tables 1, 4 must share boards (round 1–4)" in master_sheets(evening, say)[-1].notes


def test_csv_has_a_row_for_each_table_and_round():
    text = print_movement(Evening(parse_movement("1-2 B 3-0\n3-1 A 2-0"), 3), "csv", say).decode()
    assert list(csv.reader(text.splitlines()))[1:] == [
        ["1", "1", "1", "2", "B", "4", "6"],
        ["1", "2", "3", "0", "", "", ""],
        ["2", "1", "3", "1", "A", "1", "3"],
        ["2", "2", "2", "0", "", "", ""],
    ]


def test_a_title_stays_text_in_html():
    movement = replace(parse_movement(MITCHELL), title="<script>&")
    page = print_movement(Evening(movement), "html", say).decode()
    assert "<script>" not in page and "&lt;script&gt;&amp;" in page
    assert page.count("<article>") == 1 + 3 + 6


def test_each_part_of_a_pdf_starts_a_page():
    pdf = print_movement(Evening(parse_movement(MITCHELL)), "pdf", Language("russian"))
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 3
