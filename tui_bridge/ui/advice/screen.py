"""The advice view: each card's chance, and the layouts that its plan wins and loses."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import OptionList, Static

from tui_bridge.analysis.advice import wording
from tui_bridge.analysis.advice.question import AdviceQuestion
from tui_bridge.analysis.advice.result import Advice
from tui_bridge.analysis.reading import reading_note
from tui_bridge.dealing import Conditions
from tui_bridge.game import Card, Problem
from tui_bridge.game.seat_view import SeatView
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop
from tui_bridge.ui.advice import rows
from tui_bridge.ui.advice.asking import edit_question, question_for, remember
from tui_bridge.ui.advice.plan_play import play_plan
from tui_bridge.ui.base import FullScreen
from tui_bridge.ui.dealing.narrow import NarrowScreen
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.textual_patches import Options
from tui_bridge.ui.widgets.fields import Paragraph, plain


def open_advice(app: Studio) -> None:
    problem = app.session.snapshot().with_cards_open(app.rules.cards_open)
    view = SeatView.of_problem(problem)
    if view.is_all_pass:
        raise IllegalError("all_pass.no_advice")
    if view.is_over:
        raise IllegalError("advice.play_is_over")
    if app.session.hidden - set(view.unseen_seats):
        raise IllegalError("advice.would_reveal", seat=view.to_play)
    app.push_screen(AdviceScreen(problem, view))


class _Details(NamedTuple):
    story: Text
    layouts: dict[int, Text]


class AdviceScreen(FullScreen[None]):
    TITLE_KEY = "advice.title"
    KEY_GROUP = "advice"
    DEFAULT_CSS = """
    AdviceScreen #top { height: 3fr; max-height: 16; }
    AdviceScreen #layouts-box { height: 2fr; }
    AdviceScreen #hands { text-wrap: nowrap; text-overflow: ellipsis; }
    AdviceScreen #cards-box { width: 37; }
    AdviceScreen OptionList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    AdviceScreen .box > Static.muted { height: 1; text-wrap: nowrap; }
    """

    def __init__(self, problem: Problem, view: SeatView, advice: Advice | None = None) -> None:
        super().__init__()
        self._problem, self._view, self._advice = problem, view, advice
        self._question = advice.question if advice else question_for(self.studio, problem, view)
        self._cards, self._layouts = Options(compact=True), Options(compact=True)
        self._card_heading, self._layout_heading = Static(classes="muted"), Static(classes="muted")
        self._story, self._hands = Static(), Paragraph(id="hands", classes="padded")
        self._listed_cards: list[Card] = []
        self._listed_layouts: dict[int, Text] = {}

    def compose_body(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Vertical(self._card_heading, self._cards, id="cards-box", classes="box")
            yield VerticalScroll(self._story, classes="box fill padded")
        yield self._hands
        yield Vertical(self._layout_heading, self._layouts, id="layouts-box", classes="box")

    def on_mount(self) -> None:
        self._cards.focus()
        if self._advice:
            self._show(self._advice, is_final=True)
        else:
            self.action_restart()

    def settings_changed(self) -> None:
        if self._advice:
            self._show(self._advice, is_final=True)

    @property
    def _card(self) -> Card | None:
        place = self._cards.highlighted
        return None if place is None else self._listed_cards[place]

    def action_restart(self) -> None:
        view, question = self._view, self._question

        def work(stop: Stop) -> Iterator[Advice]:
            from tui_bridge.analysis.advice.advise import advise

            return advise(view, question, stop)

        self._advice = None
        self._cards.clear_options()
        self._hands.show()
        self._show_details(_Details(Text(), {}))
        self.set_status(self.tr("common.working"))
        self.start_job(
            "advice", work, self._show, on_done=self._finished, latest_only=True
        ).hold_keys()

    async def action_goal(self) -> None:
        if question := await edit_question(self.studio, self._view, self._question):
            self._ask(question)

    async def action_narrow(self) -> None:
        old = self._question.conditions or Conditions(absent=self._view.deal.absent)
        conditions = await self.studio.ask(NarrowScreen(old, self._view.unseen_seats))
        if conditions is not None:
            self._ask(replace(self._question, conditions=conditions))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self._cards:
            self._explain()

    @on(OptionList.OptionSelected)
    def action_choose(self) -> None:
        """Play the card on the table, or the plan against the layout."""
        advice, card, place = self._advice, self._card, self._layouts.highlighted
        if not (advice and card):
            return
        if self.focused is not self._layouts:
            position = self.session.position
            if position and SeatView.of(position, self._problem) == self._view:
                self.session.play(card)
                self.dismiss(None)
        elif place is not None and advice.is_planned:
            layout = advice.sample.positions[list(self._listed_layouts)[place]]
            play_plan(self.studio, self._problem, advice, card, layout)
        elif not advice.is_planned:
            self.studio.say(self.tr("advice.method.defender"))

    def _ask(self, question: AdviceQuestion) -> None:
        self._question = question
        remember(self.studio, self._problem, self._view, question)
        self.action_restart()

    def _finished(self, job: Job[Advice]) -> None:
        if self._advice:
            self.set_status(wording.tell_method(self._advice, self.tr))
        else:
            self.set_status(self.tr("advice.no_answer"))

    def _show(self, advice: Advice, is_final: bool = False) -> None:
        # The cursor follows the best card until the user moves it.
        kept = self._card if self._cards.highlighted else None
        self._advice, lines = advice, rows.card_lines(advice, self.painter)
        self._listed_cards = list(lines)
        self._cards.set_options(lines.values())
        self._cards.highlighted = self._listed_cards.index(kept) if kept else 0
        self._card_heading.update(plain(rows.card_heading(advice, self.tr)))
        self._layout_heading.update(plain(rows.layout_heading(advice, self.tr)))
        self._hands.show(*map(self.painter.prose, wording.tell_hands(advice, self.tr)))
        self.set_heading(wording.tell_question(advice, self.tr))
        method = wording.tell_method(advice, self.tr)
        self.set_status(method if is_final else self.tr("advice.deepening", method=method))

    def _explain(self) -> None:
        advice, card, painter, tr = self._advice, self._card, self.painter, self.tr
        if not (advice and card):
            return

        def work(stop: Stop) -> Iterator[_Details]:
            outcome = wording.tell_outcome(advice, card, tr, stop)
            lines = [wording.tell_remark(advice, card, tr), *outcome]
            lines.insert(0, tr.tell(reading_note(advice.view, advice.question.reads)))
            if advice.question.conditions:
                lines.append(advice.question.conditions.line())
            story = painter.prose("\n".join(filter(None, lines)))
            yield _Details(story, rows.layout_lines(advice, card, painter, tr))

        self.start_job("advice.details", work, self._show_details)

    def _show_details(self, details: _Details) -> None:
        self._story.update(details.story)
        if list(details.layouts.items()) != list(self._listed_layouts.items()):
            self._listed_layouts = details.layouts
            self._layouts.set_options(details.layouts.values())
            self._layouts.highlighted = 0 if details.layouts else None
