"""Finding what a pupil should be told of a best line: its only-moves, its ideas and its end."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from tui_bridge.analysis.line_notes import Idea, LineNotes, NotedLine
from tui_bridge.game import SUITS, Card, Position, Problem, Suit
from tui_bridge.solver.solver import Solver
from tui_bridge.study.best_line import Guide
from tui_bridge.study.goal import Goal, Judge
from tui_bridge.study.reading import opposing_cards, partners_hand, takes_the_lead
from tui_bridge.study.themes import Themes
from tui_bridge.study.themes.catalogue import IDEAS
from tui_bridge.support.stop import Stop


def noted_line(
    position: Position, solver: Solver, stop: Stop | None = None, problem: Problem | None = None
) -> NotedLine:
    guide = Guide.of(position, solver, stop, problem)
    cards = tuple(guide.line(position))
    return NotedLine(position, cards, notes_on(position, cards, guide))


def line_after(
    position: Position, card: Card, solver: Solver, stop: Stop | None, problem: Problem | None
) -> NotedLine:
    """The answer to "why not this card?": the card, and best play from there."""
    rest = noted_line(position.play(card), solver, stop, problem)
    return NotedLine(position, (card, *rest.cards), rest.notes)


def notes_on(position: Position, cards: Sequence[Card], guide: Guide) -> LineNotes:
    """`cards` are best cards, and go to the end of the deal."""
    line = list(accumulate(cards, Position.play, initial=position))
    turns = list(zip(line, cards, strict=False))
    only_moves = frozenset(card for before, card in turns if _is_only_move(before, card, guide))
    ideas = tuple(_ideas(line, guide))
    # Nothing that is worth telling may be cut off.
    told = [len(before.tricks) + 1 for before, card in turns if card in only_moves]
    last_told = max([*told, *(idea.trick for idea in ideas)], default=0)
    leads = (lead for lead in line[:-1] if not lead.trick and len(lead.tricks) >= last_told)
    claim = next((lead for lead in leads if lead.tricks and _rest_are_high(lead, line[-1])), None)
    return LineNotes(only_moves, ideas, len(claim.tricks) if claim else None)


def _is_only_move(position: Position, card: Card, guide: Guide) -> bool:
    others = [choice[-1] for choice in position.sequences() if card not in choice]
    if not others or _is_plain_follow(position, card, others):
        return False
    return not any(guide.is_best(position, other) for other in others)


def _is_plain_follow(position: Position, card: Card, others: list[Card]) -> bool:
    """Following low with no card that could win deserves no mark, whatever the others cost."""
    if not position.trick or position.objective.avoids_tricks:
        return False
    led = position.trick[0].card.suit
    return all(o.suit is led and o > card and not takes_the_lead(position, o) for o in others)


def _ideas(line: list[Position], guide: Guide) -> Iterator[Idea]:
    """The themes that the winning side cannot do without, each at the first trick to show it."""
    start = line[0]
    side = start.objective.opponents_of(guide.loser)[0]
    judge = Judge(Goal(side, start.tricks_for(side, guide.result)), guide.solver, guide.stop)
    ends = [place for place, position in enumerate(line) if not (place and position.trick)]
    unnamed = [name for name, theme in IDEAS.items() if not theme.kind_of]
    for first, last in pairwise(ends):
        trick = line[first : last + 1]
        for theme in list(filter(Themes(trick, judge).is_proved, unnamed)):
            unnamed.remove(theme)
            yield Idea(len(trick[-1].tricks), theme)


def _rest_are_high(position: Position, end: Position) -> bool:
    """The side on lead takes all that is left, and has top and long cards enough for it."""
    seat, trump = position.to_play, position.strain.trump
    takes_all = end.tricks_taken(seat) - position.tricks_taken(seat) == position.tricks_left
    if position.objective.avoids_tricks or not takes_all:
        return False
    if trump and opposing_cards(position, seat).suit(trump):
        return False
    return sum(_top_tricks(position, suit) for suit in SUITS) >= position.tricks_left


def _top_tricks(position: Position, suit: Suit) -> int:
    seat = position.to_play
    hands = position.hands[seat].suit(suit), partners_hand(position, seat).suit(suit)
    theirs = [position.hands[other].suit(suit) for other in position.objective.opponents_of(seat)]
    longest = max(map(len, hands))
    for rounds, card in enumerate(list(hands[0] | hands[1])[:longest]):
        if any(len(hand) > rounds and max(hand) > card for hand in theirs):
            return rounds
    return longest
