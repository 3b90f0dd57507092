"""The fitted networks, put to one seat's view. The best line asks them, so they need no numpy."""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from tui_bridge.game import Auction, Card, Contract, Seat, Vulnerability
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.reading.auction_facts import auction_facts
from tui_bridge.play.reading.basis import readable_auction
from tui_bridge.support.compiled.kernel_cache import Kernels, load_kernels
from tui_bridge.support.stop import Stop

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
"""As `python -m tests.fitting.reading` stores them."""
KERNELS = "tui_bridge.play.kernels.habit_entry"
EXPECTED = 5
"""The auction network's last outputs: a seat's four lengths and its points."""
_CARD_NUMBERS = 64


class Bidding(NamedTuple):
    """What an auction says of each seat, clockwise from declarer."""

    profiles: memoryview
    patterns: memoryview
    expected: memoryview


def network_kernels(stop: Stop | None = None) -> Kernels:
    return load_kernels(KERNELS, stop)


class Habits:
    """For a view whose `basis_of` is not random. The kernels count seats from declarer."""

    def __init__(self, view: SeatView, stop: Stop | None = None) -> None:
        contract, declarer = view.contract, view.declarer
        assert contract and declarer
        self._view, self._declarer, self._networks = view, declarer, network_kernels(stop)
        self._bidding = read_bidding(readable_auction(view), contract, declarer, view.vulnerable)
        seats = (*(turn.seat for turn in view.turns), view.to_play)
        self._seats = array("b", [(seat - declarer) % 4 for seat in seats])
        terms = int(view.strain), contract.level, min(contract.doubles, 1)
        dummy, cards = view.deal[declarer.partner].bits, array("b", view.played)
        self._board = (*terms, dummy, self._seats, cards, self._bidding.expected)

    def card_chances(self) -> dict[Card, float]:
        """How often an expert would play each legal card now."""
        view, networks, chances = self._view, self._networks, _zeros(_CARD_NUMBERS)
        closed = view.deal[view.seat].bits
        networks.card_chances(closed, networks.CARD_NETWORK, self._board, len(view.turns), chances)
        return {card: chances[card] for card in view.legal_cards()}


@lru_cache(maxsize=16)
def read_bidding(
    auction: Auction | None, contract: Contract, declarer: Seat, vulnerable: Vulnerability | None
) -> Bidding:
    networks = network_kernels()
    numbers, facts = networks.PHRASES, auction_facts(auction, contract, declarer, vulnerable)
    known = [(numbers[phrase], seat - declarer) for phrase, seat in facts if phrase in numbers]
    outputs = [
        _profile(networks, (4 * number + (teller - seat) % 4 for number, teller in known))
        for seat in range(4)
    ]
    expected = [profile[-EXPECTED:] for profile in outputs]
    return Bidding(_table(outputs), networks.PATTERNS, _table(expected))


def _profile(networks: Kernels, rows: Iterable[int]) -> "array[float]":
    units = _zeros(networks.AUCTION_ROWS.shape[1])
    for row in rows:
        networks.add_row(units, networks.AUCTION_ROWS, row, networks.AUCTION_SCALE)
    for weights, bias in networks.AUCTION_LAYERS:
        inputs, units = units, array("f", bias)
        networks.add_layer(inputs, weights, units)
    return units


def _zeros(length: int) -> "array[float]":
    return array("f", [0]) * length


def _table(rows: "list[array[float]]") -> memoryview:
    content = memoryview(array("f", chain(*rows))).cast("B")
    return content.cast("f", (len(rows), len(rows[0])))  # type: ignore[return-value]
