"""How quickly the app answers on a terminal, and how much it sends. Wall time: run it idle."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from tests.ui.real_terminal import app_on_terminal
from tui_bridge.formats import write_file
from tui_bridge.game import Deal, Problem, Seat, Strain

DEALS = 9
HAS_VALUES = r"(?s:NS \d+, EW \d+.*13 [NESW]  )"


def milliseconds_until(terminal, pattern):
    start = time.monotonic()
    terminal.wait_for(pattern)
    return (time.monotonic() - start) * 1000


def answer_to(terminal, keys):
    """Milliseconds to the first byte and to the last, and the bytes."""
    start, times, size = time.monotonic(), [], 0
    terminal.send(keys)
    while data := terminal.read(0.35 if times else 5):
        times.append((time.monotonic() - start) * 1000)
        size += len(data)
    return times[0], times[-1], size


def report(what, figures, unit="ms"):
    print(f"{what:44} median {statistics.median(figures):6.0f} {unit}, most {max(figures):6.0f}")


def time_start_and_quit(path):
    firsts, values, quits = [], [], []
    for key in "\x11\x03\x11":
        with app_on_terminal(path) as terminal:
            firsts.append(milliseconds_until(terminal, "North"))
            values.append(firsts[-1] + milliseconds_until(terminal, HAS_VALUES))
            start = time.monotonic()
            terminal.send("n" + key)
            terminal.wait_for_exit()
            quits.append((time.monotonic() - start) * 1000)
    report("start to the first deal on screen", firsts)
    report("start to its values and best line", values)
    report("quit during a search", quits)


def time_play(path, size):
    with app_on_terminal(path, size=size) as terminal:
        terminal.wait_for(HAS_VALUES)
        terminal.until_quiet()
        cards = [answer_to(terminal, " ") for _ in range(52)]
        busy = []
        for _ in range(DEALS - 1):
            terminal.send("n")
            terminal.read(5)
            terminal.until_quiet(0.005)
            busy.append(answer_to(terminal, "o")[0])
        terminal.until_quiet(2)
        woken, sent = terminal.wake_ups(), len(terminal.read(5))
        print(f"{size[0]}x{size[1]}")
        report("  a card: on screen", [card[0] for card in cards])
        report("  a card: with the next values", [card[1] for card in cards])
        report("  a card: sent", [card[2] for card in cards], "B ")
        report("  a key just after a new deal's search starts", busy)
        print(f"  idle for 5 s: {sent} bytes, {terminal.wake_ups() - woken} wake-ups")


def main():
    chance = random.Random(1)
    deals = (Deal.shuffled(chance=chance) for _ in range(DEALS))
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(TUI_BRIDGE_CONFIG=folder, TUI_BRIDGE_DATA=folder, LANG="C.UTF-8")
        path = Path(folder) / "deals.pbn"
        write_file(path, [Problem(d, strain=Strain.SPADES, declarer=Seat.SOUTH) for d in deals])
        with app_on_terminal(path) as terminal:  # To fill the compile cache.
            terminal.wait_for(HAS_VALUES)
        time_start_and_quit(path)
        for size in ((80, 24), (160, 45)):
            time_play(path, size)


if __name__ == "__main__":
    main()
