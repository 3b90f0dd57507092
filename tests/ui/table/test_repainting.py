"""The table repaints only the rows that change, and misses none."""

from textual.geometry import Region

from tests.ui.driver import running
from tui_bridge.ui.panes.table import TableView


async def test_a_frame_that_comes_before_the_repaint_leaves_no_old_row():
    async with running() as ui:
        view, session = ui.app.main.query_one(TableView), ui.app.session
        for _ in range(4):
            session.play(next(iter(session.position.legal_cards())))
        view.redraw()
        view.refresh(Region(0, 10, 1, 1))
        shown = [strip.text for strip in view.render_lines(view.size.region)]
        drawn = [view.render_line(y).text for y in range(view.size.height)]
        assert shown == drawn
