"""Reading a script into a `Program`. Each method is a statement or an action of the grammar."""

from functools import lru_cache, reduce
from math import prod

from lark import Token, v_args
from lark.exceptions import VisitError

from tui_bridge.dealing.script.expressions import RANKS, Expressions, Number
from tui_bridge.dealing.script.grammar import fault_at, tree_of
from tui_bridge.dealing.script.program import COUNTS, Action, Item, Program, Tally
from tui_bridge.dealing.script.script import MOST_BYTES
from tui_bridge.game import SEATS, Card, Seat, Vulnerability
from tui_bridge.support.errors import LimitError
from tui_bridge.support.text import one_line, printable

MOST_CELLS = 1_000_000
MOST_WEIGHT = 1_000_000


@lru_cache(maxsize=16)
def read_program(text: str) -> Program:
    if len(text) > MOST_BYTES:
        raise LimitError("script.long", most=MOST_BYTES)
    try:
        program: Program = _Statements().transform(tree_of(text))
    except VisitError as error:
        raise error.orig_exc from None
    return program


@v_args(inline=True)
class _Statements(Expressions):
    def __init__(self) -> None:
        super().__init__()
        self._counts, self._condition, self._lengths = dict(COUNTS), self.true, list[int]()
        self._cells = 0

    def start(self, *_statements: object) -> Program:
        program = self.program
        program.condition = reduce(self.both, [*self._lengths, self._condition])
        # A scale of points holds for the whole script, wherever it is set.
        program.tables = [
            self._counts.get(table, table) if isinstance(table, str) else table
            for table in program.tables
        ]
        return program

    def limit(self, word: Token, number: Number) -> None:
        if number < 0:
            raise fault_at(number.token, "negative")
        if word == "seed" or not getattr(self.program, word):
            setattr(self.program, word, int(number))

    def dealer(self, seat: Token) -> None:
        self.program.dealer = Seat.parse(seat)

    def vulnerable(self, who: Token) -> None:
        self.program.vulnerable = Vulnerability.parse(who)

    def title(self, string: Token) -> None:
        self.program.title = one_line(_unquoted(string))

    def cards(self, word: Token, *holdings: Token) -> None:
        seat, predealt = Seat.parse(word), self.program.predealt
        for holding in holdings:
            for card in (Card.parse(holding[0] + rank) for rank in holding[1:]):
                if any(hand >> card & 1 for hand in predealt):
                    raise fault_at(holding, "card_twice", card=card)
                predealt[seat] |= 1 << card
            if predealt[seat].bit_count() > 13:
                raise fault_at(holding, "many_cards", seat=seat)

    def length(self, suit: Token, seat: Token, sign: Token, cards: Number) -> None:
        length = self.suit_length(suit, seat)
        self._lengths.append(self.operation(length, sign, self.constant(cards)))

    def pointcount(self, *weights: Number) -> None:
        self._set_count("hcp", weights)

    def altcount(self, which: Number, *weights: Number) -> None:
        if f"pt{which}" not in COUNTS:
            raise fault_at(which.token, "altcount")
        self._set_count(f"pt{which}", weights)

    def definition(self, name: Token, value: int) -> None:
        if name in self.names:
            raise fault_at(name, "defined_twice")
        self.names[str(name)] = value

    def condition(self, value: int) -> None:
        self._condition = value

    def actions(self, *actions: Action) -> None:
        self.program.actions = actions

    def plain(self, word: Token) -> Action:
        return Action(str(word))

    def line(self, word: Token, *value: int) -> Action:
        return Action(str(word), value)

    def pages(self, *seats: Token) -> Action:
        return Action("print", seats=tuple(sorted(set(map(Seat.parse, seats)))))

    def side(self, side: Token) -> Action:
        return Action(f"print{side.lower()}")

    def text(self, *pieces: Token | int) -> Action:
        return Action("printes", tuple(map(_item, pieces)))

    def row(self, *cells: Token | int) -> Action:
        return Action("printrpt", tuple(map(_item, cells)))

    def average(self, label: Token | None, value: int) -> Action:
        return Action("average", (value,), _unquoted(label or ""))

    def frequency(self, label: Token | None, *axes: tuple[Tally, Token]) -> Action:
        self._cells += prod(tally.high - tally.low + 1 for tally, _ in axes)
        if self._cells > MOST_CELLS:
            raise fault_at(axes[-1][1], "many_cells", most=MOST_CELLS)
        return Action("frequency", tuple(tally for tally, _ in axes), _unquoted(label or ""))

    def tally(self, value: int, low: Number, high: Number) -> tuple[Tally, Token]:
        if low > high:
            raise fault_at(high.token, "backward")
        self.constant(low)  # Refuses what no value could reach.
        return Tally(value, int(low), int(high)), high.token

    def _set_count(self, name: str, weights: tuple[Number, ...]) -> None:
        for place, weight in enumerate(weights):
            if place == len(RANKS):
                raise fault_at(weight.token, "many_weights")
            if abs(weight) > MOST_WEIGHT:
                raise fault_at(weight.token, "large", most=MOST_WEIGHT)
        self._counts[name] = tuple(map(int, weights))


def _unquoted(string: str) -> str:
    return printable(string[1:-1])


def _item(written: Token | int) -> Item:
    if isinstance(written, int):
        return written
    match written.type:
        case "STRING":
            return _unquoted(written)
        case "NEWLINE":
            return "\n"
        case "SEAT":
            return (Seat.parse(written),)
    return SEATS if written.type == "DEAL" else tuple(map(Seat.parse, written))
