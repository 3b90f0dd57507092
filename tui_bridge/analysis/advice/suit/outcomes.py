"""The search of one suit. A *front* holds, for each line that no other betters, what it loses.

Splits that even open cards lose are set aside first. What a line loses beyond them is its cost,
and lines that cost more than a budget are dropped; the budget grows until one is left.
"""

from bisect import bisect
from collections.abc import Hashable, Iterable, Iterator

from tui_bridge.analysis.advice.suit.combination import Combination, Move, Stage
from tui_bridge.analysis.advice.suit.open_cards import open_tricks
from tui_bridge.game import Seat
from tui_bridge.support.stop import Stop

_BUDGET_STEPS = 32


class Outcomes:
    def __init__(self, combination: Combination, stop: Stop | None = None) -> None:
        self.combination, self._stop = combination, stop or Stop()
        self._open_wins: dict[Stage, int] = {}
        self._fronts: dict[Hashable, tuple[int, list[int]]] = {}

    def best(self, stage: Stage) -> int:
        """The splits that the best line wins."""
        stage = stage._replace(splits=self.open_wins(stage))
        budget, step = 0, self.combination.weight(stage.splits) // _BUDGET_STEPS + 1
        while not (front := self._front(stage, budget)):
            budget += budget // 2 + step
        return stage.splits & ~front[0]

    def wins_all(self, stage: Stage) -> bool:
        """Whether one line wins in every split of a stage."""
        return self.open_wins(stage) == stage.splits and bool(self._front(stage, 0))

    def open_wins(self, stage: Stage) -> int:
        """The splits that can be won by one who sees them."""
        if stage not in self._open_wins:
            self._stop.check()
            wests = self.combination.left_to(Seat.WEST, stage.west_gone)
            easts = self.combination.left_to(Seat.EAST, stage.east_gone)
            south_led = stage.to_play is Seat.SOUTH.turned(len(stage.trick))
            won, splits = 0, stage.splits
            while splits:
                index = splits.bit_length() - 1
                splits ^= 1 << index
                north, south = (stage.north, easts[index]), (stage.south, wests[index])
                holdings = south + north if south_led else north + south
                need = self.combination.need(stage, index)
                won |= (open_tricks(holdings, stage.trick) >= need) << index
            self._open_wins[stage] = won
        return self._open_wins[stage]

    def settled(self, stage: Stage) -> bool | None:
        """Between tricks: whether the aim is on top or out of reach; None if neither."""
        need = self.combination.need(stage, max(0, stage.splits.bit_length() - 1))
        hands = stage.north, stage.south
        if need > max(map(len, hands)):
            return False
        top = max(self.combination.still_out(stage), default=0)
        return need <= max(len(hand) - bisect(hand, top) for hand in hands) or None

    def _key(self, stage: Stage) -> Hashable:
        # Ranks matter only by how many of the defenders' groups they beat.
        out = self.combination.still_out(stage)
        levels = (tuple(bisect(out, rank) for rank in hand) for hand in (stage.north, stage.south))
        return (*levels, stage.need, stage.west_gone, stage.east_gone, stage.splits)

    def _front(self, stage: Stage, budget: int) -> list[int]:
        """Cheapest first. Open cards must win every split of the stage."""
        if stage.splits.bit_count() < 2:
            return [0]
        if stage.trick:
            return self._ours(stage, budget) if stage.is_ours else self._theirs(stage, budget)
        if self.settled(stage):
            return [0]
        key = self._key(stage)
        known_to, front = self._fronts.get(key, (-1, []))
        if known_to < budget and front != [0]:
            front = self._ours(stage, budget)
            self._fronts[key] = budget, front
        return [lost for lost in front if self.combination.weight(lost) <= budget]

    def _ours(self, stage: Stage, budget: int) -> list[int]:
        front: list[int] = []
        for move in self.useful_moves(stage):
            following = self.combination.play(stage, move)
            kept = self.open_wins(following)
            given_up = stage.splits & ~kept
            left = budget - self.combination.weight(given_up)
            if left >= 0 and all(lost & ~given_up for lost in front):
                lines = self._front(following._replace(splits=kept), left)
                front = self._best_of([*front, *(given_up | lost for lost in lines)], budget)
            if front == [0]:
                break
        return front

    def _theirs(self, stage: Stage, budget: int) -> list[int]:
        front = [0]
        for move in self.combination.moves(stage):
            following = self.combination.play(stage, move)
            spent = min(self.combination.weight(lost & ~following.splits) for lost in front)
            answers = self._front(following, budget - spent)
            front = self._best_of((lost | more for lost in front for more in answers), budget)
            if not front:
                break
        return front

    def _best_of(self, lines: Iterable[int], budget: int) -> list[int]:
        weighed = ((self.combination.weight(lost), lost) for lost in set(lines))
        kept: list[int] = []
        for _, lost in sorted(line for line in weighed if line[0] <= budget):
            self._stop.check()
            for other in kept:
                if lost & other == other:
                    break
            else:
                kept.append(lost)
        return kept

    def useful_moves(self, stage: Stage) -> Iterator[Move]:
        """The lowest of each set of equals. Cards that cannot head the trick are all equals."""
        rivals = sorted(self.combination.still_out(stage) + list(stage.trick[1:]))
        best = max(stage.trick, default=0)
        seen = set()
        for move in self.combination.moves(stage):
            kind = (move.seat, -1 if move.rank < best else bisect(rivals, move.rank))
            if kind not in seen:
                seen.add(kind)
                yield move
