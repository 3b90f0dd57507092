"""The questions that result entry asks."""

from dataclasses import replace

from tui_bridge.analysis.evening.lines import blank_match, blank_pairs
from tui_bridge.game.event import Event, Scoring
from tui_bridge.movements.evening import Evening
from tui_bridge.publish.evening_print import PARTS
from tui_bridge.support.text import one_line
from tui_bridge.ui.dialogs import Field, Values, ask_form
from tui_bridge.ui.studio import Studio


async def ask_pairs(app: Studio, evening: Evening) -> Event | None:
    def made(values: Values) -> Event:
        sized = Evening(evening.movement, values["set_size"])
        return blank_pairs(sized, one_line(values["title"]), values["scoring"])

    set_size = Field("set_size", app.tr("movement.form.set_size"), evening.set_size)
    fields = [_title(app, ""), set_size, _scoring(app, Scoring.MATCHPOINTS)]
    values = await ask_form(app, app.tr("evening.form.pairs"), fields, made)
    return made(values) if values else None


async def ask_match(app: Studio) -> Event | None:
    def made(values: Values) -> Event:
        title, home, visitors = (one_line(values[name]) for name in ("title", "home", "visitors"))
        return blank_match(title, home, visitors, values["first"], values["count"])

    usual = {"home": "", "visitors": "", "first": 1, "count": 16}
    fields = [_title(app, "")]
    fields += [Field(name, app.tr(f"evening.form.{name}"), value) for name, value in usual.items()]
    title, hint = app.tr("evening.form.match"), app.tr("evening.form.match_hint")
    values = await ask_form(app, title, fields, made, hint)
    return made(values) if values else None


async def ask_details(app: Studio, event: Event) -> Event | None:
    fields = [_title(app, event.title), *([] if event.teams else [_scoring(app, event.scoring)])]
    if not (values := await ask_form(app, app.tr("keys.evening.details"), fields)):
        return None
    return replace(
        event, title=one_line(values["title"]), scoring=values.get("scoring", event.scoring)
    )


async def ask_what_to_print(app: Studio, event: Event) -> Values | None:
    names = [name for name in ("all", *PARTS) if name != "cards" or not event.teams]
    parts = {name: app.tr(f"evening.part.{name}") for name in names}
    formats = {"pdf": "PDF", "html": "HTML", "text": app.tr("movement.form.text")}
    is_begun = any(result.is_entered for board in event.boards for result in board.results)
    fields = [
        Field("part", app.tr("movement.form.parts"), "all" if is_begun else "blank", parts),
        Field("format", app.tr("movement.form.format"), "pdf", formats),
    ]
    return await ask_form(app, app.tr("keys.evening.print"), fields)


def _title(app: Studio, title: str) -> Field:
    return Field("title", app.tr("export.option.title"), title)


def _scoring(app: Studio, scoring: Scoring) -> Field:
    names = {own: app.tr(f"results.scoring.{own}") for own in Scoring if own is not Scoring.IMPS}
    return Field("scoring", app.tr("evening.form.scoring"), scoring, names)
