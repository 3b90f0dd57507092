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
            yield [str(index + 1), "–", "–", "–", "sit out"]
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


def test_the_cards_mark_an_arrow_switch():
    plain = laid_out(10, 5)
    assert "†" not in print_movement(Evening(plain), "text", say).decode()
    places = [place for place in plain.played if place.round == 5 or place == (3, 2)]
    evening = Evening(plain.switched(places))
    assert [row[0] for row in table_card(evening, 2, say).rows] == ["1", "2", "3†", "4", "5†"]
    assert [row[0] for row in guide_card(evening, 1, say).rows] == ["1", "2", "3", "4", "5†"]
    (master,) = master_sheets(evening, say)
    assert sum("†" in cell for row in master.rows for cell in row) == 6
    assert "† Arrow switch: round 3 at table 2; round 5 at every table" in master.notes


def test_a_relay_has_its_bye_stand_in_the_middle():
    evening = Evening(laid_out(12, 6), 4)
    note = (
        "A bye-stand goes between tables 4 and 3: table 4 puts its boards there, and table 3 takes"
        " its own from there. It starts with boards 13–16."
    )
    assert note in master_sheets(evening, say)[-1].notes
    assert [t for t in evening.tables if note in table_card(evening, t, say).notes] == [3, 4]
    assert table_card(evening, 4, say).rows[0][-1] == "bye-stand"
    assert Evening(laid_out(14, 7)).stands == []


@pytest.mark.parametrize("size", [(8, 4), (13, 7), (8, 7), (8, 8), (10, 9), (12, 7), (6, 5)])
def test_boards_that_follow_the_cards_are_at_hand_in_every_round(size):
    evening = Evening(laid_out(*size))
    stands = {stand: set(stand.first_sets) for stand in evening.stands}
    in_play = {}
    for number in range(1, size[1] + 1):
        wanted = {
            p.table: m.board_set for p, m in evening.movement.played.items() if p[0] == number
        }
        for table, name in in_play.items():
            if table_card(evening, table, say).rows[number - 2][-1] == "bye-stand":
                next(held for s, held in stands.items() if table in s.fed_by).add(name)
        for table, name in wanted.items():
            if number > 1 and name not in in_play.values():
                sharing = evening.tables_playing(name, number)
                assert any(name in held for s, held in stands.items() if {*sharing} & {*s.feeds}), (
                    table
                )
        in_play = wanted
