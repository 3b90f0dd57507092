"""The score calculator."""

from dataclasses import replace
from typing import Any

from rich.table import Table
from textual.app import ComposeResult
from textual.widgets import Static

from tui_bridge.analysis.calculator import Calculation
from tui_bridge.analysis.layouts.question import stakes_of
from tui_bridge.game import GAMES, MISERE, Contract, Game, Strain
from tui_bridge.game.scoring import Stakes, Whist
from tui_bridge.game.scoring.house_rules import RULE_CHOICES, HouseRules
from tui_bridge.support.errors import BridgeError, MalformedError
from tui_bridge.ui.analysis.stakes_form import chosen_stakes, doubles_fields, stakes_fields
from tui_bridge.ui.base import Dialog
from tui_bridge.ui.widgets.fields import Field, Form, plain


class ScoreScreen(Dialog[None]):
    """It starts from the contract on the table, and answers every change at once."""

    TITLE_KEY = "scoring.title"

    def __init__(self) -> None:
        super().__init__()
        problem = self.session.problem
        self._game = problem.game if problem else GAMES[self.preferences.game]

    def compose_body(self) -> ComposeResult:
        yield Form(self._fields(self._opening_calculation(self._game)))
        yield Static(id="result", classes="gap")

    def on_mount(self) -> None:
        self._draw()

    async def on_form_changed(self, event: Form.Changed) -> None:
        if event.name == "game":
            self._game = event.form.value_of("game")
            await self.studio.keyboard.hold_for(self._change_form(event.form))
        self._draw()

    async def _change_form(self, old: Form) -> None:
        new = Form(self._fields(self._opening_calculation(self._game)))
        await old.remove()
        await self.mount(new, before="#result")
        self.set_focus(new.editors["game"])

    def _opening_calculation(self, game: Game) -> Calculation:
        problem, position = self.session.problem, self.session.position
        stakes, contract = Stakes(game), Contract(game.levels[0], Strain.SPADES)
        if problem and position and problem.game is game:
            stakes = stakes_of(problem, position)
            contract = (
                problem.contract if problem.contract and problem.contract.strain else contract
            )
        return Calculation(replace(stakes, whist=Whist.ALWAYS), contract, game.tricks_bid(contract))

    def _fields(self, start: Calculation) -> list[Field]:
        tr, game, contract = self.tr, start.stakes.game, start.contract
        games = {each: tr(f"games.{name}") for name, each in GAMES.items()}
        strains = {strain: tr.word(strain) for strain in game.strains}
        fields = [
            Field("game", tr("common.game"), game, games),
            Field(
                "level", tr("scoring.field.level", game=game), contract.level, _numbers(game.levels)
            ),
            Field("strain", tr("common.strain"), contract.strain, strains),
            *doubles_fields(start.stakes, contract.doubles, tr),
            Field(
                "tricks",
                tr("scoring.field.tricks"),
                start.tricks,
                _numbers(range(game.hand_size + 1)),
            ),
            *stakes_fields(start.stakes, tr),
        ]
        against = Field("against", tr("scoring.field.against"))
        if "against" in start.terms:
            return [*fields, against]
        names = {c: tr(f"settings.choice.convention.{c}") for c in RULE_CHOICES["convention"]}
        label = tr("settings.name.convention")
        return [*fields, Field("convention", label, self.preferences.convention, names)]

    def _draw(self) -> None:
        result = self.query_one("#result", Static)
        try:
            calculation = _calculation(vars(self.preferences) | self.query_one(Form).values)
        except BridgeError as error:
            result.update(plain(self.tr.tell(error.message), self.painter.style("bad")))
            return
        table = Table.grid(padding=(0, 2))
        table.add_column()
        table.add_column(justify="right", style=self.painter.style("best"))
        for name, score in calculation.rows(self.tr):
            table.add_row(plain(name), plain(score))
        result.update(table)


def _numbers(numbers: range) -> dict[int, str]:
    return {number: str(number) for number in numbers}


def _calculation(values: dict[str, Any]) -> Calculation:
    strain, text = values["strain"], values.get("against", "").strip()
    contract = Contract(values["level"], strain, values.get("doubles", 0))
    try:
        against = int(text) if text.strip("+-") else None
    except ValueError:
        raise MalformedError("scoring.bad_score", text=text) from None
    stakes = chosen_stakes(Stakes(values["game"], rules=HouseRules.of(values)), values)
    played = MISERE if strain is Strain.MISERE else contract
    return Calculation(stakes, played, values["tricks"], against)
