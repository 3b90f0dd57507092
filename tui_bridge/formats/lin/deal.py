"""The hands in LIN's `md`, which a lesson movie may go on to uncover or change."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from tui_bridge.formats.notation import SUIT_SIGNS, parse_hands
from tui_bridge.game import BRIDGE, SEATS, SUITS, Card, Deal, Hand, Seat
from tui_bridge.support.errors import BridgeError, MalformedError

SEAT_ORDER = (Seat.SOUTH, Seat.WEST, Seat.NORTH, Seat.EAST)
_SUIT_SIGN = re.compile(f"[{SUIT_SIGNS}]", re.IGNORECASE)
_NO_CARDS = re.compile(r"^0+(?:[1-4](?=[Ss]))?")
_BARE_SPADES = re.compile(r"(?=[2-9TJQKAX]|10)(?!.*[.S♠♤])", re.IGNORECASE)
_USUAL_HAND = "S([2-9TJQKA]*+)H([2-9TJQKA]*+)D([2-9TJQKA]*+)C([2-9TJQKA]*+)"
_FULL_HAND = f"(?=[^,]{{17}}){_USUAL_HAND}"
_USUAL = re.compile(f"[1-4]{_FULL_HAND},{_FULL_HAND},{_FULL_HAND}(?:,|,{_FULL_HAND})?").fullmatch


def is_usual(text: str) -> bool:
    """Whether it has three or four full hands, written as BBO writes them."""
    return bool(_USUAL(text))


def is_change(text: str) -> bool:
    return text.lstrip().startswith("0")


def holds_cards(text: str) -> bool:
    return bool("".join(_hand_texts(text)).upper().strip("-?." + SUIT_SIGNS))


def dealer(text: str) -> Seat | None:
    digit = text.lstrip()[:1]
    return SEAT_ORDER[int(digit) - 1] if digit and digit in "1234" else None


@lru_cache(maxsize=1)
def parse(text: str) -> Deal:
    """Not yet checked: a movie may show a few cards of a hand now, and the rest later."""
    if usual := _USUAL(text):
        holdings = usual.groups("")
        from_north = (holdings[8:12], holdings[12:], holdings[:4], holdings[4:8])
        return Deal(tuple([Hand.parse(".".join(h)) if any(h) else None for h in from_north]))
    hands = _hand_texts(text)
    if len(hands) > len(SEAT_ORDER):
        raise MalformedError("formats.bad_lin_deal", text="".join(text.split()))
    lettered = ("S" + hand if _BARE_SPADES.match(hand) else hand for hand in hands)
    return parse_hands(dict(zip(SEAT_ORDER, lettered, strict=False)))


def _hand_texts(text: str) -> list[str]:
    """A `0` before a hand, or in its place, says that the hand keeps what it has.

    Where no suit is named at all, spaces may part the four suits.
    """
    hands = [hand.split() for hand in text.lstrip()[bool(dealer(text)) :].split(",")]
    is_spaced = not _SUIT_SIGN.search(text) and all(len(h) in (0, len(SUITS)) for h in hands)
    texts = [_NO_CARDS.sub("", ("." if is_spaced else "").join(hand)) for hand in hands]
    while texts and not texts[-1]:
        texts.pop()
    return texts


def changed(deal: Deal, change: Deal) -> Deal:
    """Each card that `change` names goes to its new hand, from the pack or from another hand."""
    if not deal.size:
        return change
    if sum(map(len, filter(None, change.hands))) > len(change.cards):
        change.check()  # It names the card that is given twice.
    deal = deal.completed()
    hands = {seat: (deal[seat] - change.cards | change[seat]) or None for seat in SEATS}
    full = {s: hand for s, hand in hands.items() if hand and len(hand) == BRIDGE.hand_size}
    return Deal.of(full).completed() if len(full) == len(SEATS) - 1 else Deal.of(hands)


def is_sound(deal: Deal) -> bool:
    with suppress(BridgeError):
        deal.check()
        return bool(deal.size)
    return False


def is_another_deal(first: str, change: str) -> bool:
    """Some programs write 0 for "no dealer": a whole deal with most cards in other hands."""
    with suppress(BridgeError):
        old, new = parse(first), parse(change).completed()
        is_whole = len(new.cards) == len(BRIDGE.pack)
        moved = sum(len(old[seat] - new[seat]) for seat in SEATS)
        return is_whole and 2 * moved > len(old.cards)
    return False


def is_uneven(deal: Deal) -> bool:
    return len({hand.bits.bit_count() for hand in deal.hands if hand is not None} - {0}) > 1


def is_suit_diagram(deal: Deal) -> bool:
    """One suit's layout, as lessons show it, which is no position to be played."""
    return is_uneven(deal) and len({card.suit for card in deal.cards}) == 1


def without_glimpses(deal: Deal, played: Iterable[Card]) -> Deal:
    """Beside full hands, one that holds only the cards that it plays is a hand not known."""
    if not is_uneven(deal) or deal.size != BRIDGE.hand_size:
        return deal
    seen = Hand.of(played)
    return Deal.of({s: deal[s] for s in SEATS if len(deal[s]) == deal.size or deal[s] - seen})
