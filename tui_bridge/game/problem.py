"""What a file holds about one deal."""

from dataclasses import dataclass, replace

from tui_bridge.game.cards import Card
from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.deal import Deal
from tui_bridge.game.position import Position
from tui_bridge.game.rules import Game
from tui_bridge.game.seats import Seat, Vulnerability


@dataclass(frozen=True, slots=True)
class Tag:
    """A PBN tag that has no field of its own, with the lines of its section."""

    name: str
    value: str
    section: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Task:
    """What a solver of the problem is asked to do."""

    id: str
    side: Seat
    """A seat of the solving side."""
    target: int
    """That side's tricks: at least so many, or in a misère at most."""
    grade: int | None = None
    themes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Problem:
    """A deal and what is known of it. Unlike a `Position`, any of it may be unset."""

    deal: Deal
    board: int | None = None
    dealer: Seat | None = None
    vulnerable: Vulnerability | None = None
    contract: Contract | None = None
    strain: Strain | None = None
    """Set with the contract, or alone in a problem that has no level."""
    declarer: Seat | None = None
    leader: Seat | None = None
    play: tuple[Card, ...] = ()
    """The recorded cards, in time order."""
    played: int = 0
    """How many of them the problem stands after; the rest can be redone."""
    comment: str = ""
    tags: tuple[Tag, ...] = ()
    task: Task | None = None
    hidden: frozenset[Seat] = frozenset()
    """Hands that are known but kept off the screen and out of exports."""

    @property
    def game(self) -> Game:
        return self.deal.game

    def tag(self, name: str) -> str | None:
        return next((tag.value for tag in self.tags if tag.name == name), None)

    def with_tag(self, tag: Tag) -> "Problem":
        """With `tag` in place of the one of its name, or else added."""
        if self.tag(tag.name) is None:
            return replace(self, tags=(*self.tags, tag))
        return replace(self, tags=tuple(tag if t.name == tag.name else t for t in self.tags))

    def opening(self) -> Position:
        """The position before any play.

        An unset strain is no trump. An unset leader is the holder of the first recorded card, or
        declarer's left-hand opponent, or the first seat from West on.
        """
        strain = self.strain or (self.contract and self.contract.strain) or Strain.NO_TRUMP
        first_holder = self.deal.holder(self.play[0]) if self.play else None
        leader = self.leader or first_holder or self.deal.after(self.declarer or Seat.SOUTH)
        return Position.start(self.deal, strain, leader, self.declarer)

    def position(self) -> Position:
        """The position that the problem stands at."""
        return self.opening().play_all(self.play[: self.played])
