"""The evening being scored. It stays here while its screen is closed."""

from collections.abc import Callable

from tui_bridge.analysis.evening.lines import missing
from tui_bridge.analysis.tables.trick_table import TrickTable
from tui_bridge.formats import read_text
from tui_bridge.formats.events.evening_file import evening_bytes, read_evening
from tui_bridge.game import Deal
from tui_bridge.game.event import Event
from tui_bridge.support.errors import Message
from tui_bridge.ui.recovery.followed import FollowedDocument


class Scorebook(FollowedDocument[Event]):
    SLOT = "evening"

    def __init__(self, warn: Callable[[Message], object]) -> None:
        super().__init__(warn)
        self.tables: dict[Deal, TrickTable] = {}

    def to_text(self, value: Event) -> str:
        return evening_bytes(value).decode()

    def from_text(self, text: str) -> Event | None:
        reading = read_evening(read_text(text))
        return None if reading.faults else reading.event

    def is_unfinished(self, value: Event) -> bool:
        return bool(missing(value))
