"""The export dialog: problems as a page, a picture, hand records, or a file for other programs."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.widgets import Input

from tui_bridge.analysis.exhibit_solving import exhibits
from tui_bridge.formats import format_of
from tui_bridge.formats.registry import ALL_FORMATS
from tui_bridge.game import Problem
from tui_bridge.publish import PAPERS, PUBLISHERS, Options, Publisher, publish_to, publisher_for
from tui_bridge.publish.exhibit import PER_PAGE
from tui_bridge.settings.language import Language
from tui_bridge.study.commentary import noted_line
from tui_bridge.support.errors import BridgeError, MalformedError, Message
from tui_bridge.ui.base import Dialog
from tui_bridge.ui.files.asking import pick_target, tell_backups, written
from tui_bridge.ui.files.saving import encoded, list_name
from tui_bridge.ui.files.waiting import Pace, wait_for, wait_for_whole_list
from tui_bridge.ui.panes.arrangement import PROBLEMS
from tui_bridge.ui.studio import Studio
from tui_bridge.ui.widgets.fields import Field, Form

_OPTIONS = [field.name for field in fields(Options)]


class ExportDialog(Dialog[dict[str, Any]]):
    """It shows only the options that the chosen format has."""

    KEY_GROUP = "dialog"
    TITLE_KEY = "export.title"

    def __init__(self, scopes: Mapping[str, str], are_records: bool = False) -> None:
        super().__init__()
        tr = self.tr
        choices: dict[str, Mapping[Any, str]] = {
            "paper": {paper: paper for paper in PAPERS},
            "per_page": {count: tr(f"export.per_page.{count}") for count in PER_PAGE},
        }
        formats = {name: format_title(name, tr) for name in (*PUBLISHERS, *ALL_FORMATS)}
        values = Options(paper=self.preferences.paper)
        if are_records:
            values = replace(values, per_page=18, trick_table=True)
        rows = [
            Field("format", tr("export.format"), "pdf" if are_records else "html", formats),
            Field("scope", tr("export.scope"), next(iter(scopes)), scopes),
        ]
        for name in _OPTIONS:
            label = tr(f"export.option.{name}")
            rows.append(Field(name, label, getattr(values, name), choices.get(name)))
        self._form = Form(rows)

    def compose_body(self) -> ComposeResult:
        yield self._form

    @on(events.Mount)
    @on(Form.Changed)
    def _show_options(self) -> None:
        publisher = PUBLISHERS.get(self._form.value_of("format"))
        for name in _OPTIONS:
            self._form.show(name, bool(publisher and name in publisher.options))
        if self._form.value_of("handouts"):
            self._form.show("per_page", False)

    @on(Input.Submitted)
    def action_accept(self) -> None:
        self.dismiss(self._form.values)


def format_title(name: str, tr: Language) -> str:
    return tr(f"export.name.{name}") if name in PUBLISHERS else tr(f"formats.name.{name}")


def as_on_table(app: Studio) -> Problem:
    """With the play so far, and hiding what the table hides."""
    if app.session.is_blind:
        raise BridgeError("analysis.cards_are_hidden")
    return replace(app.session.snapshot(), hidden=app.session.hidden)


async def export_open(app: Studio) -> None:
    """From the problem list it offers the whole list first, and from the table its problem."""
    session = app.session
    groups = {app.tr("export.this_problem"): [as_on_table(app)]}
    if app.focused_pane == PROBLEMS and not await wait_for_whole_list(app):
        return
    if len(session.entries) > 1 and not session.loading:
        whole = app.tr("export.whole_list", count=len(session.entries))
        everything = {whole: [entry.problem for entry in session.entries]}
        groups = everything | groups if app.focused_pane == PROBLEMS else groups | everything
    await _export(app, groups, list_name(app))


async def export_problems(
    app: Studio, problems: Sequence[Problem], name: str, are_records: bool = False
) -> None:
    """For an evening's boards, `are_records` offers a club's hand records first."""
    await _export(
        app, {app.tr("common.problems", count=len(problems)): problems}, name, are_records
    )


async def _export(
    app: Studio, groups: Mapping[str, Sequence[Problem]], name: str, are_records: bool = False
) -> None:
    values = await app.ask(ExportDialog({label: label for label in groups}, are_records))
    if not values:
        return
    problems, format = groups[values["scope"]], values["format"]
    if publisher := PUBLISHERS.get(format):
        options = publisher.usable(Options(**{option: values[option] for option in _OPTIONS}))
        if "paper" in publisher.options:
            app.set_preferences(paper=options.paper)
        await _publish(app, problems, name, publisher, options)
    elif (content := await encoded(app, problems, format)) is not None:
        # Not the list's own name: a part of the list should not replace the whole by a slip.
        extension = ALL_FORMATS[format].extensions[0]
        suggested = app.tr("export.file_name", name=name) + extension
        check = partial(_check_extension, format, extension)
        if path := await pick_target(app, suggested, app.tr("export.title"), check=check):
            await written(app, path, lambda: content)


def _check_extension(format: str, extension: str, path: Path) -> None:
    """A page saved as `.pdf` would open nowhere. Any text may be a `.txt`."""
    named = format_of(path) or publisher_for(path)
    if named and named.name != format and path.suffix.lower() != ".txt":
        raise MalformedError("export.other_extension", extension=extension)


async def _publish(
    app: Studio, problems: Sequence[Problem], name: str, publisher: Publisher, options: Options
) -> None:
    tr, preferences, count = app.tr, app.preferences, len(problems)
    publisher.check_count(count)
    path = await pick_target(
        app,
        name + publisher.extension,
        tr("export.title"),
        check=partial(_check_extension, publisher.name, publisher.extension),
        files=lambda path: publisher.paths(path, count),
        made_from=app.session.paths,
    )
    if not path:
        return
    backups: list[Message] = []

    def publish(pace: Pace) -> list[Path]:
        threads = preferences.threads or None
        shown = exhibits(problems, options, pace.stop, threads, preferences.memory_mb, noted_line)
        shown = pace.through(shown)
        return publish_to(path, publisher, shown, tr, options, pace.stop, backups.append)

    if paths := await wait_for(app, tr("export.title"), publish, count):
        last = f" … {paths[-1].name}" if len(paths) > 1 else ""
        app.say(tr("saving.written", path=f"{paths[0]}{last}"))
    tell_backups(app, backups)
