"""Conditions, recipes and boards dealt to them. numpy and numba load at the first deal."""

from tui_bridge.dealing.boards import deal_boards
from tui_bridge.dealing.conditions import Conditions, Holder, Mix
from tui_bridge.dealing.errors import ImpossibleError, TooTightError
from tui_bridge.dealing.language.parser import parse_hand
from tui_bridge.dealing.language.terms import Term

__all__ = [
    "Conditions",
    "Holder",
    "ImpossibleError",
    "Mix",
    "Term",
    "TooTightError",
    "deal_boards",
    "parse_hand",
]
