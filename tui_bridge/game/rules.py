"""The two sets of rules. Whatever differs between the games is asked of a `Game`."""

from abc import ABC, abstractmethod

from tui_bridge.game.cards import ACE, SEVEN, SUITS, TWO, Card, Hand, Suit
from tui_bridge.game.contract import Contract, Strain
from tui_bridge.game.seats import Seat


def _pack_from(lowest: int) -> Hand:
    return Hand.of(Card.of(suit, rank) for suit in SUITS for rank in range(lowest, ACE + 1))


class Game(ABC):
    name: str
    pack: Hand
    hand_size: int
    players: int
    strains: tuple[Strain, ...]
    levels: range
    book: int
    """The tricks that a contract's level does not count."""
    most_doubles: int
    needs_declarer: bool
    """Whether the sides depend on who declares."""
    counts_points: bool
    """Whether its players judge a hand by high-card points."""

    def legal_cards(self, hand: Hand, led: Suit, trump: Suit | None) -> Hand:
        """What `hand` may play to a trick that is already led."""
        return hand.suit(led) or hand

    @abstractmethod
    def is_counted(self, seat: Seat, declarer: Seat | None) -> bool:
        """Whether a seat's tricks are the ones that trick counts speak of."""

    def allows(self, contract: Contract) -> bool:
        if contract.strain is None:
            return True
        level_fits = contract.strain is Strain.MISERE or contract.level in self.levels
        doubles_fit = contract.doubles <= self.most_doubles
        return level_fits and doubles_fit and contract.strain in self.strains

    def tricks_bid(self, contract: Contract) -> int:
        """What declarer needs at least; in a misère, at most."""
        return contract.level + self.book

    def __str__(self) -> str:
        return self.name

    def __reduce__(self) -> str:
        """Each game stays one object across processes."""
        return self.name.upper()


class _Bridge(Game):
    name = "bridge"
    pack = _pack_from(TWO)
    hand_size = 13
    players = 4
    strains = tuple(strain for strain in Strain if strain is not Strain.MISERE)
    levels = range(1, 8)
    book = 6
    most_doubles = 2
    needs_declarer = False
    counts_points = True

    def is_counted(self, seat: Seat, declarer: Seat | None) -> bool:
        return seat.is_north_south


class _Preferans(Game):
    name = "preferans"
    pack = _pack_from(SEVEN)
    hand_size = 10
    players = 3
    strains = tuple(Strain)
    levels = range(6, 11)
    book = 0
    most_doubles = 0
    needs_declarer = True
    counts_points = False

    def legal_cards(self, hand: Hand, led: Suit, trump: Suit | None) -> Hand:
        return hand.suit(led) or (trump and hand.suit(trump)) or hand

    def is_counted(self, seat: Seat, declarer: Seat | None) -> bool:
        return seat is declarer


BRIDGE: Game = _Bridge()
PREFERANS: Game = _Preferans()
GAMES = {game.name: game for game in (BRIDGE, PREFERANS)}
