"""The questions that the movements screen asks."""

from tui_bridge.movements.check import listed
from tui_bridge.movements.evening import Evening
from tui_bridge.movements.fixed import Fixed
from tui_bridge.movements.movement import Meeting, Movement, Place
from tui_bridge.movements.notation import parse_meeting, parse_numbers
from tui_bridge.movements.offers import kind_for, kind_name, usual_rounds
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.dialogs import AskForm, Field, Values, ask_form, ask_text
from tui_bridge.ui.studio import Studio

_FIXED = ("fix_pairs", "fix_tables", "fix_rounds")


class _AskWhatToMake(AskForm):
    """The rounds follow the pairs until they are typed, and the movement is named as it will be."""

    def on_mount(self) -> None:
        self._pairs, self._rounds = (self._form.editors[n].value for n in ("pairs", "rounds"))
        self.on_form_changed()

    def on_form_changed(self) -> None:
        pairs, rounds = self._form.editors["pairs"], self._form.editors["rounds"]
        try:
            if pairs.value != self._pairs and rounds.value == self._rounds:
                self._rounds = rounds.value = str(usual_rounds(self._form.value_of("pairs")))
            self._pairs, values = pairs.value, self._form.values
            self.set_status(self.tr.tell(kind_name(kind_for(values["pairs"], values["rounds"]))))
        except BridgeError:
            self.set_status(" ")


async def ask_what_to_make(app: Studio, like: Movement | None) -> Values | None:
    fields = [
        _field(app, "pairs", len(like.pairs) if like else 8),
        _field(app, "rounds", len(like.rounds) if like else 7),
        _field(app, "switches", "auto", auto="auto", tables="tables", rounds="whole", none="none"),
    ]
    title = app.tr("keys.movement.make")
    return await app.ask(_AskWhatToMake(title, fields, lambda v: kind_for(v["pairs"], v["rounds"])))


async def ask_how_to_improve(app: Studio, movement: Movement) -> Values | None:
    """The keyword arguments of `improve_movement`."""
    fields = [
        *(_field(app, name, "") for name in _FIXED),
        _field(app, "switches", "tables", tables="tables", rounds="whole"),
        _field(app, "seed", 0),
    ]
    title, hint = app.tr("keys.movement.improve"), app.tr("movement.screen.fixed_hint")
    values = await ask_form(app, title, fields, lambda v: _fixed(v).require_in(movement), hint)
    return values and {
        "fixed": _fixed(values),
        "whole_rounds": values["switches"] == "rounds",
        "seed": values["seed"],
    }


async def ask_what_to_print(app: Studio, evening: Evening) -> Values | None:
    formats = {"pdf": "PDF", "html": "HTML", "text": app.tr("movement.form.text"), "csv": "CSV"}
    parts = {"all": "all", "master": "master", "tables": "table_cards", "pairs": "guide_cards"}
    fields = [
        _field(app, "set_size", evening.set_size),
        Field("format", app.tr("movement.form.format"), "pdf", formats),
        _field(app, "parts", "all", **parts),
    ]
    return await _ask_for_evening(app, app.tr("keys.movement.print"), fields, evening)


async def ask_what_to_deal(app: Studio, evening: Evening) -> Values | None:
    fields = [_field(app, "set_size", evening.set_size)]
    return await _ask_for_evening(app, app.tr("keys.movement.deal"), fields, evening)


async def ask_meeting(app: Studio, movement: Movement, place: Place) -> Meeting | None:
    text = await ask_text(
        app,
        app.tr("movement.screen.edit_table", **place._asdict()),
        movement[place].unpadded,
        app.tr("movement.screen.edit_hint"),
        lambda text: parse_meeting(text, movement, place),
    )
    return None if text is None else parse_meeting(text, movement, place)


async def ask_absent_pair(app: Studio, movement: Movement, best: list[int]) -> int | None:
    values = await ask_form(
        app,
        app.tr("movement.screen.absent"),
        [Field("pair", app.tr("movement.card.pair"), (best or movement.pairs)[-1])],
        lambda values: movement.without(values["pair"]),
        app.tr("movement.screen.absent_hint", pairs=listed(best)) if best else "",
    )
    return int(values["pair"]) if values else None


async def _ask_for_evening(
    app: Studio, title: str, fields: list[Field], evening: Evening
) -> Values | None:
    return await ask_form(app, title, fields, lambda v: Evening(evening.movement, v["set_size"]))


def _field(app: Studio, name: str, value: object, /, **choices: str) -> Field:
    labels = {choice: app.tr(f"movement.form.{word}") for choice, word in choices.items()}
    return Field(name, app.tr(f"movement.form.{name}"), value, labels or None)


def _fixed(values: Values) -> Fixed:
    return Fixed(*(parse_numbers(values[name]) for name in _FIXED))
