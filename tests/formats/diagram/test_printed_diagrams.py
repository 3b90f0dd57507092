"""Diagrams as books and newspapers print them: their suits, ranks, words and auctions."""

import random
from dataclasses import replace
from itertools import permutations

import pytest

from tests.formats import made_up
from tests.formats.samples import DEAL, DIAGRAM, ENDING, clean, one, places, read, shown
from tui_bridge.formats import read_text
from tui_bridge.game import PREFERANS, Deal, Seat, Suit
from tui_bridge.publish import Exhibit
from tui_bridge.publish.diagram import diagram
from tui_bridge.settings.language import Language

HANDS = "".join(DIAGRAM.splitlines(keepends=True)[2:-1])
SEATS = "West   North  East   South\n"
RUSSIAN = str.maketrans({"A": "Т", "K": "К", "Q": "Д", "J": "В", "T": "10"})
ORDERS = ["S" + "".join(rest) for rest in permutations("HDC")] + ["CDHS", "HDCS"]


def suits(hand, order, ranks):
    return [
        s.symbol + " " + (hand.ranks(s).translate(ranks) or "—") for s in map(Suit.parse, order)
    ]


def calls(problem):
    return problem.auction.first, [str(call) for call in problem.auction.calls]


@pytest.mark.parametrize("ranks", [{}, RUSSIAN])
@pytest.mark.parametrize("order", ORDERS)
def test_suits_in_any_usual_order_and_russian_ranks(order, ranks):
    chance = random.Random(order)
    for _ in range(5):
        deal = Deal.shuffled(PREFERANS, chance)
        north, east, west = (suits(deal[seat], order, ranks) for seat in deal.seats)
        compass = [" " * 15 + line for line in north]
        compass += [left.ljust(30) + right for left, right in zip(west, east, strict=True)]
        assert one("\n".join(compass)).deal == deal
        named = {"Запад": west, "Север": north, "Восток": east}
        rows = [f"{seat}: {' '.join(hand)}" for seat, hand in named.items()]
        assert one("\n".join(rows)).deal == deal
        without_voids = [" ".join(s for s in hand if "—" not in s) for hand in named.values()]
        assert one("\n".join(map(" ".join, zip(named, without_voids, strict=True)))).deal == deal


def test_the_cyrillic_t_is_the_ace_and_the_latin_t_the_ten():
    assert shown("N:Т... T... К... в...", "deal") == ("N:A... T... K... J...",)


def test_a_russian_word_in_place_of_a_card_is_quoted_as_typed():
    (fault,) = read(f"deal 1 {ENDING[2:]}\ncontract ?NT\nplay Дама")[1]
    assert fault.values["cause"].values["text"] == "Дама"


def test_russian_words_about_a_preferans_deal():
    text = (
        "Север играет 6БК. Ходит Запад. Ход: ♣В\nN:ТКД7.ТВ8.КД9. 98.109.В107.1098 - В10.КД7.Т8.КДВ"
    )
    assert shown(text, "contract", "declarer", "play") == ("6NT", "N", ["CJ"])


def test_a_card_named_just_above_a_hand_is_not_its_first_suit():
    assert shown(f"3NT by South. Lead: ♣J\n{HANDS}", "deal", "play") == (DEAL, ["CJ"])


@pytest.mark.parametrize(
    ("words", "dealer", "vulnerable"),
    [
        ("South dealer. Both sides vulnerable.", "S", "All"),
        ("West dealer. North-South vulnerable.", "W", "NS"),
        ("East dealer\nNeither side vulnerable", "E", "None"),
        ("East–West vulnerable, North deals", "N", "EW"),
        ("North and South are vulnerable. West is the dealer.", "W", "NS"),
        ("Dealer South. Game all.", "S", "All"),
        ("Love all; dealer East", "E", "None"),
        ("E/W Game. Dealer West.", "W", "EW"),
        ("Vul: N-S Dealer: West", "W", "NS"),
        ("Vul N-S dealer West", "W", "NS"),
        ("Dlr: E  Vul: -", "E", "None"),
        ("S/Both", "S", "All"),
        ("W / N-S", "W", "NS"),
        ("No one vulnerable. Dealt by West.", "W", "None"),
        ("Сдаёт Юг. Север-Юг в зоне.", "S", "NS"),
        ("Mazziere Ovest, tutti in zona", "W", "All"),
        ("I love this deal, and North-South game is cold", None, None),
    ],
)
def test_dealer_and_vulnerability_above_or_below(words, dealer, vulnerable):
    for text in (f"{words}\n\n{HANDS}", f"{words}\n{HANDS}", f"{HANDS}\n{words}\n" + "So.\n" * 30):
        assert shown(text, "deal", "dealer", "vulnerable") == (DEAL, dealer, vulnerable)


def test_a_dealer_beside_the_label_of_a_hand():
    assert shown(f"West dealer North-South vulnerable\n{HANDS}", "dealer") == ("W",)
    assert shown(f"West dealer  North\n{HANDS}", "deal", "dealer") == (DEAL, "W")


@pytest.mark.parametrize(
    "lead", ["Opening lead — ♣J", "Opening lead: jack of clubs", "Lead: J♣", "Opening Lead: Club J"]
)
def test_ways_to_give_the_lead(lead):
    text = f"{HANDS}\nSouth plays 4 spades doubled\n\n{lead}"
    assert shown(text, "contract", "declarer", "play") == ("4SX", "S", ["CJ"])


