"""Terms brought down to facts about a hand's axes: four holdings, the shape and the measures."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache, reduce

import numpy as np

from tui_bridge.dealing.language.recipe import Recipe
from tui_bridge.dealing.language.terms import (
    MEASURES,
    SIGNS,
    SUIT_SETS,
    AnyOf,
    Holding,
    Length,
    Longer,
    Not,
    RuleOf,
    Shapes,
    Span,
    Strength,
    Term,
)
from tui_bridge.dealing.sampling.holdings import (
    FEATURES,
    HAS_KING,
    SHAPE_LENGTHS,
    Mask,
    Numbers,
    expression_mask,
    shape_mask,
)
from tui_bridge.game import Suit

# Axes 0 to 3 are the suits' holdings.
SHAPE = 4
HCP, CONTROLS, LOSERS, ACES, KINGS, HALF_TRICKS = MEASURE_AXES = (5, 6, 7, 8, 9, 10)
MEASURE_OF = dict(zip(MEASURE_AXES, MEASURES, strict=True))
AMOUNTS = {HCP: np.arange(41), CONTROLS: np.arange(13), LOSERS: np.arange(13)}
# Counting adds up any four holdings before it looks at their lengths, hence room for 52 tricks.
AMOUNTS |= {ACES: np.arange(5), KINGS: np.arange(5), HALF_TRICKS: np.arange(105)}


@dataclass(frozen=True, eq=False)
class Fact:
    axis: int
    allowed: Mask


@dataclass(frozen=True, eq=False)
class Junction:
    """All of some rules, or any. With none it is plain truth, or plain falsehood."""

    needs_all: bool
    rules: tuple["Fact | Junction", ...] = ()


Rule = Fact | Junction
TRUE, FALSE = Junction(needs_all=True), Junction(needs_all=False)


@dataclass(frozen=True, eq=False)
class Ruled(Term):
    """A term that no words spell, such as what a script asks of a seat."""

    rule: Rule
    name: str

    def __str__(self) -> str:
        return self.name


def joined(rules: Iterable[Rule], *, needs_all: bool) -> Rule:
    """The simplest junction of some rules: flat, and with one fact at most for an axis."""
    merge = np.logical_and if needs_all else np.logical_or
    facts: dict[int, Mask] = {}
    others: list[Rule] = []
    for rule in rules:
        is_alike = isinstance(rule, Junction) and rule.needs_all == needs_all
        for part in rule.rules if isinstance(rule, Junction) and is_alike else (rule,):
            if isinstance(part, Fact):
                facts[part.axis] = merge(facts.get(part.axis, needs_all), part.allowed)
            elif not part.rules:
                return part
            else:
                others.append(part)
    parts = (*(Fact(axis, allowed) for axis, allowed in facts.items()), *others)
    if not parts:
        return TRUE if needs_all else FALSE
    return parts[0] if len(parts) == 1 else Junction(needs_all, parts)


def negated(rule: Rule) -> Rule:
    if isinstance(rule, Fact):
        return Fact(rule.axis, ~rule.allowed)
    return joined(map(negated, rule.rules), needs_all=not rule.needs_all)


def facts_in(rule: Rule) -> Iterator[Fact]:
    if isinstance(rule, Fact):
        yield rule
    else:
        for part in rule.rules:
            yield from facts_in(part)


def hull(rule: Rule, axis: int) -> Mask:
    """What a rule may allow on one axis."""
    if isinstance(rule, Fact):
        return rule.allowed if rule.axis == axis else np.array(True)
    allowed = np.array(rule.needs_all)
    for part in rule.rules:
        allowed = allowed & hull(part, axis) if rule.needs_all else allowed | hull(part, axis)
    return allowed


def holds(rule: Rule, along: Callable[[int], Numbers]) -> Mask:
    """Where a rule is true, given the value on each axis. The values are broadcast."""
    if isinstance(rule, Fact):
        return rule.allowed[along(rule.axis)]
    merge = np.logical_and if rule.needs_all else np.logical_or
    return reduce(merge, (holds(part, along) for part in rule.rules), np.array(rule.needs_all))


@lru_cache(maxsize=256)
def rule_of(term: Term) -> Rule:
    match term:
        case Ruled(rule):
            return rule
        case Strength(measure, span):
            axis = MEASURE_AXES[MEASURES.index(measure)]
            return Fact(axis, within(AMOUNTS[axis] // (2 if axis == HALF_TRICKS else 1), span))
        case Holding(where):
            return joined((_holding_rule(term, suit) for suit in SUIT_SETS[where]), needs_all=False)
        case Longer(suit, sign, other):
            return Fact(SHAPE, SIGNS[sign](SHAPE_LENGTHS[suit], SHAPE_LENGTHS[other]))
        case RuleOf(total):
            return _rule_of_total(total)
        case Length(where, span):
            lengths = SHAPE_LENGTHS[list(SUIT_SETS[where])].astype(np.int64)
            return Fact(SHAPE, np.logical_or.reduce(within(lengths, span)))
        case Shapes(shapes):
            return joined((Fact(SHAPE, shape_mask(shape)) for shape in shapes), needs_all=False)
        case Recipe():
            return joined(map(_menu_rule, term.menus()), needs_all=False)
        case Not(inner):
            return negated(rule_of(inner))
        case AnyOf(terms):
            return joined(map(rule_of, terms), needs_all=False)
    return joined(map(rule_of, term.parts), needs_all=True)


def _holding_rule(term: Holding, suit: Suit) -> Rule:
    span = term.span or Span(1, None)
    if term.feature != "keycards":
        return Fact(suit, within(FEATURES[term.feature], span))
    cases = (
        (Fact(suit, kings == HAS_KING), Fact(ACES, within(AMOUNTS[ACES] + kings, span)))
        for kings in (0, 1)
    )
    return joined((joined(facts, needs_all=True) for facts in cases), needs_all=False)


def _rule_of_total(total: int) -> Rule:
    two_longest = np.sort(SHAPE_LENGTHS, axis=0)[2:].sum(axis=0)
    cases = (
        (Fact(SHAPE, two_longest >= cards), Fact(HCP, AMOUNTS[HCP] + cards >= total))
        for cards in range(6, 14)
    )
    return joined((joined(facts, needs_all=True) for facts in cases), needs_all=False)


def _menu_rule(menu: tuple[list[str], ...]) -> Rule:
    facts = (
        Fact(suit, np.logical_or.reduce([expression_mask(text) for text in expressions]))
        for suit, expressions in enumerate(menu)
        if all(expressions)
    )
    return joined(facts, needs_all=True)


def within(values: Numbers, span: Span) -> Mask:
    return (values >= span.low) & (span.high is None or values <= span.high)
