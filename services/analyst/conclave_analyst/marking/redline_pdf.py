"""A checked PDF as itself, with each finding highlighted."""

import io
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate

from pypdf import PdfWriter
from pypdf.annotations import Text

from conclave_analyst.extraction.pages import Scan
from conclave_analyst.marking.docx_tracking import AUTHOR
from conclave_analyst.marking.notes import note_on
from conclave_analyst.marking.pdf import NOTE_POINTS, highlight_pdf
from conclave_shared.documents.redline import RedlineOrder, Remark
from conclave_shared.runs.annotations import MarkedText
from conclave_shared.text.running_lines import without_running_lines

WARNING_COLOUR, UNPROVED_COLOUR = "ffb3a7", "dde1e7"


def redline_pdf(
    data: bytes, pages: Sequence[str], scanned: Mapping[int, Scan | None], order: RedlineOrder
) -> bytes:
    """The order's text is `pages` as they were checked, one line break apart."""
    pages = without_running_lines(pages)
    starts = list(accumulate((len(page) + 1 for page in pages[:-1]), initial=0))
    notes = [
        note_on(
            _passage(remark, order.text, starts),
            AUTHOR,
            WARNING_COLOUR if remark.warns else UNPROVED_COLOUR,
            order.language,
        )
        for remark in order.remarks
    ]
    return _with_summary(highlight_pdf(data, pages, scanned, notes), order.summary)


def _with_summary(data: bytes, summary: str) -> bytes:
    """As a note in the first page's upper right corner."""
    writer = PdfWriter(io.BytesIO(data), incremental=True)
    box = writer.pages[0].cropbox
    right, top = box.right - NOTE_POINTS, box.top - NOTE_POINTS
    corner = (right - NOTE_POINTS, top - NOTE_POINTS, right, top)
    writer.add_annotation(0, Text(rect=corner, text=summary, title_bar=AUTHOR))
    writer.write(output := io.BytesIO())
    return output.getvalue()


def _passage(remark: Remark, text: str, starts: Sequence[int]) -> MarkedText:
    page, end_page = bisect_right(starts, remark.start), bisect_right(starts, remark.end - 1)
    return MarkedText(
        id="",
        page=page,
        start=remark.start - starts[page - 1],
        end_page=end_page,
        end=remark.end - starts[end_page - 1],
        quote=text[remark.start : remark.end],
        label="",
        comment=remark.comment,
    )
