"""Advice in words, for the command and the screen alike."""

from tui_bridge.analysis.advice import catch
from tui_bridge.analysis.advice.question import as_shown
from tui_bridge.analysis.advice.result import WATCHED_TRICKS, Advice
from tui_bridge.analysis.advice.summary import Fact, Holds, Rule, summarise
from tui_bridge.game import Card, Seat
from tui_bridge.game.notation import Notation
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.reading.basis import Basis, basis_of
from tui_bridge.support.errors import Translator
from tui_bridge.support.stop import Stop


def figure(advice: Advice, value: float) -> str:
    return f"{value:.2f}" if advice.question.target is None else f"{value:.1%}"


def value_figure(advice: Advice, value: float) -> str:
    """Of a card's value, as against a gap or an error."""
    return figure(advice, as_shown(advice.view, value) if advice.question.target is None else value)


def columns(advice: Advice, tr: Translator) -> list[str]:
    planned = "advice.column.tricks" if advice.question.target is None else "advice.column.chance"
    keys = ["advice.column.card", *[planned] * advice.is_planned, "advice.column.open_cards"]
    return [tr(key) for key in keys]


def card_rows(advice: Advice) -> list[tuple[tuple[Card, ...], list[str]]]:
    """Each sequence of equal cards with its figures, best first."""
    ranking, rows = advice.ranking, []
    for cards in sorted(advice.view.sequences(), key=lambda cards: min(map(ranking.index, cards))):
        values = [*[advice.value(cards[0])] * advice.is_planned, advice.open_value(cards[0])]
        rows.append((cards, [value_figure(advice, value) for value in values]))
    return rows


def tell_goal(view: SeatView, target: int | None, tr: Translator) -> str:
    is_misere = view.objective.avoids_tricks
    if is_misere and not view.is_declaring:
        if target is None:
            return tr("advice.goal.give_most")
        count = view.deal.size - target
        return tr("advice.goal.catch") if count == 1 else tr("advice.goal.give", count=count)
    if target is None:
        return tr("advice.goal.fewest" if is_misere else "advice.goal.most")
    return tr("advice.goal.at_most" if is_misere else "advice.goal.at_least", count=target)


def tell_question(advice: Advice, tr: Translator) -> str:
    goal = tell_goal(advice.view, advice.question.target, tr)
    return tr("advice.question", seat=advice.view.to_play, goal=goal)


def tell_method(advice: Advice, tr: Translator) -> str:
    """Whether the figures are exact, and if not, what they rest on."""
    sample = advice.sample
    if advice.is_exact:
        return tr("advice.method.exact", count=sample.size)
    if sample.is_whole:
        whole = "discards" if advice.basis is Basis.DISCARD else "whole"
        parts = [tr(f"advice.method.{whole}", count=sample.size)]
        parts += [tr("advice.method.read")] * (advice.basis is not Basis.RANDOM)
    else:
        error = figure(advice, max(map(advice.margin, advice.verdicts)))
        parts = [tr("advice.method.sample", count=sample.size, error=error)]
    if not advice.is_planned:
        return " ".join([*parts, tr("advice.method.defender")])
    key = "advice.method.to_the_end" if advice.is_finished else "advice.method.depth"
    parts.append(tr(key, depth=advice.depth))
    if advice.question.target is None and not sample.is_whole and advice.depth > 1:
        parts.append(tr("advice.method.watched", most=WATCHED_TRICKS))
    if advice.is_capped:
        parts.append(tr("advice.method.capped"))
    return " ".join(parts)


