"""Chance that is the same in every version of Python, which promises that only of `random()`."""

import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    def __init__(self, seed: str) -> None:
        self.share = random.Random(seed).random

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.share() * len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.share())
