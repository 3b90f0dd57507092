"""Turning the expressions of a script's tree into nodes. Each method is a rule of the grammar."""

from decimal import Decimal
from typing import Any, TypeVar

from lark import Token, v_args
from lark.visitors import Transformer_NonRecursive

from tui_bridge.dealing.language.terms import Pattern
from tui_bridge.dealing.script.grammar import fault_at, place_of
from tui_bridge.dealing.script.kernels import codes
from tui_bridge.dealing.script.program import LENGTH, Node, Program, Scoring, Trait, Weights
from tui_bridge.game import Contract, Seat, Strain, Suit, Vulnerability

Kept = TypeVar("Kept")

RANKS = "AKQJT98765432"
MOST_STEPS = 1_000_000
_MOST_DIGITS = 40
_ARITHMETIC = dict(zip("+-*/%", range(codes.PLUS, codes.REMAINDER + 1), strict=True))
_OTHER_NAMES = {"control": "controls", "loser": "losers", "c13": "pt9"}
_OTHER_NAMES |= {name: f"pt{n}" for n, name in enumerate(("ten", "jack", "queen", "king", "ace"))}
_OTHER_NAMES |= {f"top{n}": f"pt{n + 3}" for n in range(2, 6)}


class Number(int):
    """As it is written, and where."""

    token: Token


