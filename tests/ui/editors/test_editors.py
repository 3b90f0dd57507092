from dataclasses import replace

from textual.widgets import TextArea

from tests.formats.samples import one
from tests.ui.boards import ENDING, boards, numbers
from tests.ui.driver import running
from tui_bridge.game import MISERE, Contract, Deal, Problem, Seat, Tag, Vulnerability
from tui_bridge.ui.widgets.fields import Form

N, E, S, W = Seat


async def test_a_new_problem_is_typed_with_a_live_verdict_and_mended_on_the_grid():
    async with running(boards(1)) as ui:
        await ui.burst("ctrl+n", *"ax", "enter", *"kx", "enter", *"qx", "enter", "a")
        assert "♠A is dealt twice" in ui.text()
        await ui.press("ctrl+s")
        assert len(ui.session.entries) == 1
        await ui.burst("ctrl+g", "n", "right", "right", "w")
        assert "uneven" in ui.text()
        await ui.burst("w", "w", "left", "x", "ctrl+s")
        assert str(ui.session.problem.deal) == "N:A2... K3... Q4... JT..."
        assert (ui.session.index, ui.session.dirty) == (1, True)


async def test_a_new_preferans_problem_with_its_last_hand_filled():
    async with running(boards(1), game="preferans") as ui:
        for key, hand in (("ctrl+n", "akqjt987.ak"), ("down", ".qjt987.akqj")):
            await ui.press(key)
            await ui.paste(hand)
        await ui.burst("ctrl+l", "ctrl+g")
        await ui.burst("left", "x", "left", "left", "x", "ctrl+g", "down", "down", "down", "down")
        await ui.burst(*"misere", "down", "right", "ctrl+s")
        problem = ui.session.problem
        assert str(problem.deal) == "N:AKQJT987.AK.. .QJT987.AKQJ. - ..T987.AKQJT9"
        assert (problem.contract, problem.declarer, problem.leader) == (MISERE, N, E)


async def test_an_edit_in_the_middle_of_play_keeps_the_position_and_leaving_asks():
    async with running(boards(1), autoplay=False) as ui:
        await ui.burst("c", "a", "ctrl+e", *"at.k", "escape")
        assert "Discard" in ui.text()
        await ui.burst("n", "ctrl+s")
        position = ui.session.position
        assert (str(position.hands[N]), position.to_play) == ("AT.K..", W)
        await ui.burst("ctrl+e", "z", "escape", "y")
        assert (ui.app.screen, ui.session.position) == (ui.app.main, position)


async def test_an_auction_is_checked_and_sets_the_contract():
    async with running([Problem(ENDING, 2)]) as ui:
        await ui.press("B")
        await ui.paste("1NT, 1S")
        await ui.press("enter")
        assert ui.session.problem.auction is None
        await ui.burst("backspace", "backspace", *"X XX AP", "enter")
        problem = ui.session.problem
        assert (problem.contract, problem.declarer) == (Contract.parse("1NTXX"), E)
        assert ui.session.position.to_play is S


async def test_tags_are_edited_as_lines():
    table = Tag("ScoreTable", "Pair;Score", ("1  420", "2 -50"))
    async with running(boards(1, tags=(table,))) as ui:
        await ui.burst("ctrl+t", "down", "down", "down", "end", *"Ёж", "enter", *"deal: x")
        assert "Deal belongs to the problem" in ui.text()
        await ui.burst("home", *"My", "ctrl+s")
        assert ui.session.problem.tags == (table, Tag("Event", "Ёж"), Tag("Mydeal", "x"))


async def test_the_list_is_rearranged_and_every_step_undone():
    async with running(boards(1, 2, 3)) as ui:
        await ui.burst("shift+down", "ctrl+d", "n", "delete")
        assert numbers(ui.session.entries) == [2, 1, 1]
        for action in ("rotate", "swap_east_west", "next_dealer", "next_vulnerability"):
            await ui.act(f"edit.{action}")
        await ui.act("edit.swap_suits")
        await ui.press("enter")
        edited = replace(boards(1)[0], leader=W, dealer=N, vulnerable=Vulnerability.NONE)
        assert ui.session.problem == replace(
            edited, deal=Deal.parse("N:..432. 2.2..A A.KQ.. K.AJ..")
        )
        await ui.burst(*["ctrl+z"] * 8)
        assert [entry.problem for entry in ui.session.entries] == boards(1, 2, 3)
        await ui.press("ctrl+y")
        assert numbers(ui.session.entries) == [2, 1, 3]


async def test_hostile_text_stays_text_in_the_editors():
    text = "<script> [/b] \x1b[31m"
    async with running(boards(1, comment=text, tags=(Tag("Event", text),))) as ui:
        assert "<script> [/b] [31m" in ui.text()
        for key in ("ctrl+e", "ctrl+t", "y"):
            await ui.press(key)
            assert "<script> [/b] [31m" in ui.text()
            await ui.press("escape" if key == "y" else "ctrl+s")
        assert not ui.session.dirty


async def test_the_arrows_pass_through_the_comment():
    async with running(boards(1)) as ui:
        await ui.press("ctrl+e")
        first = ui.app.focused
        while not isinstance(ui.app.focused, TextArea):
            last = ui.app.focused
            await ui.press("down")
            assert ui.app.focused is not first
        await ui.burst("a", "enter", "b", "up", "c", "up")
        assert ui.app.focused is last
        await ui.burst("down", "down", "d", "down")
        assert ui.app.focused.name == "game"
        await ui.burst("up", "e", "ctrl+s")
        assert ui.session.problem.comment == "ac\nbde"


async def test_an_imported_ending_has_no_declarer_until_the_editor_gives_one():
    ending = one("deal 1 AQ.2.. .K.9.8 32...A K5.A..\ncontract 3NT\nplay S\nturns 0\ncomment ")
    async with running([ending]) as ui:
        assert "Board 1 · 3NT ─" in ui.text()
        await ui.press("ctrl+e")
        ui.app.screen.query_one(Form).editors["declarer"].focus()
        await ui.press("right", "right", "ctrl+s")
        assert "3NT by East" in ui.text()
        assert ui.session.position.to_play is S
