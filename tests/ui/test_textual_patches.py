"""Textual may drop a private name in any release, and an override would then just go unused."""

import ast
import inspect
import re
from pathlib import Path

import pytest
from textual import events
from textual.app import App
from textual.widget import Widget
from textual.widgets import OptionList

from tests.ui.driver import running
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui import textual_patches
from tui_bridge.ui.textual_patches import InputParser, Lifecycle, Options
from tui_bridge.ui.widgets.mixin import StudioMixin

PATCHES = Path(textual_patches.__file__)
TEXTUALS = {name for name in [*dir(App), *dir(Widget), "_driver"] if re.match("_[a-z]", name)}
PRIVATE = re.compile(r"textual[.\w]*(?:\.| import )_\w+|def _on_\w+\(self|super\(\)\._[a-z]")
OVERRIDES = [
    (base, name)
    for ours, base in [(Options, OptionList), (Lifecycle, Widget)]
    for name, value in vars(ours).items()
    if re.match("_[a-z]", name) and inspect.isfunction(value)
]


@pytest.mark.parametrize(("base", "name"), OVERRIDES)
def test_what_is_overridden_exists(base, name):
    assert callable(getattr(base, name))


def test_the_posix_driver_writes_to_its_file():
    module = pytest.importorskip("textual.drivers.linux_driver", exc_type=ImportError)
    assert "WriterThread(self._file)" in inspect.getsource(module.LinuxDriver)


def test_the_parser_makes_keys():
    parser = InputParser(False)
    assert [event.key for event in [*parser.feed("a\x1b[A"), *parser.tick()]] == ["a", "up"]


async def test_a_widget_listens_while_it_lives_and_its_refusal_is_a_notice():
    class Probe(StudioMixin, Widget):
        def on_show(self):
            raise BridgeError("recovery.nothing")

    async with running() as ui:
        await ui.app.screen.mount(probe := Probe())
        probe.post_message(events.Show())
        await ui.pilot.pause()
        assert probe in ui.app.listeners and ui.app.tr("recovery.nothing") in ui.notices
        await probe.remove()
        assert probe not in ui.app.listeners


def test_no_other_module_uses_a_private_name():
    """That is one which a module reads on `self` or `super()` and does not define, or a handler."""
    found = []
    for path in set(PATCHES.parent.rglob("*.py")) - {PATCHES}:
        text = path.read_text("utf-8")
        used = PRIVATE.findall(text)
        nodes = list(ast.walk(ast.parse(text)))
        defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
        names = [node for node in nodes if isinstance(node, ast.Attribute)]
        defined |= {node.attr for node in names if isinstance(node.ctx, ast.Store)}
        used += ({node.attr for node in names} - defined) & TEXTUALS
        found += [(path.name, name) for name in used]
    assert found == []
