"""Reading conditions from text. `not` binds tightest, then words side by side, then `or`."""

import re
import unicodedata
from collections import deque

from tui_bridge.dealing.language.recipe import CODE, Recipe
from tui_bridge.dealing.language.terms import (
    ANY_HAND,
    MEASURES,
    SHAPE_WORDS,
    SIGNS,
    SUIT_SETS,
    SUIT_WORDS,
    AnyOf,
    Holding,
    Length,
    Longer,
    Not,
    Pattern,
    RuleOf,
    Shapes,
    Span,
    Strength,
    Term,
    all_of,
)
from tui_bridge.game import BRIDGE, Game
from tui_bridge.support.errors import LimitError, MalformedError

LONGEST_TEXT = 1000
DEEPEST_NESTING = 20

_SPELLINGS = {
    "hcp": "hcp hcps point points pts",
    "controls": "controls control",
    "losers": "losers loser",
    "aces": "aces ace",
    "kings": "kings king",
    "keycards": "keycards keycard",
    "playing-tricks": "playing-tricks playing-trick pt",
    "stopper": "stopper stop stopped",
    "not": "not no",
    "spades": "spades spade s ♠ ♤",
    "hearts": "hearts heart h ♥ ♡",
    "diamonds": "diamonds diamond d ♦ ♢",
    "clubs": "clubs club c ♣ ♧",
    "balanced": "balanced bal",
    "semi-balanced": "semi-balanced semibalanced",
    "unbalanced": "unbalanced unbal",
}
_WORDS = {spelling: word for word, known in _SPELLINGS.items() for spelling in known.split()}
_SHORT = {"void": 0, "singleton": 1, "doubleton": 2}
_FEATURES = ("stopper", "good", *_SHORT)
_COUNTED_FEATURES = ("quality", "keycards")
_UNITS = (*SUIT_SETS, *MEASURES, *_COUNTED_FEATURES)
_JOINT_MEASURES = ("hcp", "controls", "aces", "kings")
_SURELY_POINTS = 10

_SUIT_CODES = rf"(?:{CODE}|[\[\]{{}}-])*"
_END = r"(?=[\s()]|$)"
_PLACE = r"(?:\d{1,2}|x)"
_TOKEN = re.compile(
    rf"""(?P<recipe>{_SUIT_CODES}(?:\.{_SUIT_CODES}){{3}}){_END}
    |(?P<pattern>{_PLACE}(?:={_PLACE}){{3}}|{_PLACE}(?:-{_PLACE}){{3}}|[\dx]{{4}}){_END}
    |(?P<span>\d{{1,3}}(?:-\d{{1,3}}|\+)?)(?![^\s()]*[\d.=+-])
    |(?P<bracket>[()])(?!(?<=\()\d+(?:-\d+|\+)?\)(?!and)[AKQJT\dGFHSZXB]\S*\.)
    |(?P<word>(?:not|or|and)(?=\()|(?:\(\d+(?:-\d+|\+)?\)|[^\s()])+)""",
    re.IGNORECASE | re.VERBOSE | re.ASCII,
)


def parse_hand(text: str, game: Game = BRIDGE) -> Term:
    """Conditions on one hand; no words at all allow any hand."""
    return _Parser(text, game, is_partnership=False).read()


def parse_partnership(text: str, game: Game = BRIDGE) -> Term:
    """Conditions on two hands together: points, controls and lengths."""
    return _Parser(text, game, is_partnership=True).read()


def parse_span(text: str) -> Span:
    """`15-17`, `20+` or `9`."""
    match = re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3})|(\+))?", _tidied(text).strip())
    if not match:
        raise MalformedError("dealing.bad_range", text=text)
    low, high = int(match[1]), int(match[2] or match[1])
    if low > high:
        raise MalformedError("dealing.backward_range", text=text)
    return Span(low, None if match[3] else high)


def _tidied(text: str) -> str:
    """Without the differences that come of typing by hand or pasting from a word processor."""
    text = unicodedata.normalize("NFKC", text)
    text = re.sub("[\ufeff\ufe0e\ufe0f]", "", re.sub("[‐‑–—−]", "-", text))
    text = " ".join(text.replace(",", " ").split())
    text = re.sub(r"(?<=\d) ?(-) ?(?=\d)|(?<=\d) (\+)", r"\1\2", text)
    text = re.sub(r"(?i)\b(semi|playing) (?=balanced\b|tricks?\b)", r"\1-", text)
    text = re.sub(r"(?i)(?<=\bkey)[ -](?=card)|\bsuit (?=quality)", "", text)
    text = text.replace("≥", ">=").replace("≤", "<=")
    text = re.sub(r"([<>]=?|(?<![\dxX])=)", r" \1 ", text)
    return re.sub(r"\b(any|major|minor) suit\b", r"\1", text, flags=re.IGNORECASE)


def _featured(feature: str, where: str) -> Term:
    if feature in _SHORT:
        return Length(where, Span(_SHORT[feature], _SHORT[feature]))
    return Holding(where, feature)