def test_prose_below_the_hands_states_nothing():
    text = f"{HANDS}\nAt the other table 4♠ by North failed, with both sides vulnerable."
    assert shown(text, "contract", "vulnerable") == (None, None)


@pytest.mark.parametrize(
    "auction",
    [
        SEATS + "              Pass   1♦\nPass   1♠     Pass   1NT\nPass   3NT    All pass",
        SEATS + "Pass 1D\nPass 1S Pass 1N\nPass 3N Pass Pass\nPass",
        SEATS + "Wes Ned Eve Sue\n----------\n— — p 1 ♦\n\np 1 ♠* p 1 NT (1)\n\np 3 NT¹ (end)",
        "The bidding:\nE S W N\nPass 1♦ Pass 1♠\nPass 1NT Pass 3NT\nAP\n1♠ natural",
        "З С В Ю\nпас 1♦\nпас 1♠ пас 1БК\nпас 3БК все пас",
        "Dealer East\nAuction: P-1D-P-1S; P-1NT-P-3NT, all pass",
        "Dealer East\nSouth North\n1♦ 1♠\n1NT 3NT\nPass",
    ],
)
def test_a_printed_auction_above_or_below(auction):
    bids = ["Pass", "1D", "Pass", "1S", "Pass", "1NT", "Pass", "3NT", "Pass", "Pass", "Pass"]
    for text in (f"{HANDS}\n{auction}\n\nLead: ♣J", f"{auction}\n\n{HANDS}Lead: ♣J"):
        assert calls(one(text)) == (Seat.EAST, bids)
        assert shown(text, "deal", "contract", "declarer", "play") == (DEAL, "3NT", "S", ["CJ"])


def test_an_auction_of_one_row_is_placed_by_its_column_or_its_dealer():
    assert shown(f"{HANDS}{SEATS}       1NT    All pass", "declarer") == ("N",)
    assert shown(f"East deals\n{HANDS}{SEATS}1NT All pass", "declarer") == ("E",)


def test_an_unfinished_auction_gives_no_contract():
    assert shown(f"{HANDS}{SEATS}1♠ Dbl ?", "auction", "contract") == (["1S", "X"], None)


@pytest.mark.parametrize(
    ("above", "rows", "fault"),
    [
        ("Teams", "1♠ Pass 2♠ Pass\n4♠ Psas Pass Pass", ("formats.auction_cut", 16)),
        ("Teams", "1♠ Pass 1♥ Pass", ("formats.auction_cut", 15)),
    ],
)
def test_a_fault_in_an_auction_is_named_and_the_deal_loads(above, rows, fault):
    problems, faults = read(f"{above}\n{HANDS}{SEATS}{rows}")
    assert ([str(problem.deal) for problem in problems], places(faults)) == ([DEAL], [fault])


@pytest.mark.parametrize(
    ("above", "key"), [("South dealer", "other_dealer"), ("3♠ by West", "other_contract")]
)
def test_words_that_contradict_the_auction_are_warned_of(above, key):
    (entry,) = read_text(f"{above}\n{HANDS}{SEATS}1♠ Pass 2♠ All pass")
    assert places(entry.warnings) == [(f"formats.{key}", 15)]


def test_calls_under_no_seats_are_warned_of():
    (entry,) = read_text(f"{HANDS}Wes Ned Eve Sue\n1♠ Pass 2♠ All pass")
    assert places(entry.warnings) == [("formats.unplaced_calls", 14)]


def test_auctions_above_their_hands_stay_with_them():
    text = "".join(f"{SEATS}{bid} Pass Pass Pass\n\n{HANDS}\n" for bid in ("1♠", "2♥", "3♦"))
    assert [str(problem.contract) for problem in clean(text)] == ["1S", "2H", "3D"]


def test_small_cards_are_the_lowest_that_nobody_holds():
    assert shown("N ♠A x ♥x\nE ♠K 2 ♥x\nS ♠Q x ♥A\nW ♠x x ♥K", "deal") == (
        "N:A3.2.. K2.3.. Q4.A.. 65.K..",
    )


def test_each_column_of_a_page_keeps_its_own_words():
    first = f"West dealer.\n\n{HANDS}\n{SEATS}1♣ 1NT All pass\n\nOpening lead: ♣6\n\nProse.\n\n"
    second = f"East dealer.\n\n{HANDS}Contract: 4♠ by South\n\n"
    read_back = [(p.dealer, str(p.contract), len(p.play)) for p in clean(first + second + first)]
    assert read_back == [(Seat.WEST, "1NT", 1), (Seat.EAST, "4S", 0), (Seat.WEST, "1NT", 1)]


@pytest.mark.parametrize("language", ["english", "russian", "italian"])
def test_published_auctions_read_back(language):
    chance, say = random.Random(5), Language(language)
    problems = [replace(made_up.table_record(chance), comment="") for _ in range(30)]
    problems = [problem for problem in problems if problem.auction and problem.declarer]
    text = "\n".join(diagram(Exhibit(p), say, letters=n % 2) for n, p in enumerate(problems))
    assert len(problems) > 10
    assert list(map(calls, clean(text))) == list(map(calls, problems))


@pytest.mark.parametrize("language", ["english", "russian", "italian"])
@pytest.mark.parametrize("board", [1, None])
def test_a_published_ending_with_no_declarer_reads_back(language, board):
    problem = replace(one(f"deal 1 {ENDING[2:]}\ncontract 4S\nplay S"), board=board)
    text = diagram(Exhibit(problem), Language(language))
    assert shown(text, "deal", "contract", "declarer", "leader") == (ENDING, "4S", None, "S")
