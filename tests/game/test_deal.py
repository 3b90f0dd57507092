"""Cards, hands, boards and deals."""

import random

import pytest

from tui_bridge import explain
from tui_bridge.game import BRIDGE, PREFERANS, SEATS, Card, Contract, Deal, Hand, Seat
from tui_bridge.game.seats import dealer_of, vulnerability_of
from tui_bridge.support.errors import AmbiguousError, BridgeError, MalformedError


def test_cards_and_hands_are_read_loosely_and_written_strictly():
    assert [str(Card.parse(text)) for text in ("sa", "H10", "♦7")] == ["SA", "HT", "D7"]
    hand = Hand.parse("2qa.10 9.-.j")
    assert (str(hand), hand.hcp, hand.lengths) == ("AQ2.T9..J", 7, (3, 2, 0, 1))
    assert list(map(str, hand)) == ["SA", "SQ", "S2", "HT", "H9", "CJ"]


@pytest.mark.parametrize(
    ("parse", "text"),
    [(Card.parse, "S1"), (Card.parse, ""), (Hand.parse, "A.K.Q"), (Contract.parse, "4SXXX")],
)
def test_malformed_text_is_refused(parse, text):
    with pytest.raises(MalformedError):
        parse(text)


def test_the_board_number_gives_dealer_and_vulnerability():
    cycle = "None NS EW All NS EW All None EW All None NS All None NS EW None"
    assert " ".join(str(vulnerability_of(board)) for board in range(1, 18)) == cycle
    assert "".join(str(dealer_of(board)) for board in range(1, 6)) == "NESWN"


@pytest.mark.parametrize("game", [BRIDGE, PREFERANS])
def test_a_deal_reads_back_from_any_first_seat(game):
    deal = Deal.shuffled(game, random.Random(1))
    deal.check_complete()
    assert len(deal.cards) == game.players * game.hand_size
    assert {Deal.parse(deal.format(seat), game) for seat in SEATS} == {deal}


def test_only_a_full_deal_is_completed():
    deal = Deal.shuffled(BRIDGE, random.Random(2))
    assert deal.with_hand(Seat.EAST, None).completed() == deal
    with pytest.raises(AmbiguousError):
        Deal.parse("N:A... K... Q... -").completed().check_complete()


@pytest.mark.parametrize(
    ("text", "game", "key"),
    [
        ("N:A... K... Q... A...", BRIDGE, "card_twice"),
        ("N:AA... K... Q... J...", BRIDGE, "card_twice"),
        ("N:A2... K... Q... J...", BRIDGE, "uneven_hands"),
        ("N:A... K... - 2...", PREFERANS, "not_in_pack"),
        ("N:A... K... Q... J...", PREFERANS, "no_absent_seat"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(text, game, key):
    with pytest.raises(BridgeError, match=key):
        Deal.parse(text, game).check()


def test_uneven_hands_are_listed_in_the_readers_language():
    with pytest.raises(BridgeError) as refusal:
        Deal.parse("N:A2... K... Q... J...").check()
    assert explain(refusal.value).endswith("N 2, E 1, S 1, W 1")
    assert explain(refusal.value, "russian").endswith("Сев 2, Вос 1, Юг 1, Зап 1")
