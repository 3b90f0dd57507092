"""Asking who plays, and by which rules."""

from dataclasses import replace

from tui_bridge.formats.sheets.sheet_file import read_names
from tui_bridge.game.scoring.house_rules import RULE_CHOICES, HouseRules
from tui_bridge.game.scoring.score_sheet import ScoreSheet
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.text import one_line
from tui_bridge.ui.dialogs import Field, Values, ask_form
from tui_bridge.ui.studio import Studio

USUAL_TARGET = 20
_ONLY_FOR_PLAY = ("cards_open", "third_lead")


async def ask_details(app: Studio, title: str, sheet: ScoreSheet | None) -> ScoreSheet | None:
    """The sheet with other names or rules; without one, a new sheet."""
    tr, rules = app.tr, sheet.rules if sheet else app.rules
    fields = [
        Field("players", tr("sheet.form.players"), ", ".join(sheet.names) if sheet else ""),
        Field("target", tr("sheet.form.target"), sheet.target if sheet else USUAL_TARGET),
    ]
    for name, values in RULE_CHOICES.items():
        if name not in _ONLY_FOR_PLAY:
            choices = {value: tr(f"settings.choice.{name}.{value}") for value in values}
            fields.append(Field(name, tr(f"settings.name.{name}"), getattr(rules, name), choices))
    fields.append(Field("title", tr("export.option.title"), sheet.title if sheet else ""))
    chosen = await ask_form(app, title, fields, lambda v: _made(v, sheet), tr("sheet.form.hint"))
    return _made(chosen, sheet) if chosen else None


def _made(values: Values, old: ScoreSheet | None) -> ScoreSheet:
    names, title = read_names(one_line(values["players"])), one_line(values["title"])
    sheet = ScoreSheet(names, HouseRules.of(values), values["target"], title)
    if not old:
        return sheet
    if old.rows and len(names) != len(old.names):
        raise IllegalError("sheet.players_fixed", count=len(old.names))
    return replace(sheet, note=old.note, rows=old.rows).checked()
