"""What a PDF page draws besides visible text: rules, patches, pictures, ticks, and text that may not show."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from conclave_analyst.extraction.pdf.boxes import Box, around

RULE_POINTS = 3
"""A shape no thicker than this is a line."""
TICK_BOX_POINTS = (5, 20)
MAX_SEGMENTS_STUDIED = 20_000
MAX_FORM_DEPTH = 15

Handle = Any
"""PDFium's pointer to an object of the page."""
Point = tuple[float, float]


class Drawing:
    """Every box is in the page's own coordinates."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.rules: list[Box] = []
        self.pictures: list[Box] = []
        self.squares: list[Box] = []
        self.ticks: list[Box] = []
        self.segments = 0
        self.has_text_layer_of_a_scan = False
        self._texts: list[tuple[Handle, pdfium.PdfMatrix | None]] = []
        self._faint: list[tuple[Handle, pdfium.PdfMatrix | None]] = []
        self._patches: list[tuple[Box, int]] = []
        """Each with the number of texts drawn before it."""
        self._colour = [c_uint() for _ in range(4)]
        count = raw.FPDFPage_CountObjects(page)
        self.is_blank = not count
        for index in range(count):
            self._see(raw.FPDFPage_GetObject(page.raw, index), None, 0)

    def doubtful_texts(self) -> list[Handle]:
        """Those under a later patch, and those that are white, transparent or on a layer, off any picture."""
        faint = [
            handle
            for handle, matrix in self._faint
            if not any(picture.holds(_bounds(handle, matrix)) for picture in self.pictures)
        ]
        patches = [(patch, before) for patch, before in self._patches[:500] if before]
        boxes = (_bounds(*text) for text in self._texts) if patches else ()
        return faint + [
            self._texts[rank][0]
            for rank, box in enumerate(boxes)
            if any(rank < before and _covers(patch, box) for patch, before in patches)
        ]

    def _see(self, item: Handle, matrix: pdfium.PdfMatrix | None, depth: int, layered: bool = False) -> None:
        match raw.FPDFPageObj_GetType(item):
            case raw.FPDF_PAGEOBJ_TEXT:
                self._texts.append((item, matrix))
                mode = raw.FPDFTextObj_GetTextRenderMode(item)
                self.has_text_layer_of_a_scan |= mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
                if (
                    layered
                    or mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE
                    or self._is_faint(item)
                    or _is_layered(item)
                ):
                    self._faint.append((item, matrix))
            case raw.FPDF_PAGEOBJ_IMAGE:
                box = _bounds(item, matrix)
                (self.rules if min(box.width, box.height) <= RULE_POINTS else self.pictures).append(box)
            case raw.FPDF_PAGEOBJ_PATH:
                self.segments += (count := raw.FPDFPath_CountSegments(item))
                if self.segments <= MAX_SEGMENTS_STUDIED:
                    self._see_path(item, count, _placed(item, matrix))
            case raw.FPDF_PAGEOBJ_FORM if depth < MAX_FORM_DEPTH:
                inner, layered = _placed(item, matrix), layered or _is_layered(item)
                for index in range(raw.FPDFFormObj_CountObjects(item)):
                    self._see(raw.FPDFFormObj_GetObject(item, index), inner, depth + 1, layered)

    def _see_path(self, path: Handle, count: int, matrix: pdfium.PdfMatrix) -> None:
        fill, stroke = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(path, fill, stroke)
        is_inked = bool(stroke.value) or not self._is_faint(path)
        for points in _figures(path, count, matrix):
            box, edges = around(points), [around(ends) for ends in pairwise(points)]
            straight = [edge for edge in edges if min(edge.width, edge.height) < 0.5]
            is_small = max(box.width, box.height) <= TICK_BOX_POINTS[1]
            if min(box.width, box.height) <= RULE_POINTS:
                self.rules += [box] * is_inked
            elif len(straight) < len(edges):
                self.ticks += [box] * (is_small and is_inked)
            elif (
                stroke.value
                and is_small
                and box.width >= TICK_BOX_POINTS[0]
                and abs(box.width - box.height) < 1
            ):
                self.squares.append(box)
            else:
                self.rules += straight if stroke.value else []
                self.ticks += [box] * (is_small and is_inked and self._is_dot_in_last_square(box))
                self._patches += [(box, len(self._texts))] * bool(fill.value)

    def _is_dot_in_last_square(self, box: Box) -> bool:
        """A patch as large as the square is its ground."""
        return any(square.holds(box) and box.width < square.width - 2 for square in self.squares[-1:])

    def _is_faint(self, item: Handle) -> bool:
        red, green, blue, alpha = self._colour
        is_known = raw.FPDFPageObj_GetFillColor(item, red, green, blue, alpha)
        return bool(is_known) and (alpha.value < 8 or min(red.value, green.value, blue.value) > 250)


def _covers(patch: Box, text: Box) -> bool:
    return patch.shared_height(text) > 0.7 * text.height and patch.shared_width(text) > RULE_POINTS


def _is_layered(item: Handle) -> bool:
    """Whether it belongs to optional content, which a viewer may not show."""
    for index in range(raw.FPDFPageObj_CountMarks(item)):
        name, length = (raw.FPDF_WCHAR * 3)(), raw.FPDF_DWORD()
        raw.FPDFPageObjMark_GetName(raw.FPDFPageObj_GetMark(item, index), name, 6, length)
        if bytes(name) == b"O\0C\0\0\0":
            return True
    return False


def _placed(item: Handle, outer: pdfium.PdfMatrix | None) -> pdfium.PdfMatrix:
    raw.FPDFPageObj_GetMatrix(item, own := raw.FS_MATRIX())
    matrix = pdfium.PdfMatrix.from_raw(own)
    return matrix.multiply(outer) if outer else matrix


def _bounds(item: Handle, matrix: pdfium.PdfMatrix | None) -> Box:
    raw.FPDFPageObj_GetBounds(item, *(edges := [c_float() for _ in range(4)]))
    box = Box(*(edge.value for edge in edges))
    return Box(*matrix.on_rect(*box)) if matrix else box


def _figures(path: Handle, count: int, matrix: pdfium.PdfMatrix) -> Iterator[list[Point]]:
    """The points of each connected part."""
    points: list[Point] = []
    x, y = c_float(), c_float()
    for index in range(count):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        if raw.FPDFPathSegment_GetType(segment) == raw.FPDF_SEGMENT_MOVETO:
            yield from [points] * (len(points) > 1)
            points = []
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.on_point(x.value, y.value))
    yield from [points] * (len(points) > 1)
