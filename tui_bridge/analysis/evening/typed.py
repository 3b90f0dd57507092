"""A result as it is read from a traveller: `4s n +1`, `3ntx e -2`, `pass`, `60/40` or `-620`."""

import re
from dataclasses import replace
from functools import cache
from itertools import product

from tui_bridge.game import BRIDGE, PASSED_OUT, Card, Contract, Seat, Vulnerability
from tui_bridge.game.event import Award, TableResult
from tui_bridge.game.scoring import bridge_score
from tui_bridge.support.errors import AmbiguousError, IllegalError, MalformedError

_TRICKS = range(BRIDGE.hand_size + 1)
_UNHEARD_OF = 7
"""Undertricks. 4S for 450 has made with one over, though nine down costs as much."""
_SIGNS = str.maketrans("♠♥♦♣*−–", "shdcx--")
_AWARD = re.compile(r"([456]0)%? ?/ ?([456]0)%?")
_SCORE = re.compile(r"([-+]?\d{1,4})(!?)")
_MARGIN = r"=|[-+] ?\d\d?(?!\d)"
_PLAYED = re.compile(
    rf"(?P<contract>[1-7] ?(?:nt?|бк|[shdcптбч]) ?[xх]{{0,2}}) ?(?P<early>{_MARGIN})?"
    r" ?(?P<seat>[neswсвюз])"
    rf" ?(?P<tricks>{_MARGIN}|(?:1[0-3]|\d)(?!\d))?"
    r" ?(?P<lead>(?:[shdcпбч]|тр)(?:10|[2-9tjqkaткдв]))?"
    r" ?(?P<score>[-+]?\d{2,4})?"
)


def typed_result(text: str, line: TableResult, vulnerable: Vulnerability) -> TableResult:
    """The line with this result in place of its own. A dash leaves it with none."""
    blank = TableResult(line.ns, line.ew, round=line.round, table=line.table)
    words = " ".join(text.lower().translate(_SIGNS).split())
    if words == "-":
        return blank
    if words in ("pass", "пас", "p", "ap", "0"):
        return replace(blank, contract=PASSED_OUT)
    if award := _AWARD.fullmatch(words):
        return replace(blank, award=Award(int(award[1]), int(award[2])))
    if score := _SCORE.fullmatch(words):
        if not score[2] and int(score[1]) not in possible_scores(vulnerable):
            raise IllegalError("evening.impossible_typed", score=score[1])
        return replace(blank, bare_score=int(score[1]))
    played = _PLAYED.fullmatch(words)
    if not played or (played["early"] and played["tricks"]):
        raise MalformedError("evening.unreadable", text=text.strip()[:24])
    contract, declarer = Contract.parse(played["contract"]), Seat.parse(played["seat"])
    tricks = _tricks(played, contract, vulnerable.includes(declarer))
    lead = Card.parse(played["lead"].upper()) if played["lead"] else None
    return replace(blank, contract=contract, declarer=declarer, tricks=tricks, lead=lead)


@cache
def possible_scores(vulnerable: Vulnerability) -> frozenset[int]:
    """North-South's, whoever declares."""
    bids = product(BRIDGE.levels, BRIDGE.strains, range(3))
    ends = list(product((Contract(*bid) for bid in bids), _TRICKS))
    return frozenset({0}).union(
        sign * bridge_score(contract, tricks, vulnerable.includes(seat))
        for sign, seat in ((1, Seat.NORTH), (-1, Seat.EAST))
        for contract, tricks in ends
    )


def _tricks(played: re.Match[str], contract: Contract, vulnerable: bool) -> int:
    """From the result or the score, which must agree if both are given.

    The score's sign is ignored: a traveller has it as a plus in one column or the other.
    """
    scores = [abs(bridge_score(contract, tricks, vulnerable)) for tricks in _TRICKS]
    stated = abs(int(played["score"])) if played["score"] else None
    if taken := (played["early"] or played["tricks"] or "").replace(" ", ""):
        over = 0 if taken.isdecimal() else BRIDGE.tricks_bid(contract)
        if (tricks := over + int(taken.replace("=", "0"))) not in _TRICKS:
            raise IllegalError("evening.bad_tricks", contract=contract, tricks=tricks)
        if stated not in (None, scores[tricks]):
            raise IllegalError("evening.other_score", score=scores[tricks], stated=stated)
        return tricks
    if stated is not None and stated not in scores:
        raise IllegalError("evening.never_scores", contract=contract, stated=stated)
    fitting = [tricks for tricks in _TRICKS if scores[tricks] == stated]
    likely = [tricks for tricks in fitting if BRIDGE.tricks_bid(contract) - tricks < _UNHEARD_OF]
    if len(likely or fitting) != 1:
        raise AmbiguousError("evening.needs_tricks")
    return (likely or fitting)[0]
