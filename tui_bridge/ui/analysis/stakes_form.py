"""The fields that say how a result is scored."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tui_bridge.game.scoring import Stakes, Whist
from tui_bridge.settings.language import Language
from tui_bridge.ui.widgets.fields import Field


def stakes_fields(stakes: Stakes, tr: Language) -> list[Field]:
    """Those that matter in the game."""
    choices: dict[str, Mapping[Any, str]] = {
        "vulnerable": {False: tr("scoring.vulnerable.no"), True: tr("scoring.vulnerable.yes")},
        "players": {3: "3", 4: "4"},
        "whist": {whist: tr(f"scoring.whist.{whist.value}") for whist in Whist},
    }
    return [
        Field(term, tr(f"scoring.field.{term}"), getattr(stakes, term), choices[term])
        for term in stakes.terms
    ]


def doubles_fields(stakes: Stakes, doubles: int, tr: Language) -> list[Field]:
    """None in a game with no doubling."""
    choices = {n: tr(f"scoring.doubles.{n}") for n in range(stakes.game.most_doubles + 1)}
    field = Field("doubles", tr("scoring.field.doubles"), doubles, choices)
    return [field] if len(choices) > 1 else []


def chosen_stakes(stakes: Stakes, values: Mapping[str, Any]) -> Stakes:
    return replace(stakes, **{term: values[term] for term in stakes.terms})
