"""What a key, a palette entry and a line of help stand for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from tui_bridge.settings.language import Language
from tui_bridge.ui.state.session import Session


@dataclass(frozen=True)
class Action:
    """Its id is `group.name`, and its title is `keys.group.name` in `lng/`.

    With `run` it belongs to the main screen, unless it `is_local`. Without, it calls
    `action_<name>` on the screen, widget or play mode whose `KEY_GROUP` is its group.
    """

    id: str
    keys: str = ""
    run: str | None = None
    """`module:function`, imported at the first use and called with the app; or a screen to open."""
    when: Callable[[Session], bool] | None = None
    footer: bool = False
    headline: bool = False
    """A way into a feature: at the top of help, and in the footer if there is room to spare."""
    waits: bool = False
    """It builds on the answer to the key before, and waits for that however long it takes."""
    palette: bool = True
    remappable: bool = True
    method: str = ""
    """In place of the name in `action_<name>`, where several actions share a method."""
    args: tuple[object, ...] = ()
    """What the function or method is given besides."""
    is_local: bool = False
    """It is offered only where its group is."""

    @property
    def group(self) -> str:
        return self.id.partition(".")[0]

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]

    @property
    def handler(self) -> str:
        return f"action_{self.method or self.name}"

    def title(self, tr: Language) -> str:
        return tr(f"keys.{self.id}")

    def short_title(self, tr: Language) -> str:
        return tr(f"keys.{self.id}_short") if tr.has(f"keys.{self.id}_short") else self.title(tr)

    def group_title(self, tr: Language) -> str:
        return tr(f"keys.{self.group}.group")


def cursor_keys(group: str, *units: str) -> list[Action]:
    """For each unit, two keys that call `action_move_<unit>` with -1 and with 1."""
    names = {"column": ("left", "right"), "row": ("up", "down"), "page": ("page_up", "page_down")}
    step = partial(Action, palette=False)
    return [
        step(f"{group}.{name}", name.replace("_", ""), method=f"move_{unit}", args=(by,))
        for unit in units
        for name, by in zip(names[unit], (-1, 1), strict=True)
    ]


def has_problem(session: Session) -> bool:
    return session.problem is not None


def has_position(session: Session) -> bool:
    return session.position is not None


def may_look(session: Session) -> bool:
    """Not while the user plays from one seat, and the action would show the other hands."""
    return not session.is_blind


def by_heading(actions: Iterable[Action], tr: Language) -> dict[str, list[Action]]:
    groups: dict[str, list[Action]] = {}
    for action in actions:
        groups.setdefault(action.group_title(tr), []).append(action)
    return groups
