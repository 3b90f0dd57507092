"""The table pane: the hands, the open trick, and a cursor among the legal cards."""

from textual import events

from tui_bridge.game import Card
from tui_bridge.ui.panes.canvas_view import CanvasView
from tui_bridge.ui.table import drawn_table, text_table
from tui_bridge.ui.table.scene import Scene
from tui_bridge.ui.widgets.canvas import Canvas


class TableView(CanvasView):
    KEY_GROUP = "table"

    def on_click(self, event: events.Click) -> None:
        card, position = self.canvas.targets.get((event.x, event.y)), self.session.position
        if isinstance(card, Card) and position and card in position.legal_cards():
            self._play(card)

    def action_choose(self) -> None:
        if card := self.studio.table.cursor:
            self._play(card)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        position = self.session.position
        return bool(position and position.to_play not in self.session.hidden)

    def _play(self, card: Card) -> None:
        if self.session.is_users_turn:
            self.session.play(card)

    def _legal_cards(self) -> list[Card]:
        position = self.session.position
        return self.painter.cards(position.legal_cards()) if position else []

    def action_move_column(self, by: int) -> None:
        cards, cursor = self._legal_cards(), self.studio.table.cursor
        if cursor:
            self._point_at(cards[(cards.index(cursor) + by) % len(cards)])

    def action_move_row(self, by: int) -> None:
        cards, cursor = self._legal_cards(), self.studio.table.cursor
        if cursor:
            suits = list(dict.fromkeys(card.suit for card in cards))
            suit = suits[(suits.index(cursor.suit) + by) % len(suits)]
            column = [card for card in cards if card.suit is cursor.suit].index(cursor)
            row = [card for card in cards if card.suit is suit]
            self._point_at(row[min(column, len(row) - 1)])

    def _point_at(self, card: Card) -> None:
        table = self.studio.table
        table.cursor, table.suit = card, None
        table.tell("")

    def _record(self) -> str:
        """The key that goes on with the file's play, and the card that it would play."""
        session, key = self.session, self.studio.key_of("play.redo", short=True)
        if not (session.reveals and session.problem and session.position and session.future):
            return ""
        if session.mode or session.problem.task:  # Then the cards ahead are a solution.
            return ""
        played = (*session.position.played, session.future[0])
        if session.problem.play[: len(played)] != played:
            return ""
        if not self.studio.table.shows_answers:
            return self.tr("play.has_record", key=key)
        return self.tr("play.recorded", key=key, card=played[-1])

    def draw(self) -> Canvas:
        session, table, (width, height) = self.session, self.studio.table, self.size
        if session.problem is None:
            empty = Canvas()
            if not session.loading:
                empty.put_centred(width // 2, height // 2, self.tr("play.empty"))
            return empty
        findings = table.findings if table.shows_answers else None
        has_cursor = self.has_focus and session.is_users_turn and self.check_action("choose", ())
        scene = Scene(
            self.painter,
            self.tr,
            session.problem,
            session.position,
            hidden=session.hidden,
            values=findings.shown(self.preferences.values, session.problem) if findings else {},
            has_value_rows=table.shows_answers,
            cursor=table.cursor if has_cursor else None,
            turns=table.turns,
            record=self._record(),
        )
        is_drawn = self.preferences.card_style == "auto" and drawn_table.fits(scene, width, height)
        return (drawn_table.draw if is_drawn else text_table.draw)(scene, width, height)
