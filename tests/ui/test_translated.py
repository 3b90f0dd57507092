"""No string reaches a screen but through lng/."""

from dataclasses import replace

import pytest
from textual.widgets import Static

from tests.ui.deals import FINESSE, MISERE
from tests.ui.driver import running
from tui_bridge.formats import EXTENSIONS
from tui_bridge.ui.input.registry import MAIN, KeyMap

PROBLEMS = [replace(FINESSE, comment=""), MISERE]
# These show what files hold: comments, and the names of PBN tags.
SHOWING_DATA = {"view.samples", "edit.tags"}
# Extensions, and samples of what can be typed, are the same in every language.
NOTATION = {extension.lstrip(".") for extension in EXTENSIONS} | {"xxx", "balanced"}


async def test_a_hard_coded_string_is_caught():
    async with running(PROBLEMS, language="pseudo") as ui:
        await ui.app.screen.mount(Static("Not translated"))
        await ui.settle()
        assert ui.untranslated() == ["Not", "translated"]


@pytest.mark.parametrize("half", [0, 1])
async def test_whatever_a_main_screen_action_shows_is_translated(half, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    actions = [action.id for action in KeyMap().in_scope(MAIN) if action.palette]
    found = {}
    async with running(PROBLEMS, language="pseudo") as ui:
        entries = list(ui.session.entries)
        for name in ["app.help", "app.palette", *actions][half::2]:
            ui.session.open(entries)
            ui.notices.clear()
            if name in SHOWING_DATA or name not in {o.action.id for o in ui.app.keyboard.offers()}:
                continue
            await ui.act(name, wait=False)
            if words := set(ui.untranslated()) - NOTATION:
                found[name] = words
            for job in ui.app.jobs.running:
                ui.app.jobs.drop(job.name)
            while ui.app.screen is not ui.app.main:
                await ui.app.screen.dismiss(None)
            await ui.app.show_pane("table")
    assert not found, found
