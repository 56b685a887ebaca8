import csv
import io
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal

import pytest

from conclave_gateway.spreadsheet import csv_lines, csv_row


def read(line, delimiter=";"):
    return next(csv.reader(io.StringIO(line, newline=""), delimiter=delimiter))


def test_a_file_starts_with_a_byte_order_mark_and_uses_semicolons():
    assert "".join(csv_lines(["état", "n"], [["prêt", 2]])) == "\ufeffétat;n\r\nprêt;2\r\n"


@pytest.mark.parametrize("text", ["=1+1", "+33 1", "-2+3", "@SUM(A1)", "\tA", "\rA", "  =1+1", "＝1+1"])
def test_a_cell_that_starts_like_a_formula_stays_text(text):
    assert read(csv_row([text])) == ["'" + text]


def test_no_formula_appears_when_the_file_is_split_on_commas():
    assert read(csv_row([1, "a,=1+1,b"]), delimiter=",") == ["1;a", "'=1+1", "b"]


def test_ordinary_text_comes_back_unchanged():
    cells = ['Il a dit "non" ; puis :\n- un point', "a = b, c - d"]
    assert read(csv_row(cells)) == cells


def test_numbers_stay_numbers_with_a_decimal_comma():
    assert read(csv_row([-3, -0.5, Decimal("1E-7"), None])) == ["-3", "-0,5", "0,0000001", ""]


def test_times_are_written_in_utc():
    noon_in_paris = datetime(2025, 1, 2, 12, tzinfo=timezone(timedelta(hours=1)))
    assert read(csv_row([noon_in_paris, date(2025, 1, 2)])) == ["2025-01-02 11:00:00", "2025-01-02"]
