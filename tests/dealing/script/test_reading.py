import numpy as np
import pytest

from tui_bridge.analysis.script_solving import with_solver
from tui_bridge.dealing import Conditions, Mix, saved
from tui_bridge.dealing.script.evaluation import Evaluator
from tui_bridge.dealing.script.script import Script
from tui_bridge.game import Deal, Seat, Suit, Vulnerability
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError
from tui_bridge.support.stop import Stop

# This deal's quality and cccc are as Dealer prints them.
DEAL = Deal.parse("N:2.T98.K752.KJT84 5.J7642.986.9763 AQ8.AQ5.QJT.AQ52 KJT97643.K3.A43.")
SOLID = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")


def values(expressions, before="", deal=DEAL, times=1):
    script = Script(f"{before}\naction printes({expressions})")
    script = with_solver(Conditions(script=script), 16).script
    deals = np.array([[hand.bits for hand in deal.hands]] * times)
    rows = Evaluator(script, Stop()).values(script.program.actions[0].nodes, deals, 1, Stop())
    return rows[0].tolist() if times == 1 else rows


@pytest.mark.parametrize(
    ("expressions", "expected"),
    [
        ("1 + 2 * 3, 7 - 2 - 1, 2 - -1, 3 -1, -7 / 2, -7 % 2, 7 / -2", [7, 4, 3, 2, -3, -1, -3]),
        ("not 2 == 1, !0 * 2, 1 < 1 == 0, 2 and 3, 0 or 5, 1 || 0 && 0", [0, 2, 1, 1, 1, 1]),
        ("1 ? 0 ? 3 : 2 : 1, 0 ? 3 : 1 ? 2 : 1, 2 >= 2, 2 <= 1, 2 != 3", [2, 2, 1, 0, 1]),
        ("0 and 1 / 0, 1 ? 2 : 1 % 0, 12.5, .25, 1000 + 4333", [0, 2, 1250, 25, 5333]),
        ("spades(west), club(west), hcp(south), hcps(south, diamond)", [8, 0, 21, 3]),
        ("controls(south), loser(north), losers(west, hearts), tens(north)", [6, 8, 1, 2]),
        ("aces(south), pt2(south), top3(west, spades), top5(north), c13(west)", [3, 4, 1, 5, 15]),
        ("hascard(north, TC), hascard(north, 2S), hascard(east, AS)", [1, 1, 0]),
        ("shape(west, 8xxx), shape(west, 7xxx), shape(north, any 5431 - 1xxx)", [1, 0, 0]),
        ("shape(south, xxxx - any 4333, 3334), shape(east, 4333 x5x4)", [1, 1]),
        ("quality(west, spades), quality(north, clubs), quality(south, diamonds)", [480, 250, 120]),
        ("cccc(north), cccc(east), cccc(south), cccc(west)", [950, 165, 1995, 1710]),
        ("ltc(south, diamonds), ltc(north, clubs), ltc(west, hearts)", [200, 150, 100]),
        ("score(vul, x3N, 10), score(nv, x4S, 8), score(nv, x3N, 15)", [630, -100, 580]),
        ("score(vul, z4Hx, 10), score(nv, x1Cxx, 5)", [790, -600]),
        ("imps(10), imps(-20), imps(1200), imps(9000), imps(-9000)", [0, -1, 15, 24, -24]),
    ],
)
def test_expressions(expressions, expected):
    assert values(expressions) == expected


def test_scales_of_points_hold_for_the_whole_script():
    before = "early = hcp(south) pointcount 6 4 2 1 altcount 0 0 0 0 0 0 1"
    assert values("early, tens(east), pt0(north), controls(south)", before) == [27, 2, 1, 6]


def test_newer_words_may_be_names():
    before = "par = 1 title = 2 S2H = 3 x4 = 4 deal = par + title z3N = 5 opener = 6"
    assert values("deal, S2H, x4, z3N, opener", before) == [3, 3, 4, 5, 6]


def test_double_dummy_and_par():
    asked = "tricks(north, spades), dds(south, notrump), dds(east, hearts), par(NS), par(EW, both)"
    assert values(asked, deal=SOLID) == [13, 0, 13, 1510, -2210]


def test_each_mention_draws_anew():
    rows = values("die, die - die", "die = rnd(6) + 1", times=600)
    assert set(rows[:, 0]) == set(range(1, 7))
    assert 60 < (rows[:, 1] == 0).sum() < 140


