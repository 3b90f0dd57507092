"""An action as a row of the palette and of the key editor."""

from rich.text import Text

from tui_bridge.ui.input.action import Action
from tui_bridge.ui.input.key_names import key_list
from tui_bridge.ui.studio import Studio


def row(app: Studio, action: Action, width: int) -> Text:
    """The title, and the keys at the right edge."""
    title, keys = app.painter.prose(action.title(app.tr)), key_list(app.keymap.keys(action), app.tr)
    gap = " " * max(1, width - title.cell_len - len(keys))
    return Text.assemble(title, gap, (keys, app.painter.style("accent")))
