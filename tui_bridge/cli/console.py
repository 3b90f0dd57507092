"""A command's dealings with its user: sources in, results and faults out."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tui_bridge.cli.progress import ProgressBar
from tui_bridge.compute.open_runner import open_runner
from tui_bridge.compute.runner import Runner
from tui_bridge.compute.threads import Result, core_count, run_units
from tui_bridge.formats import Entry, describe, read_sources
from tui_bridge.formats.batch import read_but_earlier_output
from tui_bridge.formats.losses import is_skip
from tui_bridge.formats.replacing.guard import write_guarded
from tui_bridge.game import Card, Contract, Game, Hand, Problem, Seat, Strain, Suit, Vulnerability
from tui_bridge.game.notation import Notation
from tui_bridge.settings.language import Language
from tui_bridge.settings.preferences import Preferences, load_preferences
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.support.stop import Stop
from tui_bridge.support.text import printable

_PROBLEMS_A_BATCH = 100
if TYPE_CHECKING:
    from tui_bridge.game.scoring.house_rules import HouseRules

_NAMED = (Card, Contract, Game, Hand, Seat, Strain, Suit, Vulnerability)
_PLAIN_SIGNS = str.maketrans(
    dict(zip("♠♥♦♣·—–−“”«»─│’≈×█", 'SHDC----""""-|\'~x#', strict=True))
    | {"→": "->", "±": "+/-", "…": "...", "≥": ">=", "≤": "<="}
)


