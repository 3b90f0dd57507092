import csv
import io

import pytest

from tui_bridge.support.csv_text import csv_text, safe_cell


@pytest.mark.parametrize("text", ["=1+1", "+SUM(A1)", "-1+2", "@x", "\t=1", " =1"])
def test_a_formula_becomes_text(text):
    assert safe_cell(text) == "'" + text


def test_numbers_and_words_come_back_as_they_were():
    rows = [[-100, "+420", "-0.5", 'Жук, "è"', None, "\x1b=1"]]
    expected = [["-100", "+420", "-0.5", 'Жук, "è"', "", "'=1"]]
    assert list(csv.reader(io.StringIO(csv_text(rows)))) == expected
