"""Sheets that are printed to be cut apart or pinned up, as PDF, HTML or text."""

from collections.abc import Mapping, Sequence

from tui_bridge.publish.sheet import Sheet
from tui_bridge.support.errors import Translator
from tui_bridge.support.text import printable


def print_cards(
    title: str, parts: Mapping[str, Sequence[Sheet]], form: str, say: Translator, paper: str
) -> bytes:
    """Each part starts a page, and its name chooses its style."""
    if form == "pdf":
        from tui_bridge.publish.cards_pdf import cards_pdf

        return cards_pdf(title, parts, paper)
    if form == "html":
        from tui_bridge.publish.html_page import render_page

        return render_page("cards.html", say, title=title, parts=parts).encode()
    texts = [sheet.as_text() for part in parts.values() for sheet in part]
    return printable("\n\n".join([title, *texts]) + "\n").encode()
