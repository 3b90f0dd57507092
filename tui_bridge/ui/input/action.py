"""What a key, a palette entry and a line of help stand for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tui_bridge.settings.language import Language
from tui_bridge.ui.state.session import Session


@dataclass(frozen=True)
class Action:
    """Its id is `group.name`, and its title is `keys.group.name` in `lng/`.

    With `run` it belongs to the main screen. Without, it calls `action_<name>` on the screen,
    widget or play mode whose `KEY_GROUP` is its group.
    """

    id: str
    keys: str = ""
    run: str | None = None
    """`module:function`, imported at the first use and called with the app."""
    when: Callable[[Session], bool] | None = None
    footer: bool = False
    headline: bool = False
    """A way into a feature: at the top of help, and in the footer if there is room to spare."""
    waits: bool = False
    """It builds on the answer to the key before, and waits for that however long it takes."""
    palette: bool = True
    remappable: bool = True

    @property
    def group(self) -> str:
        return self.id.partition(".")[0]

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]

    def title(self, tr: Language) -> str:
        return tr(f"keys.{self.id}")

    def short_title(self, tr: Language) -> str:
        return tr(f"keys.{self.id}_short") if tr.has(f"keys.{self.id}_short") else self.title(tr)

    def group_title(self, tr: Language) -> str:
        return tr(f"keys.{self.group}.group")


def has_problem(session: Session) -> bool:
    return session.problem is not None


def has_position(session: Session) -> bool:
    return session.position is not None


def by_heading(actions: Iterable[Action], tr: Language) -> dict[str, list[Action]]:
    groups: dict[str, list[Action]] = {}
    for action in actions:
        groups.setdefault(action.group_title(tr), []).append(action)
    return groups
