"""Named conditions: kept a file each in the user's folder, and passed on as a file or a line."""

import re
from dataclasses import replace
from pathlib import Path

from tui_bridge.analysis.script_solving import mix_with_solver
from tui_bridge.dealing import Conditions, Mix
from tui_bridge.dealing.saved import MOST_BYTES, from_text, to_toml
from tui_bridge.formats import read_file_text
from tui_bridge.formats.replacing.guard import write_guarded
from tui_bridge.support.errors import BridgeError, MalformedError
from tui_bridge.support.folders import config_folder
from tui_bridge.ui.dealing.script_editor import SCRIPT_SUFFIXES, edit_script
from tui_bridge.ui.dealing.state import dealing_state, put_conditions, unused_path
from tui_bridge.ui.dialogs import ask_text, choose, confirm, tell
from tui_bridge.ui.files.asking import pick_sources, save_file, tell_backups
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import plain

_LONGEST_NAME = 60


def saved_mixes(app: Studio) -> dict[Path, Mix]:
    """Every file of the folder that can be read. The others are named in a notice."""
    mixes = {}
    for path in sorted(_folder().glob("*.toml")):
        try:
            mixes[path] = _read(app, path)
        except BridgeError as error:
            app.say(error.message, "warning")
    return mixes


async def open_conditions(app: Studio) -> None:
    mixes, title = saved_mixes(app), app.tr("keys.conditions.open")
    choices = {path: plain(_title(path, mix)) for path, mix in mixes.items()}
    choices[_folder()] = plain(app.tr("dealing.ui.from_file"))
    chosen = await choose(app, title, choices) if mixes else _folder()
    if chosen in mixes:
        await _take(app, mixes[chosen])
    elif chosen and (paths := await pick_sources(app, title, several=False)):
        is_script = paths[0].suffix.lower() in SCRIPT_SUFFIXES
        await (edit_script(app, paths[0]) if is_script else _take(app, _read(app, paths[0])))


async def save_by_name(app: Studio) -> None:
    conditions, tr = dealing_state(app).checked(), app.tr
    hint = tr("dealing.ui.name_hint")
    name = await ask_text(app, tr("keys.conditions.save"), conditions.name, hint, _check_name)
    if name is None:
        return
    conditions = replace(conditions, name=name.strip())
    namesakes = [
        path for path, mix in saved_mixes(app).items() if _title(path, mix) == conditions.name
    ]
    if namesakes and not await confirm(app, tr("dealing.ui.replace", name=conditions.name)):
        return
    path = namesakes[0] if namesakes else unused_path(_folder() / _file_name(conditions.name))
    write_guarded(path, to_toml(Mix.of(conditions)), lambda kept: tell_backups(app, [kept]))
    await put_conditions(app, conditions)
    app.say(tr("dealing.ui.saved", path=str(path)))


async def save_to_file(app: Studio) -> None:
    mix = dealing_state(app).source()
    name = _file_name(mix.parts[0][0].name if len(mix.parts) == 1 else "")
    await save_file(app, name, lambda _: to_toml(mix), app.tr("keys.conditions.save_file"))


async def forget(app: Studio) -> None:
    titles = {path: _title(path, mix) for path, mix in saved_mixes(app).items()}
    if not titles:
        raise BridgeError("dealing.ui.none_saved")
    choices = {path: plain(title) for path, title in titles.items()}
    path = await choose(app, app.tr("keys.conditions.forget"), choices)
    if path and await confirm(app, app.tr("dealing.ui.forget", name=titles[path])):
        try:
            path.unlink()
        except OSError as error:
            raise BridgeError(
                "support.cannot_write", path=str(path), cause=error.strerror
            ) from None


async def copy_line(app: Studio) -> None:
    """The line is shown too, as some terminals drop what is sent to the clipboard."""
    line = dealing_state(app).checked().line()
    app.copy_to_clipboard(line)
    await tell(app, app.tr("dealing.ui.copied"), plain(line or app.tr("dealing.ui.none")))


async def type_line(app: Studio) -> None:
    title = app.tr("keys.conditions.type_line")
    hint = app.tr("dealing.ui.example", text="N: 15-17 balanced; NS: 25+")
    line = await ask_text(
        app, title, dealing_state(app).conditions.line(), hint, Conditions.from_line
    )
    if line is not None:
        await put_conditions(app, Conditions.from_line(line))


async def _take(app: Studio, mix: Mix) -> None:
    await put_conditions(app, mix.parts[0][0])
    if len(mix.parts) > 1:
        dealing_state(app).mix = mix
        app.say(app.tr("dealing.ui.mix_taken", parts=len(mix.parts)))


def _read(app: Studio, path: Path) -> Mix:
    """Conditions that have no name get the file's."""
    mix = from_text(read_file_text(path, MOST_BYTES), str(path))
    mix = mix_with_solver(mix, app.preferences.memory_mb)
    return Mix(tuple((replace(part, name=part.name or path.stem), n) for part, n in mix.parts))


def _title(path: Path, mix: Mix) -> str:
    return mix.parts[0][0].name if len(mix.parts) == 1 else path.stem


def _check_name(name: str) -> None:
    if not 0 < len(name.strip()) <= _LONGEST_NAME:
        raise MalformedError("dealing.ui.bad_name", most=_LONGEST_NAME)


def _file_name(name: str) -> str:
    stem = "-".join(re.findall(r"\w+", name.lower()))[:_LONGEST_NAME]
    return f"{stem or 'conditions'}.toml"


def _folder() -> Path:
    return config_folder() / "conditions"
