import threading

from tests.ui.deals import FINESSE
from tests.ui.driver import running
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.base import FullScreen


def endless(stop):
    yield "begun"
    while not threading.Event().wait(0.005):
        stop.check()


async def test_results_come_in_order_and_a_superseded_job_is_not_heard():
    async with running([FINESSE]) as ui:
        heard, gate = [], threading.Event()
        ui.app.jobs.compute("sum", lambda stop: gate.wait(), heard.append, on_done=heard.append)
        ui.app.jobs.start("sum", lambda stop: range(500), heard.append)
        last = ui.app.jobs.start("other", lambda stop: range(500), latest_only=True)
        gate.set()
        await ui.settle()
        assert heard == list(range(500))
        assert (last.latest, last.state) == (499, "done")


async def test_a_job_that_fails_is_reported_and_the_app_lives():
    def refuse(stop):
        raise BridgeError("game.no_declarer")

    async with running([FINESSE]) as ui:
        jobs = [ui.app.jobs.start("a", refuse), ui.app.jobs.start("b", lambda stop: [1 / 0])]
        await ui.press("space")
        assert [job.state for job in jobs] == ["failed", "failed"]
        assert "A preferans position needs a declarer" in ui.notices
        assert len(ui.session.position.played) == 1


async def test_escape_stops_the_screens_job_and_then_leaves():
    async with running([FINESSE]) as ui:
        screen = FullScreen()
        await ui.app.push_screen(screen)
        job = screen.start_job("long", endless)
        await ui.settle(jobs=False)
        assert "esc stop" in ui.text()
        await ui.press("escape")
        assert (job.state, ui.app.screen) == ("stopped", screen)
        assert "esc back" in ui.text()
        await ui.press("escape")
        assert ui.app.screen is ui.app.main


async def test_a_background_job_outlives_its_screen_while_the_table_is_played():
    async with running([FINESSE]) as ui:
        screen = FullScreen()
        await ui.app.push_screen(screen)
        kept, owned = screen.start_job("a", endless, title="Count"), screen.start_job("b", endless)
        kept.detach()
        kept.progress = 0.25
        await screen.dismiss()
        ui.app.set_preferences(values="none")
        await ui.press("h", "a", wait=False)
        assert (kept.state, owned.state) == ("running", "stopped")
        assert len(ui.session.position.played) == 1
        assert "Count 25%" in ui.text()
        await ui.press("escape", "escape", wait=False)
        await ui.settle()
        assert kept.state == "stopped"
