"""What is written reads back, or is named as left out."""

import io
import random
from dataclasses import fields, replace

import pytest

from tests.all_passes import all_pass
from tests.formats import made_up
from tests.formats.samples import BTS, DEAL, ENDING, LIN, PBN, clean, one
from tui_bridge.formats import FORMATS, to_bytes, to_text, write_file
from tui_bridge.game import BRIDGE, PREFERANS, Deal, Hand, Problem, Seat, Tag
from tui_bridge.game.transform import reconciled
from tui_bridge.support.errors import BridgeError


def many(make, count=80, **options):
    chance = random.Random(count)
    return [make(chance, **options) for _ in range(count)]


def tidy(problem):
    return replace(problem, tags=tuple(sorted(problem.tags, key=lambda tag: tag.name)))


def assert_round_trip(problems, name):
    data, losses = to_bytes(problems, name)
    assert losses == []
    for read, written in zip(clean(data), problems, strict=True):
        assert tidy(read) == tidy(written)


def left_out(problems, name):
    losses = to_text(problems, name)[1]
    return {loss.values.get("part", loss).key.removeprefix("formats.") for loss in losses}


@pytest.mark.parametrize("name", ["pbn", "lin", "link", "bts"])
def test_table_records_survive(name):
    # The code pages of bts have no suit symbols, so there the change of encoding is told.
    problems = many(made_up.table_record, extra=made_up.WESTERN)
    data, losses = to_bytes(problems, name)
    assert [loss.key for loss in losses] == ["formats.changed.encoding"] * (name == "bts")
    for read, written in zip(clean(data), problems, strict=True):
        assert tidy(read) == tidy(written)


def test_studies_of_both_games_survive_pbn():
    assert_round_trip(many(made_up.study, 200, extra=made_up.RUSSIAN), "pbn")


def test_studies_of_both_games_survive_bts():
    problems = many(made_up.study, 200, extra=made_up.RUSSIAN)
    assert clean(to_bytes(problems, "bts")[0]) == problems


def test_positions_survive_deep_finesse():
    problems = [
        replace(
            problem, play=problem.play[: problem.played], task=None, hidden=frozenset(), tags=()
        )
        for problem in many(made_up.study, 150, game=BRIDGE)
        if problem.contract
    ]
    assert clean(to_bytes(problems, "deep-finesse")[0]) == problems


@pytest.mark.parametrize(("text", "encoding"), [("Мизер", "cp1251"), ("perché", "cp1252")])
def test_bts_is_written_in_the_code_page_of_its_text(text, encoding):
    data, losses = to_bytes([replace(one(BTS), comment=text)], "bts")
    assert (f"comment {text}\r\n".encode(encoding) in data, losses) == (True, [])


def test_export_form_keeps_to_the_standard():
    data = to_bytes(many(made_up.table_record), "pbn")[0].decode()
    lines = data.split("\r\n")
    assert lines[:2] == ["% PBN 2.1", "% EXPORT"]
    assert all(len(line) <= 255 and "\t" not in line and "\n" not in line for line in lines)
    names = [line[1:].split()[0] for line in lines if line.startswith("[")]
    order = "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer"
    assert " ".join(names).startswith(order + " Contract Result")


def test_a_match_survives_from_lin_to_pbn_and_back():
    board = LIN.partition("st||")[2].replace("mb|1N|", "mb|1N!|an|12-14, no 5 !S|")
    match = (
        "vg|Final,Set 2,I,7,7,Reds,12,Blues,0|\nrs|3NS+1,3NS=|\npn|a,b,c,d,e,f,g,h|pg||\n"
        f"qx|o7|{board}mc|10|\nqx|c7|{board}nt|a claim is coming|mc|9|\n"
    )
    problems = clean(match)
    in_pbn = clean(to_bytes(problems, "pbn")[0])
    text, losses = to_text(in_pbn, "lin")
    assert (clean(text), losses) == (problems, [])
    assert "mb|1N!|an|12-14, no 5 !S|" in text and "rs|3NS+1,3NS=|" in text
    assert [(p.tag("Room"), p.tag("South"), p.result) for p in in_pbn] == [
        ("Open", "a", 10),
        ("Closed", "e", 9),
    ]