@v_args(inline=True)
class Expressions(Transformer_NonRecursive[Token, Any]):
    """Equal expressions share a node, which the interpreter works out once for a deal."""

    def __init__(self) -> None:
        super().__init__(visit_tokens=False)
        self.program = Program()
        self.names: dict[str, int] = {}
        self._repeated_steps = 0
        self._known: dict[Node, int] = {}
        self._tables: dict[str | Weights | Scoring, int] = {}
        self._shapes: dict[tuple[tuple[bool, Pattern], ...], int] = {}
        self._false, self.true = self._node(codes.NUMBER, 0), self._node(codes.NUMBER, 1)

    def number(self, minus: Token | None, digits: Token) -> Number:
        if len(digits) > _MOST_DIGITS:
            raise fault_at(digits, "large", most=codes.LARGEST)
        size = round(100 * Decimal(digits)) if "." in digits else int(digits)
        number = Number(-size if minus else size)
        number.token = digits
        return number

    def constant(self, number: Number) -> int:
        if abs(number) > codes.LARGEST:
            raise fault_at(number.token, "large", most=codes.LARGEST)
        return self._node(codes.NUMBER, int(number))

    def mention(self, name: Token) -> int:
        if name not in self.names:
            raise fault_at(name, "unknown")
        self._repeated_steps += self.program.steps[self.names[name]] - 1
        if self._repeated_steps > MOST_STEPS:
            raise fault_at(name, "many_steps", most=MOST_STEPS)
        return self.names[name]

    def choice(self, test: int, if_true: int, if_false: int) -> int:
        return self._node(codes.CHOICE, test, if_true, if_false)

    def either(self, left: int, right: int) -> int:
        first, second = self._quick_first(left, right)
        return self.choice(first, self.true, self._truth(second))

    def both(self, left: int, right: int) -> int:
        first, second = self._quick_first(left, right)
        return self.choice(first, self._truth(second), self._false)

    def negation(self, value: int) -> int:
        return self.choice(value, self._false, self.true)

    def operation(self, left: int, sign: Token, right: int) -> int:
        if sign in _ARITHMETIC:
            node = self._node(_ARITHMETIC[sign], left, right)
            self.program.places.setdefault(node, place_of(sign))
            return node
        left, right = (right, left) if sign in (">", "<=") else (left, right)
        node = self._node(codes.EQUAL if sign in ("==", "!=") else codes.LESS, left, right)
        return self.negation(node) if sign in ("!=", "<=", ">=") else node

    def suit_length(self, suit: Token, seat: Token) -> int:
        return self._count(LENGTH, seat, suit)

    def count(self, word: Token, seat: Token, suit: Token | None) -> int:
        name = word.removesuffix("s")
        return self._count(_OTHER_NAMES.get(name, name), seat, suit)

    def quality(self, seat: Token, suit: Token) -> int:
        return self._count("quality", seat, suit)

    def cccc(self, seat: Token) -> int:
        is_flat = self.shape(seat, (True, Pattern((4, 3, 3, 3), in_order=False)))
        less = self.choice(is_flat, self._node(codes.NUMBER, 50), self._node(codes.NUMBER, 100))
        return self._node(codes.MINUS, self._count("cccc", seat, None), less)

    def hascard(self, seat: Token, card: Token) -> int:
        return self._count((0,) * RANKS.index(card[0]) + (1,), seat, card[1])

    def pattern(self, sign: Token | None, any_: Token | None, word: Token) -> tuple[bool, Pattern]:
        if len(word) != 4 or "." in word:
            raise fault_at(word, "shape")
        lengths = tuple(None if letter == "x" else int(letter) for letter in word)
        cards = sum(filter(None, lengths))
        if cards > 13 or (cards < 13 and None not in lengths):
            raise fault_at(word, "shape_total", cards=cards)
        return sign != "-", Pattern(lengths, in_order=not any_)

    def shape(self, seat: Token, *patterns: tuple[bool, Pattern]) -> int:
        shapes = _place(patterns, self._shapes, self.program.shapes)
        return self._node(codes.SHAPE, Seat.parse(seat), shapes)

    def tricks(self, seat: Token, strain: Token) -> int:
        return self._node(codes.SOLVED, 4 * Strain.parse(strain[0]) + Seat.parse(seat))

    def par(self, side: Token, who: Token | None) -> int:
        vulnerable = list(Vulnerability).index(Vulnerability.parse(who or "none"))
        score = self._node(codes.SOLVED, codes.FIRST_PAR + vulnerable)
        return score if side.upper() == "NS" else self._node(codes.MINUS, self._false, score)

    def score(self, risk: Token, bid: Token, tricks: int) -> int:
        contract = Contract(int(bid[1]), Strain.parse(bid[2]), len(bid[3:]))
        return self._node(codes.LOOKUP, tricks, self._table(Scoring(contract, risk == "vul")))

    def imps(self, difference: int) -> int:
        return self._node(codes.LOOKUP, difference, self._table("imps"))

    def rnd(self, _word: Token, limit: int) -> int:
        return self._node(codes.RANDOM, limit)

    def _truth(self, value: int) -> int:
        node = self.program.nodes[value]
        is_truth = node.operation in (codes.LESS, codes.EQUAL, codes.SHAPE)
        return value if is_truth else self.choice(value, self.true, self._false)

    def _quick_first(self, left: int, right: int) -> tuple[int, int]:
        """The solver is asked last, unless what it says may guard a division."""
        traits = self.program.traits
        is_plain = not traits[right] & (Trait.SOLVER | Trait.DIVISION)
        return (right, left) if Trait.SOLVER in traits[left] and is_plain else (left, right)

    def _count(self, table: str | Weights, seat: Token, suit: str | None) -> int:
        where = Suit.parse(suit[0]) if suit else codes.WHOLE_HAND
        return self._node(codes.COUNT, Seat.parse(seat), self._table(table), where)

    def _table(self, table: str | Weights | Scoring) -> int:
        return _place(table, self._tables, self.program.tables)

    def _node(self, operation: int, *operands: int) -> int:
        node = Node(operation, *map(int, operands))
        if node not in self._known:
            self._known[node] = self.program.append(node)
        return self._known[node]


def _place(item: Kept, places: dict[Kept, int], items: list[Kept]) -> int:
    """Where something is in a list, to which it is added if need be."""
    if item not in places:
        places[item] = len(items)
        items.append(item)
    return places[item]
