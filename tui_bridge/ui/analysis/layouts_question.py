"""What the layouts screen is asked, and the dialog that changes it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from tui_bridge.analysis.hidden import Layouts
from tui_bridge.analysis.layouts.question import Pair, hidden_pairs, layouts_of
from tui_bridge.analysis.wording import cards_text, seats_text
from tui_bridge.dealing import Conditions
from tui_bridge.game import Hand, Problem
from tui_bridge.game.typed_cards import read_cards
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import AmbiguousError
from tui_bridge.ui.dialogs import Field, ask_form, ask_text
from tui_bridge.ui.studio import Studio


@dataclass(frozen=True)
class LayoutsQuestion:
    problem: Problem
    conditions: Conditions
    seats: Pair | None = None
    pinned: Hand | None = None
    legal_only: bool = True

    @staticmethod
    def about(problem: Problem) -> "LayoutsQuestion":
        return LayoutsQuestion(problem, Conditions(absent=problem.deal.absent))

    @cached_property
    def layouts(self) -> Layouts:
        """Raises a `BridgeError` if the question has none."""
        return layouts_of(self.problem, self.seats, self.pinned, self.legal_only)

    @property
    def hidden(self) -> Pair:
        return self.layouts.first, self.layouts.second

    def describe(self, tr: Language) -> str:
        parts = [
            tr("layouts.hidden", seats=seats_text(self.hidden, tr)),
            tr("layouts.played", played=self.problem.played) if self.problem.played else "",
            tr("layouts.pinned", cards=cards_text(self.pinned, tr)) if self.pinned else "",
            "" if self.legal_only else tr("layouts.revokes"),
            replace(self.conditions, absent=None).line(),
        ]
        return " · ".join(filter(None, parts))


async def ask_discard(app: Studio, problem: Problem) -> Problem | None:
    def check(text: str) -> None:
        if not (cards := read_cards(text)):
            raise AmbiguousError("layouts.ask_discard")
        layouts_of(problem.with_discard(cards))

    title, hint = app.tr("discard.title"), app.tr("layouts.ask_discard")
    text = await ask_text(
        app, title, app.painter.notation.cards_to_edit(problem.discard), hint, check
    )
    return None if text is None else problem.with_discard(read_cards(text))


async def ask_options(app: Studio, question: LayoutsQuestion) -> LayoutsQuestion | None:
    tr = app.tr

    def changed(values: dict[str, Any]) -> LayoutsQuestion:
        pinned = Hand.of(read_cards(values["pinned"]))
        # Conditions were about the hands that were hidden until now.
        kept = (
            question
            if values["seats"] == question.hidden
            else LayoutsQuestion.about(question.problem)
        )
        return replace(kept, seats=values["seats"], pinned=pinned, legal_only=values["legal_only"])

    pairs = {pair: seats_text(pair, tr) for pair in hidden_pairs(question.layouts.position)}
    pinned = app.painter.notation.cards_to_edit(question.pinned or ())
    fields = [
        Field("pinned", tr("layouts.field.pinned"), pinned),
        Field("seats", tr("layouts.field.seats"), question.hidden, pairs),
        Field("legal_only", tr("layouts.field.legal_only"), question.legal_only),
    ]
    hands = (
        f"{tr.word(seat)}: {app.painter.hand_line(question.layouts.position.hands[seat]).plain}"
        for seat in question.problem.deal.seats
        if seat not in (*question.problem.hidden, *question.problem.deal.unknown)
    )
    values = await ask_form(
        app, tr("layouts.title"), fields, lambda typed: changed(typed).layouts, "\n".join(hands)
    )
    return None if values is None else changed(values)
