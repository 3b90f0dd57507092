"""BRI, DGE and DUP: a record of fixed size for each board, with no header and no line ends."""

import re
from collections.abc import Iterable, Iterator

from tui_bridge.formats.losses import Losses
from tui_bridge.formats.machines.boards import PACK, check_full, found_board, numbered_deals
from tui_bridge.formats.record import Findings
from tui_bridge.game import SEATS, SUITS, Deal, Hand, Problem
from tui_bridge.support.errors import BridgeError, MalformedError, Message

MOST_BOARDS = {"bri": 100_000, "dge": 100_000, "dup": 999}

_SIZES = {"bri": 128, "dge": 128, "dup": 156}
_NUMBERS, _HANDS, _TAIL = 78, 68, 146
_MARKERS = "\x06\x03\x04\x05"
"""The suit symbols of DOS, from spades to clubs."""
_HAND = "".join(f"{marker}([AKQJT2-9]*)" for marker in _MARKERS)
_NUMBER_OF = {card: f"{number:02}" for number, card in enumerate(PACK, 1)}
_CARD_OF = {number: card for card, number in _NUMBER_OF.items()}
_SIGNS = {
    "dup": re.compile(rf"\d\d.{{76}}(?:{_HAND}| {{68}}[YN])", re.DOTALL),
    "bri": re.compile(r"(?:[0-5]\d){39}"),
    "dge": re.compile(_HAND),
}
_END_OF_FILE = "\r\n\x1a\0 "


def recognise(head: bytes, name: str | None) -> str | None:
    """By content; a file whose very first record is damaged is known by its extension too."""
    text = head.decode("latin-1")
    extension = (name or "").lower().rpartition(".")[2]
    is_named = extension in _SIZES and re.match(r"\d\d|\x06", text)
    format = next((format for format, sign in _SIGNS.items() if sign.match(text)), None)
    return format or (extension if is_named else None)


def read(chunks: Iterable[bytes], format: str) -> Findings:
    number, last = 0, 0
    for place, record in enumerate(_cut(chunks, _SIZES[format])):
        if len(record) < _SIZES[format]:
            if record.strip(_END_OF_FILE):
                yield Message("machines.cut_in_board", {"board": number + 1})
                return
            break
        if format == "dup" and not place:
            number, last = _tail_number(record, 2, 1) - 1, _tail_number(record, 7, 0)
        number += 1
        try:
            yield from found_board(check_full(_deal_in(record, format)), number)
        except BridgeError as error:
            yield Message("machines.in_board", {"board": number, "cause": error.message})
    if number < last:
        yield Message("machines.cut_after_board", {"board": number, "last": last})


def _cut(chunks: Iterable[bytes], size: int) -> Iterator[str]:
    """Whole records, and then what is left over."""
    text = ""
    for chunk in chunks:
        text += chunk.decode("latin-1")
        whole = len(text) - len(text) % size
        yield from (text[start : start + size] for start in range(0, whole, size))
        text = text[whole:]
    yield text


def _tail_number(record: str, offset: int, default: int) -> int:
    digits = record[_TAIL + offset :][:3].strip()
    return (digits.isdecimal() and int(digits)) or default


def _deal_in(record: str, format: str) -> Deal:
    if format == "dge":
        return _read_hands(record[:_HANDS])
    deal, hands = _read_numbers(record[:_NUMBERS]), record[_NUMBERS:_TAIL]
    # A blind file has spaces in place of the hands.
    if format == "dup" and hands.strip() and _read_hands(hands) != deal:
        raise MalformedError("machines.halves_differ")
    return deal


def _read_numbers(text: str) -> Deal:
    numbers = [text[start : start + 2] for start in range(0, _NUMBERS, 2)]
    for place, number in enumerate(numbers):
        if number not in _CARD_OF:
            raise MalformedError("machines.bad_card", text=ascii(number)[1:-1])
        if number in numbers[:place]:
            raise MalformedError("game.card_twice", card=_CARD_OF[number])
    hands = (Hand.of(map(_CARD_OF.__getitem__, numbers[n : n + 13])) for n in (0, 13, 26))
    return Deal((*hands, None)).completed()


def _read_hands(text: str) -> Deal:
    if not (match := re.fullmatch(_HAND * len(SEATS), text)):
        raise MalformedError("machines.bad_hands")
    suits = match.groups()
    return Deal(tuple(Hand.parse(".".join(suits[4 * seat :][:4])) for seat in SEATS))


def write_bri(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    deals = numbered_deals(problems, losses, MOST_BOARDS["bri"], starts_at_one=True)
    return (_numbers(deal) + " " * 32 + "\0" * 18 for deal in deals.values())


def write_dge(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    deals = numbered_deals(problems, losses, MOST_BOARDS["dge"], starts_at_one=True)
    return (_hands(deal) + "\0" * 60 for deal in deals.values())


def write_dup(problems: Iterable[Problem], losses: Losses) -> Iterator[str]:
    deals = numbered_deals(problems, losses, MOST_BOARDS["dup"])
    # Random deals, not counted backwards, the lowest board, no copies, the highest board.
    tail = f"YN{min(deals, default=1):<3}0 {max(deals, default=1):<3}"
    return (_numbers(deal) + _hands(deal) + tail for deal in deals.values())


def _numbers(deal: Deal) -> str:
    return "".join(_NUMBER_OF[card] for seat in SEATS[:3] for card in deal[seat])


def _hands(deal: Deal) -> str:
    return "".join(_MARKERS[suit] + deal[seat].ranks(suit) for seat in SEATS for suit in SUITS)
