"""One strain of a bridge table, which other threads may join while its host solves it."""

import threading
from array import array
from collections.abc import Callable

from tui_bridge.game import Position
from tui_bridge.solver.guess import guess_tricks
from tui_bridge.solver.workspace import Workspace
from tui_bridge.support.stop import Stopped

Invite = Callable[["SharedStrain"], object]
"""Is given a strain as soon as guests may join it."""


class SharedStrain:
    def __init__(self, opening: Position, host: Workspace) -> None:
        """`host` must be prepared for the position, and so must a guest."""
        self.opening, self._host = opening, host
        self._seats = tuple(hand.bits for hand in opening.hands)
        self._door = threading.Condition()
        self.is_open, self.guests = True, 0
        host.kernels.open_strain(host.address, self._seats, guess_tricks(opening))

    def solve(self, invite: Invite | None) -> list[int]:
        """North-South's tricks by leader."""
        try:
            if invite:
                invite(self)
            return self._search(self._host)
        finally:
            # Guests write to the host's memory, so it can take no other work until they leave.
            with self._door:
                self.is_open = False
                self._door.wait_for(lambda: not self.guests)

    def join(self, guest: Workspace) -> None:
        with self._door:
            if not self.is_open:
                return
            self.guests += 1
        try:
            self._search(guest)
        finally:
            with self._door:
                self.is_open = False
                self.guests -= 1
                self._door.notify()

    def _search(self, workspace: Workspace) -> list[int]:
        results = array("q", [-1] * 4)
        question = workspace.address, self._host.address, self._seats
        if not workspace.kernels.solve_strain(*question, results):
            raise Stopped
        return results.tolist()
