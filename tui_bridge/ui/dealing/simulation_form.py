"""The form that says what a simulation compares."""

from dataclasses import replace
from typing import Any

from tui_bridge.analysis.simulation.contracts import parse_contracts
from tui_bridge.analysis.simulation.question import BOARDS_SOLVED, SimulationQuestion
from tui_bridge.dealing import Mix
from tui_bridge.dealing.boards import MOST_BOARDS
from tui_bridge.game import BRIDGE, Vulnerability
from tui_bridge.game.notation import Notation
from tui_bridge.game.scoring import DEFAULT_WHIST, Stakes, Whist
from tui_bridge.ui.dealing.boards import check_count, parse_seed
from tui_bridge.ui.dialogs import Field, Values, ask_form
from tui_bridge.ui.studio import Studio


async def ask_options(app: Studio, mix: Mix, last: Values) -> Values | None:
    tr, conditions = app.tr, mix.parts[0][0]
    seats = {seat: tr.word(seat) for seat in conditions.seats}
    usual = {
        "declarer": conditions.seats[2],
        "boards": BOARDS_SOLVED,
        "players": 3,
        "whist": DEFAULT_WHIST,
    }
    choices: dict[str, dict[Any, str]] = {
        "declarer": seats,
        "leader": {None: tr("simulation.usual_leader")} | seats,
        "vulnerable": {each: tr.word(each) for each in Vulnerability},
        "players": {count: str(count) for count in (3, 4)},
        "whist": {whist: tr(f"scoring.whist.{whist.value}") for whist in Whist},
    }
    names = ["contracts", "declarer", *["leader"] * conditions.game.needs_declarer]
    names += ["hand", *["auction"] * (conditions.game is BRIDGE)]
    names += [*Stakes(conditions.game).terms, "boards", "seed"]
    labels = {name: tr(f"simulation.field.{name}", game=conditions.game) for name in names}
    fields = [
        Field(name, labels[name], (usual | last).get(name, ""), choices.get(name)) for name in names
    ]

    def check(values: Values) -> None:
        check_count(values["boards"], MOST_BOARDS)
        parse_seed(values["seed"])
        if compares(values):
            question_of(mix, values, app.painter.notation)

    return await ask_form(app, tr("simulation.title"), fields, check, tr("simulation.hint"))


def compares(values: Values) -> bool:
    """Otherwise the form asks for frequencies."""
    return any(values.get(name, "").strip() for name in ("contracts", "auction"))


def question_of(mix: Mix, values: Values, notation: Notation) -> SimulationQuestion:
    contracts = parse_contracts(values["contracts"])
    declarer, typed_hand = values["declarer"], values["hand"].strip()
    hand = notation.read_hand(typed_hand, game=BRIDGE) if typed_hand else None
    if calls := values.get("auction", "").strip():
        question = SimulationQuestion.of_auction(mix, calls, hand, contracts, declarer)
    else:
        question = SimulationQuestion.of_contracts(mix, contracts, declarer, values.get("leader"))
        question = question if hand is None else SimulationQuestion.of_leads(question, hand)
    return replace(question, **{term: values[term] for term in Stakes(question.game).terms})
