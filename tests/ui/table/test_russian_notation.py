"""The app in the notation of Russian books."""

from tests.ui.driver import running
from tui_bridge.game import PREFERANS, Card, Contract, Deal, Hand, Problem, Seat, Strain

BOOK = {"language": "russian", "suit_order": "SCDH"}
DEAL = Deal.parse("N:AKT.J.. QJ7..J. - 98..AT.", PREFERANS)
ENDING = Problem(DEAL, strain=Strain.NO_TRUMP, declarer=Seat.NORTH, leader=Seat.NORTH)
TEN = "п ткдв10 т тк б т ч тк"


def played(driver):
    return " ".join(map(str, driver.session.position.played))


async def test_the_table_shows_russian_ranks_in_the_users_order_and_no_points():
    async with running([ENDING], **BOOK) as driver:
        rows = [line[:46].strip("│╭╰ ") for line in driver.text().splitlines()]
        top = next(n for n, row in enumerate(rows) if "Север ◀" in row)
        assert "♠ Т*К*10" in rows[top + 1]
        assert ["♣ —" in rows[top + 2], "♦ —" in rows[top + 3], "♥ В" in rows[top + 4]] == [
            True
        ] * 3


async def test_russian_ranks_play_after_a_suit_and_the_latin_t_is_the_ten():
    async with running([ENDING, ENDING], **BOOK) as driver:
        await driver.type("ыт")
        assert (played(driver), driver.session.index) == ("SA", 0)
        await driver.type("в8")
        assert played(driver) == "SA SJ S8"
        await driver.type("st")
        assert played(driver) == "SA SJ S8 ST"


async def test_a_rank_that_is_also_a_command_asks():
    async with running([ENDING], **BOOK) as driver:
        await driver.type("ыКд")
        assert played(driver) == "SK"
        assert "сыграть ♠Д" in driver.text()
        await driver.press("enter")
        assert played(driver) == "SK SQ"
        await driver.type("гдд")
        assert driver.session.position.opening_leader is Seat.EAST


async def test_a_typed_hand_and_its_discard_are_enough_for_layouts():
    async with running(game="preferans", **BOOK) as driver:
        await driver.press("ctrl+n")
        await driver.type(TEN)
        editor = driver.app.screen
        editor.follow({"contract": "10 бк", "leader": "N"})
        await driver.press("ctrl+s")
        problem = driver.session.problem
        assert problem.deal[Seat.NORTH] == Hand.parse("AKQJT.AK.A.AK")
        assert problem.contract == Contract.parse("10NT")
        await driver.press("ctrl+e")
        assert "♠ТКДВ10 ♣ТК ♦Т ♥ТК" in driver.text()
        await driver.press("escape", "L")
        await driver.type("7б Тп")
        await driver.press("enter")
        assert "Снос — две карты" in driver.text()
        await driver.press("backspace", "backspace")
        await driver.type("8б")
        await driver.press("enter")
        screen = driver.app.screen
        assert screen.latest.histogram.counts[10] == 184_756
        assert Card.parse("D8") not in screen._question.layouts.hidden
