import hashlib
import hmac
import os
import random
from collections import Counter

import pytest

from tui_bridge.dealing import Conditions, deal_boards
from tui_bridge.dealing.verifiable import ALL_DEALS, keyed_boards, numbered_deal, parse_key
from tui_bridge.game import Deal, Hand, Seat
from tui_bridge.support.errors import MalformedError

KEY = "ab" * 32


def deal_of(number):
    return Deal(tuple(map(Hand, numbered_deal(number))))


@pytest.mark.parametrize("absent", [None, Seat.EAST])
def test_plain_boards_take_fresh_bytes_of_the_system_and_are_even(absent, monkeypatch):
    chance, asked = random.Random(1), []
    monkeypatch.setattr(os, "urandom", lambda size: asked.append(size) or chance.randbytes(size))
    deals = [board.deal for board in deal_boards(Conditions(absent=absent), 1500)]
    assert sum(asked) >= 1500 * 96
    for deal in deals:
        deal.check_complete()
    game = deals[0].game
    places = Counter((card, seat) for deal in deals for seat in deal.seats for card in deal[seat])
    mean = 1500 * game.hand_size / len(game.pack)
    assert len(places) == len(game.pack) * game.players
    assert all(abs(count - mean) < 4 * mean**0.5 for count in places.values())


def test_deals_are_numbered_as_bigdeal_numbers_them():
    assert ALL_DEALS == 53_644_737_765_488_792_839_237_440_000
    assert deal_of(0)[Seat.EAST] == Hand.parse(".AKQJT98765432..")
    assert deal_of(ALL_DEALS - 1)[Seat.WEST] == Hand.parse("AKQJT98765432...")
    assert deal_of(12_808_472_350_193_778_822_905_283_127) == Deal.parse(
        "N:A3.AQJT4.AKT632. QT64.K7.QJ.KQT85 KJ8.98.9874.J932 9752.6532.5.A764"
    )


def test_a_board_follows_from_the_key_as_the_manual_says():
    for board in keyed_boards(KEY, " Monday,  DAX 100 ", range(5, 12)):
        texts = (f"{board.board}:{attempt}:Monday, DAX 100".encode() for attempt in range(99))
        draws = (hmac.new(KEY.encode(), text, hashlib.sha256).hexdigest()[:24] for text in texts)
        assert board.deal == deal_of(next(int(x, 16) for x in draws if int(x, 16) < ALL_DEALS))


def test_a_key_is_found_in_a_mail_but_never_guessed():
    assert parse_key(f"Here it is:\r\n\r\ntui-bridge key 1:\r\n{KEY.upper()}\r\n") == KEY
    for text in (KEY, f"tui-bridge key 2: {KEY}", f"tui-bridge key 1: {KEY[:-1]}"):
        with pytest.raises(MalformedError):
            parse_key(text)
