"""Bridge par: where the auction ends when both sides see all the cards and double what fails."""

from collections.abc import Callable
from dataclasses import dataclass

from tui_bridge.game.auction import BID_ORDER
from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.results import Result
from tui_bridge.game.rules import BRIDGE
from tui_bridge.game.scoring import bridge_score
from tui_bridge.game.seats import Seat, Vulnerability

_BIDS = [(level, strain) for level in BRIDGE.levels for strain in BID_ORDER]
_SIDES = (Seat.NORTH, Seat.EAST)

Tricks = Callable[[Seat, Strain], int]


@dataclass(frozen=True, slots=True)
class ParContract:
    contract: Contract
    declarers: tuple[Seat, ...]
    """One seat, or both of a side when either may declare."""
    tricks: int

    @property
    def result(self) -> str:
        """`=`, `+1` or `-2`."""
        return str(Result(BRIDGE, self.contract, self.tricks))

    def __str__(self) -> str:
        return f"{self.contract} {''.join(map(str, self.declarers))} {self.result}"


@dataclass(frozen=True, slots=True)
class Par:
    score: int
    """For North-South."""
    contracts: tuple[ParContract, ...]
    """The lowest contract in each strain that ends the auction at par; none if passed out."""


def par(tricks: Tricks, dealer: Seat, vulnerable: Vulnerability) -> Par:
    """The par of a full deal, given each declarer's tricks in each strain."""
    auction = _Auction(tricks, vulnerable)
    score = auction.from_start(dealer)
    return Par(score, auction.endings(score))


class _Auction:
    """The auction as a game, solved from 7NT down. Sides are 0 for North-South and 1."""

    def __init__(self, tricks: Tricks, vulnerable: Vulnerability) -> None:
        self._played = [[_played(tricks, seat, *bid) for bid in _BIDS] for seat in _SIDES]
        self._if_passed = [
            [bridge_score(end.contract, end.tricks, vulnerable.includes(seat)) for end in ends]
            for seat, ends in zip(_SIDES, self._played, strict=True)
        ]
        # What a side gets in the end by making each bid, as the opponents may bid on.
        self._worth = [scores.copy() for scores in self._if_passed]
        for bid in reversed(range(len(_BIDS) - 1)):
            for side in (0, 1):
                overcalled = -max(self._worth[1 - side][bid + 1 :])
                self._worth[side][bid] = min(self._if_passed[side][bid], overcalled)

    def from_start(self, dealer: Seat) -> int:
        """North-South's score. Each player in turn opens, or leaves it to the next."""
        score = 0
        for seat in (dealer.right, dealer.partner, dealer.left, dealer):
            score = max(max(self._worth[seat % 2]), -score)
        return score if dealer.is_north_south else -score

    def endings(self, score: int) -> tuple[ParContract, ...]:
        """The contracts that give North-South `score` and that it costs to overcall."""
        lowest: dict[tuple[int, Strain], ParContract] = {}
        for bid, (_, strain) in enumerate(_BIDS):
            for side, own_score in enumerate((score, -score)):
                stands = all(-worth > own_score for worth in self._worth[1 - side][bid + 1 :])
                if stands and self._if_passed[side][bid] == own_score:
                    lowest.setdefault((side, strain), self._played[side][bid])
        return tuple(lowest.values())


def _played(tricks: Tricks, seat: Seat, level: int, strain: Strain) -> ParContract:
    """A bid by the side of `seat`, played from its better hand and doubled if it fails."""
    taken = {declarer: tricks(declarer, strain) for declarer in (seat, seat.partner)}
    most = max(taken.values())
    contract = Contract(level, strain, doubles=int(most < level + BRIDGE.book))
    return ParContract(contract, tuple(s for s in taken if taken[s] == most), most)
