"""The words and the grammar of scripts."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken
from lark.lark import PostLex

from tui_bridge.dealing.script.program import Place
from tui_bridge.support.errors import MalformedError, Message

# Nothing ends a statement. Where it could end or go on, the parser's habit of shifting goes on.
_GRAMMAR = r"""
start: _statement*
_statement: limit | dealer | vulnerable | title | predeal | pointcount | altcount
          | definition | condition | actions

limit: (LIMIT | SEED) number
dealer: "dealer" SEAT
vulnerable: "vulnerable" (SIDE | WHO)
title: _TITLE STRING
predeal: "predeal" (cards | length)+
cards: SEAT HOLDING ("," HOLDING)*
length: SUIT "(" SEAT ")" EQUALITY number
pointcount: "pointcount" number*
altcount: "altcount" number+
definition: NAME "=" expression
condition: "condition"? expression

actions: "action" (_action ("," _action)* ","?)?
_action: plain | line | pages | side | text | row | average | frequency
plain: PRINT
line: PRINTLINE ("(" expression ")")?
pages: "print" "(" SEAT ("," SEAT)* ")"
side: _PRINTSIDE "(" SIDE ")"
text: "printes" "(" _piece ("," _piece)* ")"
_piece: expression | STRING | NEWLINE
row: _REPORT "(" _cell ("," _cell)* ")"
_cell: expression | STRING | SEAT | SIDE | DEAL
average: "average" [STRING] expression
frequency: "frequency" [STRING] "(" tally ("," tally)? ")"
tally: expression "," number "," number

?expression: any | any "?" expression ":" expression -> choice
?any: all | any ("or" | "||") all -> either
?all: equality | all ("and" | "&&") equality -> both
?equality: order | equality EQUALITY order -> operation
?order: sum | order ORDER sum -> operation
?sum: product | sum (PLUS | MINUS) product -> operation
?product: unary | product TIMES unary -> operation
?unary: value | ("not" | "!") unary -> negation
?value: "(" expression ")"
      | number -> constant
      | NAME -> mention
      | SUIT "(" SEAT ")" -> suit_length
      | COUNT "(" SEAT ["," SUIT] ")" -> count
      | "quality" "(" SEAT "," SUIT ")" -> quality
      | "cccc" "(" SEAT ")" -> cccc
      | "hascard" "(" SEAT "," CARD ")" -> hascard
      | "shape" "(" SEAT "," pattern (","? pattern)* ")" -> shape
      | _TRICKS "(" SEAT "," (SUIT | NOTRUMP) ")" -> tricks
      | _PAR "(" SIDE ["," (SIDE | WHO)] ")" -> par
      | "score" "(" RISK "," CONTRACT "," expression ")" -> score
      | _IMPS "(" expression ")" -> imps
      | RND "(" expression ")" -> rnd
pattern: [PLUS | MINUS] [ANY] (PATTERN | NUMBER)
number: [MINUS] NUMBER

