"""A script as a part of some conditions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from tui_bridge.dealing.script.program import Program
from tui_bridge.game import Deal, Seat, Strain, Suit
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop

MOST_BYTES = 200_000

DoubleDummy = Callable[[Deal, Strain, Sequence[Seat], Stop], list[int]]
"""The tricks that each of some seats takes as declarer."""


@dataclass(frozen=True)
class Script:
    """Making one raises a `BridgeError` with the line and column of the text's first fault."""

    text: str
    file: str | None = field(default=None, compare=False)
    double_dummy: DoubleDummy | None = field(default=None, compare=False)
    """Handed in from above, as dealing does not know the solver."""
    most_tries: int | None = None
    """If set, dealing ends after so many tries in all."""

    def __post_init__(self) -> None:
        try:
            _ = self.program
        except BridgeError as error:
            raise type(error)(error.message.at(self.file)) from None

    @cached_property
    def program(self) -> Program:
        from tui_bridge.dealing.script.reader import read_program

        return read_program(self.text)

    def line(self) -> str:
        from tui_bridge.dealing.script.rewriting import on_one_line

        return on_one_line(self.text)

    def reseated(self, moves: Mapping[Seat, Seat]) -> "Script":
        from tui_bridge.dealing.script.rewriting import reseated

        return replace(self, text=reseated(self.text, moves))

    def with_suits_swapped(self, first: Suit, second: Suit) -> "Script":
        from tui_bridge.dealing.script.rewriting import with_suits_swapped

        return replace(self, text=with_suits_swapped(self.text, first, second))


def within_script(fault: Message) -> Message:
    """For a script that is no file of its own: the line is said to be the script's."""
    if not fault.line:
        return fault
    return Message("script.in_line", {"line": fault.line, "cause": replace(fault, line=None)})
