"""The open list of problems and the play on the table. It knows nothing of the screen."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Flag, auto
from pathlib import Path

from tui_bridge.game import Card, Contract, Position, Problem, Seat, Strain
from tui_bridge.game.talon_leads import FACE_DOWN
from tui_bridge.study.oddness import card_of
from tui_bridge.support.errors import BridgeError, Message
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.state.play_record import PlayRecord


class Change(Flag):
    LIST = auto()
    PROBLEM = auto()
    PLAY = auto()
    MODE = auto()
    OPENED = auto()
    """Another list, where `LIST` alone is an edit."""
    READ_ON = auto()
    """Beside `LIST`: more of its files came to its end, which is no edit."""


@dataclass(frozen=True, slots=True)
class Entry:
    problem: Problem
    origin: Path | None = None


class Session:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.index = 0
        self.encoding: str | None = None
        """What the user chose to read `paths` in, until they are saved."""
        self.as_read: list[Entry] = []
        """What reading `paths` gave, whatever has become of the list since."""
        self.title = ""
        self.paths: tuple[Path, ...] = ()
        self.dirty = False
        self.loading = False
        self.is_unspoiled = False
        """The list's answers are held back, until a mode reveals them."""
        self.is_search_stopped = False
        self.faults: list[Message] = []
        self.problem: Problem | None = None
        """As on the table, where its contract may differ from the list's."""
        self.obstacle: Message | None = None
        """Why the problem cannot be played."""
        self.mode: PlayMode | None = None
        self.autoplay = False
        self._record: PlayRecord | None = None
        self._listeners: list[Callable[[Change], None]] = []

    def subscribe(self, listener: Callable[[Change], None]) -> None:
        self._listeners.append(listener)

    def announce(self, change: Change) -> None:
        for listener in list(self._listeners):
            listener(change)

    # The list

    @property
    def entry(self) -> Entry | None:
        return self.entries[self.index] if self.entries else None

    def open(
        self,
        entries: Iterable[Entry],
        title: str = "",
        index: int = 0,
        dirty: bool = False,
        paths: Iterable[Path] = (),
        is_unspoiled: bool = False,
    ) -> None:
        """Start another list. Whatever was still being read into the old one is given up."""
        self.entries, self.title, self.dirty = list(entries), title, dirty
        self.paths, self.as_read, self.faults, self.loading = tuple(paths), [], [], False
        self.encoding, self.is_unspoiled = None, is_unspoiled
        self._show(index, Change.LIST | Change.OPENED)

    def select(self, index: int) -> None:
        self._show(index, Change(0))

    def set_entries(self, entries: Iterable[Entry], index: int, dirty: bool = True) -> None:
        self.entries = list(entries)
        self.dirty |= dirty
        self._show(index, Change.LIST)

    def insert(self, index: int, entries: Iterable[Entry], dirty: bool = True) -> None:
        self.set_entries([*self.entries[:index], *entries, *self.entries[index:]], index, dirty)

    def append(self, entries: Iterable[Entry], dirty: bool = True) -> None:
        self.insert(len(self.entries), entries, dirty)

    def extend(self, entries: Iterable[Entry]) -> None:
        """Add what has been read, leaving the table alone."""
        self.entries.extend(entries)
        self.announce(Change.LIST | Change.READ_ON)

    def replace(self, index: int, problem: Problem) -> None:
        self.entries[index] = replace(self.entries[index], problem=problem)
        self._edited(self.index, touches_table=index == self.index)

    def delete(self, index: int) -> None:
        del self.entries[index]
        self._edited(self.index - (index < self.index), touches_table=index == self.index)

    def mark_saved(self, path: Path | None = None) -> None:
        """With a path, the whole list now comes from that file."""
        if path:
            self.entries = [Entry(entry.problem, path) for entry in self.entries]
            self.paths, self.title, self.faults = (path,), path.name, []
        self.dirty = False
        self.announce(Change.LIST)

    def _edited(self, index: int, touches_table: bool) -> None:
        self.index, self.dirty = index, True
        if touches_table:
            self._show(index, Change.LIST)
        else:
            self.announce(Change.LIST)

    def _show(self, index: int, change: Change) -> None:
        self.index = max(0, min(index, len(self.entries) - 1))
        self._lay(self.entry.problem if self.entry else None, change)

    # The table

    @property
    def position(self) -> Position | None:
        return self._record.position if self._record else None

    @property
    def future(self) -> tuple[Card, ...]:
        return self._record.future if self._record else ()

    @property
    def hidden(self) -> frozenset[Seat]:
        if self.mode and self.position:
            return self.mode.hidden_seats(self.position)
        return self.problem.hidden if self.problem else frozenset()

    @property
    def reveals(self) -> bool:
        """Whether the answers may be shown. They would give a hidden hand away."""
        return self.mode.reveals if self.mode else not (self.hidden or self.is_unspoiled)

    def set_unspoiled(self, is_unspoiled: bool) -> None:
        self.is_unspoiled = is_unspoiled
        self.announce(Change.MODE)

    @contextmanager
    def unspoiled(self) -> Iterator[None]:
        was_unspoiled = self.is_unspoiled
        self.set_unspoiled(True)
        try:
            yield
        finally:
            self.set_unspoiled(was_unspoiled)

    @property
    def is_blind(self) -> bool:
        return bool(self.mode and self.mode.is_blind)

    @property
    def is_users_turn(self) -> bool:
        position = self.position
        if position is None or position.is_over:
            return False
        return self.mode is None or self.mode.is_users_turn(position)

    def snapshot(self) -> Problem:
        """The problem on the table with the play so far. Raises `BridgeError` if there is none."""
        if self.problem is None:
            raise BridgeError("play.empty")
        if self._record is None:
            return self.problem
        return self.problem.with_play(self._record.cards, self._record.played)

    def set_up(self, problem: Problem) -> None:
        """Put a problem on the table without touching the list."""
        self._lay(problem, Change(0))

    def set_contract(
        self,
        strain: Strain,
        declarer: Seat | None,
        leader: Seat | None = None,
        contract: Contract | None = None,
    ) -> None:
        """Start the deal again. What was said of the old contract does not hold for this one."""
        problem = self.snapshot()
        leader = leader or (declarer and problem.deal.after(declarer)) or problem.leader
        bare = replace(problem, play=(), played=0, task=None, auction=None, result=None)
        bare = replace(bare, talon_leads=FACE_DOWN).with_assumed_declarer(None)
        bare = bare.with_declarer(declarer)
        self.set_up(replace(bare, strain=strain, leader=leader, contract=contract))

    def set_mode(self, mode: PlayMode | None) -> None:
        old, self.mode = self.mode, mode
        if old and old is not mode:
            old.ended()
        self.announce(Change.MODE)

    def play(self, card: Card, by_user: bool = True) -> None:
        """Play a card, and with autoplay the forced ones after it. Raises `IllegalError`."""
        record = self._record
        if record is None:
            return
        self._step(record, card, by_user)
        while self.autoplay and self._record is record and (forced := self._forced_card(record)):
            self._step(record, forced, by_user=False)
        self.announce(Change.PLAY)

    def play_through(self, cards: Iterable[Card]) -> None:
        """Play exactly these cards."""
        if record := self._record:
            for card in cards:
                self._step(record, card, by_user=True)
            self.announce(Change.PLAY)

    def undo(self) -> None:
        if self._record:
            self.go_to(self._record.before_users_card())

    def redo(self) -> None:
        if self._record:
            self.go_to(self._record.after_users_card())

    def undo_all(self) -> None:
        self.go_to(0)

    def redo_all(self) -> None:
        if self._record:
            self.go_to(len(self._record.cards))

    def go_to(self, played: int) -> None:
        if self._record:
            self._record.go_to(max(played, self.mode.floor if self.mode else 0))
            self.announce(Change.PLAY)

    def _step(self, record: PlayRecord, card: Card, by_user: bool) -> None:
        before = record.position
        record.play(card, by_user)
        if self.mode:
            self.mode.card_played(before, card, by_user)

    def _forced_card(self, record: PlayRecord) -> Card | None:
        """The recorded card if there is one, so that the record is kept, else the best line's."""
        if not (self.is_users_turn and record.position.is_forced):
            return None
        position = record.position
        return record.future[0] if record.future else card_of(position, position.sequences()[0])

    def _lay(self, problem: Problem | None, change: Change) -> None:
        self.problem, self._record, self.obstacle = problem, None, None
        try:
            if problem:
                self._record = PlayRecord(problem.opening(), problem.play, problem.played)
        except BridgeError as error:
            self.obstacle = error.message
        if (mode := self.mode) and not mode.problem_changed():
            self.mode, change = None, change | Change.MODE
            mode.ended()
        self.announce(change | Change.PROBLEM | Change.PLAY)
