"""The tricks played and the best line after them, with a cursor that can jump to any card."""

from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.widget import Widget

from tui_bridge.analysis.line_notes import LineNotes
from tui_bridge.game import Card, Position, Seat, Turn
from tui_bridge.ui.panes.canvas_view import CanvasView
from tui_bridge.ui.widgets.canvas import Canvas

_COLUMN_WIDTH = 27
_SEAT_AT, _PITCH = 4, 4
_PLAIN, _NEXT = Style(), Style(bold=True, underline=True)


class LineView(CanvasView):
    KEY_GROUP = "line"

    def __init__(self) -> None:
        super().__init__()
        self._now: Position | None = None
        self._end: Position | None = None
        self._played = self._cursor = self._trick_count = 0
        self._notes = LineNotes()
        self._facts: object = None

    def show(self, position: Position | None, line: tuple[Card, ...], notes: LineNotes) -> None:
        if position:
            shown = notes.tricks_shown(position) * position.game.players
            line = line[: shown - len(position.played)]
        end = position and position.play_all(line)
        if position is not self._now:
            self._played = self._cursor = len(position.played) if position else 0
            self._facts = None
        count = 0
        if position:
            is_whole = self.studio.table.shows_answers
            count = position.deal.size if is_whole else len(position.tricks) + bool(position.trick)
        needs_layout, self._trick_count = count != self._trick_count, count
        self._now, self._end, self._notes = position, end, notes
        # The values of a position come in a second frame, in which its line is mostly the same.
        facts = position, line, notes, self.studio.table.shows_answers, self.painter
        if facts != self._facts:
            self._facts = facts
            self.redraw()
        if needs_layout:
            self.refresh(layout=True)

    def chosen_turn(self) -> tuple[Position, Card] | None:
        """The card under the cursor, or else the next one, and the position before it."""
        position, cards = self._end, self._cards
        if not (position and cards):
            return None
        index = min(self._cursor if self.has_focus else self._played, len(cards) - 1)
        for _ in cards[index:]:
            position = position.undo()
        return position, cards[index]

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

    def action_move_row(self, by: int) -> None:
        self.action_move_column(by * self._players)

    def action_move_page(self, by: int) -> None:
        if isinstance(pane := self.parent, Widget):
            (pane.scroll_page_down if by > 0 else pane.scroll_page_up)(animate=False)

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self._end.played if self._end else ()

    @property
    def _players(self) -> int:
        return self._now.game.players if self._now else 1

    def _rows(self, width: int) -> int:
        """A wide pane takes the tricks in columns."""
        return -(-self._trick_count // max(1, width // _COLUMN_WIDTH))

    def action_move_column(self, by: int) -> None:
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
            for number, (turns, winner) in enumerate(tricks):
                if turns:
                    place = number // rows * _COLUMN_WIDTH, number % rows
                    self._put_trick(canvas, *place, number, turns, winner)
            if self._notes.high_after and not end.is_over:
                column, row = divmod(len(end.tricks), rows)
                words = self.tr("line.rest_are_high")
                canvas.put(
                    column * _COLUMN_WIDTH + _SEAT_AT, row, words, self.painter.style("muted")
                )
        return canvas

    def _put_trick(
        self, row: Canvas, x: int, y: int, number: int, turns: tuple[Turn, ...], winner: Seat | None
    ) -> None:
        painter, tr, muted = self.painter, self.tr, self.painter.style("muted")
        cursor = min(self._cursor, len(self._cards) - 1) if self.has_focus else None
        dimmed = self._played if self.studio.table.shows_answers else 0
        row.put(x + 1, y, f"{number + 1:>2} {tr.marks[turns[0].seat]}", muted)
        x += _SEAT_AT + max(tr.mark_width + 1, 3)
        for n, turn in enumerate(turns):
            index = number * self._players + n
            style = _NEXT if index == self._played else _PLAIN
            if index == cursor:
                style = painter.style("cursor")
            inks = (
                (muted, muted) if index < dimmed else (painter.suit_style(turn.card.suit), _PLAIN)
            )
            after = row.put(x + n * _PITCH, y, turn.card.suit.symbol, style + inks[0], index)
            after = row.put(after, y, painter.notation.rank(turn.card), style + inks[1], index)
            row.put(after, y, self._notes.mark(turn.card), painter.style("accent"), index)
        if winner and self._end:
            style = painter.style("heading") if self._end.is_counted(winner) else muted
            x += self._players * _PITCH
            is_talons = winner is self._end.deal.absent
            x = row.put(x, y, tr("all_pass.talon_short") if is_talons else tr.marks[winner], style)
            if turned := self._end.talon_leads.card(number):
                row.put(x + 1, y, f"({tr.word(turned)})", muted)
