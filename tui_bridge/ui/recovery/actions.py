"""Where the keeping of unsaved work joins the app."""

from tui_bridge.ui.input.action import Action

_HERE = "tui_bridge.ui.recovery."

ON_START = _HERE + "offer:on_start"
ON_EXIT = _HERE + "list_watcher:wind_up"
BEFORE_DISCARD = _HERE + "guard:may_discard"


ACTIONS = [
    Action("file.recover", "", _HERE + "offer:recover"),
]
