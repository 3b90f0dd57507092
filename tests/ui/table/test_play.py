"""Playing on the main screen."""

import random
import re
from dataclasses import replace

from tests.ui.deals import FINESSE, MISERE, cards
from tests.ui.driver import running
from tests.ui.stress.checks import check_picture
from tui_bridge.game import PREFERANS, Contract, Deal, Problem, Seat, Strain
from tui_bridge.ui.files.loading import Loading
from tui_bridge.ui.state.play_mode import PlayMode


def values_on_screen(ui):
    """The figure under each card of the hand to play, with the card's star."""
    canvas, rows = ui.app.main.table_view.canvas, ui.text().splitlines()
    legal, places = ui.session.position.legal_cards(), {}
    for (x, y), card in sorted(canvas.targets.items(), key=lambda at: (-at[0][1], at[0][0])):
        places.setdefault(card, (x + 1, y + 1))
    shown = {
        str(card): re.match(r"[-+=\d]*", rows[y + 1][x:])[0] + rows[y][x + 1].strip()
        for card, (x, y) in places.items()
        if card in legal
    }
    return {card: figure for card, figure in shown.items() if figure}


async def test_values_follow_the_play_in_all_five_modes():
    async with running([FINESSE]) as ui:
        assert values_on_screen(ui) == {"S3": "3", "S2": "3", "HA": "3"}
        await ui.type("ha423s2j")
        assert ui.session.position.played == cards("HA H4 H2 H3 S2 SJ")
        seen = []
        for _ in range(5):
            seen.append(values_on_screen(ui))
            await ui.press("v")
        totals, to_come = {"SA": "2", "SQ": "3*"}, {"SA": "1", "SQ": "2*"}
        assert seen == [totals, to_come, {"SQ": "3*"}, {"SQ": "2*"}, {}]
        await ui.press("u")
        assert values_on_screen(ui) == {"SK": "0", "SJ": "0"}
        for text in ("Board 7 · NT by South", "NS  1", "Last trick", "♥A*", "West to play"):
            assert text in ui.text()


async def test_a_misere_is_played_three_to_a_trick_and_said_to_be_caught():
    async with running([MISERE]) as ui:
        assert values_on_screen(ui) == {"SK": "1", "H7": "1"}
        assert "misère is caught" in ui.text()
        await ui.type("sk7ah8")
        assert ui.session.position.to_play is Seat.WEST


async def test_a_whole_deal_of_each_game_is_played_to_the_promised_result():
    chance = random.Random(3)
    bridge = Problem(Deal.shuffled(chance=chance), strain=Strain.SPADES, declarer=Seat.SOUTH)
    preferans = replace(bridge, deal=Deal.shuffled(PREFERANS, chance), declarer=Seat.EAST)
    async with running([bridge, preferans]) as ui:
        for count in (52, 30):
            promised = ui.app.table.findings.outcome
            await ui.burst(*["space"] * count)
            assert ui.session.position.is_over
            assert ui.session.position.tricks_won == promised
            assert "The play is over" in ui.text()
            await ui.press("n")


# West's clubs run unless South takes nine tricks first; dummy's diamonds have no side entry.
NINE_ON_TOP = Problem(
    Deal.parse("N:432.432.AKQJ.432 JT98.JT98.T987.5 AK65.AK65.32.A76 Q7.Q7.654.KQJT98"),
    contract=Contract.parse("3NT"),
    declarer=Seat.SOUTH,
    play=cards("CK C2 C5 CA"),
)


async def test_values_against_the_contract_and_the_card_that_throws_it_away():
    async with running([replace(NINE_ON_TOP, played=4)]) as ui:
        await ui.press("v")
        assert values_on_screen(ui)["D2"] == "=*"
        assert values_on_screen(ui)["C6"] == "-1"
        await ui.type("c6")
        assert "♣6 throws 3NT away" in ui.text()
        await ui.type("83")  # Neither hand has a real choice.
        assert "♣6 throws 3NT away" in ui.text()
        await ui.type("sx")
        assert "throws" not in ui.text()


async def test_a_card_that_costs_is_told_even_when_typed_ahead_of_its_value():
    async with running([FINESSE]) as ui:
        ui.session.play_through(cards("S2 SJ SA"))
        await ui.settle()
        assert "♠A costs 1 trick" in ui.text()
        await ui.press("u")
        assert "costs" not in ui.text()


