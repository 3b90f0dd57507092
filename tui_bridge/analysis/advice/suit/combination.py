"""A suit combination, the ways its missing cards may split, and its play card by card.

Missing cards with none of ours between them are a *group*. A defender picks among them at random,
so a split is only how many of each group West holds, and restricted choice follows by itself.
A set of splits is an integer with a bit for each.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from math import comb, perm, prod
from operator import getitem
from typing import NamedTuple

from tui_bridge.game import Seat
from tui_bridge.game.cards import ACE, RANK_LETTERS, TWO, parse_rank
from tui_bridge.support.errors import IllegalError, MalformedError

NO_CARD = 0
"""The play of a hand that is void."""
FULL_HANDS = (13, 13)
_VOIDS = ("-", "–", "—")
_SMALL = ("X", "Х")

Ranks = tuple[int, ...]


class Stage(NamedTuple):
    """A point in the play. Between tricks no seat is to play, as either of ours may lead."""

    north: Ranks
    south: Ranks
    west_gone: tuple[int, ...]
    east_gone: tuple[int, ...]
    splits: int
    need: int = 0
    """The tricks aimed at, less those won."""
    trick: Ranks = ()
    to_play: Seat | None = None

    @property
    def is_ours(self) -> bool:
        return len(self.trick) % 2 == 0

    def aiming_at(self, total: int) -> "Stage":
        """A stage that had no aim, with one for the whole suit."""
        return self._replace(need=self.need + total)

    def holding(self, seat: Seat) -> Ranks:
        return self.north if seat is Seat.NORTH else self.south


class Move(NamedTuple):
    seat: Seat
    rank: int
    """For a defender, the top of the card's group."""


def letters(ranks: Sequence[int]) -> str:
    return "".join(RANK_LETTERS.get(rank, "-") for rank in sorted(ranks, reverse=True)) or "-"


def without(holding: Ranks, rank: int) -> Ranks:
    place = holding.index(rank) if holding else 0
    return holding[:place] + holding[place + 1 :]


def symbols(text: str) -> list[str]:
    """Typed cards one by one, without separators."""
    return list(re.sub(r"[\s,;♠♥♦♣]", "", text.upper()).replace("10", "T"))


def parse_holdings(north: str, south: str) -> tuple[Ranks, Ranks]:
    """Each from the bottom. An `x` is the lowest card not named, and `-` a void."""
    typed = [[sign for sign in symbols(text) if sign not in _VOIDS] for text in (north, south)]
    named = [parse_rank(sign) for signs in typed for sign in signs if sign not in _SMALL]
    if twice := [rank for rank in named if named.count(rank) > 1]:
        raise IllegalError("game.card_twice", card=letters(twice[:1]))
    if not 1 <= sum(map(len, typed)) <= len(RANK_LETTERS):
        raise MalformedError("suit.bad_size")
    small = (rank for rank in RANK_LETTERS if rank not in named)
    first, second = (
        tuple(sorted(next(small) if sign in _SMALL else parse_rank(sign) for sign in signs))
        for signs in typed
    )
    return first, second


def small_cards(north: str, south: str) -> frozenset[int]:
    """The ranks that `parse_holdings` gives to the cards typed as `x`."""
    named = {parse_rank(sign) for sign in symbols(north + south) if sign not in _SMALL + _VOIDS}
    return frozenset(sum(parse_holdings(north, south), ())) - named


def _subset_sums(weights: Sequence[int]) -> list[int]:
    sums = [0]
    for weight in weights:
        sums += [total + weight for total in sums]
    return sums


