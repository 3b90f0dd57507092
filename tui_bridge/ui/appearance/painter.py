"""Cards, hands and deals as coloured text, by the theme and the preferences."""

import re
from collections.abc import Mapping
from itertools import zip_longest

from rich.color import Color, blend_rgb
from rich.style import Style
from rich.text import Text

from tui_bridge.game import SUITS, Card, Contract, Deal, Hand, Seat, Strain, Suit
from tui_bridge.game.notation import Notation
from tui_bridge.settings.language import Language
from tui_bridge.settings.preferences import Preferences
from tui_bridge.support.text import printable

VOID, UNSEEN = "—", "?"
_SUIT_MARKS = re.compile("[♠♥♦♣]")
_EIGHTHS = " ▏▎▍▌▋▊▉"


class Painter:
    def __init__(self, colours: Mapping[str, str], preferences: Preferences, tr: Language) -> None:
        self.colours, self._tr = colours, tr
        self.suits = tuple(Suit.parse(letter) for letter in preferences.suit_order)
        self.notation = Notation(self.suits, tr.ranks)
        self._is_rising = preferences.card_order == "rising"
        styles = {name: Style(color=colour) for name, colour in colours.items()}
        bold = Style(bold=True)
        self._styles = styles | {
            "best": styles["best"] + bold,
            "heading": styles["accent"] + bold,
            "muted": styles["muted"] + Style(dim=colours["muted"] == colours["foreground"] or None),
            "cursor": self.fill("cursor") + bold + Style(reverse=self.lacks("cursor") or None),
        }

    def style(self, name: str) -> Style:
        """A theme's colour as text, or `heading`, `best` or `cursor`."""
        return self._styles[name]

    def lacks(self, name: str) -> bool:
        """Whether a colour is left to the terminal, so that something else must tell."""
        return self.colours[name] == "default"

    def fill(self, name: str) -> Style:
        return Style() if self.lacks(name) else Style(bgcolor=self.colours[name])

    def heat(self, share: float) -> Style:
        """A background from cold at 0 to hot at 1; the hottest is bold as well."""
        share = max(0.0, min(1.0, share))
        cold, hot = (Color.parse(self.colours[end]).triplet for end in ("cold", "hot"))
        weight = Style(bold=share > 2 / 3 or None)
        if cold and hot:
            return weight + Style(bgcolor=Color.from_triplet(blend_rgb(cold, hot, share)))
        return weight + (self.fill("cold"), Style(), self.fill("hot"))[min(2, int(share * 3))]

    def bar(self, share: float, width: int) -> Text:
        whole, eighths = divmod(round(max(0.0, min(1.0, share)) * width * 8), 8)
        blocks = ("█" * whole + _EIGHTHS[eighths]).ljust(width)[:width]
        return Text.assemble((blocks, self.style("accent")))

    def suit_style(self, suit: Suit) -> Style:
        return self._styles[suit.name.lower()]

    def holding_cards(self, hand: Hand, suit: Suit) -> list[Card]:
        return sorted(hand.suit(suit), reverse=not self._is_rising)

    def cards(self, hand: Hand) -> list[Card]:
        return [card for suit in self.suits for card in self.holding_cards(hand, suit)]

    def prose(self, text: str) -> Text:
        """Any text, made safe, with its suits in colour."""
        shown = Text(printable(text))
        for mark in _SUIT_MARKS.finditer(shown.plain):
            shown.stylize(self.suit_style(SUITS["♠♥♦♣".index(mark[0])]), *mark.span())
        return shown

    def suit(self, suit: Suit) -> Text:
        return self.prose(suit.symbol)

    def card(self, card: Card) -> Text:
        return self.prose(self.notation.card(card))

    def strain(self, strain: Strain) -> Text:
        return self.prose(self._tr.word(strain))

    def contract(self, contract: Contract) -> Text:
        return self.prose(self._tr.word(contract))

    def holding(self, hand: Hand | None, suit: Suit) -> Text:
        """None is a hand that is not to be seen."""
        if hand is None:
            return self.prose(f"{suit.symbol} {UNSEEN}")
        ranks = self.notation.ranks(self.holding_cards(hand, suit))
        return self.prose(f"{suit.symbol} {ranks or VOID}")

    def hand(self, hand: Hand | None) -> list[Text]:
        return [self.holding(hand, suit) for suit in self.suits]

    def hand_line(self, hand: Hand | None) -> Text:
        return Text(" ").join(self.hand(hand))

    def deal(self, deal: Deal, hidden: frozenset[Seat] = frozenset()) -> Text:
        """The hands round a compass, in at most 15 rows and 32 columns."""
        north, east, south, west = (self._seated(deal, seat, hidden) for seat in Seat)
        indent = " " * 8
        west_width = max(16, *(row.cell_len + 2 for row in west)) if west else 16
        sides = [
            Text.assemble(left, " " * (west_width - left.cell_len), right)
            for left, right in zip_longest(west, east, fillvalue=Text())
        ]
        top, bottom = ([Text(indent) + row for row in rows] for rows in (north, south))
        return Text("\n", no_wrap=True).join([*top, *sides, *bottom])

    def _seated(self, deal: Deal, seat: Seat, hidden: frozenset[Seat]) -> list[Text]:
        if seat is deal.absent:
            return []
        name = Text.assemble((self._tr.word(seat), self.style("muted")))
        return [name, *self.hand(None if seat in hidden else deal.hands[seat])]
