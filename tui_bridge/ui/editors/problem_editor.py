"""The editor of a problem: its hands, typed or moved card by card, and its terms."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from tui_bridge.game import SEATS, Deal, Hand, Problem
from tui_bridge.game.problem import standing
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.editors.card_grid import CardGrid
from tui_bridge.ui.editors.draft import Draft
from tui_bridge.ui.editors.editor import Editor
from tui_bridge.ui.editors.problem_fields import problem_fields
from tui_bridge.ui.widgets.fields import Form, FormBox


class ProblemEditor(Editor):
    KIND = "problem"
    KEY_GROUP = "hands"
    TITLE_KEY = "editor.title"
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    ProblemEditor #fields { width: 1fr; max-width: 70; padding: 0 1; }
    ProblemEditor #cards { width: 34; padding-left: 1; }
    ProblemEditor TextArea, ProblemEditor #diagram { height: 1fr; }
    """

    def __init__(
        self, base: Problem | None, place: int, fields: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(base, place, fields)
        self._form = Form(problem_fields(self.fields, self.tr))
        self._comment = FormBox(self._form, self.fields["comment"])
        self._grid, self._diagram = CardGrid(), Static(id="diagram")
        self._earlier: list[Draft] = []

    def fields_of(self, problem: Problem) -> Mapping[str, str]:
        return Draft.of(problem, self.tr).fields

    @property
    def draft(self) -> Draft:
        return Draft(self.base, self.fields, self.tr)

    def problem(self) -> Problem:
        return self.draft.problem()

    def verdict(self, problem: Problem) -> str:
        if unknown := problem.deal.unknown:
            return self.tr("editor.ready_unknown", seats=", ".join(map(self.tr.word, unknown)))
        position = standing(problem)
        if not position or position.is_over:
            return self.tr("editor.ready")
        return self.tr("editor.ready_to_play", seat=position.to_play)

    def compose_body(self) -> ComposeResult:
        with Horizontal(classes="columns"):
            with Vertical(id="fields"):
                yield self._form
                yield Static(self.painter.prose(self.tr("editor.comment")), classes="muted")
                yield self._comment
            with Vertical(id="cards"):
                yield self._grid
                yield self._diagram

    def on_form_changed(self, event: Form.Changed) -> None:
        text = self._form.value_of(event.name)
        if text == self.fields[event.name]:
            return
        is_pasted = not self.fields[event.name].startswith(text[:-1])
        if is_pasted and event.name in map(str, SEATS):
            with suppress(BridgeError):  # A whole deal may be pasted into any hand.
                self._change_to(self.draft.with_deal(Deal.parse(text)))
                return
        self._earlier.append(self.draft)
        draft = self.draft.with_fields({event.name: text})
        if event.name == "contract":
            draft = draft.with_declarer_filled_in()
            self._form.editors["declarer"].value = draft.fields["declarer"]
        self.follow(draft.fields)

    def on_text_area_changed(self) -> None:
        self.follow({"comment": self._comment.text})

    def on_input_submitted(self) -> None:
        self._form.action_move_row(1)

    def on_card_grid_moved(self, event: CardGrid.Moved) -> None:
        self._change_to(self.draft.with_card_moved(event.card, event.seat))

    def action_fill(self) -> None:
        self._change_to(self.draft.with_last_hand())

    def action_ending(self) -> None:
        self._change_to(self.draft.as_ending())

    def action_grid(self) -> None:
        self.set_focus(self._form.editors["N"] if self._grid.has_focus else self._grid)

    def action_undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop().with_fields({"comment": self._comment.text}))

    def follow(self, fields: Mapping[str, str]) -> None:
        game_before = self.fields["game"]
        super().follow(fields)
        if self.fields["game"] != game_before:  # Each game has its own words.
            self._form.reword(problem_fields(self.fields, self.tr))
        draft = self.draft
        with suppress(BridgeError):
            deal = draft.deal()
            self._grid.show(deal)
            self.set_heading(", ".join(f"{self.tr.word(s)} {len(deal[s])}" for s in deal.seats))
            self._diagram.update(self.painter.deal(self._still_held(deal)), layout=False)
        for name in ("N", "played", "contract"):
            if isinstance(editor := self._form.editors[name], Input):
                editor.placeholder = self.tr(f"editor.example.{draft.game}.{name}")
        absent = self.fields["absent"] if draft.game.players < len(SEATS) else None
        self._form.show("absent", absent is not None)
        for seat in map(str, SEATS):
            self._form.show(seat, seat != absent)

    def _still_held(self, deal: Deal) -> Deal:
        with suppress(BridgeError):
            played = Hand.of(self.draft.played)
            return replace(deal, hands=tuple(hand and hand - played for hand in deal.hands))
        return deal

    def _change_to(self, draft: Draft) -> None:
        self._earlier.append(self.draft)
        self._show(draft)

    def _show(self, draft: Draft) -> None:
        for name, editor in self._form.editors.items():
            editor.value = draft.fields[name]
        self.follow(draft.fields)