class Combination:
    """North's and South's cards, and the places free for the others in West's and East's hands."""

    def __init__(
        self,
        north: Ranks,
        south: Ranks,
        places: tuple[int, int] = FULL_HANDS,
        groups: list[Ranks] | None = None,
        totals: int = 1,
    ) -> None:
        """Every card of a group plays as its last one.

        With several `totals` each split is listed so many times, needing one more trick each time.
        """
        runs = groupby(range(TWO, ACE + 1), lambda rank: rank in north + south)
        self.groups = groups or [tuple(ranks) for is_ours, ranks in runs if not is_ours]
        self._places, self._totals = places, totals
        self.missing = sum(map(len, self.groups))
        if min(places) < 0 or max(places) > FULL_HANDS[0] or sum(places) < self.missing:
            raise IllegalError("suit.bad_places", missing=self.missing)
        every_split = product(*(range(len(group) + 1) for group in self.groups))
        weighed = {split: self._ways(split, places) for split in every_split}
        possible = [split for split, ways in weighed.items() if ways]
        self.splits, self._in_a_total = possible * totals, len(possible)
        weights = [weighed[split] for split in self.splits]
        self._byte_weights = [_subset_sums(weights[n : n + 8]) for n in range(0, len(weights), 8)]
        none_gone = (0,) * len(self.groups)
        self.start = Stage(north, south, none_gone, none_gone, (1 << len(self.splits)) - 1)
        self._group_of = {rank: n for n, group in enumerate(self.groups) for rank in group}
        self._left: dict[tuple[Seat, tuple[int, ...]], list[Ranks]] = {}
        self._plays: dict[tuple[Seat, tuple[int, ...]], dict[int, int]] = {}

    def blurred(self, count: int) -> tuple["Combination", "Combination"]:
        """With so many of the lowest groups as one: first as high as its best card, then as low."""
        small, others = sum(self.groups[:count], ()), self.groups[count:]
        holdings = self.start.north, self.start.south
        return (
            Combination(*holdings, self._places, [small, *others], self._totals),
            Combination(*holdings, self._places, [small[::-1], *others], self._totals),
        )

    def for_totals(self, totals: int) -> "Combination":
        return Combination(self.start.north, self.start.south, self._places, self.groups, totals)

    def need(self, stage: Stage, index: int) -> int:
        """The tricks still wanted in the split with that index."""
        return stage.need + index // self._in_a_total

    def _ways(self, split: tuple[int, ...], places: tuple[int, int]) -> int:
        choices = prod(map(comb, map(len, self.groups), split))
        return choices * perm(places[0], sum(split)) * perm(places[1], self.missing - sum(split))

    def weight(self, splits: int) -> int:
        return sum(
            map(getitem, self._byte_weights, splits.to_bytes(len(self._byte_weights), "little"))
        )

    def group(self, rank: int) -> Ranks:
        return self.groups[self._group_of[rank]] if rank != NO_CARD else ()

    def still_out(self, stage: Stage) -> list[int]:
        """The top of each group that the defenders have not used up."""
        gone = zip(self.groups, stage.west_gone, stage.east_gone, strict=True)
        return [group[-1] for group, west, east in gone if west + east < len(group)]

    def moves(self, stage: Stage) -> Iterator[Move]:
        """Every play open to whoever is next, each hand's from the bottom."""
        seat = stage.to_play
        if seat is None:
            yield from (Move(Seat.SOUTH, rank) for rank in stage.south)
            yield from (Move(Seat.NORTH, rank) for rank in stage.north)
        elif stage.is_ours:
            yield from (Move(seat, rank) for rank in stage.holding(seat) or (NO_CARD,))
        else:
            plays = self._defender_plays(stage, seat)
            yield from (Move(seat, rank) for rank, splits in plays.items() if splits & stage.splits)

    def left_to(self, seat: Seat, gone: tuple[int, ...]) -> list[Ranks]:
        """A defender's remaining cards in each split."""
        if (seat, gone) not in self._left:
            self._left[seat, gone] = [
                tuple(
                    group[-1]
                    for group, wests, played in zip(self.groups, split, gone, strict=True)
                    for _ in range((wests if seat is Seat.WEST else len(group) - wests) - played)
                )
                for split in self.splits
            ]
        return self._left[seat, gone]

    def splits_allowing(self, stage: Stage, move: Move) -> int:
        return stage.splits & self._defender_plays(stage, move.seat)[move.rank]

    def _defender_plays(self, stage: Stage, seat: Seat) -> dict[int, int]:
        """Each play of a defender, with the splits that allow it."""
        gone = stage.west_gone if seat is Seat.WEST else stage.east_gone
        if (seat, gone) not in self._plays:
            plays = dict.fromkeys([*(group[-1] for group in self.groups), NO_CARD], 0)
            for index, left in enumerate(self.left_to(seat, gone)):
                for rank in left or (NO_CARD,):
                    plays[rank] |= 1 << index
            self._plays[seat, gone] = plays
        return self._plays[seat, gone]

    def play(self, stage: Stage, move: Move) -> Stage:
        north, south, west_gone, east_gone, splits, need, trick, _ = stage
        seat, rank = move
        if seat is Seat.NORTH:
            north = without(north, rank)
        elif seat is Seat.SOUTH:
            south = without(south, rank)
        else:
            splits = self.splits_allowing(stage, move)
            if seat is Seat.WEST:
                west_gone = self._with_one_more(west_gone, rank)
            else:
                east_gone = self._with_one_more(east_gone, rank)
        if len(trick) < 3:
            return Stage(
                north, south, west_gone, east_gone, splits, need, (*trick, rank), seat.left
            )
        need -= max(trick[0], trick[2]) > max(trick[1], rank)
        return Stage(north, south, west_gone, east_gone, splits, need)

    def _with_one_more(self, gone: tuple[int, ...], rank: int) -> tuple[int, ...]:
        if rank == NO_CARD:
            return gone
        index = self._group_of[rank]
        return (*gone[:index], gone[index] + 1, *gone[index + 1 :])

    def after(self, played: str) -> Stage:
        """The stage after typed cards, four to a trick: `x` for the lowest, `-` for none."""
        stage, seen = self.start, set()
        for sign in symbols(played):
            moves = list(self.moves(stage))
            if sign in _SMALL:
                fitting = sorted(moves, key=lambda move: move.rank or ACE + 1)
            else:
                rank = NO_CARD if sign in _VOIDS else parse_rank(sign)
                top = self.group(rank)[-1] if rank in self._group_of else rank
                fitting = [move for move in moves if move.rank == top and rank not in seen]
                seen |= {rank} - {NO_CARD}
            if not fitting and stage.to_play:
                raise IllegalError("suit.cannot_play", seat=stage.to_play, card=sign)
            if not fitting:
                raise IllegalError("suit.cannot_lead", card=sign)
            stage = self.play(stage, fitting[0])
        return stage
