"""The converter's work, one target file at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from tui_bridge.formats import write_file
from tui_bridge.formats.batch import read_for_target
from tui_bridge.formats.losses import is_skip
from tui_bridge.game import Problem
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop


@dataclass
class Conversion:
    sources: Sequence[Path]
    target: Path
    may_be_stray: bool = False
    """A file that was only found in a folder may well hold no problems."""
    count: int = 0
    """The problems in the target, once it is written."""
    notes: list[Message] = field(default_factory=list)

    def run(self, format: str, stop: Stop) -> "Conversion":
        problems = self._problems(stop)
        try:
            if first := next(problems, None):
                losses = write_file(self.target, chain([first], problems), format, stop)
                self.count -= sum(loss.values["count"] for loss in filter(is_skip, losses))
                self.notes += [loss.at(self.target.name) for loss in losses]
        except BridgeError as error:
            self.count = 0
            self.notes.append(error.message.at(self.target.name))
        return self

    def _problems(self, stop: Stop) -> Iterator[Problem]:
        for found in read_for_target(self.sources, self.target, stop, self.may_be_stray):
            if isinstance(found, Message):
                self.notes.append(found)
            else:
                self.notes += found.warnings
                self.count += 1
                yield found.problem
