"""A mixture of proposals that covers some conditions, and draws evenly from all that meets them.

One proposal serves plain ranges. An `or` whose branches lie far apart wastes most of its tries,
so the conditions are cut into disjoint pieces, each with its own tilts, while that is so.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from math import ceil

import numpy as np

from tui_bridge.dealing.conditions import Holder
from tui_bridge.dealing.errors import ImpossibleError, TooTightError
from tui_bridge.dealing.sampling.counting import census_of
from tui_bridge.dealing.sampling.frame import Frame, Regions
from tui_bridge.dealing.sampling.holdings import Numbers
from tui_bridge.dealing.sampling.proposal import Proposal, best_proposal
from tui_bridge.dealing.seeds import derived
from tui_bridge.game import Seat
from tui_bridge.support.compiled.kernel_cache import load_kernels
from tui_bridge.support.stop import Stop

KERNELS = "tui_bridge.dealing.kernels.entry"
MOST_TRIES = 3_000_000
"""With no deal in so many tries, conditions are too tight to decide."""

_ROUND = 1 << 15
_PILOT = 2048
_GOOD_YIELD = 0.02
# Cutting is paid for by the piece and by the table of lengths, which bounds its time and memory.
_MOST_PIECES = 48
_MOST_TABLES = 150_000_000


@dataclass(frozen=True, eq=False)
class _Piece:
    proposal: Proposal
    weight: float
    kept: float
    """The share of tries that gave a deal in a short pilot."""
    to_cut: Holder | None
    """Whose `or` turns away most of the rest, if any does."""


class Plan:
    """Making one raises `ImpossibleError` or `TooTightError` unless a deal is found."""

    def __init__(self, regions: Regions, absent: Seat | None, stop: Stop) -> None:
        self._kernels, self._absent, self._stop = load_kernels(KERNELS, stop), absent, stop
        self._pieces_made = self._tables_weighed = 0
        pieces = self._refined([self._piece(regions)])
        weight = sum(piece.weight for piece in pieces)
        self.ceiling = weight / pieces[0].proposal.frame.all_deals
        """The conditions' probability is this times the share of tries that give a deal."""
        self._proposals = [piece.proposal for piece in pieces]
        self._shares = [piece.weight / weight for piece in pieces]
        self.keeps_every_try = all(proposal.keeps_every_try for proposal in self._proposals)
        self._yield = _yield_of(pieces) or self._first_yield()

    def rounds(self, seed: int, stop: Stop, tries: int = _ROUND) -> Iterator[tuple[int, Numbers]]:
        """Endless rounds: the tries made so far, and the deals from the latest."""
        for number in count(1):
            stop.check()
            yield number * tries, self._round(derived(seed, number), tries)

    def draw(self, seed: int, wanted: int, stop: Stop) -> Numbers:
        tries = min(_ROUND, ceil(wanted / self._yield))
        rounds, found, missing = self.rounds(seed, stop, max(tries // 4, 16)), [], wanted
        while missing:
            found.append(next(rounds)[1][:missing].copy())
            missing -= len(found[-1])
        return np.concatenate(found)

    def _round(self, seed: int, tries: int) -> Numbers:
        if len(self._proposals) == 1:
            return self._proposals[0].deals(seed, tries)
        chance = np.random.default_rng(seed)
        shares = zip(self._proposals, chance.multinomial(tries, self._shares), strict=True)
        deals = [part.deals(derived(seed, n), share) for n, (part, share) in enumerate(shares)]
        return chance.permutation(np.concatenate(deals))

    def _first_yield(self) -> float:
        rounds = self.rounds(derived(0, "search"), self._stop)
        while (found := next(rounds))[0] <= MOST_TRIES:
            if len(found[1]):
                return len(found[1]) / found[0]
        raise TooTightError("dealing.too_tight")

    def _piece(self, regions: Regions) -> _Piece:
        self._stop.check()
        self._pieces_made += 1
        frame = Frame(self._kernels, regions, self._absent)
        self._tables_weighed += frame.table_count
        proposal = best_proposal(frame, self._stop)
        pilot = proposal.within_limits(derived(0, "pilot"), _PILOT)
        verdicts = proposal.verdicts(pilot)
        if not len(pilot) and not frame.amounts_can_add_up():
            raise ImpossibleError("dealing.cause.strength")
        kept = int(np.all([np.ones(len(pilot)), *verdicts.values()], axis=0).sum())
        worst = min(verdicts, key=lambda holder: verdicts[holder].sum(), default=None)
        is_wasteful = worst is not None and 2 * kept <= len(pilot)
        return _Piece(proposal, proposal.weight, kept / _PILOT, worst if is_wasteful else None)

    def _refined(self, pieces: list[_Piece]) -> list[_Piece]:
        while _yield_of(pieces) < _GOOD_YIELD:
            wasteful = [piece for piece in pieces if piece.to_cut is not None]
            is_spent = self._pieces_made >= _MOST_PIECES or self._tables_weighed >= _MOST_TABLES
            if is_spent or not wasteful:
                break
            worst = max(wasteful, key=lambda piece: piece.weight)
            pieces = [piece for piece in pieces if piece is not worst] + self._halves(worst)
            if not pieces:
                raise ImpossibleError("dealing.cause.every_branch")
        return pieces

    def _halves(self, piece: _Piece) -> list[_Piece]:
        regions, holder, halves = piece.proposal.frame.regions, piece.to_cut, []
        assert holder is not None
        for half in regions[holder].halves(next(regions[holder].forks())):
            with suppress(ImpossibleError):
                if census_of(half).hands:
                    halves.append(self._piece({**regions, holder: half}))
        return halves


def _yield_of(pieces: list[_Piece]) -> float:
    return sum(p.weight * p.kept for p in pieces) / sum(piece.weight for piece in pieces)
