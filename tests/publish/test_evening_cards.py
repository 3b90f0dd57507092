import re

import pytest

from tests.evenings import blank, entered, filled
from tui_bridge.analysis.evening.lines import Spot, blank_match, spots
from tui_bridge.game.scoring.ranking import score_event
from tui_bridge.publish import evening_cards
from tui_bridge.publish.evening_print import PARTS, print_evening
from tui_bridge.settings.language import Language

say = Language()


def one_board():
    event = blank()
    for line, text in enumerate(["4s n +1 hk", "4s n -1", "4s s ="]):
        event = entered(event, Spot(0, line), text)
    return score_event(event)


def test_a_traveller_filled_and_blank():
    assert evening_cards.travellers(one_board(), say)[0].rows == [
        ["1", "1", "4", "4♠ N +1", "♥K", "450", "", "4", "0"],
        ["2", "3", "5", "4♠ N -1", "", "", "50", "0", "4"],
        ["3", "2", "6", "4♠ S =", "", "420", "", "2", "2"],
    ]
    sheet = evening_cards.blank_travellers(one_board(), say)[1]
    assert sheet.rows[0] == ["1", "1", "4", *[""] * 6]
    assert sheet.notes == ["Dealer East · NS vulnerable"]


def test_the_ranking_and_a_pairs_card_agree_and_say_what_is_missing():
    _, east_west = evening_cards.rankings(one_board(), say)
    assert (east_west.heading, east_west.rows[0]) == (
        "Ranking EW",
        ["1", "5", "", "1", "4.0", "100.00"],
    )
    assert east_west.notes[-1] == "15 results missing: board 2–6"
    card = evening_cards.pair_cards(one_board(), say)[4]
    assert card.rows[0] == ["1", "EW", "3", "4♠ N -1", "+50", "4"]
    assert card.notes == ["Place 1 of 3 · 100.00% (top 4)"]


def test_a_match_is_printed_board_by_board():
    event = blank_match("", "Oaks", "Elms", 1, 3)
    for (spot, _), text in zip(
        spots(event), ["420", "-50", "110", "4h w -1", "60/40", "-140"], strict=True
    ):
        event = entered(event, spot, text)
    (card,) = evening_cards.rankings(score_event(entered(event, Spot(1, 1), "620")), say)
    assert card.heading == "Oaks 13 – Elms 11"
    assert [row[2:3] + row[4:] for row in card.rows] == [
        ["+420", "+50", "10", ""],
        ["+110", "-620", "", "11"],
        ["", "+140", "3", ""],
    ]


@pytest.mark.parametrize("share", [0, 1])
def test_names_stay_text_and_each_part_starts_a_page(share):
    event = filled(blank((4, 3)), share=share)
    page = print_evening(event, "html", say, PARTS).decode()
    assert "<O'Neil>" not in page and "&lt;O&#39;Neil&gt;" in page
    assert page.count("<article>") == 1 + 6 + 4 + 6
    pdf = print_evening(event, "pdf", Language("russian"), PARTS)
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 4
