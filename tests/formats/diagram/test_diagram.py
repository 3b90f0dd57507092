"""Reading deals that are typed or pasted."""

import random
import re
from dataclasses import replace

import pytest

from tests.formats import made_up
from tests.formats.samples import BTS, DEAL, DIAGRAM, ENDING, clean, one, places, read, shown
from tui_bridge.game import PREFERANS, Deal
from tui_bridge.publish import Exhibit
from tui_bridge.publish.diagram import diagram
from tui_bridge.settings.language import Language

HANDS = dict(zip(["North", "East", "South", "West"], DEAL[2:].split(), strict=True))


def marked(hand, marks, between):
    return between.join(map("".join, zip(marks, hand.split("."), strict=True)))


@pytest.mark.parametrize(
    "text",
    [
        f"Try this one: {DEAL}",
        DEAL[2:],
        " ".join(f"{seat[0].lower()} {hand}" for seat, hand in HANDS.items()),
        "\n".join(f"{seat}: {HANDS[seat]}" for seat in ("West", "North", "South")),
        "\n".join(f"{seat} {marked(hand, '♠♥♦♣', ' ')}" for seat, hand in HANDS.items()),
        "\n".join(f"{seat[0]}: {marked(hand, 'SHDC', '')}" for seat, hand in HANDS.items()),
        "\n\n".join(seat + "\n" + marked(hand, "♠♥♦♣", "\n") for seat, hand in HANDS.items()),
        DIAGRAM.translate(str.maketrans({"♠": "S:", "♥": "H:", "♦": "D:", "♣": "C:"})),
        re.sub("[♠♥♦♣] ", "", DIAGRAM),
        re.sub(" +", " ", DIAGRAM).replace("♥", "♥\ufe0f"),
    ],
)
def test_ways_to_write_a_deal(text):
    assert shown(text, "deal") == (DEAL,)


def test_several_deals_and_a_bad_one():
    problems, faults = read(f"{DEAL}\n{ENDING}9\n{ENDING}\n\n{DIAGRAM}{DIAGRAM}")
    assert [str(problem.deal) for problem in problems] == [DEAL, ENDING, DEAL, DEAL]
    assert places(faults) == [("game.uneven_hands", 2)]


def test_hands_that_could_be_anyones_are_refused():
    assert places(read("\n".join(HANDS.values()))[1]) == [("formats.unplaced_hands", 1)]


def test_a_full_preferans_deal_is_known_by_its_cards():
    deal = Deal.shuffled(PREFERANS, random.Random(1))
    assert one(str(deal)).deal == deal


@pytest.mark.parametrize("language", ["english", "russian", "italian"])
def test_published_diagrams_read_back(language):
    chance, say = random.Random(2), Language(language)
    problems = [replace(made_up.table_record(chance), comment="") for _ in range(20)]
    problems = [problem for problem in problems if problem.declarer]
    text = "\n".join(diagram(Exhibit(p), say, letters=n % 2) for n, p in enumerate(problems))
    for back, problem in zip(clean(text), problems, strict=True):
        for name in ("deal", "board", "dealer", "vulnerable", "contract", "declarer", "leader"):
            assert getattr(back, name) == getattr(problem, name)


def test_cards_in_the_middle_are_on_the_table():
    problem = replace(one(BTS), played=3)
    assert one(diagram(Exhibit(problem), Language())).position() == problem.position()
