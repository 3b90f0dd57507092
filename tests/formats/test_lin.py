"""Reading LIN and handviewer links."""

from urllib.parse import quote, quote_plus

import pytest

from tests.formats.samples import DEAL, LIN, LINK, PLAY, clean, one, places, read, shown
from tui_bridge.game import Note

HANDS = LIN[LIN.index("md|") : LIN.index("rh|")]
ALERTED = LIN.replace("mb|1N|", "mb|1N!|an|5+ !S & more|").replace("\n", "")
ADDRESS = "https://www.bridgebase.com/tools/handviewer.html?bbo=y&lin="


def test_headers_go_with_their_deal_whether_before_or_after_it():
    before = f"pn|a,,,|sv|n|ah|Board 1|{HANDS}\npn|b,,,|sv|e|ah|Board 2|{HANDS}"
    after = f"{HANDS}pn|a,,,|sv|n|ah|Board 1|\n{HANDS}pn|b,,,|sv|e|ah|Board 2|"
    labelled = f"pn|a,,,|qx|o1,first|{HANDS}sv|n|\npn|b,,,|qx|o2|{HANDS}sv|e|"
    for text in (before, after, labelled):
        boards = [(p.tag("South"), str(p.vulnerable), p.board) for p in clean(text)]
        assert boards == [("a", "NS", 1), ("b", "EW", 2)]


def test_a_match_without_auctions_takes_contracts_from_its_results():
    text = f"vg|Cup,1,I,3,4,A,0,B,0|rs|,,4SWx-2,PASS|qx|o3|pg||qx|o4|{HANDS}qx|c4|{HANDS}"
    assert [(str(p.contract), p.result) for p in clean(text)] == [("4SX", 8), ("Pass", None)]


def test_calls_and_cards_may_run_together_and_be_taken_back():
    text = f"{HANDS}mb|1Np2C|ub|1|mb|3Nppp|mb|p|pc|cjc4cq|up|1|pc|c3casts5|"
    assert shown(text, "contract", "play") == ("3NT", PLAY)


def test_a_hand_after_a_match_is_no_part_of_it():
    text = f"vg|Cup,1,I,3,3,A,0,B,0|qx|o3|{HANDS}\npn|a,,,|nt|Next|{HANDS}"
    assert [(p.tag("Event"), p.comment) for p in clean(text)] == [("Cup", ""), (None, "Next")]


def test_endless_commentary_is_refused():
    assert read(LIN + "nt|some more talk|" * 8000)[1][0].key == "formats.long_note"


def test_a_cut_off_line_costs_only_itself():
    problems, faults = read(f"{LIN[:60]}\n{LIN}")
    assert (problems, places(faults)) == ([one(LIN)], [("game.uneven_hands", 1)])


@pytest.mark.parametrize(
    "text",
    [
        ADDRESS + quote(ALERTED),
        ADDRESS + quote_plus(ALERTED),
        ADDRESS + ALERTED,
        quote(ALERTED),
        f'<a href="{ADDRESS}{quote(ALERTED)}" target="_blank">the hand</a>',
        f"[InternetShortcut]\nURL={ADDRESS}{quote(ALERTED)}",
    ],
)
def test_lin_is_read_out_of_a_link(text):
    assert one(text) == one(ALERTED)
    assert one(text).auction.calls[0].note == Note(True, "5+ ♠ & more")


def test_a_link_may_stand_in_a_sentence_and_explain_its_calls():
    link = LINK.strip().replace("1np3n", "1n!(12-14%20(bal))p{slow}3nxxx").replace("&", "&amp;")
    problem = one(f"Have a look ({link}). What now?")
    assert (str(problem.contract), len(problem.play)) == ("3NTXX", 6)
    notes = [call.note for call in problem.auction.calls[:2]]
    assert notes == [Note(True, "12-14 (bal)"), Note(comment="slow")]


def test_a_link_may_state_its_contract():
    assert shown(LINK.replace("1np3nppp", "-3ns"), "deal", "contract", "play") == (
        DEAL,
        "3NT",
        PLAY,
    )


def test_a_link_to_a_stored_hand_is_not_followed():
    link = "https://www.bridgebase.com/tools/handviewer.html?myhand=M-1-2"
    assert places(read(link)[1]) == [("formats.empty_link", 1)]


def test_with_no_dealer_the_boards_own_calls_first():
    for text in (LIN.replace("md|1", "md|"), LINK.replace("&d=s", "")):
        assert shown(text, "dealer", "declarer", "play") == ("S", "S", PLAY)
