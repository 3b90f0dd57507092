"""The facade over the search. Trick counts are the counted side's, with those already won."""

import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tui_bridge.compute.threads import DEFAULT_MEMORY_MB
from tui_bridge.game import SUITS, Card, Hand, Position
from tui_bridge.solver.guess import guess_tricks
from tui_bridge.solver.shared_strain import Invite, SharedStrain
from tui_bridge.solver.spread import Spread
from tui_bridge.solver.workspace import Workspace, solver_kernels
from tui_bridge.support.errors import IllegalError
from tui_bridge.support.stop import Stop, Stopped

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Question = Callable[[int, Card | None], bool]
"""Whether the result is at least so many tricks, after a card if one is given."""


class Solver:
    """One table of proofs, for one thread at a time. Every search may raise `Stopped`.

    Making one is free: kernels load and memory is taken at the first search. The table serves all
    leaders and all later moves of a deal in one strain.
    """

    def __init__(self, memory_mb: float = DEFAULT_MEMORY_MB) -> None:
        self.memory_mb = memory_mb
        self._workspace: Workspace | None = None
        self._last: tuple[object, int] = None, 0

    @property
    def nodes(self) -> int:
        """The cards played in all searches so far."""
        return self._workspace.state["nodes"] if self._workspace else 0

    def tricks(self, position: Position, stop: Stop | None = None, guess: int | None = None) -> int:
        """The result with best play on all sides. A good guess saves time."""
        least = position.tricks_won
        most = least + position.tricks_left
        question, subject = self._question(position, stop), (position.deal, position.strain)
        if guess is None:
            guess = self._last[1] if self._last[0] == subject else guess_tricks(position)
        self._last = subject, _narrow(question, None, least, most, guess)
        return self._last[1]

    def reaches(self, position: Position, target: int, stop: Stop | None = None) -> bool:
        """Whether the result is at least `target`: one search, and quicker than `tricks`."""
        return self._question(position, stop)(max(0, min(target, position.deal.size + 1)), None)

    def card_values(self, position: Position, stop: Stop | None = None) -> dict[Card, int]:
        """The result after each legal card."""
        best = self.tricks(position, stop)
        question, least = self._question(position, stop), position.tricks_won
        most = least + position.tricks_left
        least, most = (least, best) if position.wants_more(position.to_play) else (best, most)
        values: dict[Card, int] = {}
        for equals in position.sequences():
            values |= dict.fromkeys(equals, _narrow(question, equals[0], least, most, best))
        return values

    def best_card(self, position: Position, stop: Stop | None = None) -> Card:
        """A card that keeps the result: of several, the lowest."""
        if position.is_over:
            raise IllegalError("solver.play_is_over")
        *cards, last = sorted(
            (equals[-1] for equals in position.sequences()), key=lambda card: (card.rank, card)
        )
        if not cards:
            return last
        best, question = self.tricks(position, stop), self._question(position, stop)
        if position.wants_more(position.to_play):
            return next((card for card in cards if question(best, card)), last)
        return next((card for card in cards if not question(best + 1, card)), last)

    def best_line(self, position: Position, stop: Stop | None = None) -> list[Card]:
        """Best cards from here to the end."""
        line = []
        while not position.is_over:
            line.append(self.best_card(position, stop))
            position = position.play(line[-1])
        return line

    def spread_tricks(
        self,
        spread: Spread,
        stop: Stop | None = None,
        wanted: "NDArray[np.bool_] | None" = None,
        guess: int | None = None,
    ) -> "NDArray[np.int8]":
        """The result of every layout, in an array of `spread.shape`; -1 where not `wanted`."""
        import numpy as np

        position = spread.position
        workspace = self._prepared(position, stop, for_layouts=True)
        holdings = np.zeros((len(SUITS), max(spread.shape)), np.int64)
        for suit in SUITS:
            holdings[suit, : spread.shape[suit]] = [hand.bits for hand in spread.holdings(suit)]
        least = np.zeros(spread.shape, np.int8)
        most = np.full(spread.shape, position.tricks_left, np.int8)
        if wanted is not None:
            most[~wanted] = 0
        known = tuple((hand - spread.hidden).bits for hand in position.hands)
        seats = int(spread.first), int(spread.second)
        question = (*seats, spread.hidden.bits, int(position.leader), packed_trick(position))
        guess = guess_tricks(position) if guess is None else guess
        workspace.state["guess"] = guess - position.tricks_won
        kernels = solver_kernels("layouts", stop)
        if not kernels.spread(workspace.address, known, question, holdings, least, most):
            raise Stopped
        least += position.tricks_won
        if wanted is not None:
            least[~wanted] = -1
        return least

    def sample_values(
        self,
        position: Position,
        layouts: "NDArray[np.int64]",
        cards: Sequence[Card],
        stop: Stop | None = None,
    ) -> "NDArray[np.int8]":
        """The result after each card (a column) in each layout (a row of four hands as dealt).

        `position` is any one of the layouts.
        """
        import numpy as np

        from tui_bridge.solver.sample_order import by_shape

        workspace, order = self._prepared(position, stop), by_shape(position, layouts)
        workspace.state["guess"] = guess_tricks(position) - position.tricks_won
        held = layouts[order] & ~Hand.of(position.played).bits
        trick, shift = packed_trick(position), 8 * len(position.trick)
        tricks = np.array([trick | (card << shift) for card in cards])
        values = np.zeros((len(layouts), len(cards)), np.int8)
        question = held, int(position.leader), tricks, position.tricks_left
        if not solver_kernels("layouts", stop).samples(workspace.address, *question, values):
            raise Stopped
        values[order] = values + position.tricks_won
        return values

    def tricks_of_deals(
        self,
        opening: Position,
        deals: Iterable[tuple[int, ...]],
        guesses: Iterable[int],
        stop: Stop | None = None,
    ) -> list[int]:
        """The result of each deal (four `Hand.bits`) with the strain and seats of `opening`.

        They share their proofs and no others, so the count of nodes repeats.
        """
        workspace, leader = self._prepared(opening, stop, afresh=True), int(opening.leader)
        return [
            _narrow(_asking(workspace, seats, leader), None, 0, opening.deal.size, guess)
            for seats, guess in zip(deals, guesses, strict=True)
        ]

    def tricks_by_leader(
        self, opening: Position, stop: Stop | None = None, invite: Invite | None = None
    ) -> list[int]:
        """The result of a bridge deal for each seat on lead. Others may help through `invite`."""
        return SharedStrain(opening, self._for_one_deal(opening, stop, afresh=True)).solve(invite)

    def help_with(self, strain: SharedStrain, stop: Stop | None = None) -> None:
        """Join another solver's `tricks_by_leader`, from another thread, until it is finished."""
        strain.join(self._for_one_deal(strain.opening, stop, afresh=True))

    def native_probe(self, position: Position, stop: Stop | None = None) -> tuple[int, int]:
        """The addresses of `kernels.entry.probe` and of its state, set to the position's rules.

        They are for other kernels, and good until this solver's next call.
        """
        workspace = self._prepared(position, stop)
        return workspace.kernels.probe.address, workspace.address

    def clear(self) -> None:
        """Forget all proofs. It never changes an answer."""
        self._last = None, 0
        if self._workspace:
            self._workspace.clear()

    def _prepared(
        self, position: Position, stop: Stop | None, for_layouts: bool = False, afresh: bool = False
    ) -> Workspace:
        if not position.objective.counted:
            raise IllegalError("solver.all_pass")
        if not self._workspace:
            self._workspace = Workspace(solver_kernels(position.game.name, stop), self.memory_mb)
        self._workspace.prepare(position, stop, for_layouts, afresh)
        return self._workspace

    def _for_one_deal(
        self, position: Position, stop: Stop | None, afresh: bool = False
    ) -> Workspace:
        """Glancing ahead pays only here. It makes a run over many layouts slower."""
        workspace = self._prepared(position, stop, afresh=afresh)
        workspace.state["glances"] = 1
        return workspace

    def _question(self, position: Position, stop: Stop | None) -> Question:
        workspace = self._for_one_deal(position, stop)
        seats, leader = tuple(hand.bits for hand in position.hands), int(position.leader)
        open_trick, shift = packed_trick(position), 8 * len(position.trick)
        return _asking(workspace, seats, leader, open_trick, shift, position.tricks_won)


