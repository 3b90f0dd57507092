"""The rows of the problem editor's form."""

from collections.abc import Mapping

from tui_bridge.game import GAMES, SEATS, Vulnerability
from tui_bridge.settings.language import Language
from tui_bridge.ui.widgets.fields import Field

_USUALLY_HIDDEN = ("E W", "N S", "N", "E", "S", "W")


def seat_choices(tr: Language) -> dict[str, str]:
    return {str(seat): tr.word(seat) for seat in SEATS}


def problem_fields(texts: Mapping[str, str], tr: Language) -> list[Field]:
    seats, none = seat_choices(tr), {"": tr("common.none")}
    game = texts["game"]
    hidden = filter(None, (*_USUALLY_HIDDEN, texts["hidden"]))
    rows: list[tuple[str, str, Mapping[str, str] | None]] = [
        ("game", tr("common.game"), {name: tr(f"games.{name}") for name in GAMES}),
        ("absent", tr("editor.absent"), seats),
        *((str(seat), tr.word(seat), None) for seat in SEATS),
        ("played", tr("editor.played"), None),
        ("contract", tr("common.contract", game=game), None),
        ("declarer", tr("common.declarer", game=game), none | seats),
        (
            "leader",
            tr("common.leader", game=game),
            {"": tr("editor.usual_leader", game=game)} | seats,
        ),
        ("board", tr("editor.board"), None),
        ("dealer", tr("common.dealer"), none | seats),
        (
            "vulnerable",
            tr("common.vulnerable"),
            {"": tr("editor.not_given")} | {str(v): tr.word(v) for v in Vulnerability},
        ),
        (
            "hidden",
            tr("editor.hidden"),
            none | {text: ", ".join(seats.get(s, s) for s in text.split()) for text in hidden},
        ),
    ]
    return [Field(name, label, texts[name], choices) for name, label, choices in rows]
