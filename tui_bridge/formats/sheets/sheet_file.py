"""A score sheet's file: a heading with its version, `name: value` lines, and a line a deal."""

import re
from dataclasses import asdict, replace
from typing import NamedTuple

from tui_bridge.formats.limits import MEGABYTE
from tui_bridge.formats.sheets.line_reader import read_row
from tui_bridge.formats.sheets.line_writer import row_text
from tui_bridge.formats.sheets.words import meaning
from tui_bridge.game.scoring.house_rules import RULE_CHOICES, USUAL_RULES, HouseRules, read_rule
from tui_bridge.game.scoring.score_sheet import MOST_ROWS, MOST_TARGET, Row, ScoreSheet
from tui_bridge.support.errors import BridgeError, LimitError, MalformedError, Message
from tui_bridge.support.text import one_line

VERSION = 1
MOST_BYTES = MEGABYTE
_MOST_LINES = 3 * MOST_ROWS
_HEADING = re.compile(r"preferans (?:score )?sheet,? (?:version )?(\S+)", re.I)
_SETTING = re.compile(r"([^:=#]{1,30}?) ?[:=] ?(.*)")
_ROW_NUMBER = re.compile(r"^\d+[.)] ")


class Reading(NamedTuple):
    sheet: ScoreSheet
    faults: list[Message]
    """The lines that were left out. Without any, `sheet_text` gives back all that was read."""


def sheet_text(sheet: ScoreSheet) -> str:
    usual = asdict(USUAL_RULES) | {"convention": None}
    settings = {"title": sheet.title, "players": ", ".join(sheet.names), "target": sheet.target}
    settings |= {name: value for name, value in asdict(sheet.rules).items() if value != usual[name]}
    lines = [f"preferans sheet {VERSION}", *(f"# {line}" for line in sheet.note.splitlines())]
    lines += [*(f"{name}: {value}" for name, value in settings.items() if value), ""]
    for row in sheet.rows:
        beside, *below = row.note.split("\n")
        lines.append(row_text(row, sheet.names) + (f"  # {beside}" if beside else ""))
        lines += [f"# {line}" for line in below]
    return "\n".join(lines) + "\n"


def read_sheet(text: str, file: str | None = None, rules: HouseRules = USUAL_RULES) -> Reading:
    """`rules` serve a sheet that names no convention. It raises if there is no sheet to go on."""
    lines = {n: line for n, line in enumerate(map(one_line, text.split("\n")), 1) if line}
    reader = _Reader(file)
    try:
        if len(lines) > _MOST_LINES:
            raise LimitError("sheet.too_long", most=MOST_ROWS)
        return reader.read(lines, rules)
    except BridgeError as error:
        raise type(error)(error.message.at(file)) from None


class _Reader:
    def __init__(self, file: str | None) -> None:
        self._file = file
        self._faults: list[Message] = []
        self._settings: dict[str, tuple[int, str]] = {}
        self._notes: list[str] = []
        self._rows: list[Row] = []

    def read(self, lines: dict[int, str], rules: HouseRules) -> Reading:
        rest = {n: line for n, line in lines.items() if not self._take_setting(n, line)}
        sheet = self._blank(rules)
        standing, start = sheet.standings[0], min(lines.keys() - rest.keys())
        for number, line in rest.items():
            if line.startswith("#"):
                self._take_note(line.lstrip("# "))
                continue
            try:
                row = read_row(_ROW_NUMBER.sub("", line), sheet, standing.dealer)
                standing = sheet.after(standing, row)
                self._rows.append(row)
            except BridgeError as error:
                if number < start and not self._rows and not self._looks_misspelt(line):
                    self._take_note(line)  # A title above the sheet.
                else:
                    self._refuse(error, number)
        sheet = replace(sheet, rows=tuple(self._rows), note="\n".join(self._notes))
        return Reading(sheet, sorted(self._faults, key=lambda fault: fault.line or 0))

    def _looks_misspelt(self, line: str) -> bool:
        """Only a heading sets a title apart from a first setting that is not understood."""
        return "version" not in self._settings and bool(_SETTING.fullmatch(line))

    def _take_note(self, note: str) -> None:
        if note and self._rows:
            self._rows[-1] = self._rows[-1]._replace(note=f"{self._rows[-1].note}\n{note}")
        elif note:
            self._notes.append(note)

    def _take_setting(self, number: int, line: str) -> bool:
        if heading := _HEADING.fullmatch(line):
            name, value = "version", heading[1]
        elif (setting := _SETTING.fullmatch(line)) and (known := _setting_named(setting[1])):
            name, value = known, setting[2]
        else:
            return False
        if name != "title":
            value, _, note = value.partition("#")
            self._take_note(note.strip())
        if self._settings.setdefault(name, (number, value.strip()))[1] != value.strip():
            self._refuse(MalformedError("sheet.said_twice", name=name), number)
        return True

    def _blank(self, rules: HouseRules) -> ScoreSheet:
        number, version = self._settings.get("version", (None, str(VERSION)))
        if version != str(VERSION):
            raise MalformedError(Message("sheet.other_version", {"version": version}, line=number))
        if "players" not in self._settings:
            raise MalformedError("sheet.no_players")
        number, names = self._settings["players"]
        try:
            sheet = ScoreSheet(
                read_names(names), USUAL_RULES if "convention" in self._settings else rules
            )
        except BridgeError as error:
            raise MalformedError(error.message.at(line=number)) from None
        for name, (number, value) in self._settings.items():
            try:
                sheet = _with_setting(sheet, name, value)
            except BridgeError as error:
                self._refuse(error, number)
        return sheet

    def _refuse(self, error: BridgeError, line: int) -> None:
        self._faults.append(error.message.at(self._file, line))


def _setting_named(text: str) -> str | None:
    rule = re.sub("[ -]", "_", text.lower())
    return (
        rule if rule in RULE_CHOICES else meaning(text, "players", "title", "target", "convention")
    )


def read_names(text: str) -> tuple[str, ...]:
    names = re.split("[,;]", text) if re.search("[,;]", text) else text.split()
    return tuple(filter(None, map(str.strip, names)))


def _with_setting(sheet: ScoreSheet, name: str, value: str) -> ScoreSheet:
    if name == "title":
        return replace(sheet, title=value)
    if name == "target":
        if not re.fullmatch(r"\d{1,9}", value):
            raise MalformedError("sheet.bad_target", most=MOST_TARGET)
        return replace(sheet, target=int(value))
    if name in RULE_CHOICES:
        value = meaning(value, *RULE_CHOICES["convention"]) or value
        return replace(sheet, rules=replace(sheet.rules, **read_rule(name, value)))
    return sheet
