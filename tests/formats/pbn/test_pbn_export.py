"""PBN's export form, to the letter of the standard."""

import random
import re
from dataclasses import replace

import pytest

from tests.formats.samples import DEAL, PBN, clean, one
from tui_bridge.formats import to_text
from tui_bridge.game import Auction, Call, Card, Note, Seat, Tag
from tui_bridge.game.auction import BID_ORDER

BARE = f'[Deal "{DEAL}"]\n'


def written(problem):
    """The text, which must fit its lines and read back as the same problem."""
    text, losses = to_text([problem], "pbn")
    assert (losses, max(map(len, text.split("\n"))) <= 253) == ([], True)
    assert one(text) == problem
    return text


def saved(text):
    return to_text(clean(text), "pbn")[0]


def test_an_unknown_value_is_a_question_mark():
    assert '[Dealer "?"]\n[Vulnerable "?"]\n' in saved(BARE)


def test_every_backslash_in_a_value_is_escaped():
    problem = replace(one(PBN), tags=(Tag("Source", 'C:\\Deals\\2 "a"\\'),))
    assert r'[Source "C:\\Deals\\2 \"a\"\\"]' in written(problem)


def test_a_note_comes_before_marks_and_those_in_rising_order():
    calls = '1NT $25 !! =7= X? 3NT AP\n[Note "7:strong"]'
    text = written(one(PBN.replace("1NT Pass 3NT AP", calls).replace("CJ", "CJ $200!!")))
    assert "\n1NT =1= $3 $25 X $2 3NT Pass\n" in text and "\nCJ $9 $200 C4" in text


def test_marks_as_the_first_release_wrote_them_are_read():
    problem = one(PBN.replace("1NT Pass 3NT", "1NT$2$14 X 3NT") + "{After call 2 (X): $2}")
    assert [call.note.marks for call in problem.auction.calls[:2]] == [("$2", "$14"), ("$2",)]


def test_a_row_with_many_marks_is_wrapped():
    written(one(PBN.replace("CJ", "CJ " + " ".join(f"${n}" for n in range(15, 256)))))


def test_note_numbers_stay_within_32_and_no_note_is_lost():
    bids = [(level, strain) for level in range(1, 8) for strain in BID_ORDER]
    calls = [Call(*bid, note=Note(n % 2 == 0, f"relay {n}")) for n, bid in enumerate(bids)]
    problem = one(PBN)
    problem = replace(
        problem,
        auction=Auction(Seat.SOUTH, tuple(calls)),
        card_notes=tuple((card, Note(text="count")) for card in problem.play),
    )
    auction, play = written(problem).split("[Play")
    assert re.findall(r'Note "(\d+):', auction) == [str(n) for n in range(1, 33)]
    assert (re.findall(r'Note "(.*)"', play), play.count("=1=")) == (["1:count"], 6)


def test_long_text_of_any_kind_fits_the_lines_and_comes_back():
    chance, board = random.Random(14), one(PBN)

    def text():
        signs = chance.choice(["ab", 'a \\"}{;.я', '\\"', ".", "a" * 90 + " "])
        size = chance.choice([chance.randint(225, 260), chance.randint(100, 900)])
        return "a" + "".join(chance.choices(signs, k=size)) + chance.choice(["a", "\\", "..."])

    for _ in range(100):
        note = Note(text=text(), comment=text())
        tags = (Tag("Event", text()), Tag("Source", text()))
        comment = f"{text()}\n{text()}"
        written(replace(board, tags=tags, comment=comment, card_notes=((board.play[0], note),)))


def test_a_long_percent_line_is_split_and_a_wide_table_is_named():
    assert f"%{'a' * 252}\n%{'a' * 48}\n" in saved(f"%{'a' * 300}\n{PBN}")
    row = "1 " * 200 + "1"
    text, losses = to_text(clean(f'{PBN}[ScoreTable "A"]\n{row}'), "pbn")
    assert (row in text, [loss.key for loss in losses]) == (True, ["formats.changed.long_table"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("S5 - - ST\n*\n", "S5 + - ST\n"),
        ("S5 - - ST\n*\n", "- - - +\n"),
        ("CJ C4 C3 CA\nS5 - - ST\n*\n", "+ - - -\n"),
        ("3NT AP\n", "+\n"),
        ("1NT Pass 3NT AP\n", "1NT ^S 3NT Pass\nPass Pass\n"),
        ('[Declarer "S"]\n', '[Declarer "^N"]\n'),
    ],
)
def test_what_is_to_be_continued_or_irregular_stays_so(old, new):
    text = saved(PBN.replace(old, new) + "{A remark}")
    assert new in text and new + "*" not in text and "{A remark}" in text
    assert saved(text) == text


def test_tricks_so_far_are_no_claim_and_follow_the_play():
    problem = one(PBN.replace("S5 - - ST\n*", 'S5 + - ST\n[Result "1"]'))
    assert problem.result is None and '[Result "1"]' in written(problem)
    further = replace(problem, play=(*problem.play, *map(Card.parse, ["SA", "S3"])))
    assert '[Result "2"]' in written(further)


def test_a_tag_is_written_once_and_a_second_value_is_kept_as_a_comment():
    text = saved(f'{BARE}[Room "a"][Room "a"][Room "b"][Note "40:loose"]')
    assert (text.count("[Room"), text.count("[Note")) == (1, 0)
    assert one(text).comment == "Room: b\nNote: 40:loose"
