"""Sets that anyone can check: a key's hash is published before play, and the key after it."""

import hashlib
import hmac
import os
import re
import secrets
import unicodedata
from collections.abc import Iterator
from itertools import count
from math import comb
from pathlib import Path

from tui_bridge.dealing.boards import board_of
from tui_bridge.dealing.conditions import Conditions
from tui_bridge.game import BRIDGE, Hand, Problem, Seat
from tui_bridge.support.errors import BridgeError, MalformedError, Message

_SIZE = BRIDGE.hand_size
_EASTS, _SOUTHS = comb(3 * _SIZE, _SIZE), comb(2 * _SIZE, _SIZE)
ALL_DEALS = comb(4 * _SIZE, _SIZE) * _EASTS * _SOUTHS

_LABEL = "tui-bridge key 1"
"""It ends in the version of the file and of the way that boards follow from the key."""


def make_key(path: Path) -> str:
    """A file that only its owner can read. An old one is never replaced: it may be promised."""
    key = secrets.token_hex(32)
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(descriptor, "w") as stream:
            print(f"{_LABEL}: {key}", file=stream, flush=True)
            os.fsync(descriptor)
    except FileExistsError:
        raise BridgeError("competition.key_exists", path=str(path)) from None
    except OSError as error:
        raise BridgeError("support.cannot_write", path=str(path), cause=error.strerror) from error
    return key


def parse_key(text: str, file: str | None = None) -> str:
    """The key may have come by mail, with other text around it."""
    keys = set(re.findall(rf"{_LABEL}:\s*([0-9a-f]{{64}})\b", " ".join(text.lower().split())))
    if len(keys) != 1:
        raise MalformedError(Message("competition.bad_key", file=file))
    return str(keys.pop())


def hash_of(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def keyed_boards(
    key: str, public: str, numbers: range, hidden: frozenset[Seat] = frozenset()
) -> Iterator[Problem]:
    """A board depends on the key, the public text and its number, and on nothing else."""
    public, table = " ".join(unicodedata.normalize("NFC", public).split()), Conditions()
    for board in numbers:
        texts = (f"{board}:{attempt}:{public}".encode(errors="replace") for attempt in count())
        draws = (int.from_bytes(hmac.digest(key.encode(), text, "sha256")[:12]) for text in texts)
        number = next(draw for draw in draws if draw < ALL_DEALS)
        yield board_of(table, hidden, numbered_deal(number), board)


def numbered_deal(number: int) -> list[int]:
    """Four `Hand.bits`. North's, East's and South's hands are the digits of the number."""
    hands, left = [], BRIDGE.pack
    north, rest = divmod(number, _EASTS * _SOUTHS)
    for place in (north, *divmod(rest, _SOUTHS), 0):
        hands.append(_numbered_hand(left, place))
        left -= hands[-1]
    return [hand.bits for hand in hands]


def _numbered_hand(cards: Hand, place: int) -> Hand:
    """The hand at that place, from 0, when all hands of these cards stand in dictionary order."""
    hand = Hand()
    for passed, card in enumerate(cards, 1):
        if len(hand) == _SIZE:
            break
        with_card = comb(len(cards) - passed, _SIZE - len(hand) - 1)
        if place < with_card:
            hand = hand.with_card(card)
        else:
            place -= with_card
    return hand
