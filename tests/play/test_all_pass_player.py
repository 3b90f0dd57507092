import random
from dataclasses import replace

from tests.all_passes import all_pass
from tui_bridge.game import PREFERANS, Card, Deal, Hand, Position, Seat
from tui_bridge.game.seat_view import SeatView
from tui_bridge.play.computer import Computer
from tui_bridge.play.hint import hint
from tui_bridge.play.player import Seated
from tui_bridge.support.stop import Stop

COMPUTER = Computer(layouts=3)


def exchanged(problem, one, other):
    def swap(card):
        return {one: other, other: one}.get(card, card)

    hands = tuple(hand and Hand.of(map(swap, hand)) for hand in problem.deal.hands)
    talon = replace(problem.talon_leads, cards=tuple(map(swap, problem.talon_leads.cards)))
    return replace(problem, deal=replace(problem.deal, hands=hands), talon_leads=talon)


def test_exchanging_an_unturned_talon_card_for_an_unseen_one_changes_nothing():
    chance = random.Random(4)
    for has_talon in (True, False):
        problem = all_pass(chance, has_talon=has_talon)
        spare = PREFERANS.pack - problem.deal.cards - Hand.of(problem.talon_leads.cards[:1])
        unseen = chance.choice(list(problem.deal[problem.deal.after(problem.leader)]))
        openings = problem.opening(), exchanged(problem, next(iter(spare)), unseen).opening()
        one, other = (SeatView.of(opening, problem) for opening in openings)
        assert one == other
        assert len(one.unseen_cards) == 22 - has_talon
        assert len({Seated(COMPUTER).card(opening, Stop()) for opening in openings}) == 1


def test_a_view_learns_from_the_talon_and_from_a_void_in_its_suit():
    deal = Deal.parse("N:.987.987.T987 QJT.QJT.QJT.J - 987.AK.AK.AKQ", PREFERANS)
    talon = replace(
        all_pass(random.Random(1)).talon_leads, cards=tuple(PREFERANS.pack - deal.cards)
    )
    position = Position.all_pass(deal, Seat.NORTH, talon).play(Card.parse("CT"))
    view = SeatView.of(position)
    assert view.voids[Seat.NORTH] == {view.led_suit}
    assert view.talon_leads.cards == talon.cards[:1]
    later = SeatView.of(position.play_all(map(Card.parse, ["SQ", "S9"])))
    assert later.talon_leads == talon
    assert not later.unseen_cards & Hand.of(talon.cards)


def test_it_ducks_with_its_highest_card_and_throws_its_ace():
    def card(deal, *played):
        opening = Position.all_pass(Deal.parse(deal, PREFERANS), Seat.NORTH)
        view = SeatView.of(opening.play_all(map(Card.parse, played)))
        assert hint(Computer(), view, Stop())[0] == Computer()(view, Stop())
        return str(Computer()(view, Stop()))

    assert card("N:K98... Q.87.. - AJ7...", "SK", "SQ") == "SJ"
    assert card("N:K.9.9. Q.8.8. - .A.7.7", "SK", "SQ") == "HA"
