"""A script's condition as terms that the sampler meets exactly, and tests for the rest."""

from dataclasses import dataclass, replace
from math import perm, prod

from tui_bridge.dealing.conditions import Conditions, Holder
from tui_bridge.dealing.errors import ImpossibleError
from tui_bridge.dealing.language.terms import all_of
from tui_bridge.dealing.sampling.counting import region_of, share_of_hands
from tui_bridge.dealing.sampling.logic import Ruled, joined
from tui_bridge.dealing.script.evaluation import Evaluator
from tui_bridge.dealing.script.hull import Hull
from tui_bridge.dealing.script.program import Program, Trait
from tui_bridge.game import BRIDGE
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop

# Each holder with a term slows the sampler down, so a term must turn away enough hands.
_LOOSE_TERM = 0.75
# A plain shuffle is about this much quicker than the sampler's draw.
_SHUFFLES_A_DRAW = 9


@dataclass(frozen=True)
class Unfolded:
    conditions: Conditions
    """With no script, but with the same deals. If they have no terms, a plain shuffle serves."""
    evaluator: Evaluator
    predealt_share: float
    """The share of all deals that have the predealt cards in their places."""


def unfolded(conditions: Conditions, stop: Stop, for_odds: bool = False) -> Unfolded:
    """`for_odds` keeps terms that are not worth drawing by, as they may be counted exactly."""
    script = conditions.script
    assert script
    program = script.program
    try:
        terms, is_exact = _terms(Hull(program, stop), script.file or "script")
    except ImpossibleError as error:
        cause = Message("dealing.impossible", {"cause": error.message}, script.file)
        raise ImpossibleError(cause) from None
    is_common = prod(share for _, share in terms.values()) * _SHUFFLES_A_DRAW > 1
    if terms and is_common and not (for_odds or any(conditions.terms) or any(program.predealt)):
        terms, is_exact = {}, False
    plain, evaluator = replace(conditions, script=None), Evaluator(script, stop)
    for holder, (term, _) in terms.items():
        plain = plain.with_term(holder, all_of([plain[holder], term]))
    plain = plain if is_exact else _with_tests(plain, program, evaluator)
    return Unfolded(plain, evaluator, _predealt_share(program))


def _terms(hull: Hull, name: str) -> tuple[dict[Holder, tuple[Ruled, float]], bool]:
    """Each with the share of hands that meet it; and whether they are all that the script asks."""
    terms = {}
    for holder, facts in hull.facts.items():
        if facts:
            term = Ruled(joined(facts, needs_all=True), name)
            share = share_of_hands(region_of(term, BRIDGE, BRIDGE.hand_size * len(holder.seats)))
            if not share:
                raise ImpossibleError("script.no_hand", who=holder.title)
            if hull.is_exact or share < _LOOSE_TERM:
                terms[holder] = term, share
    return terms, hull.is_exact


def _with_tests(plain: Conditions, program: Program, evaluator: Evaluator) -> Conditions:
    traits = program.traits[program.condition]
    if Trait.SOLVER not in traits:
        return replace(plain, tests=(evaluator.meets, *plain.tests))
    # With draws in it, a first look would be a second lottery.
    first_look = () if Trait.CHANCE in traits else (evaluator.may_meet,)
    slow_tests = (evaluator.meets, *plain.slow_tests)
    return replace(plain, tests=(*first_look, *plain.tests), slow_tests=slow_tests)


def _predealt_share(program: Program) -> float:
    cards = [hand.bit_count() for hand in program.predealt]
    return prod(perm(BRIDGE.hand_size, n) for n in cards) / perm(len(BRIDGE.pack), sum(cards))