async def test_x_after_a_suit_is_its_lowest_card_and_otherwise_the_contract():
    async with running([FINESSE]) as ui:
        await ui.type("dx")
        assert "South has no ♦" in ui.text()
        await ui.type("sxsx")
        assert ui.session.position.played == cards("S2 SJ")
        await ui.press("x")
        assert "Doubled" in ui.text()


async def test_the_table_names_the_next_recorded_card_until_the_play_leaves_the_record():
    async with running([replace(FINESSE, play=cards("S2 SJ SQ"))]) as ui:
        assert "r: played ♠2" in ui.text()
        await ui.press("r")
        assert "r: played ♠J" in ui.text()
        await ui.type("ku")
        assert "r: played" not in ui.text()


async def test_the_conditions_get_a_pane_of_their_own_once_there_are_some():
    async with running([FINESSE], size=(160, 45)) as ui:
        assert not ui.app.main.shows("conditions")
        await ui.press("f3", *"15-17", "escape")
        assert ui.app.main.shows("conditions") and ui.app.main.shows("problems")


async def test_wrong_cards_are_refused_with_the_reason():
    async with running([FINESSE]) as ui:
        for keys, reason in [("2", "suit first"), ("d2", "does not hold ♦2"), ("sk", "♠K")]:
            await ui.type(keys)
            assert reason in ui.text()
        await ui.type("s2h4")
        assert "West must play ♠" in ui.text()
        assert ui.session.position.played == cards("S2")


async def test_arrows_mouse_capitals_and_a_russian_layout_all_play():
    async with running([FINESSE]) as ui:
        await ui.press("down", "right", "right", "enter")
        place = next(p for p, c in ui.app.main.table_view.canvas.targets.items() if str(c) == "SK")
        await ui.pilot.click(ui.app.main.table_view, place)
        await ui.type("SAы5")
        assert ui.session.position.played == cards("S2 SK SA S5")
        await ui.press("home")
        assert ui.session.position.played == ()
        await ui.press("end", "г")
        assert ui.session.position.played == cards("S2 SK SA")


async def test_choosing_in_the_line_plays_up_to_that_card_or_goes_back():
    async with running([FINESSE], autoplay=True) as ui:
        line = ui.app.table.findings.line
        await ui.press("tab", "down", "right", "enter")
        assert ui.session.position.played == line[:6]
        await ui.press("up", "enter")
        assert ui.session.position.played == line[:3]


async def test_contract_strain_leader_view_and_random_deals():
    async with running([FINESSE]) as ui:
        await ui.burst("x", "right", "down", "left", "down", "right", "down", "right", "enter")
        assert ui.session.problem.contract == Contract.parse("7SX")
        assert "7♠X by West" in ui.text()
        await ui.press("z", "l")
        assert (ui.session.position.strain, ui.session.position.to_play) == (1, Seat.WEST)
        await ui.press("o")
        assert ui.text().index("West 4") < ui.text().index("North 6")
        await ui.press("G", "g")
        games = [entry.problem.game.name for entry in ui.session.entries]
        assert games == ["bridge", "preferans", "bridge"]


async def test_hidden_and_unknown_hands_give_nothing_away():
    hidden = replace(FINESSE, hidden=frozenset({Seat.WEST}))
    unknown = replace(FINESSE, deal=FINESSE.deal.with_hand(Seat.EAST, None))
    async with running([hidden, unknown]) as ui:
        assert values_on_screen(ui) == {}
        assert not any(text in ui.text() for text in ("K J", "♠J", "♠K", "West 4", "finesse"))
        await ui.act("view.reveal")
        assert "K J" in ui.text()
        await ui.press("n", "space", "s", "2", "u", "tab", "down", "enter")
        assert "The hand of East is not known" in ui.text()


class Declaring(PlayMode):
    def is_users_turn(self, position):
        return position.to_play.is_north_south


async def test_in_a_mode_the_program_plays_the_other_side():
    async with running([FINESSE]) as ui:
        ui.session.set_mode(Declaring())
        await ui.press("space", "h", "a")
        assert ui.session.position.played == cards("HA H4")
        assert values_on_screen(ui) == {}
        await ui.press("u")
        assert ui.session.position.played == ()
        await ui.press("escape")
        assert values_on_screen(ui)


async def test_an_empty_table_stops_saying_so_once_a_file_is_being_read():
    async with running([FINESSE]) as ui:
        ui.session.open([])
        await ui.settle()
        Loading(ui.app, [str(FINESSE.deal)]).start()
        check_picture(ui.app)
