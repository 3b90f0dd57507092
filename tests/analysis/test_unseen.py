"""Telling an error from bad luck."""

from dataclasses import replace

import pytest

from tests.analysis.advice.examples import GUESS
from tui_bridge.analysis.unseen import UnseenCard, Verdict, review_unseen
from tui_bridge.game import Card, Deal, Seat
from tui_bridge.play.computer import Computer
from tui_bridge.support.stop import Stop

QUEEN_ONSIDE = Deal.parse("N:AJ3..9. 8654... KT2.9.. Q97.8..")


def judged(play, deal=GUESS.deal, **options):
    problem = replace(GUESS, deal=deal, play=tuple(map(Card.parse, play.split())))
    return list(review_unseen(problem, Computer(threads=1), Stop(), **options))


def test_a_lost_guess_is_bad_luck():
    finesse = judged("S2 S7 SJ SQ")[2]
    assert (finesse.cost, finesse.verdict) == (1, Verdict.BAD_LUCK)


def test_a_needless_risk_is_an_error_or_lucky_by_the_lie_and_is_blamed_alike():
    (lost,), (won,) = judged("ST"), judged("ST", QUEEN_ONSIDE)
    assert (lost.verdict, won.verdict) == (Verdict.ERROR, Verdict.LUCKY)
    assert (lost.choice, lost.blame) == (won.choice, won.blame)
    assert lost.blame == pytest.approx(0.5, abs=0.2)


def test_a_blame_within_its_error_is_no_error():
    card = UnseenCard(0, Seat.EAST, Seat.EAST, Card.parse("S4"), 1, Card.parse("S2"), 0.1, 0.1)
    assert card.verdict is Verdict.BAD_LUCK
    assert replace(card, cost=0).verdict is Verdict.SOUND


def test_a_part_of_the_play_is_judged_as_in_the_whole():
    whole = judged("S2 S7 SJ SQ")
    assert judged("S2 S7 SJ SQ", seats=[Seat.SOUTH, Seat.NORTH], first=1) == [whole[2]]
