"""An evening as the bytes of its PBN file."""

from tui_bridge.formats.events.reader import Reading, read_event
from tui_bridge.formats.events.writer import event_problems
from tui_bridge.formats.sources import Entry, Results
from tui_bridge.formats.writing import to_bytes
from tui_bridge.game.event import Event
from tui_bridge.game.scoring.ranking import score_event
from tui_bridge.support.errors import BridgeError, Message


def evening_bytes(event: Event) -> bytes:
    return to_bytes(event_problems(score_event(event)), "pbn")[0]


def read_evening(results: Results) -> Reading:
    """The faults of the file join those of its travellers. With no traveller it is refused."""
    found = list(results)
    faults = [fault for fault in found if isinstance(fault, Message)]
    reading = read_event(entry for entry in found if isinstance(entry, Entry))
    if not any(board.results for board in reading.event.boards):
        raise BridgeError(faults[0] if faults else Message("evening.no_travellers"))
    return reading._replace(faults=faults + reading.faults)