def _asking(
    workspace: "Workspace",
    seats: tuple[int, ...],
    leader: int,
    open_trick: int = 0,
    shift: int = 0,
    won: int = 0,
) -> Question:
    def reaches(target: int, card: Card | None) -> bool:
        cards = open_trick | ((card or 0) << shift)
        proof: int = workspace.kernels.prove(workspace.address, seats, leader, cards, target - won)
        if proof == workspace.kernels.STOPPED:
            raise Stopped
        return bool(proof & workspace.kernels.YES)

    return reaches


def packed_trick(position: Position) -> int:
    """The open trick as kernels take it: a byte a card, the lead lowest."""
    return sum(turn.card << (8 * place) for place, turn in enumerate(position.trick))


def _narrow(question: Question, card: Card | None, least: int, most: int, guess: int) -> int:
    """Step from a guess until a yes and a no are neighbours."""
    while least < most:
        target = min(max(guess, least + 1), most)
        if question(target, card):
            least = target
        else:
            most = target - 1
    return least


_idle: list[Solver] = []
_idle_lock = threading.Lock()


@contextmanager
def borrowed_solver(memory_mb: float = DEFAULT_MEMORY_MB) -> Iterator[Solver]:
    """An idle solver of this process, so that work units do not each take memory anew."""
    with _idle_lock:
        _idle[:] = [solver for solver in _idle if solver.memory_mb == memory_mb]
        solver = _idle.pop() if _idle else Solver(memory_mb)
    try:
        yield solver
    finally:
        with _idle_lock:
            _idle.append(solver)
