"""Seeded random input. It favours what has been tried least, and so reaches every screen."""

import asyncio
import string
from collections import Counter, deque

from textual import events

SIZES = [(80, 24), (80, 24), (80, 23), (100, 30), (120, 40), (150, 30), (30, 8), (1, 1)]
SIGNS = [*string.ascii_letters, *string.digits, *" .,:;-+=/\\[]<>()*?'\"~%ыфЮé♠漢"]
MOVES = ["up", "down", "left", "right", "home", "end", "pageup", "pagedown", "backspace", "delete"]
MOVES += ["tab", "down", "enter", "enter", "enter"]
PLAYING = [*"      shdcakqjt98765432uurnpvfozlыф", "home", "end", "left", "right"]
PASTES = [
    "N:AQ.2.. 54.3.. 32.A.. KJ.4..",
    "N:AQ7.K2.. 54.J3.8. - KJ.4.97.",
    "N:AQ.2.. AQ.3.. 32.A..",
    '[Board "3"]\r\n[Deal "W:KJ.4.5. AQ.2.4. 54.3.3. 32.A.2."]\r\n[Contract "1NT"]\r\n',
    "pn|a,b,c,d|md|3SAKQJHAKQDAKQCAKQ,ST98HJT9DJT9CJT98,S765H876D8765C765,|mb|7N|mb|p|mb|p|mb|p|",
    *("endings.pbn", "'no such.pbn'", ".", "..", "~nobody-at-all/x", "x" * 300),
    *("15-17", "hcp 15-17, balanced", "AQT9", "4S", "1NT p 3NT p p p", "Event: [b]Cup[/x]"),
    *("", "0", "-1", "9" * 30, "1e9", "²", "nan", "\x1b[31m\x00\u202e", "a\nb\n\nc", "{0} %s"),
]
_SECONDS_FOR_A_BURST = 180
_QUITTING = ("app.quit", "app.quit_now")


class Monkey:
    def __init__(self, ui, chance):
        self.ui, self.chance = ui, chance
        self.inputs, self.taken, self.screens = 0, Counter(), Counter()
        self.inputs_in_searches = 0
        self.latest = deque(maxlen=40)

    async def step(self, kind=None):
        """A few inputs at once, without waiting for the searches that they start."""
        app, chance = self.ui.app, self.chance
        self.screens[type(app.screen).__name__] += 1
        kind = (
            kind
            or chance.choices(
                [self._act, self._move, self._type, self._escape, self._paste, self._resize],
                [42, 26, 17, 4 * len(app.screen_stack), 4, 1],
            )[0]
        )
        await kind()
        async with asyncio.timeout(_SECONDS_FOR_A_BURST):
            await app.keyboard.catch_up()
            while not (
                app.keyboard.is_idle or app.keyboard.is_waiting or app.return_code is not None
            ):
                await asyncio.sleep(0.002)

    async def play(self):
        self._press(*self.chance.choices(PLAYING, k=self.chance.randint(1, 8)))

    async def _act(self):
        keyboard = self.ui.app.keyboard
        offers = [
            pair for pair in keyboard.offers_with_keys() if pair[0].action.id not in _QUITTING
        ]
        weights = [1 / (1 + self.taken[offer.action.id]) ** 2 for offer, _ in offers]
        offer, keys = self.chance.choices(offers, weights)[0]
        self.taken[offer.action.id] += 1
        if keys:
            self._press(*self.chance.choices(keys, k=self.chance.choice([1, 1, 1, 2])))
        else:
            self._note(offer.action.id)
            keyboard.perform(offer)

    async def _move(self):
        self._press(*self.chance.choices(MOVES, k=self.chance.randint(1, 6)))

    async def _type(self):
        if self.ui.app.screen is self.ui.app.main and self.chance.random() < 0.7:
            await self.play()
        else:
            self._press(*self.chance.choices(SIGNS, k=self.chance.randint(1, 12)))

    async def _escape(self):
        self._press("escape")

    async def _paste(self):
        text = self.chance.choice(PASTES)
        self._note(f"paste {text[:40]!r}")
        self.ui.app.post_message(events.Paste(text))

    async def _resize(self):
        size = self.chance.choice(SIZES)
        self._note(f"resize {size}")
        await self.ui.pilot.resize_terminal(*size)

    def _press(self, *keys):
        for key in keys:
            self._note(key)
            self.ui.send(key)

    def _note(self, what):
        self.inputs += 1
        self.inputs_in_searches += bool(self.ui.app.jobs.running)
        self.latest.append(f"{type(self.ui.app.screen).__name__}: {what}")