def test_which_statement_counts():
    program = Script(
        "\ufeffproduce 5 produce 6 /* ♠\r\n*/ dealer east dealer west # note\r\n"
        "vulnerable both predeal north SA predeal north HK south C32 // note\r\n"
        "action printall action printew, printpbn,"
    ).program
    assert (program.produce, program.dealer, program.vulnerable) == (
        5,
        Seat.WEST,
        Vulnerability.ALL,
    )
    assert [hand.bit_count() for hand in program.predealt] == [2, 0, 2, 0]
    assert [action.name for action in program.actions] == ["printew", "printpbn"]


def test_long_and_deep_expressions_need_no_recursion():
    assert values(" + ".join(["aces(south)"] * 3000) + "," + "(" * 3000 + "1" + ")" * 3000) == [
        9000,
        1,
    ]


DOUBLING = "v0 = rnd(2)\n" + "".join(f"v{n + 1} = v{n} + v{n}\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("produce 1\nhcp(North) > 3", "2: column 5: a seat (north, east, south, west) should"),
        ("a = 1\n  a and b", "2: column 9: “b” is neither defined above"),
        ("a = 1 a = 2", "1: column 7: “a” is defined already"),
        ("S2 = 1", "1: column 1: “S2” is a word of the language"),
        ("shape(north, 4444)", "1: column 14: the lengths in “4444” add up to 16"),
        ("predeal north SA south SAK", "1: column 24: ♠A is predealt twice"),
        ("predeal north SAKQJT98765432, H2", "is given more than 13 cards"),
        ("predeal north S2A", "1: column 15: a holding"),
        ("hcp(north) >", "the script ends where a value should follow"),
        ("(hcp(north) > 3", "the script ends where “)” should follow"),
        ("1 /* open", "1: column 3: this comment is not closed"),
        ('action printes("a)', "1: column 16: this string is not closed"),
        ("opc(north) > 3", "DealerV2's “opc” is not supported"),
        ("shape{north, 5M}", "DealerV2's “shape{” is not supported"),
        ("hcp($1) > 3", "DealerV2's “$1” is not supported"),
        ("action frequency(1, 0, 99999999)", "at most 1000000 cells"),
        ("__import__('os')", "1: column 1: “_” has no meaning"),
        (DOUBLING, "names that hold rnd take more than"),
    ],
)
def test_a_fault_has_its_line_column_and_cause(text, told):
    with pytest.raises(BridgeError) as caught:
        Script(text, "a.dlr")
    message = Language("english").tell(caught.value.message)
    assert message.startswith("a.dlr:")
    assert told in message


@pytest.mark.parametrize(
    ("expression", "told"),
    [("1 / clubs(west)", "2: column 18: division by zero"), ("99999 * 99999", "2: column 22: the")],
)
def test_bad_arithmetic_is_a_fault_too(expression, told):
    with pytest.raises(BridgeError) as caught:
        values(expression)
    assert Language("english").tell(caught.value.message).startswith(told)


LESSON = """# north opens
dealer north vulnerable NS predeal south SAQ, H5
shape(north, 54xx + 4333) and spades(north) > 4333 / 1000 and hascard(east, KH)
"""


def test_reseating_and_swapping_rewrite_the_text():
    conditions = Conditions(script=Script(LESSON))
    assert conditions.rotated().with_suits_swapped(Suit.SPADES, Suit.HEARTS).script.text == (
        "# north opens\ndealer east vulnerable EW predeal west HAQ, S5\n"
        "shape(east, 45xx + 3433) and hearts(east) > 4333 / 1000 and hascard(south, KS)\n"
    )
    with pytest.raises(BridgeError, match="parts_partners"):
        conditions.with_seats_swapped(Seat.NORTH, Seat.EAST)


def test_a_script_is_saved_and_passed_on_with_its_conditions():
    conditions = Conditions.from_line(f"name: Lesson; S: 8+; script: {LESSON}")
    assert conditions.script.text == LESSON.strip()
    assert saved.from_text(saved.to_toml(Mix.of(conditions))) == Mix.of(conditions)
    again = Conditions.from_line(conditions.line())
    assert "\n" not in conditions.line()
    assert (again.terms, again.name) == (conditions.terms, "Lesson")
    assert again.script.program.nodes == conditions.script.program.nodes
