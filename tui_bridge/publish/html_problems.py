"""Problems as one HTML page."""

from collections.abc import Sequence

from tui_bridge.publish.exhibit import Exhibit, Options, numbered
from tui_bridge.publish.html_page import render_page
from tui_bridge.publish.view import board_view
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop


def render(shown: Sequence[Exhibit], say: Translator, options: Options, stop: Stop | None) -> bytes:
    # The boards are worded as the template reaches them, so that a stop is heard meanwhile.
    boards = (board_view(exhibit, say, number) for number, exhibit in numbered(shown, stop))
    page = render_page(
        "problems.html",
        say,
        title=options.title or say("publish.title"),
        boards=boards,
        contents=[exhibit.problem.board or number for number, exhibit in numbered(shown, stop)],
        pictures=options.cards,
    )
    return page.encode()
