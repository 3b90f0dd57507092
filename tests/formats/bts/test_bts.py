"""Reading Bridge Studio's text and binary files, and Deep Finesse's."""

import io
import struct
import zipfile
from dataclasses import replace

import pytest

from tests.formats.samples import (
    BTS,
    DEAL,
    DEEP_FINESSE,
    ENDING,
    PLAY,
    clean,
    one,
    places,
    read,
    shown,
)
from tui_bridge.formats import to_text
from tui_bridge.game import BRIDGE, PREFERANS, Card, Deal, Seat
from tui_bridge.publish import Exhibit
from tui_bridge.publish.diagram import diagram
from tui_bridge.settings.language import Language

PREFERANS_DEAL = "N:A.7.. K..8. - 7...9"


def ints(*numbers):
    return struct.pack(f"<{len(numbers)}i", *numbers)


def card_places(deal, on_table=(), gone=()):
    def place(card):
        holder = deal.holder(card)
        return (
            0 if not holder or str(card) in gone else holder + (5 if str(card) in on_table else 1)
        )

    return ints(*map(place, BRIDGE.pack))


def binary_file(deal, on_table=()):
    """West leads, in no trump."""
    return card_places(deal, on_table) + ints(Seat.WEST, 4)


def test_a_problem_stands_after_its_turns():
    position = one(BTS.replace("turns 6", "turns 5")).position()
    assert (position.to_play, len(position.played)) == (Seat.WEST, 5)


def test_a_problem_with_no_level_has_no_declarer():
    text = f"deal 1 {ENDING[2:]}\ncontract ?NT\nplay S5 SQ\nturns 2\ncomment "
    assert shown(text, "contract", "strain", "declarer", "leader") == (None, "NT", None, "W")


def test_the_player_line_makes_it_preferans():
    text = "deal 2 A.7.. K..8. 7...9\ncontract mizer\nplay W\nturns 0\nplayer N\ncomment "
    assert shown(text, "game", "deal", "contract") == ("preferans", PREFERANS_DEAL, "misere")
    assert places(read(text.replace("player N\n", ""))[1]) == [("formats.missing_line", 1)]


def test_a_misspelt_line_is_reported():
    assert places(read(BTS.replace("turns", "truns"))[1]) == [("formats.unknown_line", 4)]


def test_a_comment_runs_to_the_next_record():
    problems, faults = read(
        f"{BTS}deal with trumps first,\nplay low.\n\ndeal 2 oops\ncontract 3NT\n"
    )
    assert [p.comment for p in problems] == ["Count.\ndeal with trumps first,\nplay low."]
    assert places(faults) == [("formats.bad_bts_deal", 9)]


@pytest.mark.parametrize(("tagged", "contract"), [("3NTX", "3NTX"), ("4SX", "3NT")])
def test_pbninfo_adds_to_the_lines_but_does_not_overrule_them(tagged, contract):
    text = f'{BTS}pbninfo\n[Board "12"]\n[Dealer "E"]\n[Declarer "W"]\n[Contract "{tagged}"]\n'
    assert shown(text, "board", "dealer", "declarer", "contract") == (12, "E", "S", contract)


def test_binary_cards_on_the_table_are_played_from_the_leader():
    data = binary_file(Deal.parse(DEAL), on_table=("C4", "CJ"))
    assert shown(data, "deal", "strain", "play", "played") == (DEAL, "NT", PLAY[:2], 2)


def test_a_binary_comment_may_be_long_and_the_file_zipped():
    comment = "Считайте взятки. " * 20
    data = binary_file(Deal.parse(DEAL)) + ints(0, 0, 0, 0)
    data += b"\xff" + struct.pack("<H", len(comment)) + comment.encode("cp1251")
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("problem", data)
    assert one(archive.getvalue()).comment == comment.strip()
    assert read(data[:-9])[1][0].key == "formats.bad_binary"


def test_binary_preferans():
    data = binary_file(Deal.parse(PREFERANS_DEAL, PREFERANS)) + ints(2, 1) + b"\2Hi"
    keys = ("game", "deal", "contract", "declarer", "comment")
    assert shown(data, *keys) == ("preferans", PREFERANS_DEAL, "misere", "E", "Hi")


@pytest.mark.parametrize("comment", [b"", b"\2Hi"])
def test_a_binary_history_gives_the_deal_and_the_play(comment):
    deal = Deal.parse(DEAL)
    states = [card_places(deal, PLAY[:n][n // 5 * 4 :], PLAY[: n // 5 * 4]) for n in range(7)]
    history = b"".join((state + ints(*[0] * 10, Seat.WEST)).ljust(476, b"\0") for state in states)
    data = states[5] + ints(Seat.SOUTH, 4, 0, 0, 1, 0) + comment
    data += history.ljust(53 * 476, b"\0") + ints(5, 6)
    assert shown(data, "deal", "leader", "play", "played") == (DEAL, "W", PLAY, 5)


def test_deep_finesse_commentary_and_faults():
    text = DEEP_FINESSE.replace(" ".join(PLAY), "any") + "Commentary:\nDeal: as dealt.\n-- hidden\n"
    problems, faults = read(text + DEEP_FINESSE.replace(" K85 Q63", " K85"))
    assert [(p.play, p.comment) for p in problems] == [((), "Deal: as dealt.")]
    assert places(faults) == [("formats.bad_groups", 9)]


def test_a_deep_finesse_problem_stands_after_its_lead():
    assert one(DEEP_FINESSE).position().played == tuple(map(Card.parse, PLAY))


@pytest.mark.parametrize("through", ["deep-finesse", "pbn"])
def test_deep_finesse_remarks_stay_above_their_record(through):
    text = f"--\n-- Set one\n\nA title\n{DEEP_FINESSE}\n-- Harder\n\n{DEEP_FINESSE}-- The end\n"
    between, losses = to_text(clean(text), through)
    lines = to_text(clean(between), "deep-finesse")[0].splitlines()
    outline = [line[:5] if line[0] == "D" else line for line in lines if line[:2] in ("--", "De")]
    assert (outline, losses) == (
        ["--", "-- Set one", "Deal:", "-- Harder", "-- The end", "Deal:"],
        [],
    )


ENDING_WITH_LEVEL = f"deal 1 {ENDING[2:]}\ncontract 3NT\nplay S\nturns 0\ncomment \n"


def test_the_leader_of_an_ending_names_no_declarer():
    assert one(BTS).named_declarer is Seat.SOUTH
    problem = one(ENDING_WITH_LEVEL)
    assert diagram(Exhibit(problem), Language()).splitlines()[0] == "Board 1, 3NT"
    assert one(ENDING_WITH_LEVEL + 'pbninfo\n[Declarer "N"]\n').named_declarer is Seat.NORTH


@pytest.mark.parametrize("format", ["bts", "pbn", "lin"])
def test_saving_an_ending_neither_names_a_declarer_nor_forgets_one(format):
    problem = one(ENDING_WITH_LEVEL)
    for saved in (
        problem,
        replace(problem, dealer=Seat.NORTH),
        problem.with_assumed_declarer(None),
    ):
        back = one(to_text([saved], format)[0])
        assert (back.named_declarer, back.leader) == (saved.named_declarer, Seat.SOUTH)
