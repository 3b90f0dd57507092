"""Reading LIN and handviewer links."""

import random
import re
from urllib.parse import quote, quote_plus

import pytest

from tests.formats import made_up
from tests.formats.samples import (
    BTS,
    DEAL,
    ENDING,
    LIN,
    LINK,
    PBN,
    PLAY,
    clean,
    one,
    places,
    read,
    shown,
)
from tui_bridge.formats import load, read_text, to_text
from tui_bridge.game import BRIDGE, Note
from tui_bridge.support.folders import shipped_folder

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
    assert shown(LIN.replace("md|1", "md|"), "dealer", "declarer", "play") == ("S", "S", PLAY)


def test_a_link_with_no_dealer_starts_with_north_whatever_the_board():
    link = LINK.replace("&d=s", "").partition("&p=")[0]
    assert shown(link, "board", "dealer", "declarer") == (7, "N", "N")


@pytest.mark.parametrize(
    ("terms", "read_as"), [("sh", (None, "H", None, "S")), ("4hs", ("4H", "H", "S", "W"))]
)
def test_an_ending_states_its_terms(terms, read_as):
    hands = "md|1S32HDCA,SK5HADC,SAQH2DC,SHKD9C8|"
    link = f"{ADDRESS[:-4]}n=saqh2&e=hkd9c8&s=s32ca&w=sk5ha&a=-{terms}"
    for text in (f"dt|P{terms}|{hands}", f"{hands}dt|P{terms}|", link):
        assert shown(text, "deal", "contract", "strain", "declarer", "leader") == (ENDING, *read_as)
    assert [p.strain is None for p in clean(f"{hands}\ndt|P{terms}|{hands}")] == [True, False]


@pytest.mark.parametrize(
    ("ending", "result"),
    [
        ("mc|9|", 9),
        ("mc|9|up|1|pc|S5|", None),
        ("mc|9|pc|S2|", None),
        ("mc|9|up|2|mc|10|", 10),
        ("mc|9|ub|4|mb|4Nppp|", None),
    ],
)
def test_a_claim_stands_unless_it_is_taken_back_or_play_goes_on(ending, result):
    assert one(LIN + ending).result == result


def test_an_impossible_result_is_reported_in_every_format_and_kept():
    pbn = PBN.replace("[Auction", '[Result "0"]\n[Auction')
    bts = BTS + 'pbninfo [Result "0"]\n'
    for text in (LIN + "mc|0|", LINK.strip() + "&c=0", pbn, bts):
        [entry] = read_text(text)
        [warning] = entry.warnings
        assert (entry.problem.result, warning.key) == (0, "formats.impossible_result")
        assert (warning.values["least"], warning.values["most"]) == (1, 13)
    [entry] = read_text(LIN + "mc|14|")
    assert (entry.problem.result, len(entry.warnings)) == (None, 1)
    assert next(read_text(LIN + "mc|1|")).warnings == ()


def test_an_x_is_the_lowest_card_that_no_hand_names():
    link = f"{ADDRESS[:-4]}n=saxhx&e=hkxd9&s=sxxca&w=sk5ha&a=-sh&p=sxs5sa"
    for text in (link, "dt|Psh|md|1SxxCA,SK5HA,SAxHx,HKxD9|pc|sxs5sa|"):
        assert shown(text, "deal", "play") == ("N:A2.2.. .K3.9. 43...A K5.A..", ["S3", "S5", "SA"])


def test_a_match_is_written_with_one_list_of_eight_names():
    rooms = "".join(f"qx|{label}|{HANDS}" for label in ("o1", "c1", "o2", "c2"))
    match = clean(f"vg|Cup,1,I,1,2,A,0,B,0|pn|a,b,c,d,e,f,g,h|{rooms}")
    text = to_text(match, "lin")[0]
    assert re.findall(r"pn\|(.*?)\|", text) == ["a,b,c,d,e,f,g,h"]
    assert text.index("pn|") < text.index("qx|")
    with_a_hand = [*match, one(LIN)]
    assert clean(to_text(with_a_hand, "lin")[0]) == with_a_hand


def test_several_boards_are_labelled_without_becoming_a_match():
    boards = [one(LIN), one(LIN.replace("Board 7", "Board 8"))]
    text = to_text(boards, "lin")[0]
    assert ([line[:6] for line in text.splitlines()], clean(text)) == (["qx|o7|", "qx|o8|"], boards)
    assert "qx|" not in to_text(boards[:1], "lin")[0]


@pytest.mark.parametrize("name", ["lin", "link"])
def test_positions_keep_their_strain_leader_and_play(name):
    chance = random.Random(5)
    studies = [made_up.study(chance, game=BRIDGE) for _ in range(150)]
    library = load(shipped_folder("library") / "bridge")
    for problems in (studies, library):
        for back, problem in zip(clean(to_text(problems, name)[0]), problems, strict=True):
            assert (back.deal, back.play) == (problem.deal, problem.play)
            assert (back.strain, back.leader) == (problem.strain, problem.opening_leader)
