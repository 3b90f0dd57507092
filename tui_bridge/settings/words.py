"""The words for seats, strains and the like.

Settings import nothing of the game, so its values are known here by the names of their classes.
"""

from collections.abc import Callable
from typing import Any

from tui_bridge.support.errors import Translator

_SEAT_FORMS = ("short", "mark", "of", "side")


class Words:
    def __init__(self, say: Translator) -> None:
        self._say = say
        self._spellers: dict[str, Callable[[Any, str], str]] = {
            "Seat": self._seat,
            "Suit": self._strain,
            "Strain": self._strain,
            "Card": self._card,
            "Contract": self._contract,
            "Vulnerability": lambda value, _: say(f"vulnerable.{value}"),
            "Game": lambda value, _: say(f"games.{value}"),
        }

    def speller(self, value: Any) -> Callable[[Any, str], str] | None:
        kinds = (kind for kind in type(value).__mro__ if kind.__module__.startswith("tui_bridge."))
        return next(filter(None, (self._spellers.get(kind.__name__) for kind in kinds)), None)

    def _seat(self, seat: Any, form: str) -> str:
        return self._say(f"seat.{form if form in _SEAT_FORMS else 'name'}.{seat}")

    def _strain(self, strain: Any, form: str) -> str:
        return self._say(f"strain.{'name' if form == 'name' else 'short'}.{strain}")

    def _card(self, card: Any, form: str) -> str:
        letter = card.rank_letter
        return f"{card.suit.symbol}{letter if letter.isdigit() else self._say(f'rank.{letter}')}"

    def _contract(self, contract: Any, form: str) -> str:
        if contract.strain is None:
            return self._say("common.pass")
        return f"{contract.level or ''}{self._strain(contract.strain, '')}{'X' * contract.doubles}"
