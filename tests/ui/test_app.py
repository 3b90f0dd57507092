"""Starting, settings, help, the palette and keys."""

import asyncio
from dataclasses import replace

import pytest

from tests.ui.deals import FINESSE, MISERE, cards
from tests.ui.driver import running
from tui_bridge.formats import write_file
from tui_bridge.settings.preferences import load_preferences, preferences_path
from tui_bridge.settings.themes import theme_names
from tui_bridge.support.store.atomic import write_atomically
from tui_bridge.ui.dialogs import Field, ask_form, ask_text, choose, confirm, tell
from tui_bridge.ui.files.loading import open_paths
from tui_bridge.ui.input.registry import KeyMap, all_actions, resolve
from tui_bridge.ui.terminal.abilities import Abilities

HOSTILE = "[S] [/x] [bold]a \x1b[2J"


async def test_it_opens_the_samples_and_then_the_last_list(tmp_path):
    async with running() as ui:
        assert {entry.problem.game.name for entry in ui.session.entries} == {"bridge", "preferans"}
        write_file(tmp_path / "mine.pbn", [FINESSE, MISERE])
        open_paths(ui.app, [tmp_path / "mine.pbn"])
        await ui.settle()
    async with running() as ui:
        assert [entry.problem.deal for entry in ui.session.entries] == [FINESSE.deal, MISERE.deal]
        assert ui.session.entry.origin == tmp_path / "mine.pbn"


