import random
from dataclasses import replace

import pytest

from tui_bridge.game import BRIDGE, PREFERANS, Auction, Card, Deal, Hand, Problem, Seat, Strain, Tag
from tui_bridge.support.errors import BridgeError
from tui_bridge.ui.editors.draft import Draft
from tui_bridge.ui.recovery.history import History
from tui_bridge.ui.recovery.unsaved import EntryLines, UnsavedList
from tui_bridge.ui.recovery.unsaved_store import UnsavedStore
from tui_bridge.ui.state.session import Entry

N, E, S, W = Seat


def typed(**fields):
    return Draft.of(Problem(Deal((Hand(),) * 4))).with_fields(fields)


def objection(draft):
    with pytest.raises(BridgeError) as caught:
        draft.problem()
    return caught.value.message.key


def in_play(game, seed, played, recorded):
    chance = random.Random(seed)
    deal = Deal.shuffled(game, chance)
    seats = {name: chance.choice(deal.seats) for name in ("declarer", "leader")}
    problem = Problem(deal, strain=chance.choice(game.strains), tags=(Tag("A", "b"),), **seats)
    position = problem.position()
    for _ in range(recorded):
        position = position.play(chance.choice(list(position.legal_cards())))
    return replace(problem, play=position.played, played=played)


@pytest.mark.parametrize(
    "text",
    ["AKQ.JT9..5432", "qka.j109.-.2345", "AKQ JT9 - 5432", "♠AKQ ♥JT9 ♣5432", "c5432sakqhjt9"],
)
def test_a_hand_may_be_typed_in_any_usual_way(text):
    assert typed(N=text).deal()[N] == Hand.parse("AKQ.JT9..5432")


def test_x_is_the_lowest_card_that_nobody_names():
    assert str(typed(N="Ax", E="2x", S="Kx", W="Q4").problem().deal) == "N:A3... 52... K6... Q4..."
    assert str(typed(game="preferans", N="Ax").deal()[N]) == "A7..."


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"N": "", "E": "", "S": "", "W": ""}, "editor.no_cards"),
        ({"N": "Z"}, "editor.in_hand"),
        ({"N": "K"}, "game.card_twice"),
        ({"N": "A2"}, "game.uneven_hands"),
        ({"N": "x" * 11}, "editor.no_small_card"),
        ({"contract": "8S"}, "problem.contract_not_in_game"),
        ({"board": "x"}, "editor.bad_board"),
        ({"played": "H2"}, "editor.whose_card"),
        ({"played": "SA SQ"}, "game.card_not_held"),
        ({"game": "preferans"}, "game.no_declarer"),
    ],
)
def test_what_is_still_wrong_is_named(fields, key):
    assert objection(typed(N="A", E="K", S="Q", W="J").with_fields(fields)) == key


@pytest.mark.parametrize("game", [BRIDGE, PREFERANS])
def test_an_untouched_draft_gives_back_its_problem(game):
    for seed in range(40):
        problem = in_play(game, seed, played=seed % 11, recorded=15)
        assert Draft.of(problem).problem() == problem


def test_cards_on_the_table_need_not_be_typed_in_a_hand():
    position = typed(N="A", E="KQ", S="32", W="J", played="s4 s5", leader="W").problem().position()
    assert (str(position.deal), position.to_play) == ("N:A5... KQ... 32... J4...", E)


def test_exchanging_two_cards_in_the_middle_of_play_keeps_the_tricks():
    draft = typed(N="A.A.A", E="K.K.K", S="Q.Q.Q", W="J.J.J", played="SJ SA SK SQ HA", leader="W")
    draft = Draft.of(draft.problem()).with_card_moved(Card.parse("DK"), W)
    assert objection(draft) == "game.uneven_hands"
    draft = draft.with_card_moved(Card.parse("DJ"), E)
    position = draft.problem().position()
    assert (position.tricks_won, str(position.hands[E])) == (1, ".K.J.")
    ending = draft.as_ending().problem()
    assert (str(ending.deal), ending.leader, ending.played) == ("N:.A.A. .K.J. .Q.Q. .J.K.", N, 1)


def test_the_last_hand_takes_the_rest_of_the_pack():
    problem = in_play(BRIDGE, 1, 0, 0)
    assert Draft.of(problem).with_fields({"E": "?"}).with_last_hand().problem() == problem
    with pytest.raises(BridgeError):
        typed(N="A").with_last_hand()


def test_a_new_contract_moves_the_lead_and_drops_the_auction():
    problem = Problem(Deal.shuffled()).with_auction(Auction.parse("1S AP", N))
    edited = Draft.of(problem).with_fields({"contract": "3бк", "declarer": "E"}).problem()
    assert (edited.strain, edited.leader, edited.auction) == (Strain.NO_TRUMP, S, None)
    assert Draft.of(problem).with_fields({"comment": "x"}).problem().auction == problem.auction


def test_history_retraces_any_changes():
    chance, states = random.Random(1), [[]]
    history = History()
    while len(states) < 60:
        items = list(states[-1])
        start = chance.randint(0, len(items))
        items[start : start + chance.randint(0, 2)] = chance.choices("abc", k=chance.randint(0, 3))
        history.record(items)
        states += [items] if items != states[-1] else []
    assert [history.undo()[0] for _ in states[1:]] == states[-2::-1]
    assert not history.can_undo
    assert [history.redo()[0] for _ in states[1:]] == states[1:]


@pytest.mark.parametrize(
    "fields",
    [
        {"comment": 'a } b {\n\n[Deal "x"] ; % ♠ Ёж', "hidden": "E W", "board": "0"},
        {"E": "?", "W": "?", "played": "SA", "contract": "S", "leader": "N"},
        {"game": "preferans", "absent": "E", "declarer": "W", "contract": "6H", "played": "SA"},
        {"game": "preferans", "W": "?", "declarer": "N", "contract": "misere"},
        {"contract": "Pass", "dealer": "E", "vulnerable": "NS"},
        {"declarer": "N", "leader": "N"},
    ],
)
def test_whatever_the_editor_accepts_comes_back_from_the_store(fields):
    problem = typed(N="A", E="K", S="Q", W="J").with_fields(fields).problem()
    store, kept = UnsavedStore(), UnsavedList([Entry(problem)], "", 0, {}, [])
    kept.put(store, EntryLines())
    assert UnsavedList.read(store.get("list")) == kept


def test_a_hand_left_empty_beside_full_ones_is_unknown_or_the_rest():
    north, east, south = "AKQJT98765432", ".AKQJT98765432", "..AKQJT98765432"
    assert typed(N=north, S=south).problem().deal.unknown == (E, W)
    assert str(typed(N=north, E=east, S=south).problem().deal[W]) == "...AKQJT98765432"
    assert objection(typed(N="AK", S="QJ")) == "game.uneven_hands"
    assert objection(typed(game="preferans", N="AKQJT987.AKQJ")) == "editor.with_talon"


@pytest.mark.parametrize(
    ("fields", "declarer"),
    [
        ({"contract": "4S"}, "S"),
        ({"contract": "4S", "leader": "N"}, "W"),
        ({"contract": "4S", "declarer": "E"}, "E"),
        ({"contract": "S"}, ""),
    ],
)
def test_a_contract_with_a_level_gets_a_declarer(fields, declarer):
    draft = Draft.of(Problem(Deal.shuffled())).with_fields(fields)
    assert draft.with_declarer_filled_in().fields["declarer"] == declarer
