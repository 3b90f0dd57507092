"""The lines that frame every screen: its title, its keys, and the notice of a small terminal."""

from rich.text import Text
from textual import events, on
from textual.widget import Widget

from tui_bridge.ui.input.key_names import short_key_name
from tui_bridge.ui.input.keyboard import Offer
from tui_bridge.ui.input.registry import EVERYWHERE
from tui_bridge.ui.state.session import Change
from tui_bridge.ui.widgets.fields import plain
from tui_bridge.ui.widgets.mixin import StudioMixin

# One row short of 24, which is what tmux leaves of a standard terminal.
LEAST_WIDTH, LEAST_HEIGHT = 80, 23
_GAP = 2


class KeyBar(StudioMixin, Widget):
    """The keys of the moment. The way out and help always fit; the rest as far as there is room."""

    def __init__(self, with_general_keys: bool = True) -> None:
        super().__init__()
        self._with_general_keys = with_general_keys
        self._line = Text()
        self._places: list[tuple[range, Offer]] = []
        self._facts: object = None
        """All that the line was made from. Few changes of the status touch it."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.status_changed())

    def session_changed(self, change: Change) -> None:
        self.status_changed()

    def settings_changed(self) -> None:
        self.status_changed()

    @on(events.Resize)
    def status_changed(self) -> None:
        if not self.app.screen_stack or self.screen is not self.app.screen:
            return
        offers = [
            (offer, keys)
            for offer, keys in self.studio.keyboard.offers_with_keys(footer_only=True)
            if offer.action.id != "play.escape" or self._has_somewhere_to_go_back_to()
        ]
        is_busy = self.screen is not self.studio.main and self.studio.jobs.running_on(self.screen)
        if (
            facts := (offers, bool(is_busy), self.size.width, self.tr, self.painter)
        ) == self._facts:
            return
        self._facts = facts
        line, self._places = Text(no_wrap=True, end=""), []
        for offer, label in self._fitting(self._labels(offers)):
            self._places.append((range(line.cell_len, line.cell_len + label.cell_len + 2), offer))
            line.append_text(label).append(" " * _GAP)
        line.rstrip()
        if line != self._line:
            self._line = line
            self.refresh()

    def render(self) -> Text:
        if not self._line:
            self.status_changed()
        return self._line

    def on_click(self, event: events.Click) -> None:
        for place, offer in self._places:
            if event.x - self.styles.padding.left in place:
                self.studio.keyboard.perform(offer)

    def _has_somewhere_to_go_back_to(self) -> bool:
        return bool(self.session.mode) or self.studio.focused_pane != "table"

    def _labels(self, offers: list[tuple[Offer, list[str]]]) -> list[tuple[Offer, Text]]:
        labels = []
        for offer, free in offers:
            if free and (self._with_general_keys or offer.action.group != EVERYWHERE):
                key = plain(short_key_name(free[0], self.tr), self.painter.style("heading"))
                labels.append((offer, Text.assemble(key, " ", self._title(offer))))
        return labels

    def _title(self, offer: Offer) -> str:
        if offer.action.id == "screen.leave" and self.studio.jobs.running_on(self.screen):
            return self.tr("keys.screen.stop_short")
        return offer.action.short_title(self.tr)

    def _fitting(self, labels: list[tuple[Offer, Text]]) -> list[tuple[Offer, Text]]:
        first = {"screen.leave", "play.escape", "app.help"}
        if self.screen is self.studio.main and not self._has_somewhere_to_go_back_to():
            first |= {"app.quit", "app.palette", "file.open", "study.library"}
        room, kept = self.size.width + _GAP, set()
        wanted = {offer.action: label.cell_len + _GAP for offer, label in labels}
        for action in sorted(wanted, key=lambda each: (each.id not in first, not each.footer)):
            if wanted[action] <= room:
                room -= wanted[action]
                kept.add(action.id)
        return [(offer, label) for offer, label in labels if offer.action.id in kept]


class TitleBar(StudioMixin, Widget):
    def __init__(self, title_key: str) -> None:
        super().__init__()
        self._title_key = title_key
        self.heading = Text()

    def status_changed(self) -> None:
        self.refresh()

    def settings_changed(self) -> None:
        self.refresh()

    def render(self) -> Text:
        title = self.tr(self._title_key) if self._title_key else ""
        heading = self.heading
        if self.studio.is_compiling:
            heading = plain(self.tr("app.compiling"), self.painter.style("warning"))
        parts = [part for part in (plain(title, self.painter.style("heading")), heading) if part]
        return Text(" · ", no_wrap=True, overflow="ellipsis").join(parts)


class TooSmall(StudioMixin, Widget):
    """Covers the screen for as long as the terminal is too small."""

    def fit(self, width: int, height: int) -> None:
        self.display = width < LEAST_WIDTH or height < LEAST_HEIGHT
        self.refresh()

    def render(self) -> Text:
        has = {"has_width": self.app.size.width, "has_height": self.app.size.height}
        return plain(self.tr("app.too_small", width=LEAST_WIDTH, height=LEAST_HEIGHT, **has))
