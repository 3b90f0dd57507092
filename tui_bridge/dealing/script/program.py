"""A script as it has been read: its settings, its actions and the nodes of its expressions."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import NamedTuple

from tui_bridge.dealing.language.terms import Pattern
from tui_bridge.dealing.script.kernels import codes
from tui_bridge.game import SEATS, Contract, Seat, Vulnerability
from tui_bridge.support.errors import Message

Weights = tuple[int, ...]
"""What each card counts, from the ace down. The rest count nothing."""
ShapeSet = tuple[tuple[bool, Pattern], ...]
"""Patterns in the order written, each with whether it is added or removed."""

PRINTED = 40
"""The deals that a script produces unless it says otherwise."""
GENERATED = 10_000_000

LENGTH: Weights = (1,) * 13
HCP: Weights = (4, 3, 2, 1)
CONTROLS: Weights = (2, 1)
COUNTS: dict[str, Weights] = {
    "hcp": HCP,
    "controls": CONTROLS,
    **{f"pt{n}": (0,) * (4 - n) + (1,) for n in range(5)},
    **{f"pt{n + 3}": (1,) * n for n in range(2, 6)},
    "pt9": (6, 4, 2, 1),
}


class Place(NamedTuple):
    line: int
    column: int

    def fault(self, cause: str, **values: object) -> Message:
        why = Message(f"script.fault.{cause}", values)
        return Message("script.at", {"column": self.column, "cause": why}, line=self.line)


class Scoring(NamedTuple):
    """A table of a contract's score by tricks."""

    contract: Contract
    vulnerable: bool


class Trait(Flag):
    """What working out a node may involve."""

    CHANCE = auto()
    SOLVER = auto()
    DIVISION = auto()
    """By something that might be zero."""


_OWN_TRAITS = {
    codes.RANDOM: Trait.CHANCE,
    codes.SOLVED: Trait.SOLVER,
    codes.DIVIDE: Trait.DIVISION,
    codes.REMAINDER: Trait.DIVISION,
}


class Node(NamedTuple):
    """See `kernels.codes`. A node's operands come before it in the list."""

    operation: int
    a: int = 0
    b: int = 0
    c: int = 0

    @property
    def operands(self) -> tuple[int, ...]:
        if self.operation < codes.RANDOM:
            return ()
        if self.operation < codes.CHOICE:
            return (self.a,)
        return self[1:] if self.operation == codes.CHOICE else self[1:3]


class Tally(NamedTuple):
    """One axis of a frequency table."""

    node: int
    low: int
    high: int


Item = str | int | tuple[Seat, ...] | Tally
"""A string, an expression's node, some hands, or an axis."""


class Action(NamedTuple):
    name: str
    items: tuple[Item, ...] = ()
    label: str = ""
    seats: tuple[Seat, ...] = ()

    @property
    def nodes(self) -> list[int]:
        items = (item.node if isinstance(item, Tally) else item for item in self.items)
        return [item for item in items if isinstance(item, int)]

    @property
    def is_statistic(self) -> bool:
        return self.name in ("average", "frequency")


@dataclass(eq=False)
class Program:
    nodes: list[Node] = field(default_factory=list)
    traits: list[Trait] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)
    """What holds a draw is worked out afresh at each mention, which takes this much work."""
    places: dict[int, Place] = field(default_factory=dict)
    """Where the nodes that may have no value are first written."""
    tables: list[str | Weights | Scoring] = field(default_factory=list)
    shapes: list[ShapeSet] = field(default_factory=list)
    condition: int = 0
    actions: tuple[Action, ...] = (Action("printall"),)
    predealt: list[int] = field(default_factory=lambda: [0] * len(SEATS))
    """Each seat's `Hand.bits`."""
    generate: int | None = None
    produce: int | None = None
    seed: int | None = None
    title: str = ""
    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None

    def append(self, node: Node) -> int:
        traits = _OWN_TRAITS.get(node.operation, Trait(0))
        if traits is Trait.DIVISION:
            divisor = self.nodes[node.b]
            traits = Trait(0) if divisor.operation == codes.NUMBER and divisor.a else traits
        for operand in node.operands:
            traits |= self.traits[operand]
        self.nodes.append(node)
        self.traits.append(traits)
        self.steps.append(1 + (Trait.CHANCE in traits) * sum(self.steps[n] for n in node.operands))
        return len(self.nodes) - 1

    def involves(self, trait: Trait, nodes: Iterable[int]) -> bool:
        return any(trait in self.traits[node] for node in nodes)

    def below(self, root: int) -> list[int]:
        """A node and all that it depends on, operands first."""
        found = {root}
        for node in range(root, -1, -1):
            if node in found:
                found.update(self.nodes[node].operands)
        return sorted(found)
