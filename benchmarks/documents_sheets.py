"""How reading a spreadsheet grows with its rows, in processor time of the sandbox's child.

python -m benchmarks.documents_sheets
"""

import asyncio
import os
from collections.abc import Callable
from datetime import date, timedelta

import openpyxl

from conclave_analyst.extraction.extract import extract
from tests.support.files import odf, workbook

SIZES = (10_000, 100_000)
TARGET = 12

Rows = list[list[object]]


def rows_of(count: int) -> Rows:
    body = (
        [f"Amicale {n}", n, n * 1.5, date(2020, 1, 1) + timedelta(n % 999), "versé"] for n in range(count)
    )
    return [["Association", "Numéro", "Montant", "Date", "État"], *body]


def xlsx(rows: Rows) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    return workbook(book)


def ods(rows: Rows) -> bytes:
    cell, row = (
        "<table:table-cell><text:p>{}</text:p></table:table-cell>",
        "<table:table-row>{}</table:table-row>",
    )
    body = "".join(row.format("".join(map(cell.format, cells))) for cells in rows)
    return odf("spreadsheet", f"<table:table>{body}</table:table>")


def csv(rows: Rows) -> bytes:
    return "\n".join(";".join(map(str, row)) for row in rows).encode()


async def seconds(write: Callable[[Rows], bytes], count: int) -> float:
    data, before = write(rows_of(count)), os.times()
    pages = (await extract(f"a.{write.__name__}", data)).pages
    assert sum(page.text.count("Amicale") for page in pages) == count
    return sum(os.times()[2:4]) - sum(before[2:4])


async def main() -> int:
    ratios = []
    for write in (xlsx, ods, csv):
        small, large = [await seconds(write, count) for count in SIZES]
        ratios.append(large / small)
        print(f"{write.__name__:5} {small:5.2f} s, then {large:5.2f} s: {ratios[-1]:.1f} times")
    return int(max(ratios) > TARGET)


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))
