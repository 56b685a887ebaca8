"""What lies on top of a PDF page's own content: form values, ticks, typed text and strike marks."""

from collections.abc import Callable
from ctypes import create_string_buffer, sizeof
from itertools import groupby

import pypdfium2 as pdfium
from pypdfium2 import raw

from conclave_analyst.extraction.links import written
from conclave_analyst.extraction.pdf.boxes import Box, around
from conclave_analyst.extraction.pdf.drawing import Drawing, Handle
from conclave_analyst.extraction.pdf.glyphs import Glyph

TICKED, UNTICKED = "☒", "☐"

_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW
_PASSWORD = 1 << 13
_CHOICES = (raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)
_BOXES = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TICK_GLYPHS = frozenset("xX✓✔✕✗✘")


class Overlay:
    """Every box is in the page's own coordinates."""

    def __init__(self, page: pdfium.PdfPage) -> None:
        self.values: list[tuple[str, Box]] = []
        self.strokes: list[Box] = []
        self.struck: list[Box] = []
        self.only_drawn: list[Box] = []
        """Stamps, signatures and the like, whose words are only in their appearance."""
        self.links: list[tuple[str, Box]] = []
        self.has_fields = False
        self._document = page.pdf
        self._form = page.formenv
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            annotation = raw.FPDFPage_GetAnnot(page, index)
            if annotation and not raw.FPDFAnnot_GetFlags(annotation) & _NOT_SHOWN:
                self._see(annotation)
            raw.FPDFPage_CloseAnnot(annotation)

    def __bool__(self) -> bool:
        return bool(self.values or self.strokes or self.struck or self.only_drawn or self.links)

    def _see(self, annotation: Handle) -> None:
        raw.FPDFAnnot_GetRect(annotation, edges := raw.FS_RECTF())
        box = around([(edges.left, edges.bottom), (edges.right, edges.top)])
        match raw.FPDFAnnot_GetSubtype(annotation):
            case raw.FPDF_ANNOT_WIDGET:
                self.has_fields = True
                self._add(self._value(annotation), annotation, box)
            case raw.FPDF_ANNOT_FREETEXT:
                self._add(_string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents"), annotation, box)
            case raw.FPDF_ANNOT_STAMP | raw.FPDF_ANNOT_WATERMARK:
                self.only_drawn.append(box)
            case raw.FPDF_ANNOT_LINK if (address := self._address(annotation)).startswith("http"):
                self.links += [(address, each) for each in _quadrilaterals(annotation) or [box]]
            case raw.FPDF_ANNOT_STRIKEOUT:
                self.struck += _quadrilaterals(annotation) or [box]
            case raw.FPDF_ANNOT_LINE | raw.FPDF_ANNOT_INK if min(box.width, box.height) < 14:
                self.strokes.append(box)

    def _address(self, link: Handle) -> str:
        action = raw.FPDFLink_GetAction(raw.FPDFAnnot_GetLink(link))
        buffer = create_string_buffer(raw.FPDFAction_GetURIPath(self._document, action, None, 0) + 1)
        raw.FPDFAction_GetURIPath(self._document, action, buffer, sizeof(buffer))
        return buffer.value.decode(errors="replace")

    def _add(self, text: str | None, annotation: Handle, box: Box) -> None:
        if text and text.strip():
            self.values.append((" ".join(text.split()), box))
        elif text is not None and any(
            raw.FPDFPageObj_GetType(raw.FPDFAnnot_GetObject(annotation, index))
            in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_FORM)
            for index in range(raw.FPDFAnnot_GetObjectCount(annotation))
        ):
            self.only_drawn.append(box)

    def _value(self, widget: Handle) -> str | None:
        """None for what is not to be read."""
        form = self._form
        kind = raw.FPDFAnnot_GetFormFieldType(form, widget) if form else -1
        state = _string(raw.FPDFAnnot_GetStringValue, widget, b"AS")
        if kind in _BOXES or (kind < 0 and state):
            is_ticked = state != "Off" if state else raw.FPDFAnnot_IsChecked(form, widget)
            return TICKED if is_ticked else UNTICKED
        if kind < 0:
            return _string(raw.FPDFAnnot_GetStringValue, widget, b"V")
        if kind == raw.FPDF_FORMFIELD_PUSHBUTTON or raw.FPDFAnnot_GetFormFieldFlags(form, widget) & _PASSWORD:
            return None
        options = range(raw.FPDFAnnot_GetOptionCount(form, widget) if kind in _CHOICES else 0)
        chosen = [rank for rank in options if raw.FPDFAnnot_IsOptionSelected(form, widget, rank)]
        labels = (_string(raw.FPDFAnnot_GetOptionLabel, form, widget, rank) for rank in chosen)
        return ", ".join(labels) or _string(raw.FPDFAnnot_GetFormFieldValue, form, widget)


def write_links(glyphs: list[Glyph], links: list[tuple[str, Box]]) -> None:
    """The last glyph of each link gains its address. A link over two lines is one."""

    def address_of(glyph: Glyph) -> str | None:
        return next((address for address, box in links if box.holds(glyph.box)), None)

    for address, group in groupby((glyph for glyph in glyphs if glyph.text), key=address_of) if links else ():
        words = list(group)
        words[-1].text += written("".join(glyph.text for glyph in words), address)


def drawn_words(data: bytes, index: int, boxes: list[Box]) -> list[tuple[str, Box]]:
    """The text that appearances add within these boxes. A copy is flattened, since that changes the page."""
    with pdfium.PdfDocument(data) as copy:
        page = copy[index]
        beneath = [page.get_textpage().get_text_bounded(*box).split() for box in boxes]
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        layer = copy[index].get_textpage()
        whole = [layer.get_text_bounded(*box).split() for box in boxes]
    added = (
        " ".join(word for word in now if word not in old) for old, now in zip(beneath, whole, strict=True)
    )
    return [(text, box) for text, box in zip(added, boxes, strict=True) if text]


def drawn_ticks(drawing: Drawing, glyphs: list[Glyph], turns: int) -> list[tuple[str, Box]]:
    """The boxes of a form that was printed to PDF. If none is ticked, they may be mere bullets."""
    crosses = [glyph for glyph in glyphs if glyph.text in _TICK_GLYPHS]
    boxes = []
    for square in dict.fromkeys(drawing.squares):
        inside = [glyph for glyph in crosses if square.turned(turns).holds(glyph.box)]
        for glyph in inside:
            glyph.text = ""
        boxes.append((TICKED if inside or any(map(square.holds, drawing.ticks)) else UNTICKED, square))
    return boxes if any(text == TICKED for text, _ in boxes) else []


def _quadrilaterals(annotation: Handle) -> list[Box]:
    boxes, quad = [], raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
        boxes.append(around([(quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3), (quad.x4, quad.y4)]))
    return boxes


def _string(read: Callable[..., int], *arguments: object) -> str:
    buffer = (raw.FPDF_WCHAR * (read(*arguments, None, 0) // 2 + 1))()
    read(*arguments, buffer, sizeof(buffer))
    return bytes(buffer).decode("utf-16-le", errors="replace").rstrip("\0")
