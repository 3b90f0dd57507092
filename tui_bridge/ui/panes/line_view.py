"""The tricks played and the best line after them, with a cursor that can jump to any card."""

from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.widget import Widget

from tui_bridge.game import Card, Position, Seat, Turn
from tui_bridge.ui.canvas import Canvas
from tui_bridge.ui.panes.canvas_view import CanvasView

_COLUMN_WIDTH = 27
_CARDS_AT, _PITCH = 7, 4
_NEXT = Style(bold=True, underline=True)


class LineView(CanvasView):
    KEY_GROUP = "line"

    def __init__(self) -> None:
        super().__init__()
        self._now: Position | None = None
        self._end: Position | None = None
        self._played = self._cursor = self._trick_count = 0

    def show(self, position: Position | None, line: tuple[Card, ...]) -> None:
        end = position and position.play_all(line)
        if position is not self._now:
            self._played = self._cursor = len(position.played) if position else 0
        count = 0
        if position:
            is_whole = self.studio.table.shows_answers
            count = position.deal.size if is_whole else len(position.tricks) + bool(position.trick)
        needs_layout, self._trick_count = count != self._trick_count, count
        self._now, self._end = position, end
        self.redraw()
        if needs_layout:
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._rows(width)

    def on_click(self, event: events.Click) -> None:
        if (index := self.canvas.targets.get((event.x, event.y))) is not None:
            self._cursor = index
            self.action_choose()

    def action_choose(self) -> None:
        cards = self._cards[: self._cursor + 1]
        if len(cards) < self._played:
            self.session.go_to(len(cards))
        elif len(cards) > self._played:
            self.session.play_through(cards[self._played :])

    def action_left(self) -> None:
        self._move(-1)

    def action_right(self) -> None:
        self._move(1)

    def action_up(self) -> None:
        self._move(-self._players)

    def action_down(self) -> None:
        self._move(self._players)

    def action_page_up(self) -> None:
        if isinstance(self.parent, Widget):
            self.parent.scroll_page_up(animate=False)

    def action_page_down(self) -> None:
        if isinstance(self.parent, Widget):
            self.parent.scroll_page_down(animate=False)

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self._end.played if self._end else ()

    @property
    def _players(self) -> int:
        return self._now.game.players if self._now else 1

    def _rows(self, width: int) -> int:
        """A wide pane takes the tricks in columns."""
        return -(-self._trick_count // max(1, width // _COLUMN_WIDTH))

    def _move(self, by: int) -> None:
        last = max(0, len(self._cards) - 1)
        self._cursor = max(0, min(min(self._cursor, last) + by, last))
        self.redraw()
        if self._trick_count and isinstance(self.parent, Widget):
            row = self._cursor // self._players % self._rows(self.size.width)
            wanted = Region(0, self.virtual_region.y + row, 1, 1)
            self.parent.scroll_to_region(wanted, animate=False)

    def draw(self) -> Canvas:
        canvas, end, rows = Canvas(), self._end, self._rows(self.size.width)
        if end:
            tricks: list[tuple[tuple[Turn, ...], Seat | None]] = [*end.tricks, (end.trick, None)]
            cursor = min(self._cursor, len(self._cards) - 1) if self.has_focus else None
            for number, (turns, winner) in enumerate(tricks):
                if turns:
                    row = self._trick(number, turns, winner, cursor)
                    canvas.paste(number // rows * _COLUMN_WIDTH, number % rows, row)
        return canvas

    def _trick(
        self, number: int, turns: tuple[Turn, ...], winner: Seat | None, cursor: int | None
    ) -> Canvas:
        look, row, muted = self.look, Canvas(), self.look.style("muted")
        row.put(1, 0, f"{number + 1:>2} {self.tr.word(turns[0].seat, 'short')}", muted)
        for n, turn in enumerate(turns):
            index, text = number * self._players + n, look.card(turn.card)
            if index < self._played and self.studio.table.shows_answers:
                text.stylize(muted)
            style = _NEXT if index == self._played else Style()
            if index == cursor:
                style = look.style("cursor")
            row.put(_CARDS_AT + n * _PITCH, 0, text, style, target=index)
        if winner and self._end:
            style = look.style("heading") if self._end.is_counted(winner) else muted
            row.put(_CARDS_AT + self._players * _PITCH, 0, self.tr.word(winner, "short"), style)
        return row
