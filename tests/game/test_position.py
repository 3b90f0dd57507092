"""Playing a position."""

import random

import pytest

from tests.formats import made_up
from tui_bridge.game import BRIDGE, PREFERANS, Card, Deal, Position, Seat, Strain
from tui_bridge.game.replay import Replay
from tui_bridge.support.errors import BridgeError, IllegalError


def after(deal, strain, cards, game=BRIDGE):
    start = Position.start(Deal.parse(deal, game), strain, Seat.NORTH, Seat.EAST)
    return start.play_all(map(Card.parse, cards.split()))


def test_a_trump_wins_and_a_discard_does_not():
    deal = "N:2.2.. ..A.A 3..2. .3..2"
    assert after(deal, Strain.NO_TRUMP, "S2 DA S3 H3").to_play is Seat.SOUTH
    ruffed = after(deal, Strain.HEARTS, "S2 DA S3 H3")
    assert (ruffed.to_play, ruffed.tricks_won, ruffed.tricks_left) == (Seat.WEST, 0, 1)


def test_only_preferans_has_a_duty_to_trump():
    assert str(after("N:A.A.. .7.7. K.K.. Q.Q..", Strain.HEARTS, "SA").legal_cards()) == ".7.7."
    position = after("N:A.A.. .7.7. - Q.Q..", Strain.HEARTS, "SA", PREFERANS)
    assert str(position.legal_cards()) == ".7.."
    with pytest.raises(IllegalError, match="revoke"):
        position.play(Card.parse("D7"))


def test_in_a_misere_declarer_wants_fewer():
    position = after("N:A... K... - Q...", Strain.MISERE, "", PREFERANS)
    assert [position.wants_more(seat) for seat in position.deal.seats] == [True, False, True]


def test_a_card_in_the_open_trick_parts_a_sequence_and_a_played_one_does_not():
    deal = "N:K.A.2. AQ.K.. .32.3. .54.4."
    assert not after(deal, Strain.NO_TRUMP, "SK").is_forced
    deal = "N:AQ.A.. K.K.2. .32.3. .54.4."
    assert after(deal, Strain.NO_TRUMP, "HA HK H2 H4").sequences() == [
        (Card.parse("SA"),),
        (Card.parse("SQ"),),
    ]
    deal = "N:AQ.A.. K..32. .32.4. .54.5."
    assert after(deal, Strain.NO_TRUMP, "HA SK H2 H4").is_forced


@pytest.mark.parametrize(
    ("strain", "leader", "declarer"),
    [(Strain.SPADES, Seat.SOUTH, Seat.NORTH), (Strain.SPADES, Seat.NORTH, None)],
)
def test_preferans_needs_seats_that_play(strain, leader, declarer):
    with pytest.raises(BridgeError):
        Position.start(Deal.parse("N:A... K... - Q...", PREFERANS), strain, leader, declarer)


def test_undo_returns_and_the_readers_replay_agrees():
    chance = random.Random(4)
    for _ in range(60):
        position = made_up.study(chance).opening()
        replay = Replay(position.deal, position.strain, position.to_play)
        while not position.is_over:
            for card in position.hands[position.to_play] - position.legal_cards():
                with pytest.raises(IllegalError):
                    replay.play(card)
            card = chance.choice(list(position.legal_cards()))
            before, position = position, position.play(card)
            replay.play(card)
            assert (position.undo(), position.to_play) == (before, replay.to_play)
        assert replay.is_over
