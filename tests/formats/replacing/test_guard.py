"""Whatever is saved over a file, each piece of the old one is in the new one or in a backup."""

import errno
import random
import shutil

import pytest

from tui_bridge.formats import FORMATS, Entry, load, read_bytes, to_text, write_file
from tui_bridge.formats.replacing import guard
from tui_bridge.formats.replacing.comparing import lost_content
from tui_bridge.game import BRIDGE, Contract, Deal, Hand, Problem, Seat
from tui_bridge.support.errors import BridgeError

DEAL = '[Deal "N:AQ.2.. .K.9.8 32...A K5.A.."]\n'
OTHER = '[Deal "N:AK.2.. .K.9.8 32...A Q5.A.."]\n'
LIN = "md|1S32HDCA,SK5HADC,SAQH2DC,SHKD9C8|sv|o|mb|1N|mb|p|mb|p|mb|p|"
SETTINGS = ["{}", "{{{}}}", "; {}", "% {}", "# {}", "-- {}", '[Coach "{}"]', "nt|{}|", "zz|{}|"]
SETTINGS += ["comment {}", '[Event "{}"]']
LETTERS = {"utf-8": "éж", "utf-16": "łж", "cp1250": "łń", "cp1251": "жы", "cp1253": "λπ"}


def random_problem(chance, board):
    cards = chance.sample(list(BRIDGE.pack), 52)
    deal = Deal.of({seat: Hand.of(cards[n::4]) for n, seat in enumerate(Seat)})
    contract = Contract.parse(chance.choice(["3NT", "4S", "2H"]))
    return Problem(deal, board, contract=contract, strain=contract.strain, declarer=Seat.SOUTH)


def users_file(chance, format, encoding):
    """Bytes with remarks put anywhere, and the remarks."""
    problems = [random_problem(chance, board) for board in range(1, chance.randint(2, 4))]
    lines, remarks = to_text(problems, format)[0].split("\n"), []
    for _ in range(chance.randint(0, 2)):
        letters = "bfgilmouvyz" + chance.choice(["", LETTERS[encoding]])
        remarks.append("".join(chance.choices(letters, k=8)))
        written, at = chance.choice(SETTINGS).format(remarks[-1]), chance.randrange(len(lines))
        lines[at] += chance.choice([" ", "\n", "\n\n"]) + written
    return chance.choice(["\n", "\r\n"]).join(lines).encode(encoding), problems, remarks


def problems_in(data):
    return [found.problem for found in read_bytes(data) if isinstance(found, Entry)]


def test_each_piece_of_the_old_file_is_in_the_new_one_or_in_a_backup(tmp_path):
    chance, outcomes = random.Random(14), []
    for number in range(300):
        format, encoding = chance.choice(list(FORMATS)), chance.choice(list(LETTERS))
        old, problems, remarks = users_file(chance, format, encoding)
        (path := tmp_path / str(number)).write_bytes(old)
        listed = [p for p in problems_in(old) if chance.random() < 0.9]
        listed += [random_problem(chance, 9)] * (not listed or chance.random() < 0.2)
        told = write_file(path, listed, chance.choice([format, format, *FORMATS]))
        backups = [m.values["backup"] for m in told if m.key == "formats.backed_up"]
        outcomes.append(bool(backups))
        if backups:
            assert (tmp_path / backups[0]).read_bytes() == old
            continue
        new = path.read_bytes()
        assert {p.deal for p in problems} <= {p.deal for p in problems_in(new)}, old
        for remark in remarks:
            assert any(remark.encode(code) in new for code in ("utf-8", encoding)) or (
                encoding.startswith("utf") and remark in str(problems_in(new))
            ), old
    assert 30 < sum(outcomes) < 270


@pytest.mark.parametrize(
    ("format", "old"),
    [
        ("pbn", f'[Board "1"]\n{DEAL}'.lower().encode()),
        ("pbn", f'[Event "Łódź"]\n[Vulnerable "Both"]\n{DEAL}{{ Lead \\S5 }}'.encode("utf-16")),
        ("pbn", b'\xef\xbb\xbf[Deal "W:K5.A.. QA.10.. .K.9.8 32...A"]\r\n'),
        ("lin", b'[Deal "N:AQ.2.. .K.9.8 32...A K5.A.."]\n'),
        ("pbn", f'{DEAL}[Auction "N"]\n1C =1= 1D =2=\n[Note "1:Cue"]\n[Note "2:Cue"]\n'.encode()),
        ("lin", f"{LIN}pg||pc|sk|nt|Well led|".encode()),
        ("bts", "deal 1 AQ.2.. .K.9.8 32...A K5.A..\ncomment Трудный ход\n".encode("cp1251")),
    ],
)
def test_a_save_that_only_respells_takes_no_backup(tmp_path, format, old):
    (path := tmp_path / "x").write_bytes(old)
    write_file(path, load(path), format)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (f"Lead low\n\n{DEAL}", f"{DEAL}{{ Low lead }}"),
        (f"North East\n\n{DEAL}", f'[North "?"]\n[East "?"]\n{DEAL}'),
        (f":-)\n\n{DEAL}", DEAL),
        (f"{DEAL}\n{DEAL}", DEAL),
        (
            f'[Board "1"]\n{DEAL}\n[Board "2"]\n{OTHER}',
            f'[Board "2"]\n{DEAL}\n[Board "1"]\n{OTHER}',
        ),
        (f"{LIN}pc|SK|", LIN),
        (LIN.replace("1N", "1N!"), LIN),
        ("1-2 A  3-4 B\n", "2-1 A  3-4 B\n"),
        ("\0\1\2", "\0\1\3"),
    ],
)
def test_what_is_only_like_the_old_text_does_not_stand_for_it(old, new):
    assert list(lost_content(old.encode(), new.encode()))


def test_a_file_too_big_to_compare_is_backed_up_unless_it_is_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(guard, "MOST_COMPARED", 10)
    (path := tmp_path / "x.pbn").write_text(DEAL)
    assert [len(write_file(path, load(path))) for _ in range(2)] == [1, 0]


def test_the_old_file_stays_if_its_backup_cannot_be_made(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfileobj", fail)
    (path := tmp_path / "x.pbn").write_text(old := f"My title\n\n{DEAL}")
    with pytest.raises(BridgeError):
        write_file(path, load(path))
    assert {file: file.read_text() for file in tmp_path.iterdir()} == {path: old}