async def test_a_bad_record_is_reported_and_a_bad_file_keeps_the_list(tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text(f'[Deal "N:A... A... 2... 3..."]\n\n[Deal "{FINESSE.deal}"]\n')
    async with running(paths=[path]) as ui:
        assert "club.pbn:1: ♠A is dealt twice" in ui.notices[0]
        open_paths(ui.app, [tmp_path / "missing.pbn"])
        await ui.settle()
        assert "missing.pbn" in ui.notices[1]
        assert (ui.session.problem.deal, len(ui.session.faults)) == (FINESSE.deal, 1)


async def test_damaged_preferences_are_reported():
    write_atomically(preferences_path(), "theme = ")
    async with running([FINESSE]) as ui:
        assert "preferences.damaged-1.toml" in ui.notices[0]


async def test_where_nothing_can_be_written_settings_hold_and_say_so_once(own_folders):
    (own_folders / "config").write_text("a file where the folder should be")
    async with running([FINESSE]) as ui:
        await ui.press("v", "v", "f")
        assert (ui.app.preferences.values, ui.session.autoplay) == ("best_total", True)
        assert len(ui.notices) == 1


async def test_language_theme_and_suits_switch_live_and_are_kept():
    async with running([FINESSE]) as ui:
        await ui.press("f2", "left")
        assert "Настройки" in ui.text()
        await ui.press("down")
        backgrounds = set()
        for _ in theme_names():
            await ui.press("right")
            backgrounds.add(ui.app.screen.styles.background)
        assert len(backgrounds) == 5
        await ui.burst("down", "down", "right", "down", "left", "down", "right", "escape")
        assert "Сдача 7 · БК, Юг" in ui.text()
        assert "пробел лучшая" in ui.text()
        assert "♠" not in ui.text()
        assert ui.text().index("H 2") < ui.text().index("S Д Т")
    assert (load_preferences().language, load_preferences().suit_order) == ("russian", "CDHS")


async def test_help_shows_the_focused_pane_first_and_the_palette_runs_actions():
    async with running([FINESSE, MISERE]) as ui:
        await ui.press("?")
        assert "Play the chosen card" in ui.text()
        await ui.press("escape", "tab", "?")
        assert "Play up to the chosen card" in ui.text()
        await ui.burst("escape", "ctrl+p", *"next prob", "enter", "h", "7")
        assert (ui.session.index, ui.session.position.played) == (1, cards("H7"))


async def test_keys_are_remapped_from_the_file_and_from_the_screen():
    keys = {"play.undo": "r", "play.redo": "u", "play.best": "n", "play.nothing": "f9"}
    async with running([FINESSE], keys=keys) as ui:
        assert "play.nothing" in ui.notices[0]
        assert "n cannot be given to play.best" in ui.notices[0]
        await ui.press("space", "к")
        assert ui.session.position.played == ()
        assert "r undo" in ui.text()
        await ui.act("view.keys")
        await ui.burst("enter", *"ctrl+q", "enter")
        assert "ctrl+q cannot be given" in ui.text()
        await ui.burst("ctrl+u", *"f11", "enter", "escape", "f11")
        assert "To play a card" in ui.text()
    assert load_preferences().keys["app.help"] == "f11"


def test_no_two_actions_share_an_id_or_a_key_and_all_can_be_reached():
    keymap, actions = KeyMap(), all_actions()
    assert len(keymap.actions) == len(actions)
    clashes = [(a.id, *keymap.rival(a)) for a in actions if keymap.rival(a)]
    # A field may complete its text with tab.
    assert [clash for clash in clashes if clash[1] != "tab"] == []
    assert [a.id for a in actions if not (a.keys or a.palette)] == []
    assert all(callable(resolve(action.run)) for action in actions if action.run)


async def test_a_form_takes_arrows_text_and_numbers():
    async with running([FINESSE]) as ui:
        fields = [Field("name", "Name"), Field("boards", "Boards", 8), Field("mix", "Mix", False)]
        answer = asyncio.ensure_future(ask_form(ui.app, "Set", fields))
        await ui.settle()
        await ui.paste("two\nlines")
        await ui.burst("?", "down", "x", "down", "right", "enter")
        assert "Boards: type a whole number" in ui.text()
        await ui.burst("up", "1", "6", "enter")
        assert await answer == {"name": "two lines?", "boards": 16, "mix": True}


async def test_users_text_stays_text_everywhere():
    async with running([replace(FINESSE, comment=HOSTILE)]) as ui:
        app, screens = ui.app, [ui.text()]
        app.say(HOSTILE)
        for dialog in (
            confirm(app, HOSTILE, yes=HOSTILE),
            choose(app, HOSTILE, {1: HOSTILE}),
            ask_text(app, HOSTILE, HOSTILE, HOSTILE),
            tell(app, HOSTILE, HOSTILE),
        ):
            app.spawn(dialog)
            await ui.settle()
            screens.append(ui.text())
            await ui.press("escape")
        assert all("[S] [/x] [bold]a [2J" in text and "\x1b" not in text for text in screens)


async def test_a_small_terminal_gets_a_notice_and_a_wide_one_all_panes():
    async with running([FINESSE], size=(60, 20)) as ui:
        assert "60×20" in ui.text()
        await ui.resize(80, 23)
        assert "South 4 ◀" in ui.text()
        await ui.resize(160, 45)
        assert all(f"─ {title} ─" in ui.text() for title in ("Line", "Problems │ Conditions"))
        assert "▏A ▏Q    ▏2" in ui.text()


@pytest.mark.parametrize("colours", [0, 16])
async def test_few_colours_are_the_terminals_own_and_the_cursor_still_shows(monkeypatch, colours):
    if not colours:
        monkeypatch.setenv("NO_COLOR", "1")
    async with running([FINESSE], abilities=Abilities(colours, is_unicode=False)) as ui:
        assert ui.text().isascii()
        styles = [segment.style for strip in ui.strips() for segment in strip if segment.style]
        used = {colour for style in styles for colour in (style.color, style.bgcolor) if colour}
        assert {c.type.name for c in used} <= ({"DEFAULT", "STANDARD"} if colours else {"DEFAULT"})
        assert any(style.reverse for style in styles)


@pytest.mark.parametrize(("typed", "first"), [("save", "file.save"), ("nxt prb", "next")])
async def test_the_palette_puts_the_closest_title_first(typed, first):
    async with running([FINESSE, FINESSE]) as ui:
        await ui.burst("ctrl+p", *typed)
        assert first in ui.app.screen._found[0].action.id
