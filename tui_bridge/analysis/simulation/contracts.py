"""Contracts as they are typed: `3NT 4H:N`, or `4S if 8+ spades else 3NT`."""

import re
from typing import NamedTuple

from tui_bridge.game import Contract, Seat
from tui_bridge.game.spelling import IN_RUSSIAN
from tui_bridge.support.errors import LimitError, MalformedError

MOST_CONTRACTS = 12

_BID = re.compile(
    rf"\s*(mis[eè]re|мизер|\d{{1,2}} ?(?:NT|SA|[NSHDC♠♥♦♣]|{IN_RUSSIAN})[XХ]{{0,2}})"
    r"(?:\s*(?:[:/-]|by)?\s*(north|east|south|west|[NESWСВЮЗ]))?(?:[\s,;]+|$)",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"(?:if|with)\b(.*?)\b(?:else|otherwise)\b", re.IGNORECASE | re.DOTALL)

Named = tuple[Contract, Seat | None]
"""A contract, perhaps with its declarer."""


class Conditional(NamedTuple):
    cases: tuple[tuple[Named, str], ...]
    """Each contract with the words for the hands that play in it. The first to hold counts."""
    otherwise: Named


def parse_contracts(text: str) -> list[Named | Conditional]:
    found: list[Named | Conditional] = []
    cases: list[tuple[Named, str]] = []
    at = count = 0
    while text[at:].strip() or cases:
        if not (match := _BID.match(text, at)):
            if not text[at:].strip() or re.match(r"(?i)(if|with)\b", text[at:]):
                raise MalformedError("simulation.needs_else")
            raise MalformedError("simulation.bad_contracts", text=text[at:].strip())
        named = Contract.parse(match[1]), Seat.parse(match[2]) if match[2] else None
        if condition := _CONDITION.match(text, match.end()):
            cases.append((named, condition[1].strip(" ,")))
        else:
            found.append(Conditional(tuple(cases), named) if cases else named)
            cases = []
        at, count = (condition or match).end(), count + 1
        if count > MOST_CONTRACTS:
            raise LimitError("simulation.many_contracts", most=MOST_CONTRACTS)
    return found


def parse_plain_contracts(text: str) -> list[Named]:
    return plain(parse_contracts(text))


def plain(contracts: list[Named | Conditional]) -> list[Named]:
    if any(isinstance(each, Conditional) for each in contracts):
        raise MalformedError("simulation.not_conditional")
    return [each for each in contracts if not isinstance(each, Conditional)]