def tell_hands(advice: Advice, tr: Translator) -> list[str]:
    """A line for each hidden hand; none for a deal of a kind that is never read."""
    if advice.basis is Basis.DISCARD:
        return [catch.tell_likely_discards(advice, tr)]
    if not basis_of(advice.view).is_fitted_on_experts:
        return []
    names = {seat: tr("review.player", seat=seat) for seat in advice.portraits}
    width, lines = max(map(len, names.values())), []
    for seat, portrait in advice.portraits.items():
        points = "–".join(map(str, dict.fromkeys(portrait.usual_hcp)))
        strength = f" {points:>5} {tr('common.hcp')}" if advice.view.game.counts_points else ""
        lengths = " ".join(f"{s.symbol}{portrait.lengths[s]:.1f}" for s in Notation.of(tr).suits)
        facts = f"{names[seat]:{width}}{strength}  {lengths}"
        lines.append(f"{facts}  {_tell_honours(advice, seat, tr)}".rstrip())
    return lines


def _tell_honours(advice: Advice, seat: Seat, tr: Translator) -> str:
    """Those that are likelier in this hand than in any other, the highest first."""
    hands, chances = advice.portraits, advice.portraits[seat].honours
    own = [card for card in chances if seat is max(hands, key=lambda s: hands[s].honours[card])]
    own.sort(key=lambda card: (-card.rank, -chances[card]))
    certain = advice.view.certain_cards[seat]
    shown = {card: chances[card] if card in certain else min(chances[card], 0.99) for card in own}
    return " ".join(f"{tr('analysis.card', card=card)} {shown[card]:.0%}" for card in own)


def tell_remark(advice: Advice, card: Card, tr: Translator) -> str:
    """Why a card's two figures part; empty if they do not."""
    verdict = advice.verdicts[card]
    planned, open_cards = (value_figure(advice, f(card)) for f in (advice.value, advice.open_value))
    if planned == open_cards or catch.is_about_a_catch(advice):
        return ""
    if advice.question.target is not None and all(verdict.open_cards):
        return tr("advice.remark.guess", card=card)
    return tr("advice.remark.flattered", card=card, figure=open_cards)


def tell_outcome(advice: Advice, card: Card, tr: Translator, stop: Stop) -> list[str]:
    """Where the plan that starts with a card fails, or where it wins if that is easier to say."""
    if catch.is_about_a_catch(advice):
        return catch.tell_catch(advice, card, catch.find_guess(advice, card, stop), tr)
    results = advice.verdicts[card].planned
    top = 1 if advice.question.target is not None else max(results)
    wins = [result == top for result in results]
    kind = "target" if advice.question.target is not None else "average"
    if all(wins) or not any(wins):
        return [tr(f"advice.outcome.{kind}.{'always' if any(wins) else 'never'}", card=card)]
    summaries = {
        "loses": summarise(advice.view, advice.sample, [not won for won in wins]),
        "wins": summarise(advice.view, advice.sample, wins),
    }
    verb = min(summaries, key=lambda v: (summaries[v].others, sum(map(len, summaries[v].rules))))
    rules, others = summaries[verb]
    cases = [_tell_rule(rule, tr) for rule in rules]
    if others:
        cases.append(tr("advice.outcome.others" if rules else "advice.outcome.some", count=others))
    return [tr(f"advice.outcome.{kind}.{verb}", card=card), *(f"  {case}" for case in cases)]


def _tell_rule(rule: Rule, tr: Translator) -> str:
    clauses = []
    for seat in dict.fromkeys(fact.seat for fact in rule):
        *firsts, last = (_tell_fact(fact, tr) for fact in rule if fact.seat is seat)
        holding = tr("advice.fact.both", first=", ".join(firsts), last=last) if firsts else last
        clauses.append(tr("advice.fact.has", seat=seat, holding=holding))
    return tr("advice.fact.when", clauses=", ".join(clauses))


def _tell_fact(fact: Fact, tr: Translator) -> str:
    if isinstance(fact, Holds):
        return tr("advice.fact.card", card=fact.card)
    if not fact.cards:
        return tr("advice.fact.void", suit=fact.suit)
    length = tr(f"advice.length.{fact.suit}", count=fact.cards)
    return tr(f"advice.fact.{fact.bound}", length=length)
