"""Too much to publish is refused before the work is done; files of deals are streamed."""

import io
from itertools import repeat

import pytest

from tests.commands import run
from tui_bridge.formats import FORMATS
from tui_bridge.formats.writing import write_stream
from tui_bridge.game import Deal, Problem
from tui_bridge.publish import PUBLISHERS, Exhibit, Options, publish_to
from tui_bridge.settings.language import Language
from tui_bridge.support.errors import LimitError

DEAL = "N:AQ.2.. .K.9.8 32...A K5.A.."


@pytest.mark.parametrize("name", PUBLISHERS)
def test_no_publisher_holds_an_endless_list(name, tmp_path):
    endless = repeat(Exhibit(Problem(Deal.parse(DEAL))))
    with pytest.raises(LimitError):
        publish_to(tmp_path / "x", PUBLISHERS[name], endless, Language(), Options())
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", FORMATS)
def test_a_file_of_deals_grows_while_the_boards_come(name):
    stream, problem = io.BytesIO(), Problem(Deal.parse(DEAL))

    def until_something_is_written():
        for _ in range(10_000):
            if stream.tell():
                return
            yield problem
        pytest.fail("all is held back")

    write_stream(stream, until_something_is_written(), name)


def test_a_late_russian_comment_still_chooses_the_code_page():
    stream, deal = io.BytesIO(), Deal.parse(DEAL)
    write_stream(stream, [*repeat(Problem(deal), 1500), Problem(deal, comment="Сквиз")], "bts")
    text = stream.getvalue().decode("cp1251")
    assert text.count("\ndeal ") == 1501 and "Сквиз" in text


def test_deal_refuses_before_it_deals(tmp_path):
    result = run("deal", "--boards", 10_000_000, "--json", "-o", tmp_path / "x.html")
    assert (result.returncode, result.stdout) == (1, "")
    assert "At most 50000 problems" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_convert_refuses_one_too_many():
    result = run("convert", "-", "--format", "svg", "-o", "-", stdin=f"{DEAL}\n" * 10_001)
    assert (result.returncode, result.stdout) == (1, "")
    assert "At most 10000 problems" in result.stderr
