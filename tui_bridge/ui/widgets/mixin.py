"""What every widget of the app can count on."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, TypeVar, cast

from textual.widget import Widget

from tui_bridge.settings.language import Language
from tui_bridge.settings.preferences import Preferences
from tui_bridge.support.stop import Stop
from tui_bridge.ui.appearance.painter import Painter
from tui_bridge.ui.jobs import Job
from tui_bridge.ui.state.session import Change, Session
from tui_bridge.ui.textual_patches import Lifecycle

T = TypeVar("T")


class StudioMixin(Lifecycle):
    """A mixin for widgets. It is no widget itself, as Textual takes styles from the first one."""

    KEY_GROUP: ClassVar[str | None] = None
    """The group of the actions that this widget's `action_*` methods carry out."""

    @property
    def tr(self) -> Language:
        return self.studio.tr

    @property
    def session(self) -> Session:
        return self.studio.session

    @property
    def preferences(self) -> Preferences:
        return self.studio.preferences

    @property
    def painter(self) -> Painter:
        return self.studio.painter

    look = painter
    """Its released name."""

    def session_changed(self, change: Change) -> None:
        """Called after every change of the list, the problem, the play or the mode."""

    def settings_changed(self) -> None:
        """Called after every change of the preferences, language and theme among them."""

    def status_changed(self) -> None:
        """Called when a job ends, and a few times a second while any runs."""

    def refresh_keys(self) -> None:
        self.studio.show_status()

    def start_job(
        self,
        name: str,
        work: Callable[[Stop], Iterable[T]],
        on_result: Callable[[T], object] | None = None,
        **options: Any,
    ) -> Job[T]:
        """A job that ends with this widget."""
        return self.studio.jobs.start(name, work, on_result, owner=cast(Widget, self), **options)
