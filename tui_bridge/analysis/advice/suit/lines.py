"""A winning line told trick by trick: the main road, and where to turn off it."""

from typing import NamedTuple

from tui_bridge.analysis.advice.suit.combination import NO_CARD, Move, Ranks, Stage
from tui_bridge.analysis.advice.suit.outcomes import Outcomes
from tui_bridge.game import Seat
from tui_bridge.game.cards import TEN


class Branch(NamedTuple):
    """What we play next if a defender plays one of these cards; `NO_CARD` is showing out."""

    seat: Seat
    cards: Ranks
    reply: "Step"
    is_second_hand: bool


class Step(NamedTuple):
    """Our cards to one trick while the defenders play their lowest."""

    moves: tuple[Move, ...]
    manner: str
    """`cash`, `duck` or `run`, for a lead that the other hand does not overtake."""
    falls: tuple[tuple[Seat, Ranks], ...]
    """The defenders whose lowest is no small card, with what they play."""
    branches: tuple[Branch, ...]


class LineFinder:
    """Follows a plan that wins all of `won`, a set of splits."""

    def __init__(self, outcomes: Outcomes, won: int) -> None:
        self._outcomes, self._combination, self._won = outcomes, outcomes.combination, won

    def steps(self, stage: Stage) -> list[Step]:
        """The line up to the point where top cards finish the job."""
        steps = []
        while stage.trick or self._outcomes.settled(self._narrowed(stage)) is None:
            step, stages = self._trick(stage)
            branches = [branch for at in stages[:-1] for branch in self._branches(at)]
            if step.moves:
                steps.append(step._replace(branches=tuple(branches)))
            stage = stages[-1]
        return steps

    def _trick(self, stage: Stage) -> tuple[Step, list[Stage]]:
        """The main road to the end of a trick, and the stages on the way."""
        out, ours, falls, stages = self._combination.still_out(stage), [], [], [stage]
        while len(stages) == 1 or stage.trick:
            move = self._our_move(stage) if stage.is_ours else self._their_moves(stage)[0]
            if stage.is_ours and move.rank != NO_CARD:
                ours.append(move)
            elif not stage.is_ours and self._cards(move) not in self._small_cards():
                falls.append((move.seat, self._cards(move)))
            stage = self._combination.play(stage, move)
            stages.append(stage)
        beaten = sum(rank < ours[0].rank for rank in out) if ours else 0
        manner = "cash" if beaten == len(out) else "run" if beaten else "duck"
        return Step(tuple(ours), manner, tuple(falls), ()), stages

    def _cards(self, move: Move) -> Ranks:
        return self._combination.group(move.rank) or (NO_CARD,)

    def _small_cards(self) -> list[Ranks]:
        return [group for group in self._combination.groups if min(group) < TEN]

    def _their_moves(self, stage: Stage) -> list[Move]:
        return list(self._combination.moves(self._narrowed(stage)))

    def _narrowed(self, stage: Stage) -> Stage:
        return stage._replace(splits=stage.splits & self._won)

    def _our_move(self, stage: Stage) -> Move:
        after = {m: self._combination.play(stage, m) for m in self._outcomes.useful_moves(stage)}
        good = [move for move in after if self._outcomes.wins_all(self._narrowed(after[move]))]
        if len(good) > 1:
            best = max(stage.trick, default=0)
            good.sort(key=lambda move: (-self._prospects(after[move]), move.rank < best))
        return self._as_players_would(stage, good[0])

    def _prospects(self, stage: Stage) -> int:
        """Among equally good cards, the one that keeps most hope of a trick more or less."""
        aims = (stage._replace(need=stage.need + more) for more in (-1, 1))
        return sum(self._combination.weight(self._outcomes.open_wins(aim)) for aim in aims)

    def _as_players_would(self, stage: Stage, move: Move) -> Move:
        """The top of a sequence for the card that is meant to head the trick."""
        rivals = [*self._combination.still_out(stage), *stage.trick[1:]]
        ceiling = min((rank for rank in rivals if rank > move.rank), default=None)
        to_beat = stage.trick or stage.holding(move.seat.partner)
        if move.rank == NO_CARD or move.rank < max(to_beat, default=0):
            return move
        equals = (rank for rank in stage.holding(move.seat) if not ceiling or rank < ceiling)
        return Move(move.seat, max(equals))

    def _branches(self, stage: Stage) -> list[Branch]:
        if stage.is_ours:
            return []
        usual, *others = self._their_moves(stage)
        main_road, turnings = self._reply(stage, usual), dict[tuple[Move, ...], Branch]()
        for move in others:
            reply = self._reply(stage, move)
            if reply and not (main_road and reply.moves == main_road.moves):
                known = turnings.get(
                    reply.moves, Branch(move.seat, (), reply, len(stage.trick) == 1)
                )
                turnings[reply.moves] = known._replace(cards=known.cards + self._cards(move))
        return list(turnings.values())

    def _reply(self, stage: Stage, move: Move) -> Step | None:
        following = self._combination.play(stage, move)
        if not following.trick and self._outcomes.settled(self._narrowed(following)) is not None:
            return None
        return self._trick(following)[0]
