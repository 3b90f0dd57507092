"""Calls, and the auction that leads to a bridge contract."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from tui_bridge.game.contract import PASSED_OUT, Contract, Strain
from tui_bridge.game.seats import Seat
from tui_bridge.game.spelling import plain_bid
from tui_bridge.support.errors import IllegalError, MalformedError

BID_ORDER = (Strain.CLUBS, Strain.DIAMONDS, Strain.HEARTS, Strain.SPADES, Strain.NO_TRUMP)
_HEIGHTS: dict[Strain | None, int] = {strain: height for height, strain in enumerate(BID_ORDER)}
_shared_contract = cache(Contract)
_TYPED_CALL = re.compile(
    r"""(?P<call> [1-7]\s*(?:NT?|БК|SA|[SHDC♠♥♦♣ПТБЧ])!?(?![^\s,;(-])
        | all\s+pass | [^\s,;(-]+ | \( )
        (?: \s* \( (?P<text> (?:[^()\\]|\\.)* ) \) )?""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


@dataclass(frozen=True, slots=True)
class Note:
    """What a record says about one call or card."""

    alert: bool = False
    text: str = ""
    """The explanation."""
    marks: tuple[str, ...] = ()
    """Judgements in PBN's numbered form, such as `$2` for a poor call."""
    comment: str = ""
    """Commentary given at this point."""

    def __bool__(self) -> bool:
        return bool(self.alert or self.text or self.marks or self.comment)


@dataclass(frozen=True, slots=True)
class Call:
    """A bid, or at level 0 a pass, a double or a redouble."""

    level: int
    strain: Strain | None = None
    doubles: int = 0
    note: Note = Note()

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "Call":
        """`1NT`, `1n`, `4♠`, `P`, `X` or `XX`. A final `!` alerts."""
        name = plain_bid(text)
        if name.endswith("!") and (plain := name.rstrip("!")):
            return replace(Call.parse(plain), note=Note(alert=True))
        if name in _WORDS:
            return _WORDS[name]
        if not re.fullmatch(r"[1-7](NT?|[SHDC♠♥♦♣])", name):
            raise MalformedError("auction.bad_call", text=text)
        return Call(int(name[0]), Strain.parse(name[1:]))

    @property
    def is_bid(self) -> bool:
        return self.level > 0

    @property
    def is_pass(self) -> bool:
        return not self.level and not self.doubles

    def outranks(self, other: "Call") -> bool:
        if self.level != other.level:
            return self.level > other.level
        return BID_ORDER.index(self.strain) > BID_ORDER.index(other.strain)

    def __str__(self) -> str:
        return call_name(self.level, self.strain, self.doubles)


@cache
def call_name(level: int, strain: Strain | None, doubles: int) -> str:
    return f"{level}{strain}" if level else "X" * doubles or "Pass"


PASS, DOUBLE, REDOUBLE = Call(0), Call(0, doubles=1), Call(0, doubles=2)
_WORDS = {
    word: call
    for call, words in {
        PASS: "P PASS PAS PASSE NB",
        DOUBLE: "X D DB DBL DBLE DOUBLE CONTRO",
        REDOUBLE: "XX R RD RDBL REDBL REDOUBLE SURCONTRO",
    }.items()
    for word in words.split()
}


@dataclass(frozen=True, slots=True)
class Auction:
    """Calls from `first` on, clockwise. It may be unfinished."""

    first: Seat
    calls: tuple[Call, ...] = ()

    @staticmethod
    def parse(text: str, first: Seat) -> "Auction":
        """`1NT, P, 2C! (Stayman), X, AP`: commas, spaces or dashes part the calls."""
        auction = Auction(first)
        for match in _TYPED_CALL.finditer(text):
            if "".join(match["call"].split()).upper() in ("AP", "ALLPASS"):
                auction = auction.passed_to_the_end()
                continue
            call = Call.parse(match["call"])
            if explanation := re.sub(r"\\(.)", r"\1", match["text"] or "").strip():
                call = replace(call, note=replace(call.note, text=explanation))
            auction = auction.with_call(call)
        return auction

    @property
    def to_call(self) -> Seat:
        return self.first.turned(len(self.calls))

    @property
    def turns(self) -> tuple[tuple[Seat, Call], ...]:
        return tuple((self.first.turned(n), call) for n, call in enumerate(self.calls))

    @property
    def is_over(self) -> bool:
        calls = self.calls
        if len(calls) < 4:
            return False
        a, b, c = calls[-3:]
        return not (c.level or c.doubles or b.level or b.doubles or a.level or a.doubles)

    @property
    def contract(self) -> Contract | None:
        """None until the auction is over."""
        if not self.is_over:
            return None
        bid = self._last_bid()
        doubles = self.calls[-4].doubles
        return _shared_contract(bid.level, bid.strain, doubles) if bid else PASSED_OUT

    @property
    def declarer(self) -> Seat | None:
        """The first of the winning side to have named the strain."""
        calls, last = self.calls, len(self.calls) - 4
        while last >= 0 and not calls[last].level:
            last -= 1
        if last < 0 or not self.is_over:
            return None
        turn, strain = last % 2, calls[last].strain
        while calls[turn].strain is not strain:
            turn += 2
        return self.first.turned(turn)

    @property
    def is_legal(self) -> bool:
        """Whether `with_call` would take each of its calls, told in one pass."""
        highest, doubles, passes = 0, 0, -1  # An auction that nobody opens takes one pass more.
        for call in self.calls:
            if passes == 3:
                return False
            if call.level:
                height = len(BID_ORDER) * call.level + _HEIGHTS[call.strain]
                if height <= highest:
                    return False
                highest, doubles, passes = height, 0, 0
            elif not call.doubles:
                passes += 1
            elif highest and passes != 1 and call.doubles == doubles + 1:
                doubles, passes = call.doubles, 0
            else:
                return False
        return True

    def with_call(self, call: Call) -> "Auction":
        """Raises `IllegalError` for a call that may not be made now."""
        if key := self._objection(call):
            raise IllegalError(key, seat=self.to_call, call=call, last=self._last_bid())
        return Auction(self.first, (*self.calls, call))

    def passed_to_the_end(self) -> "Auction":
        auction = self
        while not auction.is_over:
            auction = auction.with_call(PASS)
        return auction

    def _objection(self, call: Call) -> str | None:
        if self.is_over:
            return "auction.is_over"
        if call.level:
            last = self._last_bid()
            return "auction.insufficient" if last and not call.outranks(last) else None
        if call.doubles and not self._may_double(call.doubles):
            return "auction.bad_double" if call.doubles == 1 else "auction.bad_redouble"
        return None

    def _may_double(self, doubles: int) -> bool:
        for distance, earlier in enumerate(reversed(self.calls)):
            if not earlier.is_pass:
                is_opponents = distance % 2 == 0
                return is_opponents and earlier.doubles == doubles - 1
        return False

    def _last_bid(self) -> Call | None:
        for call in reversed(self.calls):
            if call.level:
                return call
        return None

    def __str__(self) -> str:
        return ", ".join(map(_typed, self.calls))


def _typed(call: Call) -> str:
    name = ("P" if call.is_pass else str(call)) + "!" * call.note.alert
    explanation = re.sub(r"([()\\])", r"\\\1", call.note.text)
    return f"{name} ({explanation})" if explanation else name
