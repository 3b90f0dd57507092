"""What the words around a hand diagram say: seats, board, dealer, vulnerability and contract."""

import re
from functools import cache

from tui_bridge.formats.notation import RANK, SUIT_SIGNS
from tui_bridge.formats.record import Record
from tui_bridge.game import Seat, Strain, Vulnerability
from tui_bridge.game.spelling import IN_RUSSIAN, plain_bid

_SEAT_NAMES = {
    Seat.NORTH: "north|nord|севера?|n",
    Seat.EAST: "east|est|востока?|e",
    Seat.SOUTH: "south|sud|юга?|s",
    Seat.WEST: "west|ovest|запада?|w",
}
_INITIALS = {"С": "N", "В": "E", "Ю": "S", "З": "W", "O": "W"}
"""Words in their own right, so seats only in a row of nothing but seats."""
_AND = "(?: ?[-–—/&] ?| and )"
_VULNERABILITY_NAMES = {
    Vulnerability.NONE: "none|nil|neither|nobody|no[ -]one|no side|love all|love"
    "|все до зоны|никто|tutti in prima|nessuno",
    Vulnerability.NORTH_SOUTH: f"n{_AND}?s|north{_AND}south|nord{_AND}sud|с-?ю|север{_AND}юг",
    Vulnerability.EAST_WEST: f"e{_AND}?[wo]|w{_AND}?e|east{_AND}west|west{_AND}east"
    f"|est{_AND}ovest|в-?з|з-?в|восток{_AND}запад|запад{_AND}восток",
    Vulnerability.ALL: "both|all|everyone|все|обе|tutti",
}
_SUIT_NAMES = "spades?|hearts?|diamonds?|clubs?"
_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
STRAIN = f"(?:NT?|БК|SA|[{SUIT_SIGNS}])"
_ANY_SEAT = "|".join(_SEAT_NAMES.values())
_ANY_SIDES = "|".join(_VULNERABILITY_NAMES.values())
_ANY_RANK = "|".join([*_RANK_NAMES, RANK])
_PARTS = {
    "SEAT": rf"\b(?P<seat>{_ANY_SEAT})\b(?![-–/]\w)",
    "SIDES": rf"\b(?P<sides>{_ANY_SIDES})\b",
    "BID": rf"\b(?P<bid>(?:10|[1-9]) ?(?:{STRAIN}|{_SUIT_NAMES}|no[ -]?trumps?|{IN_RUSSIAN})"
    r"(?: ?X{1,2}| (?:re)?doubled)?|mis[eè]re|мизер)(?!\w)",
    "TITLE": "(?:board|deal|hand|problema?|сдача|задача)",
    "RANK": rf"(?P<rank>{_ANY_RANK})",
    "SUIT": rf"(?P<suit>{_SUIT_NAMES}|[{SUIT_SIGNS}])",
    "LED": r"(?:lead ?:|opening lead|\bход ?:|attacco ?:)[ :–—-]{0,4}(?:the )?",
}


@cache
def _compiled(phrase: str) -> re.Pattern[str]:
    """When first needed: compiling them all takes longer than solving a bare deal."""
    pattern = re.sub("|".join(_PARTS), lambda name: _PARTS[name[0]], phrase)
    return re.compile(pattern, re.IGNORECASE | re.MULTILINE)


SEAT_WORD = _compiled("SEAT")
HEADING = _compiled(r"\W*TITLE ?[#№:]? ?([0-9]{1,9})\b")
# In "South dealer. North" the word belongs to what is before it, unless it plainly goes on.
_DEALER = [
    rf"SEAT (?:is )?(?:the )?(?:dealer|dlr|сда[её]т)\b(?! ?:| (?:{_ANY_SEAT})\b(?![-–/]\w))",
    r"(?:dealer(?: is)?|dlr|dealt by|сда[её]т|сдающий|сдатчик|mazziere|distribuisce)"
    r"(?:[:. ]{1,3}| ?[–—-] ?|: +)SEAT",
    r"SEAT (?:deals|dealt)\b",
    rf"\b(?P<seat>{_ANY_SEAT}) ?/ ?(?:{_ANY_SIDES})\b",
]
_VULNERABLE = [
    r"SIDES(?: sides?| стороны)?(?: is| are| was| were)? (?:vul\w*+|в зоне|in zona)"
    rf"(?! ?:| (?:{_ANY_SIDES})\b)",
    r"\b(?:vul\w*|зона|zona)(?:[:. ]{1,3}| ?[–—-] ?|: +)SIDES",
    r"\bvul\w* ?: *(?P<sides>[-–—])(?!\S)",
    r"\bgame SIDES(?= *(?:$|[.,;/]|  |dealer))",
    r"SIDES game(?= *(?:$|[.,;/]|  |dealer))",
    r"\b(?P<sides>love all|love(?= *(?:$|[.,;]|  ))|все до зоны|tutti in prima)\b",
    rf"\b(?:{_ANY_SEAT}) ?/ ?SIDES",
]
_CONTRACT_BY = [
    r"BID(?:,? by |, играет |, gioca | ?- ?)SEAT",
    r"SEAT (?:plays|declares|is in|играет|gioca) (?:in )?BID",
]
_CONTRACT = [
    *_CONTRACT_BY,
    r"(?:contract|контракт|заказ|contratto)[: ]{1,3}BID",
    r"^TITLE ?[0-9]*, BID *$",
]
_TRUMPS = [
    rf"(?:trumps?|козырь|atout)[: ]{{1,3}}(?P<strain>NT|{IN_RUSSIAN}|[{SUIT_SIGNS}])(?!\w)",
    rf"\btrumps?(?: ?: ?| are )(?P<strain>{_SUIT_NAMES})\b",
    rf"(?P<strain>\b(?:{_SUIT_NAMES})|[{SUIT_SIGNS[4:]}]) (?:are|is) trumps?\b",
]
_NO_TRUMP = [r"\bno[ -]?trumps?\b|без козыря|senz.atout"]
_DECLARER = [r"(?:declarer|играющий|разыгрывающий)[: ]{1,3}SEAT"]
_LEADER = [
    r"SEAT (?:to lead|to play|leads|on lead)",
    r"(?:lead|ход|ходит|первая рука|очередь|attacca|tocca a)[: ]{1,3}SEAT(?! ?(?:10|[2-9TJQKA])\b)",
]
_LEAD = [r"LEDSUIT ?RANK\b", r"LEDRANK(?: of |)SUIT(?!\w)"]
_PAIR = [rf"\b(?:{_ANY_SEAT})[-–/]SEAT"]
_FACTS = [*_DEALER, *_VULNERABLE, *_CONTRACT, *_TRUMPS, *_NO_TRUMP, *_DECLARER, *_LEADER, *_LEAD]
_WITH_SEATS = [*_DEALER, *_VULNERABLE, *_CONTRACT, *_DECLARER, *_LEADER, *_PAIR]
_LABELLED = _compiled(r"\s*(?:contract|(?:opening )?lead|dealer|declarer|vul\w*|trumps?) ?:")
_LONGEST_STATEMENT = 10


