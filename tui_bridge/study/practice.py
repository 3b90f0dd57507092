"""One attempt at a problem: its mistakes, its hints and its result."""

from dataclasses import dataclass, field

from tui_bridge.game import Card, Position, Problem, Seat
from tui_bridge.play.player import Seated, with_open_cards
from tui_bridge.solver.solver import Solver
from tui_bridge.study.authors import authors_side
from tui_bridge.study.best_line import Guide
from tui_bridge.study.fingerprint import digest
from tui_bridge.study.goal import Choice, Goal, Judge, best_goal
from tui_bridge.study.grades import is_surprise
from tui_bridge.study.kinds import COMPOSED_TAG
from tui_bridge.study.lines import refutation, testing_card
from tui_bridge.study.obvious import most_natural
from tui_bridge.study.progress import Result
from tui_bridge.support.errors import Message
from tui_bridge.support.stop import Stop


def progress_id(problem: Problem) -> str:
    """What progress is stored under: the task's id, or else a digest of the position."""
    if problem.task and problem.task.id:
        return problem.task.id
    facts = problem.deal, problem.strain, problem.declarer, problem.leader
    return "deal-" + digest(" ".join(map(str, (*facts, *problem.play[: problem.played]))))


def sides_of(problem: Problem, start: Position) -> list[Seat]:
    """A seat of each side, and first of the one that the problem is set for.

    That is the side of its task, or the side whose cards are shown, or the one that its
    author asks for, or declarer's, or South's.
    """
    usual = authors_side(problem) or problem.named_declarer or Seat.SOUTH

    def unlikeliness(seat: Seat) -> tuple[int, ...]:
        hidden = sum(start.objective.are_allies(seat, other) for other in problem.hidden)
        is_dummy = seat is not usual and start.objective.are_allies(seat, usual)
        return hidden, seat in problem.hidden, is_dummy, seat is not usual

    seats = sorted(start.deal.seats, key=unlikeliness)
    first = problem.task.side if problem.task else seats[0]
    return [first, next(seat for seat in seats if not start.objective.are_allies(seat, first))]


def stated_goal(problem: Problem, start: Position) -> Goal | None:
    """The task's goal, unless it is met before a card is played."""
    goal = Goal(problem.task.side, problem.task.target) if problem.task else None
    return None if goal and goal.outcome(start) else goal


@dataclass(frozen=True)
class Mistake:
    before: Position
    card: Card
    better: Card
    refuted: Position
    """Where the refutation ends, with the goal out of reach."""


def first_mistake(
    start: Position, position: Position, judge: Judge, problem: Problem | None = None
) -> Mistake | None:
    """The card that threw the goal away, if one has."""
    if not judge.succeeds(start):
        return None
    before = start
    for card in position.played[len(start.turns) :]:
        after = before.play(card)
        if judge.goal.is_our_turn(before) and not judge.succeeds(after):
            better = most_natural(before, judge.working(before))[0]
            return Mistake(before, card, better, list(refutation(after, judge, problem))[-1])
        before = after
    return None


def hints(position: Position, judge: Judge, themes: str = "") -> list[Message]:
    """From the faintest hint to the card itself. `themes` are in the user's language."""
    working, failing = judge.sorted_choices(position)
    if not working:
        return [Message("practice.hint.too_late")]
    if not failing:
        return [Message("practice.hint.any_card")]
    card = most_natural(position, working)[0]
    key = "practice.hint.not_obvious" if is_surprise(position, judge) else "practice.hint.some_work"
    ladder = [Message(key, {"count": len(working), "choices": len(working) + len(failing)})]
    if themes:
        ladder.append(Message("practice.hint.theme", {"themes": themes}))
    if len({choice[0].suit for choice in working + failing}) > 1:
        ladder.append(Message("practice.hint.suit", {"suit": card.suit}))
    return [*ladder, Message("practice.hint.card", {"card": card})]


def solution(start: Position, judge: Judge, problem: Problem) -> Position:
    """The end of the best line; `start` itself if the goal was never within reach."""
    if not judge.succeeds(start):
        return start
    return start.play_all(_guide(start, judge, problem).line(start))


def reply(position: Position, judge: Judge, problem: Problem) -> Card:
    """The opponents' card: that of the best line, except that a composed problem keeps the
    defence against which its themes were proved, whichever way the user goes."""
    if problem.tag(COMPOSED_TAG) and judge.succeeds(position):
        return testing_card(position, judge)
    return _guide(position, judge, problem).card(position, takes_time=True)


def _guide(position: Position, judge: Judge, problem: Problem) -> Guide:
    side = judge.goal.side
    loser = position.objective.opponents_of(side)[0] if judge.succeeds(position) else side
    return Guide.of(position, judge.solver, judge.stop, problem, loser)


@dataclass
class Attempt:
    start: Position
    side: Seat
    goal: Goal | None = None
    """With no task it is the best result, which the first judge works out."""
    is_helped: bool = False
    """By a hint, a card taken back, or an earlier try."""
    is_given_up: bool = False
    mistake: Mistake | None = None
    result: Result | None = None
    key: Choice = ()
    """The solution's first card and its equals, once the attempt is over."""
    _cards_seen: int = 0
    _hinted: Position | None = None
    _hints: list[Message] = field(default_factory=list)

    def plays(self, seat: Seat) -> bool:
        return self.start.objective.are_allies(self.side, seat)

    def judge(self, solver: Solver, stop: Stop | None = None) -> Judge:
        self.goal = self.goal or best_goal(self.start, self.side, solver, stop)
        return Judge(self.goal, solver, stop)

    def opponent(self, solver: Solver, problem: Problem) -> Seated:
        return with_open_cards(lambda now, stop: reply(now, self.judge(solver, stop), problem))

    @property
    def is_pointless(self) -> bool:
        """The side can gain nothing, so that any play at all would meet its goal."""
        return bool(self.goal and self.goal.outcome(self.start))

    @property
    def has_shown_anything(self) -> bool:
        return self.is_helped or self.result is not None or self._cards_seen > 0

    def note_card(self, before: Position) -> None:
        """A card played where one has been played already follows a take-back."""
        self.is_helped |= len(before.turns) < self._cards_seen
        self._cards_seen = len(before.turns) + 1

    def take_hint(self, position: Position, ladder: list[Message]) -> None:
        """Go one step up the hints for a position."""
        self._hints = ladder[: len(self.hints_at(position)) + 1]
        self._hinted, self.is_helped = position, True

    def hints_at(self, position: Position) -> list[Message]:
        return self._hints if position == self._hinted and not self.result else []

    def told_mistake(self, position: Position, at_once: bool) -> Mistake | None:
        """The mistake, if it is time to speak of it and it has not been taken back."""
        if self.result or not self.mistake:
            return self.mistake
        cards = (*self.mistake.before.played, self.mistake.card)
        return self.mistake if at_once and position.played[: len(cards)] == cards else None

    def finish(self, position: Position, solved: Position) -> Result:
        first = next(iter(solved.played[len(self.start.turns) :]), None)
        if self.plays(self.start.to_play):
            self.key = next((choice for choice in self.start.sequences() if first in choice), ())
        if self.goal and self.goal.outcome(position):
            self.result = Result.HELPED if self.is_helped else Result.SOLVED
        else:
            self.result = Result.FAILED
        return self.result