NAME: /[A-Za-z][A-Za-z0-9_]*/
PATTERN.2: /(?=[0-9]{1,3}x)[0-9x]{4}/
CARD.2: /[2-9][SHDC]/
NUMBER: /[0-9]*\.[0-9]+|[0-9]+\.?/
STRING: /"[^"]*"/
NEWLINE: "\\n"
EQUALITY: "==" | "!="
ORDER: /[<>]=?/
PLUS: "+"
MINUS: "-"
TIMES: /[*%]|\/(?![*\/])/
ANY: "any"
RND: "rnd"
REFUSED.2: /shape\s*\{|\$[0-9]/
%declare SEAT SUIT NOTRUMP SIDE WHO RISK HOLDING CONTRACT COUNT LIMIT SEED PRINT PRINTLINE DEAL
%declare _TITLE _PRINTSIDE _REPORT _TRICKS _PAR _IMPS
%ignore /[\s\ufeff\x1a]+/
%ignore /(#|\/\/)[^\n]*/
%ignore /\/\*[\s\S]*?\*\//
"""

_CLASSIC_WORDS = {
    "SEAT": "north|east|south|west",
    "SUIT": "(spade|heart|diamond|club)s?",
    "NOTRUMP": "notrumps?",
    "SIDE": "NS|EW|ns|ew",
    "WHO": "none|all",
    "RISK": "nv|vul",
    "HOLDING": "[SHDC]A?K?Q?J?T?9?8?7?6?5?4?3?2?",
    "CARD": "[AKQJT][SHDC]",
    "PATTERN": "x[0-9x]{3}",
    "CONTRACT": "x[1-7][SHDCN]",
    "COUNT": "(hcp|ten|jack|queen|king|ace|loser|control)s?|pt[0-9]|top[2-5]|c13",
    "LIMIT": "generate|produce",
    "PRINT": "printall|printew|printpbn",
    "PRINTLINE": "printoneline|printcompact",
    "_TRICKS": "tricks?",
    "_IMPS": "imps?",
}
# An older script may have any of these for a name.
_NEWER_WORDS = {
    "WHO": "both",
    "CONTRACT": "[xz][1-7][SHDCN]x{0,2}",
    "COUNT": "ltc",
    "SEED": "seed",
    "PRINT": "printns",
    "DEAL": "deal",
    "_TITLE": "title",
    "_PRINTSIDE": "printside",
    "_REPORT": "printrpt|csvrpt",
    "_TRICKS": "dds",
    "_PAR": "par",
    "REFUSED": "opc|opener|usereval|export|bktfreq|evalcontract|parcontract|trix",
}
# What to say is missing when the parser would take it, in order of preference.
_WANTED = {"NAME": "value", "SEAT": "seat", "SUIT": "suit", "CARD": "card", "PATTERN": "shape"}
_WANTED |= {"HOLDING": "holding", "CONTRACT": "contract", "NUMBER": "number", "LPAR": "opening"}
_WANTED |= {"WHO": "vulnerability", "RISK": "risk", "COLON": "colon"}
_WANTED |= {"RPAR": "closing", "COMMA": "comma"}
_LONGEST_QUOTE = 30


def place_of(token: Token) -> Place:
    return Place(token.line or 1, token.column or 1)


def fault_at(token: Token, cause: str, **values: object) -> MalformedError:
    return MalformedError(place_of(token).fault(cause, text=token[:_LONGEST_QUOTE], **values))


class _Words(PostLex):
    """Tells the language's own words from names."""

    always_accept = ("REFUSED",)

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        tokens = list(map(_unless_refused, stream))
        defined = {str(name): name for name, sign in pairwise(tokens) if sign == "="}
        for name in defined.values():
            if name[0].isalpha() and (name.type != "NAME" or _kind(name, _CLASSIC_WORDS)):
                raise fault_at(name, "reserved")
        for token in tokens:
            if token.type == "NAME" and str(token) not in defined:
                token.type = _kind(token, _CLASSIC_WORDS) or _kind(token, _NEWER_WORDS) or "NAME"
            yield _unless_refused(token)


def _unless_refused(token: Token) -> Token:
    if token.type == "REFUSED":
        raise fault_at(token, "refused")
    return token


def _kind(word: str, kinds: dict[str, str]) -> str | None:
    return next((kind for kind, pattern in kinds.items() if re.fullmatch(pattern, word)), None)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", postlex=_Words())


def words_of(text: str) -> list[Token]:
    """The tokens of a script that has been read without a fault."""
    return list(_parser().lex(text))


def tree_of(text: str) -> Tree[Token]:
    try:
        return _parser().parse(text)
    except UnexpectedCharacters as error:
        cause = {'"': "open_string", "/": "open_comment"}.get(error.char, "character")
        raise MalformedError(
            Place(error.line, error.column).fault(cause, text=error.char)
        ) from None
    except UnexpectedToken as error:
        raise _misplaced(error) from None


def _misplaced(error: UnexpectedToken) -> MalformedError:
    token, accepted = error.token, error.accepts or set()
    wanted = next((name for kind, name in _WANTED.items() if kind in accepted), None)
    if "$END" in accepted or not wanted:
        return fault_at(token, "early_end" if token.type == "$END" else "misplaced")
    cause = "missing" if token.type == "$END" else "in_place_of"
    return fault_at(token, cause, wanted=Message(f"script.wanted.{wanted}"))
