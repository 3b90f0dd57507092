"""Cards, seats, contracts, positions and problems of both games, in plain Python."""

from tui_bridge.game.auction import Auction, Call, Note
from tui_bridge.game.cards import SUITS, Card, Hand, Suit
from tui_bridge.game.contract import MISERE, PASSED_OUT, Contract, Strain
from tui_bridge.game.deal import Deal
from tui_bridge.game.position import Position, Trick, Turn
from tui_bridge.game.problem import Problem, Tag, Task
from tui_bridge.game.rules import BRIDGE, GAMES, PREFERANS, Game
from tui_bridge.game.seats import SEATS, Seat, Vulnerability

__all__ = [
    "BRIDGE",
    "GAMES",
    "MISERE",
    "PASSED_OUT",
    "PREFERANS",
    "SEATS",
    "SUITS",
    "Auction",
    "Call",
    "Card",
    "Contract",
    "Deal",
    "Game",
    "Hand",
    "Note",
    "Position",
    "Problem",
    "Seat",
    "Strain",
    "Suit",
    "Tag",
    "Task",
    "Trick",
    "Turn",
    "Vulnerability",
]