class _Parser:
    def __init__(self, text: str, game: Game, *, is_partnership: bool) -> None:
        if len(text) > LONGEST_TEXT:
            raise LimitError("dealing.long_text", most=LONGEST_TEXT)
        self._game, self._is_partnership = game, is_partnership
        self._tokens = deque((m.lastgroup, m[0]) for m in _TOKEN.finditer(_tidied(text)))

    def read(self) -> Term:
        term = self._either(0) if self._tokens else ANY_HAND
        if self._tokens:
            raise MalformedError("dealing.unopened")
        return term

    @property
    def _next(self) -> str:
        return self._ahead(0)

    def _ahead(self, steps: int) -> str:
        word = self._tokens[steps][1].lower() if steps < len(self._tokens) else ""
        return _WORDS.get(word, word)

    def _skip(self, word: str) -> bool:
        if is_next := self._next == word:
            self._tokens.popleft()
        return is_next

    def _either(self, depth: int) -> Term:
        options = [self._together(depth)]
        while self._skip("or"):
            options.append(self._together(depth))
        return options[0] if len(options) == 1 else AnyOf(tuple(options))

    def _together(self, depth: int) -> Term:
        terms: list[Term] = []
        shapes_at = None
        while not terms or self._skip("and") or self._next not in ("", "or", ")"):
            is_enclosed = self._next == "("
            term = self._single(depth)
            if is_enclosed or not isinstance(term, Shapes):
                terms.append(term)
            elif shapes_at is None:
                shapes_at, shapes = len(terms), term.shapes
                terms.append(term)
            else:
                shapes += term.shapes
                terms[shapes_at] = Shapes(shapes)
        return all_of(terms)

    def _single(self, depth: int) -> Term:
        if depth > DEEPEST_NESTING:
            raise LimitError("dealing.deep_text", most=DEEPEST_NESTING)
        if self._next in ("", "or", "and", ")"):
            raise MalformedError("dealing.missing_condition")
        if self._skip("not"):
            return Not(self._single(depth + (self._next != "(")))
        if self._skip("("):
            term = self._either(depth + 1)
            if not self._skip(")"):
                raise MalformedError("dealing.unclosed")
            return term
        term = self._simple()
        is_joint = isinstance(term, Length) or (
            isinstance(term, Strength) and term.measure in _JOINT_MEASURES
        )
        if self._is_partnership and term and not is_joint:
            raise MalformedError("dealing.not_for_partnership", text=str(term))
        return term

    def _simple(self) -> Term:
        word = self._next
        kind, text = self._tokens.popleft()
        if kind == "span":
            return self._two_suiter(text) or self._counted(parse_span(text))
        if kind == "pattern":
            return Shapes((self._pattern(word),))
        if word in SHAPE_WORDS:
            return Shapes((word,))
        if word in SUIT_WORDS and self._next in SIGNS:
            return self._compared(word)
        if word in SUIT_SETS and self._next in _FEATURES:
            return _featured(self._take(), word)
        if word in _FEATURES:
            return _featured(word, self._suit_for(word))
        if word == "rule":
            return self._rule()
        if word == "any":
            return ANY_HAND
        if word in SIGNS:
            raise MalformedError("dealing.bad_comparison")
        if word in _UNITS:
            raise MalformedError("dealing.number_first", text=text)
        if "." in text:
            return Recipe.parse(text)
        raise MalformedError("dealing.unknown_word", text=text)

    def _counted(self, span: Span) -> Term:
        unit = self._next
        if unit in _COUNTED_FEATURES:
            return Holding(self._suit_for(self._take()), unit, span)
        if unit in MEASURES:
            return Strength(self._take(), span)
        if unit not in SUIT_SETS or self._suit_starts_phrase(span):
            return Strength("hcp", span)
        self._take()
        if self._next in _COUNTED_FEATURES:
            return Holding(unit, self._take(), span)
        return Length(unit, span)

    def _suit_starts_phrase(self, span: Span) -> bool:
        """In `15-17 spades>hearts` and `6-9 club void` the number is not the suit's length."""
        is_singular = f"{self._tokens[0][1].lower()}s" in SUIT_WORDS
        is_points = is_singular or (span.high or span.low) >= _SURELY_POINTS
        return is_points and self._ahead(1) in (*SIGNS, *_FEATURES)

    def _take(self) -> str:
        word = self._next
        self._tokens.popleft()
        return word

    def _suit_for(self, feature: str) -> str:
        """The suit after a word such as `stopper`. Shortness may be in any."""
        if (self._skip("in") or self._ahead(1) not in SIGNS) and self._next in SUIT_SETS:
            return self._take()
        if feature not in _SHORT:
            raise MalformedError("dealing.needs_suit", text=feature)
        return "any"

    def _compared(self, suit: str) -> Term:
        sign = self._take()
        if self._next not in SUIT_WORDS:
            raise MalformedError("dealing.bad_comparison")
        return Longer(SUIT_SETS[suit][0], sign, SUIT_SETS[self._take()][0])

    def _rule(self) -> Term:
        if not (self._skip("of") and re.fullmatch("[0-9]{1,2}", self._next)):
            raise MalformedError("dealing.bad_rule")
        return RuleOf(int(self._take()))

    def _two_suiter(self, text: str) -> Term | None:
        """`5-5` or `6-4 majors`: no range of points is written so."""
        match = re.fullmatch("([4-9])-([4-6])", text)
        if not match or match[1] < match[2]:
            return None
        if self._next in _UNITS and self._ahead(1) not in SIGNS:
            return None
        forms = {"majors": "{}={}=x=x", "minors": "x=x={}={}"}
        if self._next not in forms:
            return Shapes((self._pattern(f"{match[1]}{match[2]}xx"),))
        form, orders = forms[self._take()], dict.fromkeys([match.groups(), match.groups()[::-1]])
        return Shapes(tuple(self._pattern(form.format(*lengths)) for lengths in orders))

    def _pattern(self, text: str) -> Pattern:
        places = re.split("[=-]", text) if len(text) > 4 else list(text)
        lengths = tuple(None if place == "x" else int(place) for place in places)
        cards, size = sum(length or 0 for length in lengths), self._game.hand_size
        if cards > size or (cards < size and None not in lengths):
            raise MalformedError("dealing.bad_pattern", text=text, cards=cards, size=size)
        return Pattern(lengths, in_order="=" in text)
