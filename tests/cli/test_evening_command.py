from tests.commands import run, run_json
from tests.evenings import blank, filled
from tests.movements.samples import MITCHELL
from tui_bridge.formats.events.evening_file import evening_bytes


def test_an_evening_is_started_and_its_blank_travellers_printed(tmp_path):
    path = tmp_path / "club.pbn"
    arguments = "-", "-o", path, "--boards-per-round", 2, "--title", "Thursday"
    assert run_json("evening", "start", *arguments, stdin=MITCHELL)[0]["boards"] == 6
    (record,) = run_json("evening", "print", path, "--only", "blank")
    assert record["text"].startswith("Thursday\n\nBoard 1\n") and not record["complete"]
    assert record["text"].count("Contract") == 6


def test_a_line_that_cannot_be_read_is_named_and_the_rest_printed():
    text = evening_bytes(filled(blank())).decode().replace(" 4S ", " 9Z ", 1)
    result = run("evening", "print", "-", "--only", "ranking", stdin=text)
    assert result.returncode == 1 and "Board 1" in result.stderr and "Ranking NS" in result.stdout


def test_hand_records_go_eighteen_to_a_page(tmp_path):
    (path := tmp_path / "club.pbn").write_bytes(evening_bytes(blank((10, 5), 4)))
    run_json("convert", path, "-o", pdf := tmp_path / "records.pdf", "--per-page", 18)
    assert pdf.read_bytes().count(b"/Type /Page\n") == 2
