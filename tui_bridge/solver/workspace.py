"""The memory that one solver's kernels work in, and the rules that they are set to."""

from typing import Any

from tui_bridge.game import Position, Seat
from tui_bridge.support.compiled.calling import address_of
from tui_bridge.support.compiled.kernel_cache import Kernels, load_kernels
from tui_bridge.support.compiled.memory import Record, pages
from tui_bridge.support.errors import LimitError
from tui_bridge.support.stop import Stop

_LEAST_BYTES = 8192
_RAISED = Stop()
_RAISED.set()


def solver_kernels(part: str, stop: Stop | None = None) -> Kernels:
    """A game's, or those for `layouts` or for a `misere`'s. Each is compiled when first needed."""
    return load_kernels(f"tui_bridge.solver.kernels.{part}_entry", stop)


class Workspace:
    """Owns all that the kernels' state points to. `kernels` are those of the game in hand."""

    def __init__(self, kernels: Kernels, memory_mb: float) -> None:
        self.kernels = kernels
        try:
            allowed = int(memory_mb * 2**20)
            # The state takes half a megabyte, which would leave the smallest settings no table.
            size = max(allowed - kernels.FIELDS["itemsize"], allowed // 2)
            self._memory = pages(max(size, _LEAST_BYTES))
        except (OSError, OverflowError, ValueError):
            raise LimitError("solver.no_memory", megabytes=memory_mb) from None
        self._rules: object = None
        self._deal: object = None
        self._stop = self._no_stop = Stop()
        self.state = Record(kernels.FIELDS)
        self.address = self.state.address
        self._set(
            address=self.address,
            stop=self._stop.address,
            raised_flag=_RAISED.address,
            memory=address_of(self._memory),
            memory_end=address_of(self._memory) + len(self._memory),
        )

    def clear(self) -> None:
        self.kernels.clear(self.address)

    def prepare(
        self, position: Position, stop: Stop | None, for_layouts: bool = False, afresh: bool = False
    ) -> None:
        """Set the stop flag and the position's rules, and drop the proofs that would not help."""
        self._stop = stop or self._no_stop
        self.state["stop"] = self._stop.address
        self.state["host"] = 0  # It may last have shared a strain.
        self.state["glances"] = 0
        deal, strain = position.deal, position.strain
        declarer = position.declarer if deal.game.needs_declarer else None
        blurs = for_layouts and position.objective.avoids_tricks
        is_new_deal, self._deal = deal != self._deal, deal
        rules = (deal.absent, strain, declarer, blurs)
        # Other shapes' proofs rarely help a shape's layouts, and they slow every look-up.
        is_full = self._bytes_used() > self.kernels.BYTES_WORTH_KEEPING
        is_in_the_way = for_layouts or (is_new_deal and is_full)
        if rules != self._rules:
            self._set_rules(position, declarer, blurs)
            self._rules = rules
            self.clear()
        elif afresh or (is_in_the_way and not blurs):
            self.clear()

    def _bytes_used(self) -> int:
        return self.state["unused"] - self.state["memory"]

    def _set_rules(self, position: Position, declarer: Seat | None, blurs: bool) -> None:
        game, strain = position.game, position.strain
        # A stop may end the wait for kernels, so nothing changes before they are all here.
        kernels = solver_kernels(game.name, self._stop)
        links = kernels.LINKS | (solver_kernels("misere", self._stop).LINKS if blurs else {})
        self.kernels = kernels
        misere = position.objective.avoids_tricks
        self._set(
            **{field: _address(target) for field, target in links.items()},
            players=game.players,
            absent=position.deal.absent or -1,
            declarer=declarer or -1,
            misere=misere,
            trump_lane=16 * (strain.trump or 0),
            trumps=0xFFFF if strain.trump else 0,
            weights=address_of(kernels.WEIGHTS["misere" if misere else game.name]),
        )

    def _set(self, **fields: int) -> None:
        for name, value in fields.items():
            self.state[name] = int(value)


def _address(target: Any) -> int:
    """Of a table or a C function."""
    return address_of(target) if isinstance(target, memoryview) else int(target.address)
