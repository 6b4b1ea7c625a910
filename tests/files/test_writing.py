import csv
import io

import pytest

from whitecell.files.writing import csv_text


@pytest.mark.parametrize("text", ["=1+1", "+1+1", "-2+3", "@SUM(A1)", " =1", "\t=1", "\r=1", "\n=1", "-", "\uff1d1"])
def test_text_that_could_be_a_formula_stays_text(text):
    assert list(csv.reader(io.StringIO(csv_text([[text, 1]]), newline=""))) == [[f"'{text}", "1"]]


def test_numbers_stay_numbers_and_other_text_is_left_alone():
    rows = [[-3, -0.5, "-3", -1e-07, None], ["a=b", 'say "x", twice', "one\rtwo"]]
    assert csv_text(rows) == '-3,-0.5,-3,-1e-07,\na=b,"say ""x"", twice","one\rtwo"\n'
