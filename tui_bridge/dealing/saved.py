"""Conditions as a file: versioned TOML, with a table for each part of a mix."""

import re
import tomllib
from dataclasses import replace
from functools import partial
from typing import Any

import tomli_w

from tui_bridge.dealing.conditions import HOLDERS, Conditions, Mix
from tui_bridge.dealing.script.script import Script, within_script
from tui_bridge.game import Seat
from tui_bridge.support.errors import BridgeError, LimitError, MalformedError, Message
from tui_bridge.support.store.versioned import NewerVersionError, is_newer
from tui_bridge.support.text import printable

VERSION = 1
MOST_BYTES = 1 << 18
MOST_PARTS = 100

_PARTS = "conditions"
_HOLDERS = {name: holder for holder in HOLDERS for name in (holder.key, holder.letters.lower())}
_dumps = partial(tomli_w.dumps, multiline_strings=True)
_ONE_LINE = re.compile(r"\s*[A-Za-z_ -]+:")


def table_of(conditions: Conditions) -> dict[str, Any]:
    table = {"name": conditions.name, "absent": str(conditions.absent or "")}
    table |= {holder.key: str(term) for holder, term in conditions.given.items()}
    table["script"] = conditions.script.text if conditions.script else ""
    return {key: value for key, value in table.items() if value}


def to_toml(mix: Mix) -> str:
    if len(mix.parts) == 1:
        return _dumps({"version": VERSION, **table_of(mix.parts[0][0])})
    tables = (_dumps({**table_of(part), "share": share}) for part, share in mix.parts)
    return f"version = {VERSION}\n" + "".join(f"\n[[{_PARTS}]]\n{table}" for table in tables)


def from_text(text: str, file: str | None = None) -> Mix:
    """Read what `to_toml` or `Conditions.line` wrote. A fault names the file and line."""
    # Text copied from a web page or a chat has no-break spaces, or a fence around it.
    text = re.sub(r"(?m)^```.*", "", text).replace("\xa0", " ")
    try:
        if _ONE_LINE.match(text):
            return Mix.of(Conditions.from_line(text))
        return _read_parts(_read_versioned(text), text)
    except BridgeError as error:
        raise type(error)(error.message.at(file)) from None


def _read_versioned(text: str) -> dict[str, Any]:
    """A TOML document, less its version number."""
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        found = re.search(r"at line (\d+)", str(error))
        message = Message("dealing.file.not_toml", {"cause": str(error)})
        raise MalformedError(message.at(line=int(found[1]) if found else None)) from None
    version = _as_number(document.pop("version", VERSION))
    try:
        is_later = is_newer(version, VERSION)
    except ValueError:
        raise MalformedError("dealing.file.bad_value", name="version") from None
    if is_later:
        raise NewerVersionError("dealing.file.newer", version=version)
    return document


def conditions_of(table: dict[str, Any]) -> Conditions:
    """The reverse of `table_of`."""
    return _read_part(table, 0, "")[0]


def _read_parts(document: dict[str, Any], text: str) -> Mix:
    tables = [document]
    if _PARTS in document:
        tables = document.pop(_PARTS)
        tables = [tables] if isinstance(tables, dict) else tables
        if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
            raise MalformedError("dealing.file.bad_value", name=_PARTS)
        for key in document:
            stray = Message("dealing.file.unknown_key", {"name": key})
            raise MalformedError(stray.at(line=_line_of(text, 0, key)))
    if not any(tables) and "version" not in text:
        raise MalformedError("dealing.file.empty")
    if len(tables) > MOST_PARTS:
        raise LimitError("dealing.file.many_parts", most=MOST_PARTS)
    return Mix(tuple(_read_part(table, n, text) for n, table in enumerate(tables)))


def _read_part(table: dict[str, Any], number: int, text: str) -> tuple[Conditions, int]:
    conditions, share = Conditions(), 1
    for key in sorted(table, key=lambda key: key.lower() != "absent"):
        try:
            if key.lower() == "share" and type(_as_number(table[key])) is int:
                share = _as_number(table[key])
            else:
                conditions = _with_entry(conditions, key, table[key])
        except BridgeError as error:
            raise type(error)(error.message.at(line=_line_of(text, number, key))) from None
    return conditions, share


def _with_entry(conditions: Conditions, key: str, value: Any) -> Conditions:
    # A key that is not understood is refused: skipping it would deal boards that break it.
    name = key.lower().replace("-", "_")
    if name not in (*_HOLDERS, "name", "absent", "share", "script"):
        raise MalformedError("dealing.file.unknown_key", name=key)
    if name == "share" or type(value) not in (str, int):
        raise MalformedError("dealing.file.bad_value", name=key)
    if name == "name":
        return replace(conditions, name=printable(str(value)))
    if name == "absent":
        return replace(conditions, absent=Seat.parse(str(value)))
    if name == "script":
        return replace(conditions, script=_script_of(str(value)))
    if conditions[_HOLDERS[name]]:
        raise MalformedError("dealing.given_twice", text=key)
    return conditions.with_text(_HOLDERS[name], str(value))


def _script_of(text: str) -> Script:
    try:
        return Script(text)
    except BridgeError as error:
        raise type(error)(within_script(error.message)) from None


def _as_number(value: Any) -> Any:
    return int(value) if isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value) else value


def _line_of(text: str, part: int, key: str) -> int | None:
    """Where a key of a part stands, for a message."""
    headers = 0
    for number, line in enumerate(text.split("\n"), 1):
        headers += line.lstrip().startswith("[[")
        if max(headers - 1, 0) == part and line.partition("=")[0].strip(" \t\"'") == key:
            return number
    return None
