"""The best single plan for a set of layouts: the driver of the compiled search."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tui_bridge.game import Hand, Position, Seat
from tui_bridge.game.position import PlayState, winning_turn
from tui_bridge.solver.solver import Solver, packed_trick
from tui_bridge.support.compiled.kernel_cache import Kernels, load_kernels
from tui_bridge.support.stop import Stop, Stopped

FRONT_CAPACITY = 256
PROOF_CAPACITIES = (2048, 16384)
TABLE_WORDS = 1 << 22
_WORDS_PER_SLOT = 16
_FIRST_BUDGET_SHARE = 64


class Case(NamedTuple):
    """One layout with one goal: how many of all the deal's tricks must go our way."""

    layout: int
    hands: tuple[Hand, ...]
    goal: int
    weight: int


class Effort:
    """An allowance of search, counted in cards tried, so that it runs out alike on any machine."""

    def __init__(self, cards: int = 1 << 62) -> None:
        self.cards = cards


class OutOfEffort(Exception):
    pass


class Plan(NamedTuple):
    lost: tuple[Case, ...]
    is_finished: bool
    """Whether more depth would change nothing."""
    is_capped: bool
    """Whether a better plan may have been dropped from a full front."""


def load(stop: Stop | None = None) -> Kernels:
    return load_kernels("tui_bridge.play.planning.kernels.entry", stop)


def tricks_gained(state: PlayState, seat: Seat, counted: int, out_of: int) -> int:
    """Of so many tricks, those that go a seat's way: won, or by a misère's declarer avoided."""
    return counted if state.wants_more(seat) else out_of - counted


