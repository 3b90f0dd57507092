from tests.events import DEAL, EVENING, MATCH, board, read
from tests.ui.driver import running
from tui_bridge.formats.sources import read_text
from tui_bridge.game import Card
from tui_bridge.ui.results.screen import show_event


def problems(text):
    return [entry.problem for entry in read_text(text)]


def rows(app):
    lines = app.text().partition("───")[0].splitlines()[2:]
    return [" ".join(line[1:].split()) for line in lines if line.strip()]


async def test_from_the_costliest_board_to_its_card_and_back():
    async with running(problems(MATCH)) as app:
        await app.press("T")
        assert rows(app)[0] == "1 Reds Blues 6♥ S = ♠A +980 +980 +11 +11 · · ·"
        assert "with carry-over: Reds 21, Blues 17" in app.text()
        await app.press("s", "down")
        assert "Trick 1: Walt plays ♦8, losing 1560 (1 trick). Right: ♠A" in app.text()
        await app.press("enter")
        assert app.app.screen is app.app.main
        assert (app.session.index, app.session.future[0]) == (3, Card.parse("D8"))
        await app.press("T")
        assert "Walt plays ♦8" in app.text()


async def test_the_card_that_mattered_may_be_at_the_other_table():
    async with running(problems(MATCH)) as app:
        await app.press("T", "s")
        assert "At the other table:" in app.text()
        await app.press("enter")
        assert (app.session.index, app.session.future[0]) == (3, Card.parse("D8"))


async def test_narrowing_turns_the_figures_to_that_side():
    async with running(problems(MATCH)) as app:
        await app.press("T", "V")
        assert rows(app)[0] == "Walt 2 1 0 0 1"
        await app.press("enter")
        assert rows(app)[1] == "2 EW Blues 7♥ S = ♦8 -1510 -980 -17 · -17 · ·"
        await app.press("f", "home", "enter")
        assert len(rows(app)) == 4


async def test_an_evening_that_is_handed_over_is_scored_anew_and_published(tmp_path):
    async with running() as app:
        show_event(app.app, read(EVENING).event)
        await app.settle()
        await app.press("v")
        assert rows(app)[0].startswith("1 6 2 8 100.00")
        await app.press("c", "down", "enter")
        assert rows(app)[0].startswith("1 6 2 +26.5 +13.25")
        await app.press("e", "ctrl+u")
        await app.type(str(tmp_path / "r.html"))
        await app.press("enter")
        assert "Cross-IMPs" in (tmp_path / "r.html").read_text("utf-8")
        await app.press("V", "enter")
        assert (str(app.session.problem.contract), app.session.problem.result) == ("6H", 12)


async def test_what_is_not_scored_is_said():
    async with running(problems(EVENING + board(3, "1 2 4H S 12") + board(4, "1 2 x S 1"))) as app:
        await app.press("T", "n")
        assert "Board 3 was played at one table only" in app.text()
        assert "Board 4: the result" in app.text()


async def test_a_hand_record_has_nothing_to_score():
    async with running(problems(DEAL)) as app:
        await app.press("T")
        assert "no played boards" in app.text()


async def test_every_word_is_translated():
    async with running(problems(EVENING), language="pseudo") as app:
        await app.press("T")
        for key in "vvvsfc":
            assert app.untranslated() == []
            await app.press(key)
