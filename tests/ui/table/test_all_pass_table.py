from dataclasses import replace

from tests.ui.driver import running
from tui_bridge.formats import write_file
from tui_bridge.game import PREFERANS, Deal, Problem, Seat, Strain
from tui_bridge.game.talon_leads import TalonLeads

DEAL = Deal.parse("N:AJ9.K7.QT8.J8 KT7.A98.A7.Q9 - Q8.QJT.K9.AT7", PREFERANS)
DECLARED = Problem(DEAL, strain=Strain.NO_TRUMP, declarer=Seat.NORTH, leader=Seat.EAST)
PROBLEM = DECLARED.with_talon(list(PREFERANS.pack - DEAL.cards)[::-1])
PASSED = PROBLEM.as_all_pass(talon=TalonLeads(PROBLEM.talon))
CHOOSE_ALL_PASS = "x", "right", "right", "enter"


async def test_an_all_pass_is_chosen_played_saved_and_reopened(tmp_path):
    path = tmp_path / "deal.pbn"
    write_file(path, [PROBLEM])
    async with running(paths=[path]) as ui:
        await ui.press(*CHOOSE_ALL_PASS)
        assert "♣K, then ♦J" in ui.text()
        await ui.press("enter")
        assert all(words in ui.text() for words in ("All-pass", "N 4, E 5, W 5", "N 3, E 4, W 3"))
        await ui.press("s", "k")
        assert not ui.session.position.played
        await ui.press("c", "q", " ", " ", " ")
        position = ui.session.position
        await ui.press("ctrl+s", "enter")
    async with running(paths=[path]) as ui:
        assert ui.session.position == position
        await ui.burst(*" " * 26)
        assert "Tricks taken" in ui.text()
        assert "N 3, E 4, W 3" in ui.text()


async def test_in_rostov_the_talon_stays_face_down_and_a_contract_can_follow():
    async with running([PROBLEM], convention="rostov") as ui:
        await ui.press(*CHOOSE_ALL_PASS, "enter")
        assert ui.session.position.is_all_pass
        assert ui.session.position.legal_cards() == DEAL[Seat.EAST]
        await ui.press("x", "right", "enter")
        assert (ui.session.position.strain, ui.session.position.declarer) == (0, Seat.EAST)


async def test_the_unturned_card_is_hidden_with_the_hands():
    async with running([replace(PASSED, hidden=frozenset({Seat.NORTH}))], size=(200, 50)) as ui:
        assert "Talon" in ui.text()
        assert ("♣K" in ui.text(), "♦J" in ui.text()) == (True, False)


async def test_what_counts_a_sides_tricks_says_why_it_cannot():
    async with running([PASSED], language="pseudo") as ui:
        for count, action in enumerate(("analysis.layouts", "hidden.advise", "study.practise"), 1):
            await ui.act(action)
            assert (ui.app.screen, ui.session.mode, len(ui.notices)) == (ui.app.main, None, count)
        assert not ui.untranslated()
