"""What the dealing screens share, and keep from one start to the next."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tui_bridge.analysis.script_solving import with_solver
from tui_bridge.dealing import Conditions, Mix, saved
from tui_bridge.dealing.boards import LAST_BOARD, parse_seats
from tui_bridge.game import BRIDGE, GAMES, PREFERANS, Game, Seat
from tui_bridge.support.errors import BridgeError, MalformedError, Message
from tui_bridge.support.folders import config_folder
from tui_bridge.support.store.atomic import set_aside
from tui_bridge.support.store.versioned import SIGNS_OF_DAMAGE, NewerVersionError, Store
from tui_bridge.ui.studio import Studio

MOST_LISTED = 100_000


def _blank_sheets() -> dict[Game, Conditions]:
    return {BRIDGE: Conditions(), PREFERANS: Conditions(absent=Seat.SOUTH)}


@dataclass
class DealingState:
    game: Game
    sheets: dict[Game, Conditions] = field(default_factory=_blank_sheets)
    """Each game has its own conditions."""
    boards: int = 16
    next_board: int = 1
    hidden: frozenset[Seat] = frozenset()
    mix: Mix | None = None
    """Dealt in place of the pane's conditions, until those change."""
    fault: Message | None = None
    """Why the text in the pane cannot be read. Nothing is dealt until it can."""
    simulation: dict[str, Any] = field(default_factory=dict)
    """The simulation's form as it was last filled in."""
    lesson: dict[str, Any] = field(default_factory=dict)
    """Likewise the lesson's form."""
    is_lesson: bool = False
    """Whether the last set was a lesson, which the next board then goes on with."""
    earlier: list[Conditions] = field(default_factory=list)
    """Conditions that were replaced as a whole, for undo."""
    on_change: Callable[[], Awaitable[None]] | None = None
    """How the pane hears of that, once it is there."""
    _kept: dict[str, Any] | None = None
    _is_writable: bool = True

    @property
    def conditions(self) -> Conditions:
        return self.sheets[self.game]

    @conditions.setter
    def conditions(self, conditions: Conditions) -> None:
        self.game, self.mix, self.fault = conditions.game, None, None
        self.sheets[self.game] = conditions

    def checked(self) -> Conditions:
        """The conditions, if they are what the pane shows."""
        if self.fault:
            raise BridgeError(self.fault)
        return self.conditions

    def source(self) -> Mix:
        """What to deal to."""
        return self.mix or Mix.of(self.checked())

    def load(self) -> None:
        """A file that cannot be read is set aside, or left alone if a later release wrote it."""
        try:
            self._take(_store().read())
        except NewerVersionError:
            self._is_writable = False
            raise
        except (BridgeError, *SIGNS_OF_DAMAGE) as error:
            raise BridgeError("dealing.ui.damaged", path=self._set_aside()) from error
        except OSError:
            self._is_writable = False
        finally:
            self._kept = self._table()

    def keep(self) -> None:
        if self._is_writable and (table := self._table()) != self._kept:
            self._kept = table
            _store().write(table)

    def _table(self) -> dict[str, Any]:
        sheets = {game.name: saved.table_of(sheet) for game, sheet in self.sheets.items()}
        hidden = "".join(map(str, sorted(self.hidden)))
        return {"boards": self.boards, "next_board": self.next_board, "hidden": hidden, **sheets}

    def _take(self, document: dict[str, Any]) -> None:
        boards, next_board = document.get("boards", self.boards), document.get("next_board", 1)
        tables = [document[name] for name in GAMES if name in document]
        are_numbers = type(boards) is int and type(next_board) is int
        if not are_numbers or not all(isinstance(table, dict) for table in tables):
            raise MalformedError("dealing.file.bad_value", name="boards")
        self.sheets |= {sheet.game: sheet for sheet in map(saved.conditions_of, tables)}
        self.hidden = parse_seats(str(document.get("hidden", "")))
        self.boards = min(max(boards, 1), MOST_LISTED)
        self.next_board = min(max(next_board, 1), LAST_BOARD)

    def _set_aside(self) -> str:
        try:
            return str(set_aside(_store().path))
        except OSError:
            self._is_writable = False
            return str(_store().path)


def dealing_state(app: Studio) -> DealingState:
    def loaded() -> DealingState:
        state = DealingState(GAMES[app.preferences.game])
        app.at_exit.append(lambda: keep_state(app))
        try:
            state.load()
        except BridgeError as error:
            app.warn(error.message)
        state.sheets[BRIDGE] = with_solver(state.sheets[BRIDGE], app.preferences.memory_mb)
        return state

    return app.kept(DealingState, loaded)


async def put_conditions(app: Studio, conditions: Conditions) -> None:
    state = dealing_state(app)
    if conditions != state.conditions:
        state.earlier.append(state.conditions)
    state.conditions = with_solver(conditions, app.preferences.memory_mb)
    keep_state(app)
    if state.on_change:
        await app.keyboard.hold_for(state.on_change())


def keep_state(app: Studio) -> None:
    try:
        dealing_state(app).keep()
    except BridgeError as error:
        app.warn(error.message)


def unused_path(wanted: Path) -> Path:
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    return path


def _store() -> Store:
    return Store(config_folder() / "dealing.toml", saved.VERSION)
