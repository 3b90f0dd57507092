"""An evening's ranking, travellers and pair cards as PDF, HTML or text."""

from collections.abc import Collection
from pathlib import Path

from tui_bridge.game.event import Event
from tui_bridge.game.scoring.ranking import score_event
from tui_bridge.publish import evening_cards
from tui_bridge.publish.cards import print_cards
from tui_bridge.publish.extensions import format_named
from tui_bridge.publish.movement_print import EXTENSIONS as _WITH_CSV
from tui_bridge.support.errors import BridgeError, Translator

EXTENSIONS = {form: extension for form, extension in _WITH_CSV.items() if form != "csv"}
PARTS = {
    "ranking": evening_cards.rankings,
    "travellers": evening_cards.travellers,
    "cards": evening_cards.pair_cards,
    "blank": evening_cards.blank_travellers,
}
RESULTS = ("ranking", "travellers", "cards")


def format_for(path: Path) -> str:
    return format_named(path, EXTENSIONS, "evening.bad_extension")


def print_evening(
    event: Event, form: str, say: Translator, parts: Collection[str] = RESULTS, paper: str = "A4"
) -> bytes:
    scored = score_event(event)
    made = {name: make(scored, say) for name, make in PARTS.items() if name in parts}
    if not (sheets := {name: part for name, part in made.items() if part}):
        raise BridgeError("evening.no_pair_cards")
    return print_cards(event.title or say("results.title"), sheets, form, say, paper)
