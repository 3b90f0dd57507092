"""Working out a script's expressions for deals, and asking the solver only what they come to."""

import hashlib
from collections.abc import Sequence

import numpy as np

from tui_bridge.dealing.sampling.holdings import HOLDINGS, Mask, Numbers
from tui_bridge.dealing.script.kernels import codes
from tui_bridge.dealing.script.program import Trait
from tui_bridge.dealing.script.script import Script
from tui_bridge.dealing.script.tables import by_three_suits, table_of
from tui_bridge.dealing.seeds import derived
from tui_bridge.game import BRIDGE, SEATS, Deal, Hand, Seat, Strain, Vulnerability
from tui_bridge.game.par import par
from tui_bridge.support.compiled.kernel_cache import load_kernels
from tui_bridge.support.errors import BridgeError, IllegalError
from tui_bridge.support.stop import Stop

KERNELS = "tui_bridge.dealing.script.kernels.entry"

_DEALS_REMEMBERED = 10_000
_STEPS_AT_ONCE = 5_000_000
"""Of the interpreter, between two looks at the stop flag."""


class Evaluator:
    """It serves several threads at once."""

    def __init__(self, script: Script, stop: Stop) -> None:
        self._script, self._program = script, script.program
        self._kernels = load_kernels(KERNELS, stop)
        program = self._program
        self._code = (
            np.array(program.nodes, np.int64),
            np.array([Trait.CHANCE in traits for traits in program.traits]),
            np.array(list(map(table_of, program.tables)), np.int32).reshape(-1, len(HOLDINGS)),
            by_three_suits(program.shapes),
        )
        self._at_once = max(_STEPS_AT_ONCE // (len(program.nodes) + max(program.steps)), 1)
        # An action often asks again what the condition asked.
        self._solved: dict[bytes, dict[tuple[Seat, Strain], int]] = {}

    def shuffled(self, seed: int, size: int) -> Numbers:
        deals = np.empty((size, len(SEATS)), np.int64)
        self._kernels.shuffle(_state(seed), deals)
        return deals

    def meets(self, deals: Numbers, stop: Stop) -> Mask:
        """A `DealTest` of the condition. Its draws follow from the deals, so from their seed."""
        is_random = self._program.involves(Trait.CHANCE, [self._program.condition])
        seed = int.from_bytes(hashlib.sha256(deals.tobytes()).digest()) if is_random else 0
        return np.asarray(self.values([self._program.condition], deals, seed, stop)[:, 0] != 0)

    def may_meet(self, deals: Numbers, stop: Stop) -> Mask:
        """A `DealTest` that keeps all but the deals that fail before the solver is asked."""
        results, halts = self._run([self._program.condition], deals, _no_answers(deals), 0, stop)
        return np.asarray((halts != codes.FINISHED) | (results[:, 0] != 0))

    def values(self, nodes: Sequence[int], deals: Numbers, seed: int, stop: Stop) -> Numbers:
        """A row for each deal. Where a deal needs the solver, it is run again with the answer."""
        answers = _no_answers(deals)
        results, halts = self._run(nodes, deals, answers, seed, stop)
        if (halts != codes.FINISHED).any() and len(deals) > 1:
            # One at a time, so that a deal's draws stay the same from one run to the next.
            rows = enumerate(deals[:, np.newaxis])
            return np.vstack([self.values(nodes, row, derived(seed, n), stop) for n, row in rows])
        while len(deals) and halts[0] != codes.FINISHED:
            question = self._question(int(halts[0]))
            answers[0, question] = self._answer(deals[0], question, stop)
            results, halts = self._run(nodes, deals, answers, seed, stop)
        return results

    def _run(
        self, nodes: Sequence[int], deals: Numbers, answers: np.ndarray, seed: int, stop: Stop
    ) -> tuple[Numbers, Numbers]:
        roots, state, deals = np.array(nodes, np.int64), _state(seed), np.ascontiguousarray(deals)
        results, halts = (
            np.empty((len(deals), len(nodes)), np.int64),
            np.empty(len(deals), np.int64),
        )
        for start in range(0, len(deals), self._at_once):
            stop.check()
            part = slice(start, start + self._at_once)
            self._kernels.evaluate(
                self._code, roots, deals[part], answers[part], state, results[part], halts[part]
            )
        return results, halts

    def _question(self, halt: int) -> int:
        """What a deal that halted at a node asks of the solver. Any other halt is a fault."""
        node = self._program.nodes[halt]
        if node.operation == codes.SOLVED:
            return node.a
        cause = "by_zero" if node.operation in (codes.DIVIDE, codes.REMAINDER) else "overflow"
        fault = self._program.places[halt].fault(cause, most=codes.LARGEST)
        raise IllegalError(fault.at(self._script.file))

    def _answer(self, hands: Numbers, question: int, stop: Stop) -> int:
        if question < codes.FIRST_PAR:
            strain, seat = Strain(question // 4), SEATS[question % 4]
            return self._tricks(hands, [strain], [seat], stop)[seat, strain]
        tricks = self._tricks(hands, BRIDGE.strains, SEATS, stop)
        vulnerable = list(Vulnerability)[question - codes.FIRST_PAR]
        dealer = self._program.dealer or Seat.NORTH
        return par(lambda seat, strain: tricks[seat, strain], dealer, vulnerable).score

    def _tricks(
        self, hands: Numbers, strains: Sequence[Strain], seats: Sequence[Seat], stop: Stop
    ) -> dict[tuple[Seat, Strain], int]:
        if not self._script.double_dummy:
            raise BridgeError("script.no_solver")
        if len(self._solved) > _DEALS_REMEMBERED:
            self._solved.clear()
        known = self._solved.setdefault(hands.tobytes(), {})
        deal = Deal(tuple(map(Hand, hands.tolist())))
        for strain in strains:
            if missing := [seat for seat in seats if (seat, strain) not in known]:
                tricks = self._script.double_dummy(deal, strain, missing, stop)
                known |= {(seat, strain): n for seat, n in zip(missing, tricks, strict=True)}
        return known


def _no_answers(deals: Numbers) -> np.ndarray:
    return np.full((len(deals), codes.QUESTIONS), codes.UNKNOWN, np.int16)


def _state(seed: int) -> np.ndarray:
    return np.frombuffer(derived(seed, "script").to_bytes(32), ">u8").astype(np.uint64)
