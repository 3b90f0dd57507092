"""What the words around a hand diagram say: seats, board, dealer, vulnerability and contract."""

import re

from tui_bridge.formats.notation import SUIT_SIGNS
from tui_bridge.formats.record import Record
from tui_bridge.game import Seat, Strain, Vulnerability

_SEAT_NAMES = {
    Seat.NORTH: "north|nord|севера?|n",
    Seat.EAST: "east|est|востока?|e",
    Seat.SOUTH: "south|sud|юга?|s",
    Seat.WEST: "west|ovest|запада?|w",
}
_VULNERABILITY_NAMES = {
    Vulnerability.NONE: "none|nil|neither|nobody|love|все до зоны|tutti in prima|nessuno",
    Vulnerability.NORTH_SOUTH: "n[-/]?s|north[-/]south|сю",
    Vulnerability.EAST_WEST: "e[-/]?[wo]|east[-/]west|вз",
    Vulnerability.ALL: "both|all|все|tutti",
}
_STRAIN = f"(?:NT?|БК|SA|[{SUIT_SIGNS}])"
_PARTS = {
    "SEAT": rf"\b(?P<seat>{'|'.join(_SEAT_NAMES.values())})\b(?![-/]\w)",
    "SIDES": rf"\b(?P<sides>{'|'.join(_VULNERABILITY_NAMES.values())})\b",
    "BID": rf"\b(?P<bid>(?:10|[1-9]) ?{_STRAIN}(?: ?X{{1,2}})?|mis[eè]re|мизер)(?!\w)",
}


def _phrases(*patterns: str) -> list[re.Pattern[str]]:
    expanded = (re.sub("|".join(_PARTS), lambda name: _PARTS[name[0]], p) for p in patterns)
    return [re.compile(pattern, re.IGNORECASE) for pattern in expanded]


(SEAT_WORD,) = _phrases("SEAT")
(HEADING,) = _phrases(r"\W*(?:board|deal|hand|problema?|сдача|задача) ?[#№:]? ?([0-9]{1,9})\b")
_DEALER = _phrases(
    r"(?:dealer|dlr|сда[её]т|сдающий|mazziere|distribuisce)[:. ]{1,3}SEAT", "SEAT deals"
)
_VULNERABLE = _phrases(
    r"\bvul\w*[:. ]{1,3}SIDES",
    r"SIDES (?:vul|в зоне|in zona)",
    r"\b(?P<sides>love|все до зоны|tutti in prima)\b",
)
_CONTRACT = _phrases(r"BID(?: by |, играет |, gioca | ?- ?)SEAT", r"contract[: ]{1,3}BID")
_TRUMPS = _phrases(rf"(?:trumps?|козырь|atout)[: ]{{1,3}}(?P<strain>NT|[{SUIT_SIGNS}])(?!\w)")
_NO_TRUMP = _phrases(r"\bno[ -]?trumps?\b|без козыря|senz.atout")
_DECLARER = _phrases(r"declarer[: ]{1,3}SEAT")
_LEADER = _phrases(
    r"SEAT (?:to lead|to play|leads|on lead)", r"(?:lead|ход|очередь|attacca|tocca a)[: ]{1,3}SEAT"
)
_LEAD = _phrases(rf"lead: ?(?P<card>[{SUIT_SIGNS}] ?(?:10|[2-9TJQKA]))\b")
(FACT_LINE,) = _phrases(r"\s*(?:contract|(?:opening )?lead|dealer|declarer|vul\w*|trumps?) ?:")


def seat_named(word: str) -> Seat:
    return next(seat for seat, names in _SEAT_NAMES.items() if re.fullmatch(names, word, re.I))


def without_facts(line: str) -> str:
    """With blanks over the phrases that name a seat but are no label of a hand."""
    for phrase in (*_DEALER, *_CONTRACT, *_DECLARER, *_LEADER):
        line = phrase.sub(lambda match: " " * len(match[0]), line)
    return line


def read_facts(text: str, record: Record) -> None:
    def find(phrases: list[re.Pattern[str]]) -> re.Match[str] | None:
        return next(filter(None, (phrase.search(text) for phrase in phrases)), None)

    if dealer := find(_DEALER):
        record.dealer = seat_named(dealer["seat"])
    if found := find(_VULNERABLE):
        names = _VULNERABILITY_NAMES.items()
        record.vulnerable = next(v for v, name in names if re.fullmatch(name, found["sides"], re.I))
    if contract := find(_CONTRACT):
        record.set_contract(
            re.sub("БК|SA", "NT", contract["bid"].upper().replace("МИЗЕР", "MISERE"))
        )
    elif trumps := find(_TRUMPS):
        record.strain = Strain.parse(trumps["strain"])
    elif find(_NO_TRUMP):
        record.strain = Strain.NO_TRUMP
    if declarer := find([_CONTRACT[0], *_DECLARER]):
        record.declarer = seat_named(declarer["seat"])
    if leader := find(_LEADER):
        record.leader = seat_named(leader["seat"])
    if lead := find(_LEAD):
        record.add_card(lead["card"].replace(" ", ""))
        record.played = len(record.play)