def test_marks_survive_pbn():
    calls = '1NT! =1= X $2 $14 3NT ?! AP\n[Note "1:strong"]'
    problem = one(PBN.replace("1NT Pass 3NT AP", calls).replace("CJ C4", "CJ $7 C4?? $20"))
    assert [note.marks for _, note in problem.card_notes] == [("$7",), ("$10", "$20")]
    assert_round_trip([problem], "pbn")


def test_what_a_format_cannot_hold_is_named():
    board, position = one(PBN), one(BTS)
    assert left_out([board], "lin") == {"part.tags"}
    assert left_out([position], "lin") == {"part.position", "changed.auction"}
    assert left_out([board], "deep-finesse") == {
        *("part.dealer", "part.auction", "part.later_play", "part.tags")
    }
    assert left_out([Problem(Deal.parse(ENDING))], "deep-finesse") == {"changed.contract"}
    assert left_out([position, Problem(Deal.shuffled(PREFERANS))], "link") >= {"skipped.preferans"}


def test_a_contract_without_an_auction_survives_lin():
    problem = replace(one(PBN.replace('3NT"]', '3NTXX"]')), auction=None)
    back = one(to_text([problem], "lin")[0])
    assert (back.contract, back.declarer, back.play) == (
        problem.contract,
        problem.declarer,
        problem.play,
    )


def test_a_file_that_would_hold_nothing_is_not_written(tmp_path):
    target = tmp_path / "old.lin"
    target.write_text("old")
    with pytest.raises(BridgeError, match="nothing_fits"):
        write_file(target, [Problem(Deal.shuffled(PREFERANS))])
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("name", FORMATS)
def test_hostile_text_stays_text(name):
    comment = '<script>[/b]\x1b[2J }|md|\n\n[Deal "N:"]'
    problem = replace(one(BTS), comment=comment, tags=(Tag("North", '#"]\x1b|,'),))
    data, _ = to_bytes([problem], name)
    back = one(data)
    assert b"\x1b" not in data and b"%1B" not in data
    assert (str(back.deal), back.comment) == (DEAL, comment.replace("\x1b", ""))


@pytest.mark.parametrize("name", ["pbn", "lin"])
def test_endplay_reads_the_same_deals_contracts_and_play(name):
    parser = pytest.importorskip(f"endplay.parsers.{name}")
    problems = [problem for problem in many(made_up.table_record, 60) if problem.declarer]
    if name == "lin":  # endplay reads no match: it takes only four names to a `pn`.
        problems = [replace(problem, tags=problem.tags[:4]) for problem in problems]
    boards = parser.load(io.StringIO(to_text(problems, name)[0]))
    for board, problem in zip(boards, problems, strict=True):
        contract = board.contract
        assert Deal.parse(board.deal.to_pbn()) == problem.deal
        assert (contract.level, int(contract.denom), int(contract.declarer)) == (
            *(problem.contract.level, problem.strain, problem.declarer),
        )
        assert contract.penalty.abbr.upper() == "X" * problem.contract.doubles
        cards = [card.suit.name[0].upper() + card.rank.abbr for card in board.play]
        assert cards == list(map(str, problem.play))


def test_a_bridge_ending_that_looks_like_preferans_stays_bridge():
    assert_round_trip([Problem(Deal.parse("N:AKQJT98... - .AKQJT98.. ..AKQJT98."), 1)], "pbn")


def test_an_edit_beside_unknown_hands_cuts_the_play_and_can_be_saved():
    old = one(PBN.replace("J93.QJT9.K85.Q63", "-").replace("765.764.764.JT98", "-"))
    new = replace(old, deal=old.deal.with_hand(Seat.NORTH, Hand.parse("AKQ2.A83.T92.K76")))
    with pytest.raises(BridgeError, match="card_not_held"):
        new.check()
    assert reconciled(old, new).play == old.play[:1]
    assert_round_trip([reconciled(old, new)], "pbn")


@pytest.mark.parametrize("name", ["pbn", "bts"])
def test_no_field_of_a_problem_is_forgotten(name):
    """A new field fails here until the made-up problems have it, and then until it is read back."""
    problems = many(made_up.table_record, 20) + many(made_up.study, 20) + many(all_pass, 2)
    problems = clean(to_bytes(problems, name)[0])
    for field in fields(Problem):
        is_read = any(getattr(problem, field.name) != field.default for problem in problems)
        assert is_read or (field.name, name) == ("layout", "bts"), field.name
