"""The guess that a misère's catch depends on, and the advice to catchers in a player's words."""

from collections.abc import Iterable
from typing import NamedTuple

from tui_bridge.analysis.advice.result import Advice
from tui_bridge.analysis.wording import discard_text
from tui_bridge.game import Card, Hand
from tui_bridge.game.discards import equal_discards
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop

_WORTH_TELLING = 0.005
_MOST_LISTED = 3


class Guess(NamedTuple):
    """Two discards that no best plan catches both of."""

    played_for: Hand
    given_up: Hand
    odds: tuple[float, float]
    """The weight that only this plan catches, and that only the other one does."""


def is_about_a_catch(advice: Advice) -> bool:
    """Whether catchers ask for a first trick, and do not know the discard."""
    view = advice.view
    is_open = advice.question.target == view.deal.size - 1 and not view.tricks_won
    return view.is_catching and is_open and view.deal.size == view.game.hand_size


def discard_in(advice: Advice, layout: int) -> Hand:
    return advice.view.dealt_cards - advice.sample.positions[layout].deal.cards


def find_guess(advice: Advice, card: Card, stop: Stop) -> Guess | None:
    """Set a card's plan against the best one that catches the likeliest discard it misses."""
    # Imported late, so that the screen does not wait for numpy.
    from tui_bridge.play.planning.catching import catchable, catchers_plan
    from tui_bridge.solver.solver import borrowed_solver

    verdict, layouts, weights = (
        advice.verdicts[card],
        advice.sample.positions,
        advice.sample.weights,
    )
    if not (is_about_a_catch(advice) and verdict.is_finished):
        return None
    total, ours = sum(weights), {n for n, is_caught in enumerate(verdict.planned) if is_caught}
    with borrowed_solver(advice.question.memory_mb) as solver:
        cases = catchable(layouts, weights, solver, stop)
        if not (missed := [case for case in cases if case.layout not in ours]):
            return None
        by_kind = _by_kind(advice, (case.layout for case in missed))
        given_up = max(by_kind, key=lambda discard: _share(advice, by_kind[discard]))
        if _share(advice, by_kind[given_up]) < _WORTH_TELLING:
            return None
        first = by_kind[given_up]
        cases = [c._replace(weight=total // len(first)) if c.layout in first else c for c in cases]
        lost = catchers_plan(layouts[0], cases, solver, stop).lost
    theirs = {case.layout for case in cases} - {case.layout for case in lost}
    odds = _share(advice, ours - theirs), _share(advice, theirs - ours)
    if min(odds) < _WORTH_TELLING:
        return None
    # Of equal discards the nearest is named, so that the two differ only where it matters.
    ours_only = ((weights[n], discard_in(advice, n)) for n in sorted(ours - theirs))
    _, played_for = max(ours_only, key=lambda pair: (pair[0], len(pair[1] & given_up)))
    return Guess(played_for, given_up, odds)


def tell_catch(advice: Advice, card: Card, guess: Guess | None, tr: Translator) -> list[str]:
    verdict = advice.verdicts[card]
    if not any(verdict.planned):
        return [tr("advice.catch.never", card=card)]
    if all(verdict.planned):
        return [tr("advice.catch.always", card=card)] if verdict.is_finished else []
    lines = []
    if guess:
        kept = discard_text(guess.given_up - guess.played_for, tr)
        other = discard_text(guess.played_for - guess.given_up, tr)
        ours, theirs = map(_percent, guess.odds)
        lines.append(tr("advice.catch.guess", kept=kept, other=other))
        lines.append(tr("advice.catch.plays_for", card=card, kept=kept, ours=ours, theirs=theirs))
    elif verdict.is_finished and advice.shortfall(card) < _WORTH_TELLING:
        lines.append(tr("advice.catch.no_guess"))
    safe = (n for n, is_caught in enumerate(verdict.planned) if not is_caught)
    return [*lines, tr("advice.catch.escapes", card=card, discards=_listed(advice, safe, tr))]


def tell_likely_discards(advice: Advice, tr: Translator) -> str:
    layouts = range(len(advice.sample.positions))
    return tr("advice.catch.likely", discards=_listed(advice, layouts, tr))


def _listed(advice: Advice, layouts: Iterable[int], tr: Translator) -> str:
    """The likeliest of these discards."""
    shares = {kind: _share(advice, equals) for kind, equals in _by_kind(advice, layouts).items()}
    first, *others = sorted(shares, key=lambda discard: -shares[discard])
    named = [first, *(d for d in others[: _MOST_LISTED - 1] if shares[d] >= _WORTH_TELLING)]
    parts = [f"{discard_text(discard, tr)} ({_percent(shares.pop(discard))})" for discard in named]
    if shares:
        parts.append(tr("advice.catch.others", share=_percent(sum(shares.values()))))
    return ", ".join(parts)


def _by_kind(advice: Advice, layouts: Iterable[int]) -> dict[Hand, list[int]]:
    """The layouts with equal discards together, under the highest of them."""
    by_discard, view = {discard_in(advice, n): n for n in layouts}, advice.view
    groups = equal_discards(view.dealt_cards - view.deal.cards)
    found = ([discard for discard in group if discard in by_discard] for group in groups)
    return {equals[-1]: [by_discard[discard] for discard in equals] for equals in found if equals}


def _share(advice: Advice, layouts: Iterable[int]) -> float:
    return sum(advice.sample.weights[n] for n in layouts) / sum(advice.sample.weights)


def _percent(share: float) -> str:
    return f"{share:.0%}" if share > _WORTH_TELLING else "<1%"