def best_plan(
    position: Position,
    seat: Seat,
    cases: Sequence[Case],
    depth: int,
    solver: Solver,
    stop: Stop,
    effort: Effort | None = None,
) -> Plan:
    """The plan for `seat`'s side that loses least weight, choosing `depth` more cards unseen.

    Every case must be one that is won with open cards. Of `position` only what is public is read.
    """
    if position.is_over or not cases:
        return Plan((), True, False)
    search = _Search(load(stop), position, seat, cases, FRONT_CAPACITY, effort)
    probe = solver.native_probe(position, stop)
    # A small budget prunes hard, so it pays to raise it only as far as the best plan needs.
    total = sum(case.weight for case in cases)
    budget = 0
    while (plan := search.run(depth, budget, probe, stop)) is None:
        budget = max(budget * 3 // 2 + 1, total // _FIRST_BUDGET_SHARE, cases[0].weight)
    return plan


def proved_best(
    plan: Plan, position: Position, seat: Seat, cases: Sequence[Case], solver: Solver, stop: Stop
) -> Plan:
    """A finished plan from a capped search, confirmed or bettered with room for larger fronts."""
    for capacity in PROOF_CAPACITIES:
        if not plan.is_capped:
            break
        search = _Search(load(stop), position, seat, cases, capacity)
        loss, probe = sum(case.weight for case in plan.lost), solver.native_probe(position, stop)
        better = search.run(2 * position.tricks_left, loss - 1, probe, stop)
        plan = better or plan._replace(is_capped=search.has_dropped_below(loss))
    return plan


def wins_every_case(
    position: Position,
    seat: Seat,
    cases: Sequence[Case],
    depth: int,
    solver: Solver,
    stop: Stop,
    effort: Effort | None = None,
) -> bool:
    """Whether the best plan loses nothing, which is quicker to learn than what it loses."""
    if position.is_over or not cases:
        return True
    search = _Search(load(stop), position, seat, cases, FRONT_CAPACITY, effort)
    return search.run(depth, 0, solver.native_probe(position, stop), stop) is not None


def every_best_plan(
    position: Position, seat: Seat, cases: Sequence[Case], solver: Solver, stop: Stop
) -> list[tuple[Case, ...]]:
    """The cases lost by each plan that no other betters, planned to the end. For a few cases."""
    if len(cases) < 2:
        return [()]
    search = _Search(load(stop), position, seat, cases, FRONT_CAPACITY)
    depth, probe = 2 * position.tricks_left, solver.native_probe(position, stop)
    if not search.run(depth, 0, probe, stop):
        search.run(depth, sum(case.weight for case in cases), probe, stop)
    return [search.lost_by(vector) for vector in search.front()]


def _case_rows(position: Position, cases: Sequence[Case]) -> list[tuple[int, ...]]:
    """The kernel needs the same cards in every case, so a discard goes to the absent seat."""
    played, absent = Hand.of(position.played).bits, position.deal.absent
    held = np.array([[hand.bits for hand in case.hands] for case in cases]) & ~played
    if absent:
        held[:, absent] = np.bitwise_or.reduce(held, axis=None) - held.sum(axis=1)
    return [(*row, c.layout, c.goal, c.weight) for row, c in zip(held.tolist(), cases, strict=True)]


class _Search:
    """Lays out the kernel's memory, and keeps it alive."""

    def __init__(
        self,
        kernels: Kernels,
        position: Position,
        seat: Seat,
        cases: Sequence[Case],
        capacity: int,
        effort: Effort | None = None,
    ) -> None:
        self._kernels, self._cases, self._effort = kernels, cases, effort or Effort()
        self._blocks: dict[int, NDArray[np.int64]] = {}
        self._words = words = (len(cases) + 63) // 64
        front_words = 1 + (capacity + 1) * (words + 1)
        self._rows = np.array(_case_rows(position, cases), kernels.CASE)
        self._nodes = np.zeros(sum(map(len, position.hands)) + 2, kernels.NODE)
        for node in self._nodes:
            node["open_cases"], node["given_up"] = self._take(words), self._take(words + 1)
            node["front"] = self._take(front_words)
        self._state = np.zeros(1, kernels.SEARCH)
        slot_count = TABLE_WORDS // _WORDS_PER_SLOT
        _fill(
            self._state,
            cases=self._rows.ctypes.data,
            nodes=self._nodes.ctypes.data,
            spare=self._take(front_words),
            scratch=self._take(words + 1),
            slots=self._take(slot_count),
            entries=self._take(TABLE_WORDS),
            words=words,
            capacity=capacity,
            slot_count=slot_count,
            entry_room=TABLE_WORDS,
            least_dropped=kernels.NO_LIMIT,
        )
        self._set_position(position, seat)

    def _take(self, words: int) -> int:
        block = np.zeros(words, np.int64)
        self._blocks[block.ctypes.data] = block
        return block.ctypes.data

    def _set_position(self, position: Position, seat: Seat) -> None:
        trump, absent = position.strain.trump, position.deal.absent
        _fill(
            self._state,
            trump=self._kernels.NO_TRUMP if trump is None else trump,
            absent=-1 if absent is None else absent,
            misere=position.objective.avoids_tricks,
            our_seats=sum(1 << ours for ours in position.objective.side_of(seat)),
            counts_for_us=position.wants_more(seat),
        )
        _fill(
            self._nodes,
            trick=packed_trick(position),
            trick_size=len(position.trick),
            leader=position.leader,
            mover=position.to_play,
            gained=tricks_gained(position, seat, position.tricks_won, len(position.tricks)),
            tricks_left=position.tricks_left,
        )
        if position.trick:
            best = winning_turn(position.trick, trump)
            _fill(self._nodes, best_card=best.card, winner=best.seat)

    def run(self, depth: int, budget: int, probe: tuple[int, int], stop: Stop) -> Plan | None:
        """The best plan, if one loses no more than `budget`."""
        root, state = self._nodes[0], self._state[0]
        every_case = ((1 << len(self._cases)) - 1).to_bytes(8 * self._words, "little")
        self._blocks[int(root["open_cases"])][:] = np.frombuffer(every_case, "<i8")
        _fill(self._nodes, depth=depth, budget=budget)
        _fill(self._state, probe=probe[0], solver=probe[1], stop=stop.address)
        state["effort"] = self._effort.cards
        is_done = self._kernels.find_front(self._state.ctypes.data)
        self._effort.cards = int(state["effort"])
        if not is_done:
            raise OutOfEffort if self._effort.cards < 0 and not stop.is_set() else Stopped
        if not len(vectors := self.front()):
            return None
        best = vectors[vectors[:, -1].argmin()]
        return Plan(
            self.lost_by(best),
            is_finished=not state["cut_short"],
            is_capped=self.has_dropped_below(best[-1]),
        )

    def front(self) -> NDArray[np.int64]:
        """The last run's vectors: the cases that a plan loses, and their weight."""
        front = self._blocks[int(self._nodes[0]["front"])]
        return front[1:].reshape(-1, self._words + 1)[: front[0]]

    def lost_by(self, vector: NDArray[np.int64]) -> tuple[Case, ...]:
        lost = int.from_bytes(vector[:-1].astype("<i8").tobytes(), "little")
        return tuple(case for index, case in enumerate(self._cases) if lost >> index & 1)

    def has_dropped_below(self, loss: int) -> bool:
        return bool(self._state[0]["least_dropped"] < loss)


def _fill(records: NDArray[np.void], **fields: int) -> None:
    for name, value in fields.items():
        records[name][0] = value
