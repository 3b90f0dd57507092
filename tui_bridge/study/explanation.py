"""Why a composed problem's solution works. Every remark carries the claims that it rests on."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from tui_bridge.game import Card, Position, Problem
from tui_bridge.game.position import winning_turn
from tui_bridge.study.goal import Goal, Judge
from tui_bridge.study.grades import count_only_moves, decisions, find_key, is_surprise, is_top_tier
from tui_bridge.study.kinds import COMPOSED_TAG, Kind, kind_for
from tui_bridge.study.lines import main_line, refutation, testing_card
from tui_bridge.study.obvious import natural_card, obvious_choices
from tui_bridge.study.themes import THEMES, Sign, Themes, most_exact
from tui_bridge.support.errors import Message

_MOST_IDEAS = _MOST_TRIES = _MOST_TRAPS = _MOST_VARIATIONS = 3
_TRICKS_OF_A_REFUTATION, _MOST_LOSERS = 3, 4


class Claim(NamedTuple):
    """With best play after `card`, the solving side ends with so many tricks."""

    before: Position
    card: Card
    tricks: int
    is_only: bool = False
    """No other choice reaches the target."""


class Remark(NamedTuple):
    message: Message
    claims: tuple[Claim, ...] = ()
    """Those of a theme are its proof, which is not repeated here."""


Explanation = list[list[Remark]]
"""Paragraphs: the idea, the obvious plays, later traps, and the opponents' other tries."""


def explain(problem: Problem, judge: Judge) -> Explanation:
    """Nothing for a problem that the composer did not make, or that has lost its key."""
    start, task = problem.position(), problem.task
    if not (task and problem.tag(COMPOSED_TAG) and judge.goal == Goal(task.side, task.target)):
        return []
    if (
        start.is_over
        or not judge.goal.is_our_turn(start)
        or not find_key(start, judge, is_top_tier(problem))
    ):
        return []
    return explain_line(problem, list(main_line(start, judge)), judge)


def explain_line(problem: Problem, line: list[Position], judge: Judge) -> Explanation:
    """`line` is the problem's main line."""
    themes = problem.task.themes if problem.task else ()
    signs = _signs(themes, line, judge)
    told = {sign.turn.card for sign in signs.values()}
    paragraphs = [
        list(_ideas(signs, line, judge)),
        list(_tries(problem, line[0], judge)),
        list(islice(_traps(line, judge, told), _MOST_TRAPS)),
        list(islice(_variations(line, judge, "throw-in" in themes), _MOST_VARIATIONS)),
    ]
    return list(filter(None, paragraphs))


def _signs(themes: Sequence[str], line: list[Position], judge: Judge) -> dict[str, Sign]:
    """Where the line shows its most striking themes, one to a trick and in the order of play."""
    proofs, by_trick = Themes(line, judge), dict[int, tuple[str, Sign]]()
    for name in most_exact(themes):
        if name in THEMES and len(by_trick) < _MOST_IDEAS and (sign := proofs.first_sign(name)):
            by_trick.setdefault(len(sign.trick.after.tricks), (name, sign))
    return dict(by_trick[number] for number in sorted(by_trick))


def _ideas(signs: dict[str, Sign], line: list[Position], judge: Judge) -> Iterator[Remark]:
    start, key = line[0], line[1].played[-1]
    values = {"seat": start.to_play, "card": key}
    yield Remark(Message("explain.key", values), (_claim(start, key, judge, is_only=True),))
    for name, (trick, turn) in signs.items():
        facts = {"leader": trick.lead.seat, "lead": trick.lead.card, "winner": trick.winner}
        idea = Message(f"explain.theme.{name}", facts | turn._asdict() | {"suit": trick.led})
        where = {"trick": len(trick.after.tricks), "theme": Message(f"library.theme.{name}")}
        yield Remark(Message("explain.idea", where | {"idea": idea}))
    if not signs and (count := count_only_moves(line, judge)) > 1:
        yield Remark(Message("explain.order", {"count": count}))


def _tries(problem: Problem, start: Position, judge: Judge) -> Iterator[Remark]:
    """The most natural play with its refutation, and what the other obvious ones come to."""
    kind = kind_for(start, judge.goal.side)
    tries = [choice for choice in obvious_choices(start) if choice in judge.failing(start)]
    first, *others = (natural_card(start, [choice]) for choice in tries)
    claim = _claim(start, first, judge)
    values = {"card": first, "result": _result(claim, kind)}
    yield Remark(Message("explain.try", values), (claim,))
    yield from _refuted(problem, claim, judge)
    for card in others[: _MOST_TRIES - 1]:
        claim = _claim(start, card, judge)
        values = {"card": card, "result": _result(claim, kind)}
        yield Remark(Message("explain.other_try", values), (claim,))


