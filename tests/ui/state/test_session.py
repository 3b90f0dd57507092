from dataclasses import replace

from tests.ui.deals import FINESSE, MISERE, cards
from tui_bridge.game import Seat, Strain, Task
from tui_bridge.ui.state.play_mode import PlayMode
from tui_bridge.ui.state.session import Change, Entry, Session


def session_on(*problems):
    session = Session()
    session.open(map(Entry, problems))
    return session


def test_undo_steps_back_over_autoplayed_cards_and_stays_there():
    session = session_on(FINESSE)
    session.autoplay = True
    forced = cards("HA H4 H2 H3 S2")
    session.play(*cards("HA"))
    session.play(*cards("SK"))
    session.undo()
    assert session.position.played == forced
    session.undo()
    assert session.position.played == ()
    session.redo()
    assert session.position.played == forced


def test_the_record_stays_until_another_card_is_played():
    session = session_on(replace(FINESSE, play=cards("S2 SJ SQ")))
    session.play(*cards("S2"))
    assert session.future == cards("SJ SQ")
    session.play(*cards("SK"))
    assert (session.snapshot().play, session.snapshot().played) == (cards("S2 SK"), 2)
    assert not session.dirty


def test_a_new_contract_starts_afresh_and_leaves_the_list_alone():
    problem = replace(FINESSE, play=cards("S2"), played=1, task=Task("x", Seat.SOUTH, 3))
    session = session_on(problem)
    session.set_contract(Strain.HEARTS, Seat.EAST)
    assert (session.position.to_play, session.position.strain) == (Seat.SOUTH, Strain.HEARTS)
    assert (session.position.played, session.problem.task) == ((), None)
    assert session.entry.problem == problem


def test_an_unknown_hand_gives_a_reason_and_no_position():
    session = session_on(replace(FINESSE, deal=FINESSE.deal.with_hand(Seat.EAST, None)))
    assert (session.position, session.obstacle.key) == (None, "game.unknown_hand")


def test_editing_another_problem_leaves_the_play_alone():
    session, changes = session_on(MISERE, FINESSE), []
    session.select(1)
    session.play(*cards("S2"))
    session.subscribe(changes.append)
    session.delete(0)
    assert (session.index, session.position.played, changes) == (0, cards("S2"), [Change.LIST])
    session.delete(0)
    assert (session.problem, session.dirty) == (None, True)


def test_a_mode_has_a_floor_and_ends_with_its_problem():
    session, mode = session_on(replace(FINESSE, play=cards("S2 SJ"), played=2), MISERE), PlayMode()
    mode.floor = 1
    session.set_mode(mode)
    session.undo_all()
    assert session.position.played == cards("S2")
    session.select(1)
    assert session.mode is None
