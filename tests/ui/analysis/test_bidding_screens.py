"""From ten cards to a bid, a talon and the discard; and whist or pass."""

from functools import partial

import pytest

from tests.ui.driver import running
from tui_bridge.analysis.bidding import bids, whisting
from tui_bridge.analysis.discard import ranking
from tui_bridge.game import PREFERANS, Contract, Deal, Hand, Problem, Seat

DEAL = Deal.parse("N:AKQJT987.AK.. .QJT.AKQJ.AKQ - .987.T98.JT98", PREFERANS)
ON_TABLE = Problem(DEAL, contract=Contract.parse("8S"), declarer=Seat.NORTH, leader=Seat.WEST)


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(bids, "weigh_bids", partial(bids.weigh_bids, effort=0.01))
    monkeypatch.setattr(whisting, "weigh_calls", partial(whisting.weigh_calls, deals=20))
    monkeypatch.setattr(
        ranking, "rank_discards", partial(ranking.rank_discards, samples=10, exact=0)
    )


async def test_a_hand_from_a_russian_book_goes_from_the_bid_to_the_table():
    async with running(language="russian") as ui:
        await ui.press("U")
        await ui.paste("♠ 9 8 7  ♣ 8 7  ♦ 8 7  ♥ 9 8 7")
        await ui.press("down", "right", "enter")
        assert "Лучшая заявка: мизер, +66.7" in ui.text()
        await ui.press("enter")
        await ui.paste("Т♠ 7ч")
        await ui.press("enter")
        assert "Прикуп — это две карты" in ui.text()
        await ui.press("ctrl+u")
        await ui.paste("Т♠ Тч")
        await ui.press("enter", "escape")
        assert "Лучшая заявка" in ui.text()
        await ui.press("enter", "enter", "enter")
        assert "Лучшая заявка" not in ui.text()
        problem = ui.session.problem
        assert str(problem.contract) == "misere"
        assert len(problem.deal[problem.declarer] & Hand.parse("987.987.87.87")) >= 8


async def test_the_hands_and_the_talon_come_from_the_table():
    async with running(problems=[ON_TABLE], autoplay=False) as ui:
        await ui.press("V", "enter")
        for text in (".QJT.AKQJ.AKQ", "8♠", "right leads", "from 20 deals"):
            assert text in ui.text()
        await ui.press("escape", "U", "ctrl+t")
        assert ".QJT.AKQJ.AKQ" in ui.text()
        await ui.press("ctrl+t", "ctrl+t", "enter")
        assert "Best bid: 10♠, +6" in ui.text()
        await ui.press("enter")
        assert "D7 C7" in ui.text()


@pytest.mark.parametrize("key", "UV")
async def test_every_word_comes_from_the_language_file(key):
    async with running(language="pseudo") as ui:
        await ui.press(key)
        await ui.paste("987.987.87.87")
        await ui.press("enter")
        assert "±" in ui.text()
        assert ui.untranslated() == []


async def test_a_bad_hand_is_refused_in_words():
    async with running() as ui:
        await ui.press("V")
        await ui.paste("AKQ.AK.A.A")
        await ui.press("enter")
        assert "7" in " ".join(ui.notices)
