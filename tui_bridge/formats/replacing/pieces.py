"""The text of a deal file, cut into words that stay the same however the deals are spelt.

No reader is asked what it understood. A spelling that is not known here counts as text of its own,
so a gap in these lists costs a needless backup and never a user's words.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tui_bridge.support.stop import Stop

_FORM = re.compile(
    r"""  ^%\s*(?: pbn\s*[\d.]+ | export | content-type:\s*text/[\w-]+(?:;\s*charset=[\w-]+)?
                 | [bp]ts\s+version\s*[\d.]+ )\s*$
        | \[\s*(?: event|site|date|west|north|east|south|scoring|board|dealer|vulnerable
                 | declarer|contract|result )\s*"[-?]?"\s*\]     # a tag that says "unknown"
        | \[\s*(?: deal|dealer|vulnerable|declarer|contract|result|auction|play )(?=\s*")
        | (?<=\[note\s")\d+: | =\d+= | \$(?:1[0-2]|[1-9])\b        # numbers of notes and marks
        | (?<![^|])\s*(?: pg|st|rh|md|mb|pc|nt|at|sv|pn )(?=\|)  # keys of LIN that only frame
        | (?<=\|)[0o](?=\|)                                      # nobody is vulnerable
    """,
    re.VERBOSE,
)
_SAID_ONCE = re.compile(r'^\[Note "\d+:(?P<note>.*)"\]$|(?<![^|])pn\|(?P<names>[^|]*)\|')
"""Calls may share a note, and boards their players. Who has which is compared by problem."""
_SUIT_CODE = re.compile(r"[!\\](?=[shdc])")
_SUIT_LETTERS = str.maketrans("♠♥♦♣", "shdc")
_RANKS = r"(?:10|[2-9tjqka])*+-?"
_WORD = re.compile(
    rf"""  (?:[nesw]:)? (?P<dotted> {_RANKS}(?:\.{_RANKS}){{3}} ) (?![\w.])
         | [0-4]? (?P<lettered> s{_RANKS}h{_RANKS}d{_RANKS}c{_RANKS} ) (?!\w)
         | (?P<move> [shdc](?:10|[2-9tjqka]) | [1-7](?:nt?|[shdc])x{{0,2}}
                   | pass | ap | [pdrx] | xx | dbl | rdbl ) (?!\w)
         | [\w\udc80-\udcff]+ | [^\x00-\x7f\s]
    """,
    re.VERBOSE,
)
_SAME = {"p": "pass", "ap": "pass", "d": "x", "dbl": "x", "r": "xx", "rdbl": "xx"}
_SAME |= {"both": "all", "love": "none"}
_BORDER = re.compile(r'[|"{}\[\]]')
_ONLY_FRAMING = re.compile(r'[\s|"{}\[\]*+=_%;#,-]*')
_NOTATION = "\0"
"""Leads a word for a hand, a card or a call. These move about when a deal is written anew."""


def missing_words(old: Sequence[str], new: Sequence[str], stop: Stop) -> Iterator[tuple[int, str]]:
    """The index of each old line with a word that the new lines lack or have less often, and it.

    Words that stood side by side must still do so, or any long file would hold a short remark.
    """
    # 1. A line that stands in both files settles nothing else.
    spare_lines, changed = Counter(map(str.strip, new)), []
    for index, line in enumerate(_without_repeats(old)):
        if spare_lines[line]:
            spare_lines[line] -= 1
        elif line:
            changed.append((index, line))
    if not changed:
        return
    # 2. The other new lines are the stock that the other old lines draw on.
    words: list[str] = []
    for line in _left(new, spare_lines):
        stop.check()
        words += (word for piece in _pieces(line) for word in piece)
    stock, neighbours = Counter(words), set(pairwise(words))
    for index, line in changed:
        stop.check()
        lacking: list[str] = []
        for piece in _pieces(line):
            lacking += (pair[0] for pair in _prose(piece) if pair not in neighbours)
            for word in piece:
                stock[word] -= 1
                lacking += [word] * (stock[word] < 0)
        if lacking:
            yield index, max(lacking, key=len).removeprefix(_NOTATION)


def _without_repeats(lines: Sequence[str]) -> Iterator[str]:
    said: set[str] = set()

    def first_only(match: re.Match[str]) -> str:
        text = match["note"] or match["names"]
        is_repeat = text in said
        said.add(text)
        return "" if is_repeat else match[0]

    return (_SAID_ONCE.sub(first_only, line.strip()) for line in lines)


def _left(lines: Sequence[str], counts: Counter[str]) -> Iterator[str]:
    """So many of each line as `counts` has, in their order."""
    for line in map(str.strip, lines):
        if counts[line]:
            counts[line] -= 1
            yield line


def _prose(piece: Sequence[str]) -> Iterator[tuple[str, str]]:
    return (pair for pair in pairwise(piece) if not any(w.startswith(_NOTATION) for w in pair))


def _pieces(line: str) -> list[list[str]]:
    """The words of each value, comment or stretch of prose. Bare signs are one word."""
    text = _SUIT_CODE.sub("", _FORM.sub(" ", line.lower())).translate(_SUIT_LETTERS)
    pieces = [list(map(_spelling, _WORD.finditer(part))) for part in _BORDER.split(text)]
    return pieces if any(pieces) or _ONLY_FRAMING.fullmatch(text) else [[text]]


def _spelling(word: re.Match[str]) -> str:
    if not word.lastgroup:
        return _SAME.get(word[0], word[0])
    text = word[word.lastgroup].replace("10", "t").replace("-", "")
    if word.lastgroup == "move":
        return _NOTATION + _SAME.get(text, text.replace("nt", "n"))
    suits = text.split(".") if word.lastgroup == "dotted" else re.split("[hdc]", text[1:])
    return _NOTATION + ".".join("".join(sorted(suit)) for suit in suits)
