"""The actions of the table, of the main screen, and of every screen and dialog."""

from functools import partial

from tui_bridge.ui.input.action import Action, cursor_keys, has_position, has_problem
from tui_bridge.ui.state.session import Session

_PLAY = "tui_bridge.ui.table.commands:"
_SET_UP = "tui_bridge.ui.table.set_up:"
_SCREENS = "tui_bridge.ui.screens."
_APP = "tui_bridge.ui.app:BridgeApp."
_fixed = partial(Action, palette=False, remappable=False)


def _may_advise(session: Session) -> bool:
    return has_position(session) and (session.mode is None or session.reveals)


def _may_set_up(session: Session) -> bool:
    return has_problem(session) and session.mode is None


def _has_hidden_hands(session: Session) -> bool:
    entry = session.entry
    return _may_set_up(session) and bool(session.hidden or (entry and entry.problem.hidden))


def _card_key(name: str, keys: str) -> Action:
    run, remappable = _PLAY + name, name != "rank"
    return Action(
        f"play.{name}", keys, run, has_position, waits=True, palette=False, remappable=remappable
    )


ACTIONS = [
    Action("app.help", "?,f1", _SCREENS + "help:show_help", footer=True),
    Action("app.palette", "ctrl+p", _SCREENS + "palette:show_palette", footer=True, palette=False),
    _fixed("app.next_field", "tab", _SCREENS + "commands:move_focus", args=(1,)),
    _fixed("app.previous_field", "shift+tab", _SCREENS + "commands:move_focus", args=(-1,)),
    Action("app.quit", "ctrl+q", _SCREENS + "commands:quit_asking", footer=True),
    _fixed("app.quit_now", "ctrl+c", _APP + "exit"),
    _card_key("spades", "s"),
    _card_key("hearts", "h"),
    _card_key("diamonds", "d"),
    _card_key("clubs", "c"),
    _card_key("rank", "a,k,q,j,t,9,8,7,6,5,4,3,2,1"),
    _fixed("suit_typed.lowest", "x", waits=True),
    *(
        _fixed(
            f"suit_typed.{name}", f"{key},{key.upper()}", waits=True, method="rank", args=(name,)
        )
        for name, key in zip(("ace", "king", "queen", "jack"), "ткдв", strict=True)
    ),
    Action("play.best", "space", _PLAY + "best", _may_advise, footer=True, waits=True),
    Action("play.why_not", "Y", "tui_bridge.ui.table.why_not:why_not", has_position, waits=True),
    Action("play.undo", "u", _PLAY + "step", has_position, footer=True, args=(Session.undo,)),
    Action("play.redo", "r", _PLAY + "step", has_position, args=(Session.redo,)),
    Action("play.undo_all", "home", _PLAY + "step", has_position, args=(Session.undo_all,)),
    Action("play.redo_all", "end", _PLAY + "step", has_position, args=(Session.redo_all,)),
    Action("play.next", "n", _PLAY + "change_problem", has_problem, footer=True, args=(1,)),
    Action("play.previous", "p", _PLAY + "change_problem", has_problem, args=(-1,)),
    Action("play.contract", "x", _SET_UP + "ask_contract", _may_set_up, headline=True),
    Action("play.strain", "z", _SET_UP + "next_strain", _may_set_up),
    Action("play.leader", "l", _SET_UP + "next_leader", _may_set_up),
    Action("play.random", "g", _SET_UP + "random_deal"),
    Action("play.random_other", "G", _SET_UP + "random_deal", args=(True,)),
    Action("play.autoplay", "f", _PLAY + "switch_autoplay"),
    Action(
        "play.solve", "ctrl+r", _PLAY + "solve_again", lambda session: session.is_search_stopped
    ),
    Action("play.escape", "escape", _PLAY + "escape", footer=True, palette=False, remappable=False),
    Action("view.values", "v", _PLAY + "next_value_mode"),
    Action("view.rotate", "o", _PLAY + "rotate"),
    Action("view.reveal", "", _SET_UP + "switch_hidden_hands", _has_hidden_hands),
    Action("view.answers", "", _SET_UP + "switch_answers", _may_set_up),
    Action("view.line", "", _APP + "show_pane", args=("line",)),
    Action("view.problems", "", _APP + "show_pane", args=("problems",)),
    Action("view.samples", "", _SCREENS + "commands:open_samples"),
    Action(
        "view.faults", "", _SCREENS + "commands:list_faults", lambda session: bool(session.faults)
    ),
    Action("view.settings", "f2", _SCREENS + "settings:SettingsScreen", headline=True),
    Action("view.keys", "", _SCREENS + "keys:KeysScreen"),
    *cursor_keys("table", "column", "row"),
    Action("table.choose", "enter", waits=True, palette=False),
    *cursor_keys("line", "column", "row"),
    Action("line.choose", "enter", footer=True, palette=False),
    *cursor_keys("line", "page"),
    Action("screen.leave", "escape", footer=True, remappable=False),
    Action("dialog.accept", "enter,ctrl+s", footer=True),
    Action("confirm.yes", "y", footer=True, method="answer", args=(True,)),
    Action("confirm.no", "n", footer=True, method="answer", args=(False,)),
    Action("confirm.other", "left,right", palette=False),
    *cursor_keys("form", "row"),
    Action("choice.previous", "left", palette=False, method="step", args=(-1,)),
    Action("choice.next", "right,space", footer=True, palette=False, method="step", args=(1,)),
    *cursor_keys("palette", "row", "page"),
    Action("settings.keys", "ctrl+e", _SCREENS + "keys:KeysScreen", footer=True, is_local=True),
    Action("remap.change", "ctrl+e", footer=True),
    Action("remap.reset", "delete", footer=True),
]
