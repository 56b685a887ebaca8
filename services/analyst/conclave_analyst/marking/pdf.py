"""A copy of a PDF with a highlight on each annotated passage."""

import io
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from functools import reduce

import pypdfium2
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Highlight, MarkupAnnotation, Text
from pypdf.generic import ArrayObject, FloatObject, NameObject, TextStringObject

from conclave_analyst.extraction.pages import Scan
from conclave_analyst.extraction.pdf.opening import open_pdf
from conclave_analyst.extraction.pdf.sheet import Sheet
from conclave_analyst.marking.layout import Box, Layout, drawn_text, recognised_text
from conclave_analyst.marking.notes import Note
from conclave_analyst.marking.relocating import Relocator

OCR_SECONDS = 180
NOTE_POINTS = 22

Piece = tuple[Note, int, int]
"""The part of an annotation that is on one page, with its offsets there."""


def highlight_pdf(
    data: bytes, pages: Sequence[str], scanned: Mapping[int, Scan | None], notes: Sequence[Note]
) -> bytes:
    """A passage whose words cannot be found gets a note in the page's corner, which quotes it.

    So does one in a file that a portfolio holds, on the last page of the cover.
    """
    writer = PdfWriter(clone_from=PdfReader(io.BytesIO(data)))
    ocr_deadline = time.monotonic() + OCR_SECONDS
    with closing(open_pdf(data)) as document:
        for number, pieces in _by_page(pages, notes).items():
            index = min(number, len(document)) - 1
            with closing(Sheet(document, data, index)) as sheet:
                layouts = [drawn_text(sheet)] if number <= len(document) else []
                if layouts and number in scanned and (scanned[number] or time.monotonic() < ocr_deadline):
                    layouts.insert(0, recognised_text(sheet, scanned[number]))
                for annotation in _annotations(sheet.page, pages[number - 1], layouts, pieces):
                    writer.add_annotation(index, annotation)
    output = io.BytesIO()
    writer.write(output)
    return output.getvalue()


def _by_page(pages: Sequence[str], notes: Sequence[Note]) -> dict[int, list[Piece]]:
    pieces = defaultdict(list)
    for note in notes:
        marked = note.annotation
        for number in range(marked.page, marked.end_page + 1):
            start = marked.start if number == marked.page else 0
            end = marked.end if number == marked.end_page else len(pages[number - 1])
            if start < end:
                pieces[number].append((note, start, end))
    return pieces


def _annotations(
    page: pypdfium2.PdfPage, text: str, layouts: Sequence[Layout], pieces: Sequence[Piece]
) -> Iterator[MarkupAnnotation]:
    readings = [(layout, Relocator(text, layout.text)) for layout in layouts]
    unplaced = 0
    for note, start, end in pieces:
        found = (layout.lines(*span) for layout, finder in readings if (span := finder.find(start, end)))
        if lines := next(found, None):
            yield _highlight(note, lines)
        else:
            yield _corner_note(note, page, unplaced)
            unplaced += 1


def _highlight(note: Note, lines: Sequence[Box]) -> MarkupAnnotation:
    highlight = Highlight(
        rect=reduce(Box.union, lines)[:4],
        quad_points=ArrayObject(FloatObject(value) for line in lines for value in line.corners()),
        highlight_color=note.colour,
        printing=True,
        title_bar=note.author,
    )
    highlight[NameObject("/Contents")] = TextStringObject(note.text)
    return highlight


def _corner_note(note: Note, page: pypdfium2.PdfPage, rank: int) -> MarkupAnnotation:
    left, bottom, _, top = page.get_bbox()
    column, row = divmod(rank, max(1, int((top - bottom) // NOTE_POINTS)))
    x, y = left + column * NOTE_POINTS, top - row * NOTE_POINTS
    return Text(
        rect=(x, y - NOTE_POINTS, x + NOTE_POINTS, y), text=note.text_with_quote, title_bar=note.author
    )