def seat_named(word: str) -> Seat:
    return next(seat for seat, names in _SEAT_NAMES.items() if re.fullmatch(names, word, re.I))


def seats_in_a_row(line: str) -> dict[int, Seat]:
    """By their columns, if the line has nothing else."""
    words = {m.start(): _INITIALS.get(m[0].upper(), m[0]) for m in re.finditer(r"[^\s|]+", line)}
    if not all(map(SEAT_WORD.fullmatch, words.values())):
        return {}
    return {column: seat_named(word) for column, word in words.items()}


def without_facts(line: str) -> str:
    """With blanks over the phrases that name a seat but are no label of a hand."""
    return _blanked(line, _WITH_SEATS) if SEAT_WORD.search(line) else line


def is_statement(line: str) -> bool:
    """Whether the line states facts and is no prose, which may speak of any contract or lead."""
    if _LABELLED.match(line):
        return True
    if len(line.split()) > _LONGEST_STATEMENT:
        return False
    rest = _blanked(line, _FACTS)
    return rest != line and not re.search(r"\w", re.sub(r"(?i)contract|opening", "", rest))


def names_lead(line: str) -> bool:
    return bool(_find(_LEAD, line))


def in_english(bid: str) -> str:
    """A bid, contract or strain as `Contract.parse` spells it."""
    name = (
        re.sub("NO-?TRUMPS?", "NT", plain_bid(bid))
        .replace("REDOUBLED", "XX")
        .replace("DOUBLED", "X")
    )
    return re.sub(_SUIT_NAMES.upper(), lambda suit: suit[0][0], name)


def read_terms(text: str, record: Record) -> None:
    """Dealer, vulnerability, contract and declarer."""
    if dealer := _find(_DEALER, text):
        record.dealer = seat_named(dealer["seat"])
    if found := _find(_VULNERABLE, text):
        names = _VULNERABILITY_NAMES.items()
        named = (v for v, name in names if re.fullmatch(name, found["sides"], re.IGNORECASE))
        record.vulnerable = next(named, Vulnerability.NONE)
    if contract := _find(_CONTRACT, text):
        record.set_contract(in_english(contract["bid"]))
    if declarer := _find([*_CONTRACT_BY, *_DECLARER], text):
        record.declarer = seat_named(declarer["seat"])


def read_start_of_play(text: str, record: Record) -> None:
    """The trumps, where no contract gives them, the leader and the opening lead."""
    if not record.contract and (trumps := _find(_TRUMPS, text)):
        record.strain = Strain.parse(in_english(trumps["strain"]))
    elif not record.contract and _find(_NO_TRUMP, text):
        record.strain = Strain.NO_TRUMP
    if leader := _find(_LEADER, text):
        record.leader = seat_named(leader["seat"])
    if lead := _find(_LEAD, text):
        rank = lead["rank"].lower()
        letter = "23456789TJQKA"[_RANK_NAMES.index(rank)] if rank in _RANK_NAMES else rank.upper()
        record.add_card(in_english(lead["suit"]) + letter)
        record.played = len(record.play)


def _find(phrases: list[str], text: str) -> re.Match[str] | None:
    if not text.strip():
        return None
    return next(filter(None, (_compiled(phrase).search(text) for phrase in phrases)), None)


def _blanked(line: str, phrases: list[str]) -> str:
    """Each phrase is sought in the whole line, as two may share a word."""
    letters = list(line)
    for phrase in phrases:
        for match in _compiled(phrase).finditer(line):
            letters[match.start() : match.end()] = " " * len(match[0])
    return "".join(letters)
