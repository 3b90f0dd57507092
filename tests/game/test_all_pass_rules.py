import random
from dataclasses import replace

import pytest

from tests.all_passes import all_pass, played_at_random
from tui_bridge.formats import read_sources, write_file
from tui_bridge.game import PREFERANS, SEATS, Card, Deal, Hand, Position, Problem, Suit
from tui_bridge.game.talon_leads import FACE_DOWN, TalonLeads
from tui_bridge.game.transform import reconciled, with_suits_swapped
from tui_bridge.support.errors import IllegalError

N, E, S, W = SEATS
DEAL = Deal.parse("N:.97.A. Q7.J.. - 8.8.7.", PREFERANS)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def after(play, talon="SK HT", **rules):
    return Position.all_pass(DEAL, N, TalonLeads(cards(talon), **rules)).play_all(cards(play))


def test_the_talon_sets_two_suits_and_first_hand_plays_first_to_both():
    assert after("").legal_cards() == DEAL[N]
    assert after("H9").legal_cards() == Hand.of(cards("SQ S7"))
    second = after("DA S7 S8")
    assert (second.tricks[0].winner, second.to_play) == (W, N)
    assert second.legal_cards() == Hand.of(cards("H9 H7"))
    third = after("DA S7 S8 H9 HJ H8")
    assert (third.tricks[1].winner, third.to_play, third.led_suit) == (E, N, None)


def test_by_a_house_rule_the_winner_of_trick_2_leads_but_never_the_dealer():
    assert after("DA S7 S8", winner_leads=True).to_play is N
    assert after("DA S7 S8 H9 HJ H8", winner_leads=True).to_play is E
    end = after("DA S7 S8 H9 HJ H8", "SK HA", winner_leads=True, can_win=True)
    assert ([trick.winner for trick in end.tricks], end.to_play) == ([S, S], N)


def test_a_talon_card_that_can_win_splits_a_sequence():
    deal = Deal.parse("N:K9... .87.. - ..87.", PREFERANS)
    talon = TalonLeads(cards("SJ CA"))
    assert Position.all_pass(deal, N, talon).is_forced
    assert not Position.all_pass(deal, N, replace(talon, can_win=True)).is_forced


@pytest.mark.parametrize("talon", ["SK", "SK SK", "SK SQ", "SK S2", "SK SA HA"])
def test_an_impossible_talon_is_refused(talon):
    with pytest.raises(IllegalError):
        after("", talon)


def test_a_replay_agrees_with_a_position_on_every_card():
    chance = random.Random(1)
    for _ in range(150):
        problem = all_pass(chance, chance.randint(1, 4))
        position = problem.opening()
        while not position.is_over:
            for card in position.hands[position.to_play] - position.legal_cards():
                with pytest.raises(IllegalError, match="revoke"):
                    problem.replay((*position.played, card))
            position = played_at_random(position, 1, chance)
            replay = problem.replay(position.played)
            assert replay.to_play is position.to_play
            assert replay.winners == [trick.winner for trick in position.tricks]


@pytest.mark.parametrize("name", ["deals.pbn", "deals.pts"])
def test_an_all_pass_deal_is_saved_with_its_talon_and_play(tmp_path, name):
    chance, problems = random.Random(2), []
    for board in range(1, 30):
        problem = all_pass(chance, has_talon=board % 4)
        play = played_at_random(problem.opening(), board - 1, chance).played
        problems.append(replace(problem, board=board, play=play, played=len(play) // 2))
    assert not write_file(tmp_path / name, problems)
    assert [entry.problem for entry in read_sources([str(tmp_path / name)])] == problems


def test_the_talon_follows_an_edit():
    problem = all_pass(random.Random(3))
    swapped = with_suits_swapped(problem, problem.talon_leads.cards[0].suit, Suit.CLUBS)
    assert swapped.opening().led_suit is Suit.CLUBS
    (top, under), seat = problem.talon_leads.cards, problem.leader
    given = next(iter(problem.deal[seat]))
    deal = problem.deal.with_hand(seat, problem.deal[seat].without(given).with_card(top))
    assert reconciled(problem, replace(problem, deal=deal)).talon_leads.cards == (given, under)


def test_a_pickle_from_before_there_was_a_talon_loads():
    for whole in (Problem(DEAL), Position.all_pass(DEAL, N)):
        old = object.__new__(type(whole))
        old.__setstate__(whole.__getstate__()[:-1])
        assert (old, old.talon_leads) == (whole, FACE_DOWN)