class Console:
    def __init__(self) -> None:
        self.json = False
        self.writes_files = False
        """If so, the work goes on when nobody reads standard output any more."""
        self.encoding: str | None = None
        """Of the files that are read; None to guess."""
        self.scheduler: str | None = None
        self.rule_changes: dict[str, str] = {}
        """What --convention and --rule say."""
        self.faults = 0
        self.stop = Stop()
        """Set at ctrl+c."""
        self._progress: ProgressBar | None = None
        self._batch: list[Problem] = []
        """Read, and not yet printed."""

    @cached_property
    def preferences(self) -> Preferences:
        faults: list[Message] = []
        preferences = load_preferences(faults, read_only=True)
        for fault in faults:
            self.warn(Language(preferences.language).tell(fault))
        return preferences

    @cached_property
    def say(self) -> Language:
        return Language(self.preferences.language, self.preferences.suit_order)

    @property
    def notation(self) -> Notation:
        return Notation.of(self.say)

    @property
    def memory_mb(self) -> int:
        return self.preferences.memory_mb

    @cached_property
    def threads(self) -> int:
        """Unless --threads sets it."""
        return self.preferences.threads or core_count()

    @property
    def rules(self) -> "HouseRules":
        """Of preferans: the preferences, as --convention and --rule amend them."""
        from tui_bridge.game.scoring.house_rules import HouseRules  # Most commands score nothing.

        return HouseRules.of(vars(self.preferences) | self.rule_changes)

    def runner(self) -> AbstractContextManager[Runner]:
        return open_runner(self.threads, self.scheduler, self.memory_mb)

    @property
    def is_unicode(self) -> bool:
        return _is_unicode(sys.stdout)

    def entries(self, sources: Iterable[str], output: Path | None = None) -> Iterator[Entry]:
        if output:
            return self.sifted(read_but_earlier_output(sources, output, self.stop, self.encoding))
        return self.sifted(read_sources(sources, self.stop, self.encoding))

    def sifted(self, results: Iterable[Entry | Message]) -> Iterator[Entry]:
        """The problems that were read. What could not be is reported."""
        for found in results:
            if isinstance(found, Entry):
                for warning in found.warnings:
                    self.warn(warning)
                yield found
            else:
                self.fault(found)

    @contextmanager
    def reporting(self, entry: Entry) -> Iterator[None]:
        """A fault in the block is reported at the entry's file and line, and costs only it."""
        try:
            yield
        except BridgeError as error:
            self.fault(entry.place(error.message))

    def work_through(
        self, sources: Iterable[str], work: Callable[[Problem, Stop], Result]
    ) -> Iterator[tuple[Entry, Result]]:
        """Each problem with its result, in input order, worked out on several threads."""

        def attempt(entry: Entry, stop: Stop) -> tuple[Entry, Result] | Message:
            try:
                return entry, work(entry.problem, stop)
            except BridgeError as error:
                return entry.place(error.message)

        with self.progress(self.say("cli.problems_done")) as bar:
            units = self.entries(sources)
            for outcome in run_units(attempt, units, threads=self.threads, stop=self.stop):
                bar.advance()
                if isinstance(outcome, Message):
                    self.fault(outcome)
                else:
                    yield outcome

    def emit(self, record: Mapping[str, Any], text: str | Callable[[], str]) -> None:
        """One result: `record` with --json, and otherwise `text`."""
        if self.json:
            self.print_json(_plain(record))
        else:
            self.print(text if isinstance(text, str) else text())

    def print_json(self, plain_data: Any) -> None:
        self.print(json.dumps(plain_data, ensure_ascii=not self.is_unicode))

    def print_problems_json(self, problems: Iterable[Problem]) -> None:
        """A batch at a time, which saves a fifth of the time that a big file takes."""
        try:
            for problem in problems:
                self._batch.append(problem)
                if len(self._batch) == _PROBLEMS_A_BATCH:
                    self._print_batch()
        finally:
            self._print_batch()

    def _print_batch(self) -> None:
        if records := list(map(describe, self._batch)):
            self._batch.clear()
            encoder = json.JSONEncoder(ensure_ascii=not self.is_unicode, check_circular=False)
            self.print("\n".join(map(encoder.encode, records)))

    def print(self, text: str = "") -> None:
        with self._writing_output():
            self._write(sys.stdout, text)

    def write_text(self, text: str) -> None:
        """Text that is safe already, and has its own line ends."""
        if text and self._progress and sys.stdout.isatty():
            self._progress.hide()
        self.write_bytes(text.encode(sys.stdout.encoding, "replace"))

    def write_bytes(self, content: bytes) -> None:
        with self._writing_output():
            sys.stdout.buffer.write(content)
            sys.stdout.flush()

    @contextmanager
    def _writing_output(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            _silence(sys.stdout)
            if not self.writes_files:
                raise
        except OSError as error:
            _silence(sys.stdout)
            raise BridgeError("cli.cannot_print", cause=error.strerror) from error

    def warn(self, message: Message | str) -> None:
        self._print_batch()  # A fault keeps its place among the results.
        try:
            self._write(sys.stderr, message if isinstance(message, str) else self.say.tell(message))
        except OSError:
            _silence(sys.stderr)

    def fault(self, message: Message) -> None:
        """Tell of unusable input. The command goes on, and ends with status 1."""
        self.faults += 1
        self.warn(message)

    def save(self, path: Path, content: bytes | str) -> None:
        """Replace a file, and say so if the old one had to be kept as a backup."""
        write_guarded(path, content, self.warn)

    def tell_losses(self, losses: Iterable[Message], file: Path | None) -> None:
        """What a format left out. A whole problem is a fault, and a part of one a warning."""
        for loss in losses:
            tell = self.fault if is_skip(loss) else self.warn
            tell(loss.at(str(file)) if file else loss)

    def heading(self, entry: Entry) -> str:
        """Such as `Board 7 · 4S by South`."""
        problem = entry.problem
        name = entry.place(Message("")).place
        if problem.board is not None:
            name = self.say("common.board", number=problem.board)
        bid = problem.contract or problem.strain
        contract = self.say.word(bid) if bid else ""
        if problem.is_all_pass:
            contract = self.say("all_pass.name")
        elif problem.named_declarer and bid:
            contract = self.say("cli.contract_by", contract=bid, seat=problem.named_declarer)
        return " · ".join(part for part in (name, contract) if part)

    @contextmanager
    def progress(self, label: str, total: int | None = None) -> Iterator[ProgressBar]:
        outer, self._progress = self._progress, ProgressBar(label, total, self.say("app.compiling"))
        try:
            with self._progress as bar:
                yield bar
        finally:
            self._progress = outer

    def _write(self, stream: Any, text: str) -> None:
        text = printable(text if _is_unicode(stream) else text.translate(_PLAIN_SIGNS))
        if self._progress and stream.isatty():
            self._progress.print_above(text, stream)
        else:
            print(text, file=stream, flush=True)


def _silence(stream: Any) -> None:
    """Send what is left of a stream nowhere, so that later writes and the exit are quiet."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _is_unicode(stream: Any) -> bool:
    return (getattr(stream, "encoding", None) or "").lower().startswith("utf")


def _plain(value: Any) -> Any:
    """Cards and seats are integers inside; in JSON they go by name."""
    if isinstance(value, _NAMED):
        return str(value)
    if isinstance(value, Mapping):
        return {_plain(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value
