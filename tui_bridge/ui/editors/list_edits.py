"""Changing the open list. Every change can be undone."""

from collections.abc import Iterable

from tui_bridge.game import Problem
from tui_bridge.ui.recovery.list_watcher import watcher_of
from tui_bridge.ui.state.session import Entry
from tui_bridge.ui.studio import Studio


def add_after(app: Studio, place: int, problems: Iterable[Problem]) -> None:
    app.session.insert(min(place + 1, len(app.session.entries)), map(Entry, problems))


def put_edited(app: Studio, place: int, problem: Problem) -> None:
    """Replace a problem of the list, and say what it no longer has."""
    session, old = app.session, app.session.entries[place].problem
    is_same = problem == old and problem.named_declarer is old.named_declarer
    if not is_same:
        session.replace(place, problem)
    if is_same or place != session.index:
        session.select(place)
    if lost := [app.tr(f"list.part.{part}") for part in _lost_parts(old, problem)]:
        _say_with_undo(app, app.tr("list.dropped", parts=", ".join(lost)), is_loss=True)


def keep_table(app: Studio) -> None:
    put_edited(app, app.session.index, app.session.snapshot())


def delete(app: Studio) -> None:
    app.session.delete(app.session.index)
    _say_with_undo(app, app.tr("list.deleted"))


def duplicate(app: Studio) -> None:
    session = app.session
    add_after(app, session.index, [session.entries[session.index].problem])
    app.say(app.tr("list.duplicated"))


def undo(app: Studio) -> None:
    history = watcher_of(app).history
    if history.can_undo:
        app.session.set_entries(*history.undo())
    else:
        app.say(app.tr("list.nothing_to_undo"))


def redo(app: Studio) -> None:
    history = watcher_of(app).history
    if history.can_redo:
        app.session.set_entries(*history.redo())
    else:
        app.say(app.tr("list.nothing_to_redo"))


def move(app: Studio, by: int) -> None:
    entries, place = list(app.session.entries), app.session.index + by
    if 0 <= place < len(entries):
        entries.insert(place, entries.pop(app.session.index))
        app.session.set_entries(entries, place)


def _lost_parts(old: Problem, new: Problem) -> list[str]:
    is_same_deal = old.deal == new.deal
    lost = {
        "play": len(new.play) < len(old.play)
        or (is_same_deal and new.play[: len(old.play)] != old.play),
        "auction": old.auction and not new.auction,
        "result": old.result is not None and new.result is None,
        "task": old.task and not new.task,
        "tags": len(new.tags) < len(old.tags),
    }
    return [part for part, is_lost in lost.items() if is_lost]


def _say_with_undo(app: Studio, text: str, is_loss: bool = False) -> None:
    key = app.key_of("edit.undo", short=True)
    hint = app.tr("list.undo_hint", shortcut=key) if key else ""
    app.say(f"{text} {hint}".strip(), "warning" if is_loss else "information")
