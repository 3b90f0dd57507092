"""Seeded random keys and sizes on the main screen, while searches start and are superseded."""

import os
import random

from tests.minimax import plain_values
from tests.ui.core.deals import FINESSE, MISERE
from tests.ui.driver import running

KEYS = [*"shdcakqj542uurnpvfozlыф?", "home", "end", "left", "right", "up", "down", "enter"]
KEYS += ["space"] * 6 + ["escape"] * 3
SIZES = [(80, 24), (80, 23), (30, 8), (120, 40), (150, 30)]
BURSTS = int(os.environ.get("STRESS_BURSTS", "25"))


async def test_the_values_shown_are_always_those_of_the_position_on_the_table():
    chance, checked = random.Random(2), 0
    async with running([FINESSE, MISERE]) as ui:
        for _ in range(BURSTS):
            await ui.burst(*chance.choices(KEYS, k=8))
            if chance.random() < 0.12:
                await ui.resize(*chance.choice(SIZES))
            findings, position = ui.app.table.findings, ui.session.position
            assert findings.position == position
            if findings.values:
                assert findings.values == plain_values(position)
                checked += 1
            if findings.line:
                assert position.play_all(findings.line).tricks_won == findings.outcome
        assert checked > BURSTS / 2
        assert not ui.notices
