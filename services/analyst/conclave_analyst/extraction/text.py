"""Text and code files, in whatever encoding they were saved."""

import csv
import re
from contextlib import suppress

from conclave_analyst.extraction.marks import paged
from conclave_analyst.extraction.pages import Opened, as_read, paginate
from conclave_analyst.extraction.pictures import Pictures
from conclave_analyst.extraction.tables import ROWS_SEARCHED_FOR_HEADINGS, heading_rows, with_headings
from conclave_shared.text.decoding import DOCUMENT_CODE_PAGES, decode

_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_QUOTED = re.compile('"[^"]*"')


def read_text(data: bytes) -> Opened:
    sheets = decode(data, DOCUMENT_CODE_PAGES).rstrip().split("\f")
    return Opened([as_read(page) for page in paginate(sheets, recorded=len(sheets) > 1)])


def read_csv(data: bytes) -> Opened:
    """The text as it is, with the line that names the columns repeated on each page."""
    lines = re.split("\r\n|\r|\n", decode(data, DOCUMENT_CODE_PAGES).rstrip())
    sheets = with_headings(lines, _heading_lines(lines[:ROWS_SEARCHED_FOR_HEADINGS])).split("\f")
    return paged(paginate(sheets, recorded=len(sheets) > 1), Pictures())


def _heading_lines(lines: list[str]) -> range:
    bare = [_QUOTED.sub("", line) for line in lines]
    separator = max("\t;|,", key=lambda candidate: sum(candidate in line for line in bare))
    reader, rows, ends = csv.reader(lines, delimiter=separator), [], [0]
    with suppress(csv.Error):
        for row in reader:
            rows.append(row)
            ends.append(reader.line_num)
    headings = heading_rows(rows)
    return range(ends[headings.start], ends[headings.stop])


def looks_like_text(head: bytes) -> bool:
    text = decode(head, DOCUMENT_CODE_PAGES)
    return len(_CONTROL.findall(text)) <= max(len(text) > 10, len(text) / 50)
