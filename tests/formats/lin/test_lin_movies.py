"""Reading BBO's lesson movies."""

from dataclasses import replace

import pytest

from tests.formats.samples import DEAL, LIN, PLAY, clean, one, places, read, shown
from tui_bridge.formats import to_text

SOUTH, WEST, NORTH = "ST84HK52DAQJ3CA52", "S765H764D764CJT98", "SAKQ2HA83DT92CK74"
HANDS = f"md|1{SOUTH},{WEST},{NORTH}|"
BID = "mb|1Np3Nppp|"
CARDS = "pc|cjc4c3casts5|"


@pytest.mark.parametrize(
    "text",
    [
        f"md|1{SOUTH},,,|{BID}md|0,,{NORTH}|md|0,{WEST},0,0|{CARDS}",
        f"md|1|{BID}md|0{SOUTH},{WEST},{NORTH}|{CARDS}",
        f"md|1{SOUTH},CJ,{NORTH}|{BID}pc|cj|md|0,S765H764D764CT98|pc|c4c3casts5|",
        f"md|1{SOUTH[1:]},{WEST[1:]},{NORTH}|{BID}{CARDS}",
        f"md|1T84 K52 AQJ3 A52, 765 764 764 JT98, AKQ2 A83 T92 K74|sv|w|{BID}{CARDS}",
        f"{HANDS}md|0,0,0,0,0|mb|1N@|mb|p3Nppp|pc|@cJ|pc|!c4|pc|c3casts5|",
        f"{HANDS}mb|1Np2Nppp|pc|cj|ub|4|mb|3Nppp|pc|c4c3casts5|",
        f"{HANDS}{BID}pc|cjcc|pc|ca|pc|sts|",
        f"{HANDS}mb|1Np2Nppp|pc|d4d2|up|2|ub|4|mb|3Nppp|{CARDS}",
        f"{HANDS}{BID}pc|cjsa|up||pc|c4c3casts5sa|jp|6|",
        f"{HANDS}mb|1Np|mb|*BYour call?^^3N|mb|ppp|{CARDS}",
        f"qx|intro|{HANDS}qx|c|{BID}qx|play,wide|{CARDS}qx|end|",
        f"%% {HANDS}\n{HANDS}{BID}{CARDS} %% pc|sa|",
        f"md||nt|Theory|md|2|mb|1Sp|md|1SAQ,SK54,S32|{HANDS}{BID}{CARDS}st||md||mb||pn||nt|Bye|",
    ],
)
def test_a_movie_gives_the_board_that_it_ends_on(text):
    assert shown(text, "deal", "contract", "declarer", "play") == (DEAL, "3NT", "S", PLAY)


def test_the_play_goes_with_an_auction_that_is_taken_back_and_left_open():
    assert shown(f"{HANDS}{BID}{CARDS}ub|4|", "contract", "play") == (None, [])


def test_cards_may_change_hands():
    swapped = DEAL.replace("K85.Q63", "854.Q63").replace("764.JT98", "K76.JT98")
    assert shown(f"{HANDS}{BID}{CARDS}md|0,DK,,D4|", "deal", "play") == (swapped, PLAY)


def test_a_bad_change_costs_only_what_follows():
    [problem], faults = read(f"{HANDS}{BID}{CARDS}\nmd|0,DK|up|6|")
    assert (str(problem.deal), len(problem.play)) == (DEAL, 6)
    assert places(faults) == [("formats.change_dropped", 2)]


def test_a_whole_new_deal_with_no_dealer_is_another_board():
    assert len(clean(f"md|0{SOUTH},{WEST},{NORTH}|\nmd|0{WEST},{NORTH},{SOUTH}|")) == 2


def test_a_hand_seen_only_as_it_plays_is_not_known():
    problem = one(f"md|1{SOUTH},CJ,{NORTH},C3|{BID}pc|cjc4c3ca|")
    assert (len(problem.deal.unknown), len(problem.play)) == (2, 4)


def test_the_lowest_card_of_an_unknown_hand_is_not_guessed():
    [problem], [fault] = read(f"md|1{SOUTH}|{BID}pc|c|")
    assert (problem.play, fault.values["cause"].key) == ((), "formats.no_card_of_suit")


def test_layout_codes_are_no_part_of_the_text():
    text = "nt|^-^*BPlan^*N^^^bLead the |cp|red|at|@HK|cp||at|,\nthen@2think.|"
    assert one(HANDS + text).comment == "Plan\nLead the ♥K, then\nthink."


def test_a_caret_of_our_own_is_no_layout_code():
    problem = replace(one(LIN), comment="2^13 layouts ^*B @2")
    assert one(to_text([problem], "lin")[0]) == problem


def test_commentary_outlives_the_cards_taken_back():
    problem = one(f"{HANDS}{BID}pc|cjc4|nt|Too low.|up|1|pc|ck|")
    assert [(str(card), note.comment) for card, note in problem.card_notes] == [("CJ", "Too low.")]
