import random

import pytest

from tui_bridge.analysis.evening.typed import typed_result
from tui_bridge.game import BRIDGE, Card, Contract, Seat, Vulnerability
from tui_bridge.game.event import Award, TableResult
from tui_bridge.support.errors import BridgeError

LINE = TableResult("1", "2", round=3, table=4, bare_score=50)


def typed(text, vulnerable=Vulnerability.EAST_WEST):
    return typed_result(text, LINE, vulnerable)


@pytest.mark.parametrize(
    ("texts", "score"),
    [
        (["4s n +1", "4SN+1", "4♠ s 11", " 4 s+1  n", "4s n 450", "4s n +1 450", "+450"], 450),
        (["3ntx e -2", "3nxw7", "3NT* E −2", "3ntx e 500", "3ntx e -500"], 500),
        (["3ns=", "3nn=", "3nt s 9", "3n=s", "400"], 400),
        (["4h w =", "4h e 10", "4h w 620", "-620"], -620),
        (["1cxx n 0"], -3400),
        (["pass", "P", "0"], 0),
        (["435!"], 435),
    ],
)
def test_a_result_is_read_as_travellers_have_it(texts, score):
    assert [typed(text).score(Vulnerability.EAST_WEST) for text in texts] == [score] * len(texts)


def test_an_entry_replaces_the_result_and_keeps_the_seating():
    assert typed("60/40") == TableResult("1", "2", award=Award(60, 40), round=3, table=4)
    assert typed("-") == TableResult("1", "2", round=3, table=4)
    assert typed("4s n = h10 420").lead == typed("4s n 10 ht").lead == Card.parse("HT")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("620", "impossible_typed"),
        ("-420", "impossible_typed"),
        ("435", "impossible_typed"),
        ("4s n +4", "bad_tricks"),
        ("1c n -8", "bad_tricks"),
        ("4s n +1 420", "other_score"),
        ("4s n 620", "never_scores"),
        ("4s n", "needs_tricks"),
        ("1c n 150", "needs_tricks"),
        ("4s +1", "unreadable"),
        ("8s n =", "unreadable"),
        ("4s= n +1", "unreadable"),
        ("60/4", "unreadable"),
    ],
)
def test_what_cannot_be_is_refused(text, cause):
    with pytest.raises(BridgeError, match=cause):
        typed(text)


def test_every_result_can_be_typed_and_so_can_its_score():
    rng = random.Random(1)
    for _ in range(1000):
        contract = Contract(rng.randint(1, 7), rng.choice(BRIDGE.strains), rng.randrange(3))
        result = TableResult("1", "2", contract, rng.choice(list(Seat)), rng.randrange(14))
        vulnerable = rng.choice(list(Vulnerability))
        score = result.score(vulnerable)
        for taken in (result.outcome, result.tricks, f"{result.outcome} {abs(score)}"):
            read = typed(f"{contract} {result.declarer} {taken}", vulnerable)
            assert (read.outcome, read.declarer) == (result.outcome, result.declarer)
        assert typed(str(score), vulnerable).score(vulnerable) == score


def test_a_result_typed_on_a_russian_keyboard():
    line = TableResult("1", "2")
    for russian, latin in (("3бкх в -2 пт", "3ntx e -2 sa"), ("4т с +1", "4c n +1"), ("пас", "p")):
        assert typed_result(russian, line, Vulnerability.NONE) == typed_result(
            latin, line, Vulnerability.NONE
        )
