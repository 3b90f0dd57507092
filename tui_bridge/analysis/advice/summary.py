"""A set of layouts as a player would put it: "East has ♠Q and four hearts"."""

from collections.abc import Iterator, Sequence
from operator import eq, ge, le
from typing import NamedTuple

from tui_bridge.analysis.advice.result import Sample
from tui_bridge.game import SUITS, Card, Seat, Suit
from tui_bridge.game.seat_view import SeatView

_MOST_RULES = 4
# Among thousands of rules some fit a sample by luck. These odds of it are allowed, by length.
_MOST_LUCK = {1: 2e-3, 2: 5e-5}


class Holds(NamedTuple):
    seat: Seat
    card: Card


class Length(NamedTuple):
    """Of the suit as it was dealt."""

    seat: Seat
    suit: Suit
    cards: int
    bound: str
    """`exactly`, `at_least` or `at_most`."""


Fact = Holds | Length
Rule = tuple[Fact, ...]


class Summary(NamedTuple):
    rules: list[Rule]
    """Each is true only of chosen layouts."""
    others: int
    """The chosen layouts that no rule covers."""


def summarise(view: SeatView, sample: Sample, chosen: Sequence[bool]) -> Summary:
    left = wanted = _as_set(chosen)
    longest, rules = 3 if sample.is_whole else 2, list[Rule]()
    candidates = _true_rules(view, sample, wanted, longest)
    if not sample.is_whole:
        share = sum(chosen) / len(chosen)
        candidates = {
            layouts: rule
            for layouts, rule in candidates.items()
            if share ** layouts.bit_count() <= _MOST_LUCK[len(rule)]
        }
    while left and candidates and len(rules) < _MOST_RULES:
        best = max(candidates, key=lambda layouts: (layouts & left).bit_count())
        if not best & left:
            break
        rules.append(candidates[best])
        left &= ~best
    return Summary(rules, left.bit_count())


def _as_set(flags: Sequence[bool]) -> int:
    return sum(1 << index for index, flag in enumerate(flags) if flag)


def _true_rules(view: SeatView, sample: Sample, wanted: int, longest: int) -> dict[int, Rule]:
    """The shortest rule for each set of layouts within `wanted`, shortest first."""
    facts: dict[int, Fact] = {}
    for fact, flags in _facts(view, sample):
        if not all(flags):
            facts.setdefault(_as_set(flags), fact)
    found: dict[int, Rule] = {}
    growing: dict[int, Rule] = {-1: ()}
    for _ in range(longest):
        shorter, growing = growing, {}
        for layouts, rule in shorter.items():
            for fitting, fact in facts.items():
                if (both := layouts & fitting) & wanted:
                    (growing if both & ~wanted else found).setdefault(both, (*rule, fact))
    return found


def _facts(view: SeatView, sample: Sample) -> Iterator[tuple[Fact, list[bool]]]:
    """The plainest first, as the first of several that say the same is used."""
    dealt = {seat: [p.deal[seat] for p in sample.positions] for seat in view.unseen_seats}
    unseen = view.unseen_cards
    for card in sorted(unseen, key=lambda card: -card.rank):
        if sample.is_whole or card in list(unseen.suit(card.suit))[:2]:
            for seat, hands in dealt.items():
                yield Holds(seat, card), [card in hand for hand in hands]
    lengths = {(s, suit): [len(h.suit(suit)) for h in dealt[s]] for s in dealt for suit in SUITS}
    for bound, fits in (("exactly", eq), ("at_least", ge), ("at_most", le)):
        for (seat, suit), found in lengths.items():
            for length in sorted(set(found)):
                yield Length(seat, suit, length, bound), [fits(n, length) for n in found]
