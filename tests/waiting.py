"""Waiting for what another process does, however slow the machine."""

import time

PATIENCE_SECONDS = 300


def wait_until(is_reached, explain=str, pause=0.05):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not is_reached():
        assert time.monotonic() < deadline, explain()
        time.sleep(pause)
