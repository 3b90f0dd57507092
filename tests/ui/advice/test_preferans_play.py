"""Preferans against the computer, from each kind of seat, through the keyboard."""

from dataclasses import replace
from functools import partial

import pytest

from tests.ui.driver import running
from tui_bridge.analysis.bidding import bids
from tui_bridge.analysis.discard import ranking
from tui_bridge.game import MISERE, PREFERANS, Card, Contract, Deal, Problem, Seat
from tui_bridge.game.scoring.house_rules import HouseRules
from tui_bridge.game.talon_leads import TalonLeads
from tui_bridge.play.all_pass import AllPassPlayer
from tui_bridge.play.computer import Computer
from tui_bridge.ui.advice.preferans_card import PreferansEnd
from tui_bridge.ui.sheet.book import book_of

N, E, _, W = Seat
DEAL = Deal.parse("N:AKQ87.AK8.A9. J9.QJ7.KJ8.AJ - T.T9.QT7.KQT9", PREFERANS)
EIGHT = Problem(DEAL, contract=Contract.parse("8S"), declarer=N, leader=N)
PLACES = {"declarer": 1, "closed": 2, "open": 5}


@pytest.fixture(autouse=True)
def few_layouts(monkeypatch):
    monkeypatch.setattr(Computer, "_most", lambda self, view: 4)
    monkeypatch.setattr(AllPassPlayer, "_most", lambda self, view: 1)


async def sit(ui, row):
    await ui.burst("I", *["down"] * row, "enter")


async def play_out(ui):
    """Whose cards the user played."""
    seats = set()
    while not ui.session.reveals:
        seats.add(ui.session.position.to_play)
        await ui.press("enter")
    return seats


async def test_a_closed_whister_sees_the_talon_and_not_the_discard():
    problem = EIGHT.with_talon(map(Card.parse, ["S8", "C7"]))
    async with running([problem], values="none") as ui:
        await sit(ui, PLACES["closed"])
        assert ui.session.hidden == {N, W}
        assert "Talon: ♠8 ♣7" in ui.text() and "Discard" not in ui.text()
        await ui.burst("S", "up", "enter")
        assert ui.session.hidden == {E, W} and "Discard: ♣8 ♣7" in ui.text()


async def test_an_open_whister_plays_both_hands_and_writes_for_both():
    async with running([EIGHT], values="none", convention="leningrad") as ui:
        await sit(ui, PLACES["open"])
        assert ui.session.hidden == {N} and "♠AKQ87" not in ui.text()
        await ui.press("i", "enter", "u")
        assert len(ui.session.position.played) == 1
        assert await play_out(ui) == {E, W}
        assert "Leningrad" in ui.text() and "Discard: ♣8 ♣7" in ui.text()
        await ui.press("Z")
        assert "North 8♠ (8), East whist, West pass" in ui.text()
        await ui.press("escape")
        assert "Z enters it" in ui.text()


async def test_declarer_leads_blind_against_open_whist():
    async with running([EIGHT], values="none") as ui:
        await sit(ui, PLACES["open"] - 1)
        assert ui.session.hidden == {E, W}
        await ui.burst("s", "a")
        assert not ui.session.hidden and ui.session.is_blind


async def test_catchers_claim_declarers_tricks():
    async with running([replace(EIGHT, contract=MISERE, leader=E)], values="none") as ui:
        await sit(ui, PLACES["closed"])
        assert ui.session.hidden == {N} and "♣87" in ui.text()
        await ui.burst("C", "enter")
        assert "Claim refused" in ui.text()
        await ui.burst("C", *["down"] * 8, "enter")
        assert "Declarer’s tricks: 2" in ui.text() and "+66.7" in ui.text()


async def test_an_all_pass_deal_is_played_scored_and_reviewed():
    problem = Problem(DEAL).as_all_pass(E, TalonLeads(tuple(map(Card.parse, ["C8", "C7"]))))
    async with running([problem], values="none") as ui:
        await sit(ui, 1)
        assert ui.session.hidden == {N, W} and "♣8" in ui.text() and "♣7" not in ui.text()
        assert await play_out(ui) == {E}
        assert "Sochi" in ui.text()
        await ui.press("m", "u")
        assert "On what was known" in ui.text() and "East takes at most" in ui.text()


async def test_a_hand_from_a_russian_book_is_bid_played_and_written_down(monkeypatch):
    monkeypatch.setattr(bids, "weigh_bids", partial(bids.weigh_bids, effort=0.01))
    quickly = partial(ranking.rank_discards, samples=10, exact=0)
    monkeypatch.setattr(ranking, "rank_discards", quickly)
    async with running(language="russian") as ui:
        await ui.press("U")
        await ui.paste("♠ТКДВ8 ♣8 ♦Т7 ♥КД")
        await ui.press("enter")
        assert "Лучшая заявка" in ui.text()
        await ui.press("enter")
        await ui.paste("♠9 ♥Т")
        await ui.press("enter", "I")
        assert ui.app.screen is ui.app.main and ui.session.hidden == {E, W}
        assert "Прикуп: ♠9 ♥Т" in ui.text() and "Снос: ♦7 ♣8" in ui.text()
        assert await play_out(ui) == {N}
        assert "У вас 10 взяток" in ui.text() and "+66.7" in ui.text()
        await ui.press("Z", "enter")
        assert "1 Север 10♠ (10)" in ui.text() and "+66.67" in ui.text()
        await ui.press("escape")
        assert "Записано в пульку" in ui.text()
        await ui.press("Z", "enter")
        assert len(book_of(ui.app).value.rows) == 1
        await ui.press("escape", "N")
        assert ui.session.is_blind and ui.session.problem.deal.size == PREFERANS.hand_size


async def test_a_random_deal_comes_bid_and_another_declarer_forgets_its_talon():
    async with running([EIGHT], game="preferans", values="none") as ui:
        await ui.press("g")
        dealt = ui.session.problem
        assert dealt.contract and len(dealt.talon) == 2
        ui.session.set_contract(dealt.strain, dealt.deal.after(dealt.declarer))
        assert not ui.session.problem.talon


@pytest.mark.parametrize(
    "problem, seat, scores",
    [
        (EIGHT, N, {N: 28, E: -8, W: -20}),
        (EIGHT.with_open_whist(), W, {N: 28, E: -20, W: -8}),
        (EIGHT.with_open_whist(), N, {N: 28, E: -8, W: -20}),
    ],
)
def test_who_whisted_writes_the_whists(problem, seat, scores):
    end = PreferansEnd(problem, seat, problem.opening(), (*[N] * 8, E, E), HouseRules())
    assert end.scores == scores
