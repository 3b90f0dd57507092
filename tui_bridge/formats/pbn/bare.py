"""The problem of a bare game, several times as fast as by way of a `Record`.

It takes only a full bridge deal whose parts are legal and agree, and has no word for anything
else: that is left to the reader, which knows what to forgive and what to report.
"""

import re
from functools import lru_cache

from tui_bridge.formats.notation import parse_contract, parse_deal
from tui_bridge.formats.pbn.paragraphs import BareGame
from tui_bridge.formats.pbn.sections import bare_columns
from tui_bridge.formats.record import is_full_bridge_deal, legal_auction
from tui_bridge.game import (
    BRIDGE,
    SEATS,
    Auction,
    Card,
    Contract,
    Deal,
    Problem,
    Seat,
    Strain,
    Vulnerability,
)
from tui_bridge.game.replay import Replay
from tui_bridge.support.errors import BridgeError

_IS_NUMBER = re.compile("[0-9]{1,9}").fullmatch
_UNSET = dict.fromkeys((None, "", "?"))
_SEATS: dict[str | None, Seat | None] = _UNSET | {str(seat): seat for seat in SEATS}
_RESULTS: dict[str | None, int | None] = _UNSET | {str(n): n for n in range(BRIDGE.hand_size + 1)}


class _NotBareError(LookupError):
    """As is a value that the tables above lack."""


def bare_problem(game: BareGame) -> Problem | None:
    try:
        return _problem(game)
    except (LookupError, BridgeError):
        return None


def _problem(game: BareGame) -> Problem:
    value = game.values.get
    deal, board = _deal(game.values["Deal"]), _board(game.values.get("Board", ""))
    dealer, vulnerable = _seating(value("Dealer"), value("Vulnerable"))
    contract, strain, declarer, leader = _terms(value("Contract") or "", value("Declarer"))
    auction, result = None, _RESULTS[value("Result")]
    play: tuple[Card, ...] = ()
    if game.calls:
        auction, outcome = _auction(game.values["Auction"], game.calls)
        if outcome and outcome != (contract, declarer):
            raise _NotBareError
        dealer = auction.first if dealer is None else dealer
    if game.cards:
        leader = Seat.parse(game.values["Play"])
        replay = Replay(deal, strain, leader)
        columns, count = bare_columns(_words(game.cards), leader)
        if not (play := tuple(replay.play_whole(columns, count) or ())):
            raise _NotBareError
        if not (result is None or declarer is None or result in replay.possible_tricks(declarer)):
            raise _NotBareError
    return Problem(
        deal, board, dealer, vulnerable, contract, strain, declarer, leader, play,
        tags=game.tags, auction=auction, result=result,
    )  # fmt: skip


@lru_cache(maxsize=1)
def _deal(text: str) -> Deal:
    """The tables that played a board follow one another."""
    if not is_full_bridge_deal(deal := parse_deal(text)):
        raise _NotBareError
    return deal


def _board(text: str) -> int | None:
    if text in _UNSET:
        return None
    if not _IS_NUMBER(text):
        raise _NotBareError
    return int(text)


@lru_cache(maxsize=64)
def _seating(
    dealer: str | None, vulnerable: str | None
) -> tuple[Seat | None, Vulnerability | None]:
    return _SEATS[dealer], None if not vulnerable or vulnerable == "?" else Vulnerability.parse(
        vulnerable
    )


@lru_cache(maxsize=1024)
def _terms(
    text: str, seat: str | None
) -> tuple[Contract | None, Strain | None, Seat | None, Seat | None]:
    """The contract, its strain, declarer and the usual leader."""
    (contract, strain), declarer = parse_contract(text), _SEATS[seat]
    is_whole = BRIDGE.allows(contract) if contract else not strain
    if not is_whole or (declarer and not strain):
        raise _NotBareError
    return contract, strain, declarer, declarer and declarer.left


@lru_cache(maxsize=4096)
def _auction(first: str, calls: str) -> tuple[Auction, tuple[Contract, Seat | None] | None]:
    """With its contract and declarer, if it is over."""
    auction = legal_auction(_words(calls), Seat.parse(first))
    if not auction:
        raise _NotBareError
    contract = auction.contract
    return auction, (contract, auction.declarer) if contract else None


def _words(section: str) -> list[str]:
    return section.removesuffix("\n*\n").split()
