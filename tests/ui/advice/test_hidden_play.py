"""Playing from one seat against the computer, through the keyboard."""

import random
import time
from dataclasses import replace

import numpy as np
import pytest

from tests.analysis.advice.examples import GUESS
from tests.ui.driver import running
from tui_bridge.formats import read_text
from tui_bridge.game import PREFERANS, Card, Contract, Deal, Hand, Problem, Seat, Strain
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.computer import Computer
from tui_bridge.play.layouts import shuffled_layouts

# Thirteen top tricks, of which the recorded table took twelve.
(ENTRY,) = read_text("""[Board "3"]
[Dealer "S"]
[Vulnerable "None"]
[Deal "N:432.432.AKQ.5432 JT9.JT9.JT9.JT98 AKQ.AKQ5.432.AKQ 8765.876.8765.76"]
[Declarer "S"]
[Contract "6NT"]
[Result "12"]
[Auction "S"]
2C Pass 2D Pass 6NT Pass Pass Pass
[Play "W"]
S8 S2 S9 SA
*
""")
BOARD = ENTRY.problem
PLACES = {"declarer": 0, Seat.NORTH: 1, Seat.EAST: 2, Seat.SOUTH: 3, Seat.WEST: 4}


@pytest.fixture(autouse=True)
def few_layouts(monkeypatch):
    monkeypatch.setattr(Computer, "_most", lambda self, view: 4)


def played_to(problem, count, seed=0):
    """Standing after so many random cards, with the rest recorded."""
    position, chance = problem.opening(), random.Random(seed)
    while not position.is_over:
        position = position.play(chance.choice(list(position.legal_cards())))
    return replace(problem, play=position.played, played=count, result=None)


async def sit(ui, place):
    await ui.burst("I", *["down"] * PLACES[place], "enter")


async def play_out(ui):
    while not ui.session.reveals:
        await ui.press("enter")


async def test_dummy_goes_down_after_the_lead_and_a_card_can_be_taken_back():
    async with running([BOARD], values="none") as ui:
        await sit(ui, Seat.WEST)
        assert ui.session.hidden == {Seat.NORTH, Seat.EAST, Seat.SOUTH}
        assert "6NT" in ui.text() and "2♣" in ui.text() and not ui.session.future
        await ui.burst("c", "7")
        assert ui.session.hidden == {Seat.EAST, Seat.SOUTH}
        assert ui.session.position.to_play is Seat.WEST
        await ui.press("u")
        assert not ui.session.position.played
        await ui.press("escape")
        assert ui.session.snapshot() == BOARD == ui.session.entry.problem


async def test_boards_are_scored_against_the_table_and_added_up():
    first = replace(played_to(BOARD, 44), result=3)
    second = replace(first, board=4)
    async with running([first, second], values="none") as ui:
        await sit(ui, Seat.NORTH)
        assert "you play for South" in ui.text() and "At the table" not in ui.text()
        taken = ui.session.position.tricks_taken(Seat.SOUTH)
        await ui.burst("C", "end", "enter")
        assert f"You: 6NT-{12 - taken}, -{50 * (12 - taken)}" in ui.text()
        assert "At the table: 6NT-9, -450" in ui.text() and "After 1 board: +" in ui.text()
        assert not ui.session.hidden and not ui.session.dirty
        await ui.press("N")
        assert "No new deal" in ui.text()
        await ui.press("n")
        assert ui.session.hidden and "After 1 board" in ui.text()
        await play_out(ui)
        assert "first try" in ui.text()
        await ui.press("escape", "y")
        assert ui.session.snapshot() == second


async def test_a_claim_that_needs_a_guess_is_refused_and_a_sure_one_ends_the_board():
    finesse = Problem(
        Deal.parse("N:AJ3... Q86... KT2... 975..."), strain=Strain.NO_TRUMP, leader=Seat.SOUTH
    )
    async with running([finesse], values="none") as ui:
        await sit(ui, Seat.SOUTH)
        await ui.press("C", "enter")
        assert "Claim refused" in ui.text() and ui.session.hidden
        await ui.press("C", "down", "enter")
        assert "You took 2 tricks" in ui.text() and "The claim holds" in ui.text()


async def test_escape_stops_the_computer_and_gives_nothing_away(monkeypatch):
    def think_for_ever(self, view, stop):
        while True:
            stop.check()
            time.sleep(0.01)

    monkeypatch.setattr(Computer, "__call__", think_for_ever)
    async with running([BOARD], values="none") as ui:
        await ui.press("I", "enter", wait=False)
        await ui.settle(jobs=False)
        assert "thinking" in ui.text()
        await ui.press("escape")
        assert ui.session.is_search_stopped and not ui.session.position.played
        assert ui.session.hidden == {Seat.WEST, Seat.NORTH, Seat.EAST}


async def test_a_finished_board_is_reviewed_on_what_each_player_saw():
    async with running([GUESS], values="none") as ui:
        await ui.press("I", "s", "2")
        await play_out(ui)
        await ui.press("m")
        with_open_cards = ui.text()
        await ui.press("u")
        assert "S ♠2" in with_open_cards and "South" in ui.text() != with_open_cards


async def test_a_hint_points_at_the_computers_card():
    async with running([GUESS], language="pseudo") as ui:
        await ui.press("I", "i", "enter")
        assert ui.session.position.played[0] == Card.parse("H9")
        for key in ("i", "C", "enter", "S"):
            await ui.press(key)
            assert ui.untranslated() == []


@pytest.mark.parametrize("strain", [Strain.SPADES, Strain.MISERE])
async def test_a_preferans_defender_sees_partner_only_in_a_misere(strain):
    deal = Deal.shuffled(PREFERANS, random.Random(1))
    declarer, defender, partner = deal.seats
    contract = Contract(6, strain) if strain.trump else None
    problem = Problem(deal, strain=strain, contract=contract, declarer=declarer)
    async with running([played_to(problem, 18)], values="none") as ui:
        await ui.burst("I", "down", "down", "enter")
        seen = {defender} if strain.trump else {defender, partner}
        assert ui.session.hidden == set(deal.seats) - seen
        assert ui.session.position.to_play in seen
        await play_out(ui)
        assert ("You took" if strain.trump else "Declarer’s tricks") in ui.text()


@pytest.mark.parametrize("cards", [0, 37])
async def test_the_screen_is_the_same_however_the_unseen_cards_lie(cards):

    problem = replace(played_to(BOARD, cards, seed=cards), result=12, comment="Finesse")
    view = SeatView.of_problem(problem)
    (row,) = shuffled_layouts(view, 1, np.random.default_rng(cards))
    deal = replace(problem.deal, hands=tuple(Hand(int(bits)) for bits in row))
    other = replace(problem, deal=deal, play=view.played, result=7, comment="Drop")
    assert deal != problem.deal
    keys = ["r", "end", "space", "Y", "w", "L", "e", "y", "P", "ctrl+e", "tab", "tab"]
    keys = ["i", *keys] if cards else keys

    async def screens(problem):
        async with running([problem], size=(80, 24) if cards else (112, 29), values="none") as ui:
            await sit(ui, view.seat)
            shown = []
            for key in keys:
                await ui.press(key)
                shown.append([list(strip) for strip in ui.strips()])
            assert ui.session.hidden == set(view.unseen_seats)
            return shown, ui.notices

    assert await screens(problem) == await screens(other)
