"""Choosing the library's filters."""

from dataclasses import asdict
from typing import Any

from tui_bridge.game import BRIDGE, GAMES
from tui_bridge.settings.language import Language
from tui_bridge.study.finding import Filters
from tui_bridge.study.grades import GRADES
from tui_bridge.study.themes import THEMES
from tui_bridge.ui.dialogs import ask_form
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import Field


async def ask_filters(app: Studio, filters: Filters) -> Filters | None:
    tr = app.tr
    fields = [
        Field(
            name,
            tr(f"library.filter.{name}"),
            getattr(filters, name),
            {None: tr("library.any")} | choices,
        )
        for name, choices in _choices(tr).items()
    ]
    values = await ask_form(app, tr("keys.library.filter"), fields)
    return Filters(**values) if values else None


def name_filters(filters: Filters, tr: Language) -> str:
    choices = _choices(tr)
    return ", ".join(choices[name][v] for name, v in asdict(filters).items() if v is not None)


def _choices(tr: Language) -> dict[str, dict[Any, str]]:
    return {
        "game": {name: tr(f"games.{name}") for name in GAMES},
        "cards": {n: tr("common.cards", count=n) for n in range(1, BRIDGE.hand_size + 1)},
        "theme": {theme: tr(f"library.theme.{theme}") for theme in THEMES},
        "grade": {grade: tr("library.grade", grade=grade) for grade in GRADES},
        "solved": {False: tr("library.unsolved"), True: tr("library.solved")},
        "top_tier": {True: tr("library.top_tier")},
    }
