"""Driving the app through Pilot, as a user at a keyboard would."""

import asyncio
import re
from contextlib import asynccontextmanager
from dataclasses import replace

import tomli_w
from textual import events
from textual.keys import key_to_character

from tui_bridge.settings.catalogue import own_folder
from tui_bridge.settings.language import strings_of
from tui_bridge.settings.preferences import Preferences, save_preferences
from tui_bridge.support.store.atomic import write_atomically
from tui_bridge.ui.app import BridgeApp
from tui_bridge.ui.jobs import JobNews
from tui_bridge.ui.state.session import Entry

# Long enough for kernels to be compiled on a slow machine.
PATIENCE_SECONDS = 900
_LATIN = "abcdefghijklmnopqrstuvwxyz"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωςχυζ"
_DISGUISE = str.maketrans(_LATIN + _LATIN.upper(), _GREEK + _GREEK.upper())
_KEY_NAMES = r"(ctrl|shift|alt)\+\w+|tab|home|end|delete|backspace|insert|page(up|down)|tui-bridge"
_NOT_WORDS = re.compile(rf"\b({_KEY_NAMES}|[AKQJTXSHDCNEW\d]+)\b|\S*/\S*")


class WatchedApp(BridgeApp):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.notices = []
        self.news = asyncio.Event()

    def notify(self, message, **options):
        self.notices.append(message)
        super().notify(message, **options)

    def on_job_news(self, news: JobNews):
        self.news.set()


class Driver:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot
        self.session, self.notices = app.session, app.notices

    def send(self, *keys):
        for key in keys:
            character = key if len(key) == 1 else key_to_character(key)
            self.app.post_message(events.Key("space" if key == " " else key, character))

    async def press(self, *keys, wait=True):
        for key in keys:
            self.send(key)
            await self.settle(jobs=wait)

    async def burst(self, *keys):
        """All at once, as keys come over a slow link."""
        self.send(*keys)
        await self.settle()

    async def type(self, text):
        await self.burst(*text)

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def act(self, action_id, wait=True):
        """Take an action as the palette would."""
        offers = {offer.action.id: offer for offer in self.app.keyboard.offers()}
        self.app.keyboard.perform(offers[action_id])
        await self.settle(jobs=wait)

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def settle(self, jobs=True):
        """Wait for keys, messages and (unless told not to) jobs, and for the screen to be drawn."""
        app = self.app
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                app.news.clear()
                await self._draw()
                if not app.is_running or app.return_code is not None:
                    return
                if jobs and not app.jobs.is_idle:
                    await app.news.wait()
                elif app.keyboard.is_idle and not (jobs and app.news.is_set()):
                    return

    async def _draw(self):
        for _ in range(3):
            if not self.app.screen_stack or self.app.return_code is not None:
                return
            await self.app.keyboard.catch_up()
            await self.pilot._wait_for_screen()
            if self.app.screen_stack:
                self.app.screen._on_timer_update()

    def strips(self):
        return self.app.screen._compositor.render_strips()

    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips())

    def untranslated(self):
        """With `language="pseudo"`: the Latin words on screen, which did not come from lng/."""
        shown = _NOT_WORDS.sub(" ", "\n".join([self.text(), *self.notices]))
        return sorted(set(re.findall(r"[A-Za-z]{2,}", shown)))


@asynccontextmanager
async def running(problems=(), paths=(), size=(80, 24), abilities=None, **preferences):
    """The app on these problems or files; other keywords are preferences."""
    if preferences.get("language") == "pseudo":
        _write_pseudo_language()
    if preferences:
        save_preferences(Preferences(), replace(Preferences(), **preferences))
    app = WatchedApp(paths, abilities)
    if problems:
        app.session.open(map(Entry, problems))
    async with app.run_test(size=size) as pilot:
        driver = Driver(app, pilot)
        await driver.settle()
        try:
            yield driver
        finally:
            for job in app.jobs.running:
                app.jobs.drop(job.name)


def _write_pseudo_language():
    """English in Greek letters, so that any Latin word left on a screen stands out."""
    strings = {
        key: re.sub(r"\{[^{}]*\}|([^{}]+)", _disguised, text)
        for key, text in strings_of("english").items()
    }
    strings["language.code"] = "en"
    write_atomically(own_folder("lng") / "pseudo.toml", tomli_w.dumps(strings))


def _disguised(match):
    return match[1].translate(_DISGUISE) if match[1] else match[0]