def _result(claim: Claim, kind: Kind) -> Message:
    if kind is Kind.MISERE_CATCH:
        return Message("explain.result.escapes")
    if kind is Kind.MISERE_MAKE:
        return Message("explain.result.caught", {"count": claim.tricks})
    if not claim.tricks:
        return Message("explain.result.nothing")
    return Message("explain.result.short", {"count": claim.tricks})


def _refuted(problem: Problem, claim: Claim, judge: Judge) -> Iterator[Remark]:
    """The first tricks of a refutation, and the cards that decide it if they are few."""
    start, goal = claim.before, judge.goal
    first, is_misere = len(start.tricks), start.objective.avoids_tricks
    to_spare = goal.tricks_taken(start) + start.tricks_left - goal.target
    is_sharp = (
        kind_for(start, goal.side) is Kind.MISERE_MAKE if is_misere else to_spare < _MOST_LOSERS
    )
    for end in refutation(start.play(claim.card), judge, problem):
        if not is_sharp and len(end.tricks) == first + _TRICKS_OF_A_REFUTATION:
            break
    tricks = end.tricks[first:]
    still_true = (Claim(end.undo(), end.played[-1], claim.tricks),)
    for number, (turns, _) in enumerate(tricks[:_TRICKS_OF_A_REFUTATION], first + 1):
        cards = [turn.card for turn in turns]
        message = Message("explain.trick", {"trick": number, "cards": cards})
        yield Remark(message, still_true if number == first + 1 else ())
    if is_sharp:
        fatal = (turns for turns, winner in tricks if goal.is_ours(end, winner) == is_misere)
        cards = [winning_turn(turns, end.strain.trump).card for turns in fatal]
        yield Remark(
            Message("explain.stuck_with" if is_misere else "explain.lost_to", {"cards": cards})
        )


def _traps(line: list[Position], judge: Judge, told: set[Card]) -> Iterator[Remark]:
    """Our later only-moves at which the natural card fails, but for cards `told` of already."""
    for before in decisions(line[1:], judge):
        card = line[-1].played[len(before.turns)]
        if card not in told and len(judge.working(before)) == 1 and is_surprise(before, judge):
            values = _turn(before, card) | {"natural": natural_card(before, before.sequences())}
            claims = (_claim(before, card, judge, is_only=True),)
            yield Remark(Message("explain.trap", values), claims)


def _variations(line: list[Position], judge: Judge, is_endplay: bool) -> Iterator[Remark]:
    """The opponents' equally good cards that need another answer: the first one of each turn.

    A natural answer goes without saying, except to the return of an opponent who is thrown in.
    """
    main, goal = line[-1].played, judge.goal
    for before, after in pairwise(line):
        if goal.is_our_turn(before) or goal.outcome(before) is not None:
            continue
        for choice in before.sequences():
            card = natural_card(before, [choice])
            asked = None if after.played[-1] in choice else _next_decision(before.play(card), judge)
            if not asked or not _needs_telling(asked, judge, is_endplay and not before.trick):
                continue
            is_new = main[len(asked.turns)] not in judge.working(asked)[0]
            if is_new and judge.result(before.play(card)) == goal.target:
                yield _variation(before, asked, main[len(before.turns)], judge)
                break


def _next_decision(position: Position, judge: Judge) -> Position | None:
    """Our next real choice, if it comes within a round of the table."""
    for _ in range(position.game.players):
        if judge.goal.outcome(position) is not None:
            break
        if position.is_forced:
            position = position.play(natural_card(position, position.sequences()))
        elif judge.goal.is_our_turn(position):
            return position
        else:
            position = position.play(testing_card(position, judge))
    return None


def _needs_telling(position: Position, judge: Judge, even_if_natural: bool) -> bool:
    natural = natural_card(position, position.sequences())
    is_told = even_if_natural or not judge.succeeds(position.play(natural))
    return is_told and len(judge.working(position)) == 1


def _variation(before: Position, asked: Position, main: Card, judge: Judge) -> Remark:
    card, *between = asked.played[len(before.turns) :]
    answer = natural_card(asked, judge.working(asked))
    values = _turn(before, card) | {"main": main, "hand": asked.to_play, "answer": answer}
    key = "explain.longer_variation" if between else "explain.variation"
    message = Message(key, values | {"cards": between})
    return Remark(message, (_claim(asked, answer, judge, is_only=True),))


def _claim(before: Position, card: Card, judge: Judge, is_only: bool = False) -> Claim:
    return Claim(before, card, judge.result(before.play(card)), is_only)


def _turn(before: Position, card: Card) -> dict[str, object]:
    return {"trick": len(before.tricks) + 1, "seat": before.to_play, "card": card}
