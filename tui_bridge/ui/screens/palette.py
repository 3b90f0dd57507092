"""The command palette: every action of the moment, found by a few letters of its title."""

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.fuzzy import FuzzySearch
from textual.widgets import Input
from textual.widgets.option_list import Option

from tui_bridge.settings.keymap import latin
from tui_bridge.ui.base import Dialog
from tui_bridge.ui.input.action import Action
from tui_bridge.ui.input.key_names import key_list
from tui_bridge.ui.input.keyboard import Offer
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.textual_patches import Options
from tui_bridge.ui.widgets.fields import TextInput, plain

_ROW_WIDTH = 70


def action_row(app: Studio, action: Action, width: int) -> Text:
    """The title, and the keys at the right edge."""
    title, keys = app.painter.prose(action.title(app.tr)), key_list(app.keymap.keys(action), app.tr)
    gap = " " * max(1, width - title.cell_len - len(keys))
    return Text.assemble(title, gap, (keys, app.painter.style("accent")))


class Palette(Dialog[Offer]):
    TITLE_KEY = "app.palette"
    KEY_GROUP = "palette"

    def __init__(self, offers: list[Offer]) -> None:
        super().__init__(classes="wide")
        self._offers = self._found = offers
        self._fuzzy = FuzzySearch()
        self._list = Options(compact=True)
        self._list.can_focus = False

    def compose_body(self) -> ComposeResult:
        yield TextInput(placeholder=self.tr("app.palette_hint"))
        yield self._list

    def on_mount(self) -> None:
        self._search("")

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(event.value.casefold().strip())

    @on(Input.Submitted)
    @on(Options.OptionSelected)
    def _choose(self) -> None:
        if self._found:
            self.dismiss(self._found[self._list.highlighted or 0])

    def action_move_row(self, by: int) -> None:
        self._list.move_cursor(by)

    def action_move_page(self, by: int) -> None:
        self._list.turn_page(by)

    def _search(self, query: str) -> None:
        ranked = [(rank, n) for n, o in enumerate(self._offers) if (rank := self._rank(o, query))]
        self._found = [self._offers[n] for _, n in sorted(ranked)]
        rows = [Option(action_row(self.studio, offer.action, _ROW_WIDTH)) for offer in self._found]
        self._list.set_options(rows or [Option(plain(self.tr("app.no_match")), disabled=True)])
        self._list.highlighted = 0 if rows else None

    def _rank(self, offer: Offer, query: str) -> tuple[float, int] | None:
        """The lowest is best. The id is searched too, so English words work in any language."""
        title = offer.action.title(self.tr).casefold()
        score, places = self._fuzzy.match(query, title) if query else (0, ())
        if score:
            return -score, places[0]
        around = f"{title} {offer.action.group_title(self.tr).casefold()} {offer.action.id}"
        return (0, 0) if all(w in around or latin(w) in around for w in query.split()) else None


async def show_palette(app: Studio) -> None:
    if isinstance(app.screen, Palette):
        return
    offers = [offer for offer in app.keyboard.offers() if offer.action.palette]
    chosen = await app.ask(Palette(offers))
    if chosen and chosen in app.keyboard.offers():
        app.keyboard.perform(chosen)
