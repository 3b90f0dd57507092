import random
from dataclasses import replace

import pytest

from tui_bridge.formats import Entry, load, read_bytes, to_bytes, write_file
from tui_bridge.formats.registry import MACHINE_FORMATS
from tui_bridge.game import Deal, Problem, Seat
from tui_bridge.game.seats import dealer_of, vulnerability_of
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import BridgeError

SUIT_EACH = Deal.parse("N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432")
NUMBERS = "".join(f"{n:02}" for n in range(1, 40)).encode()
HANDS = b"\6%s\3\4\5\6\3%s\4\5\6\3\4%s\5\6\3\4\5%s" % ((b"AKQJT98765432",) * 4)


def boards(first=1, count=4):
    chance = random.Random(first)
    return [
        Problem(Deal.shuffled(chance=chance), n, dealer_of(n), vulnerability_of(n))
        for n in range(first, first + count)
    ]


def read(data, name=None):
    results = list(read_bytes(data, name))
    faults = [Language().tell(found) for found in results if not isinstance(found, Entry)]
    return [found.problem for found in results if isinstance(found, Entry)], faults


def written(format, problems=None):
    return to_bytes(problems or boards(), format)[0]


def test_the_bytes_of_a_known_deal():
    one = [Problem(SUIT_EACH)]
    assert written("bri", one) == NUMBERS + b" " * 32 + bytes(18)
    assert written("dge", one) == HANDS + bytes(60)
    assert written("dup", one) == NUMBERS + HANDS + b"YN1  0 1  "
    lines = written("dlm", one).decode().split("\r\n")
    assert lines[9:12:2] == ["Checksum=1", "Board 01=aaaaaabffffffkkkkkklpppppp015"]
    assert lines[-2] == "Board 99=aaaaaabffffffkkkkkklpppppp109"


@pytest.mark.parametrize("format", MACHINE_FORMATS)
def test_boards_come_back_with_nothing_lost(format, tmp_path):
    assert write_file(tmp_path / f"set.{format.upper()}", boards(count=40)) == []
    assert load(tmp_path) == boards(count=40)
    assert read(written(format) + b"\r\n\x1a") == (boards(), [])


@pytest.mark.parametrize("format", MACHINE_FORMATS)
def test_numbers_are_kept_or_their_change_is_told(format):
    data, told = to_bytes(boards(17)[::-1], format)
    if format in ("dup", "dlm"):
        assert (read(data), told) == ((boards(17), []), [])
    else:
        assert told[0].key == "formats.changed.numbers"
    assert written(format, boards() * 2) == written(format)
    _, [loss] = to_bytes([replace(boards()[0], dealer=Seat.WEST)], format)
    assert "dealer" in Language().tell(loss)


@pytest.mark.parametrize(
    ("format", "size", "whole"),
    [
        ("bri", 300, 2),
        ("bri", 40, 0),
        ("dge", 140, 1),
        ("dup", 400, 2),
        ("dup", 312, 2),
        ("dlm", 250, 1),
        ("dlm", 2000, 4),
        ("dlm", 60, 0),
    ],
)
def test_a_truncated_file_is_named_and_its_whole_boards_load(format, size, whole):
    found, [fault] = read(written(format)[:size], f"set.{format}")
    assert found == boards()[:whole]
    assert "cut short" in fault


def test_a_bad_checksum_is_named_and_costs_only_its_board():
    lines = written("dlm").split(b"\n")
    lines[13] = lines[13][:-4] + b"999"
    found, [fault] = read(b"\n".join(lines), "a.dlm")
    assert [problem.board for problem in found] == [1, 3, 4]
    assert fault.startswith("a.dlm:14: Board 2: the checksum")
    found, [fault] = read(written("dlm").replace(b"Status=Show", b"Status=Sealed"))
    assert found == boards() and "checksum" in fault


def test_what_writers_may_differ_in():
    unsorted = NUMBERS[2:26] + NUMBERS[:2] + NUMBERS[26:]
    for data in (unsorted + b"x" * 50, HANDS + b" " * 60, NUMBERS + b" " * 68 + b"YN1  1 01 "):
        [problem], faults = read(data)
        assert (problem.deal, faults) == (SUIT_EACH, [])


@pytest.mark.parametrize("format", MACHINE_FORMATS)
def test_a_damaged_byte_never_gives_another_deal(format):
    chance, data = random.Random(2), written(format)
    for _ in range(200):
        at = chance.randrange(min(len(data), 450))
        found, faults = read(data[:at] + chance.randbytes(1) + data[at + 1 :], f"a.{format}")
        assert len(found) == 4 or faults
        # BRI has no redundancy: a changed number may name one of West's cards.
        assert format == "bri" or {p.deal for p in found} <= {p.deal for p in boards()}


def test_too_many_boards_and_endings_are_refused():
    with pytest.raises(BridgeError, match="too_many"):
        written("dlm", boards(count=100))
    with pytest.raises(BridgeError, match="nothing_fits"):
        written("dup", [Problem(Deal.parse("N:A... K... Q... J..."))])
