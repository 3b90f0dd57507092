"""What a file holds about one deal."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace

from tui_bridge.game.auction import Auction, Note
from tui_bridge.game.cards import Card
from tui_bridge.game.contract import PASSED_OUT, Contract, Strain
from tui_bridge.game.deal import Deal
from tui_bridge.game.objective import Objective
from tui_bridge.game.position import Position
from tui_bridge.game.replay import Replay
from tui_bridge.game.rules import Game
from tui_bridge.game.seats import Seat, Vulnerability
from tui_bridge.game.talon_leads import FACE_DOWN, TalonLeads
from tui_bridge.game.typed_cards import read_cards
from tui_bridge.support.errors import BridgeError, IllegalError
from tui_bridge.support.moved import restore_fields

FIELD_TAGS = frozenset(
    {"Board", "Dealer", "Vulnerable", "Deal", "Declarer", "Contract", "Result", "Auction", "Play"}
    | {"Note", "Hidden", "TuiBridge", "TuiGame", "TuiAbsent", "TuiPlayed", "TuiTalon"}
    | {"TaskVersion", "TaskId", "TaskSide", "TaskTarget", "TaskGrade", "TaskThemes"}
)
"""The PBN tags that stand for fields of a `Problem`."""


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
class Layout:
    """How a record was laid out, so that saving it moves nothing that other programs place."""

    directives: tuple[str, ...] = ()
    """The `%` lines above it."""
    comments: tuple[tuple[str, str], ...] = ()
    """The parts of its comment, each with the name of the tag that it follows."""
    unfinished: frozenset[str] = frozenset()
    """`Auction` or `Play` if it is to be continued, and `Result` if that counts tricks so far."""
    assumed_declarer: Seat | None = None
    """Not in the file, but worked out from an ending's leader, which says nothing of it."""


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
    auction: Auction | None = None
    result: int | None = None
    """Declarer's tricks at the table: a claim, when the play is unfinished."""
    card_notes: tuple[tuple[Card, Note], ...] = ()
    layout: Layout = field(default=Layout(), compare=False, repr=False)
    talon_leads: TalonLeads = FACE_DOWN
    """It counts only in an all-pass deal."""

    __setstate__ = restore_fields

    @property
    def game(self) -> Game:
        return self.deal.game

    @property
    def is_all_pass(self) -> bool:
        """A preferans deal that all have passed is played, unlike one of bridge."""
        is_passed = self.deal.absent and self.contract == PASSED_OUT
        return bool(is_passed) and not (self.declarer or self.strain)

    def as_all_pass(self, leader: Seat | None = None, talon: TalonLeads = FACE_DOWN) -> "Problem":
        """The same deal passed by all, before any play."""
        if not self.deal.absent:
            raise IllegalError("game.no_all_pass")
        talon.check(self.deal)
        bare = replace(self._with_play_cut_to(0), task=None, auction=None, result=None)
        passed = replace(bare, contract=PASSED_OUT, strain=None, declarer=None)
        return replace(passed, leader=leader or self.opening_leader, talon_leads=talon)

    @property
    def objective(self) -> Objective:
        if self.deal.absent and self.is_all_pass:
            return Objective.all_pass(self.deal.absent)
        return Objective.of(self.deal.absent, self.trump_strain, self.declarer)

    @property
    def named_declarer(self) -> Seat | None:
        """The declarer, if the file or the user has named one. Only this one is shown."""
        return None if self.declarer is self.layout.assumed_declarer else self.declarer

    def with_assumed_declarer(self, seat: Seat | None) -> "Problem":
        """With `None`, its declarer counts as named."""
        return replace(self, layout=replace(self.layout, assumed_declarer=seat))

    def tag(self, name: str) -> str | None:
        return next((tag.value for tag in self.tags if tag.name == name), None)

    def with_tag(self, tag: Tag) -> "Problem":
        """With `tag` in place of the one of its name, or else added."""
        if self.tag(tag.name) is None:
            return replace(self, tags=(*self.tags, tag))
        return replace(self, tags=tuple(tag if t.name == tag.name else t for t in self.tags))

    @property
    def talon(self) -> tuple[Card, ...]:
        """The preferans talon, top card first, if it is recorded."""
        return read_cards(self.tag("Talon") or "")

    def with_talon(self, cards: Iterable[Card]) -> "Problem":
        return self.with_tag(Tag("Talon", " ".join(map(str, cards))))

    def with_declarer(self, declarer: Seat | None) -> "Problem":
        """The talon that another declarer took is forgotten."""
        is_other = self.declarer not in (None, declarer) and self.deal.absent
        tags = tuple(tag for tag in self.tags if not (is_other and tag.name == "Talon"))
        return replace(self, declarer=declarer, tags=tags)

    @property
    def discard(self) -> tuple[Card, ...]:
        """What a preferans declarer laid away, if it is recorded."""
        return read_cards(self.tag("Discard") or "")

    def with_discard(self, cards: Iterable[Card]) -> "Problem":
        return self.with_tag(Tag("Discard", " ".join(map(str, cards))))

    @property
    def needs_discard(self) -> bool:
        """Whether declarer's ten stand alone, so that only the discard tells the rest."""
        known = [seat for seat in self.deal.seats if seat not in self.deal.unknown]
        is_whole = self.deal.size == self.game.hand_size
        return bool(self.deal.absent) and known == [self.declarer] and is_whole

    @property
    def is_open_whist(self) -> bool:
        """Whether a preferans contract is defended face up."""
        return (self.tag("Whist") or "").strip().lower() == "open"

    def with_open_whist(self, is_open: bool = True) -> "Problem":
        return self.with_tag(Tag("Whist", "open" if is_open else "closed"))

    @property
    def opens_late(self) -> bool:
        """Whether defenders who play face up wait out the trick to which declarer leads first."""
        return self.tag("CardsOpen") == "after_trick"

    def with_cards_open(self, house_rule: str) -> "Problem":
        """Under the house rule `cards_open`, unless the problem names its own."""
        is_news = house_rule == "after_trick" and self.deal.absent and not self.tag("CardsOpen")
        return self.with_tag(Tag("CardsOpen", house_rule)) if is_news else self

    def player(self, seat: Seat) -> str:
        """The name of whoever sat there; empty if not known."""
        return self.tag(seat.name.title()) or ""

    def who_plays(self, seat: Seat) -> Seat:
        """Whose choice a card of that hand is: in a bridge contract, dummy's are declarer's."""
        has_dummy = self.contract and not self.deal.absent
        return seat.partner if has_dummy and seat.partner is self.declarer else seat

    def with_auction(self, auction: Auction | None) -> "Problem":
        """With its dealer and, once it is over, its contract. Play that no longer fits goes."""
        if not auction or not auction.calls:
            return replace(self, auction=None)
        problem = replace(self, auction=auction, dealer=auction.first)
        contract, declarer = auction.contract, auction.declarer
        if not contract or (contract, declarer) == (self.contract, self.declarer):
            return problem
        problem = replace(problem, contract=contract, strain=contract.strain, result=None)
        problem = replace(problem, declarer=declarer, leader=declarer and declarer.left)
        keeps_play = declarer and (not self.deal.unknown or declarer is self.declarer)
        return problem.with_legal_play() if keeps_play else problem._with_play_cut_to(0)

    def with_legal_play(self) -> "Problem":
        """With the play cut at its first illegal card."""
        count = 0
        with suppress(BridgeError):
            self.deal.check()
            self.check_terms()
            replay = self.replay()
            for card in self.play:
                replay.play(card)
                count += 1
        return self._with_play_cut_to(count)

    def with_play(self, play: tuple[Card, ...], played: int) -> "Problem":
        """With other legal cards, and without a result that they rule out."""
        problem = replace(self, play=play, played=played)
        if self.result is None or not self.declarer or play == self.play:
            return problem
        is_possible = self.result in problem.replay(play).possible_tricks(self.declarer)
        return problem if is_possible else replace(problem, result=None)

    def _with_play_cut_to(self, count: int) -> "Problem":
        play = self.play[:count]
        notes = tuple(noted for noted in self.card_notes if noted[0] in play)
        return replace(self, play=play, played=min(self.played, count), card_notes=notes)

    def check(self) -> None:
        """Raise a `BridgeError` unless the parts agree. Hands may be unknown."""
        self.deal.check()
        self.check_terms()
        self.replay(self.play)

    def check_terms(self) -> None:
        """Raise `IllegalError` unless the contract and the seats belong to this game."""
        if self.contract and not self.game.allows(self.contract):
            raise IllegalError("problem.contract_not_in_game", contract=self.contract)
        if self.strain and self.strain not in self.game.strains:
            raise IllegalError("game.strain_not_in_game", strain=self.strain)
        if self.deal.absent and self.deal.absent in (self.declarer, self.leader):
            raise IllegalError("game.absent_seat", seat=self.deal.absent)
        if self.is_all_pass:
            self.talon_leads.check(self.deal)

    def check_has_sides(self) -> None:
        """Raise `IllegalError` in an all-pass deal, for what counts one side's tricks."""
        if self.is_all_pass:
            raise IllegalError("solver.all_pass")

    def replay(self, cards: tuple[Card, ...] = ()) -> Replay:
        """After these cards. Unlike `opening`, it needs neither every hand nor a declarer."""
        talon = self.talon_leads if self.is_all_pass else FACE_DOWN
        replay = Replay(self.deal, self.trump_strain, self.opening_leader, talon)
        for card in cards:
            replay.play(card)
        return replay

    @property
    def trump_strain(self) -> Strain:
        """The strain that is played: no trump when none is set."""
        return self.strain or (self.contract and self.contract.strain) or Strain.NO_TRUMP

    @property
    def opening_leader(self) -> Seat:
        """An unset leader is the holder of the first recorded card, or declarer's left-hand
        opponent (in an all-pass deal, the dealer's), or the first seat from West on.
        """
        first_holder = self.deal.holder(self.play[0]) if self.play else None
        before = self.dealer if self.is_all_pass else self.declarer
        return self.leader or first_holder or self.deal.after(before or Seat.SOUTH)

    def opening(self) -> Position:
        """The position before any play."""
        if self.is_all_pass:
            return Position.all_pass(self.deal, self.opening_leader, self.talon_leads)
        return Position.start(self.deal, self.trump_strain, self.opening_leader, self.declarer)

    def position(self) -> Position:
        """The position that the problem stands at."""
        return self.opening().play_all(self.play[: self.played])


def standing(problem: Problem) -> Position | None:
    """Where the problem stands; None if it cannot be played."""
    try:
        return problem.position()
    except BridgeError:
        return None
