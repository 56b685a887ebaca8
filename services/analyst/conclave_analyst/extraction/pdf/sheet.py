"""One PDF page as a person sees it, short of OCR."""

import re
from collections.abc import Iterator
from functools import cached_property

import pypdfium2 as pdfium

from conclave_analyst.extraction.hyphens import rejoin
from conclave_analyst.extraction.pages import clean
from conclave_analyst.extraction.pdf import signs, unseen
from conclave_analyst.extraction.pdf.boxes import Box, union
from conclave_analyst.extraction.pdf.columns import Block, blocks_of, text_of
from conclave_analyst.extraction.pdf.drawing import Drawing
from conclave_analyst.extraction.pdf.fields import Overlay, drawn_ticks, drawn_words, write_links
from conclave_analyst.extraction.pdf.fractions import join_fractions
from conclave_analyst.extraction.pdf.glyphs import (
    Glyph,
    baseline_of,
    characters,
    glyphs_of,
    is_plain_prose,
    turns_of,
    usual_turns,
)
from conclave_analyst.extraction.pdf.grids import Ruling, rulings, walls_among
from conclave_analyst.extraction.pdf.lines import Line, lines_of, pieces_of, with_values
from conclave_analyst.extraction.pdf.rows import with_rows_joined

_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")


class Sheet:
    """Its lines are in a frame where most text reads from left to right: the page, given `turns` turns."""

    def __init__(self, document: pdfium.PdfDocument, data: bytes, index: int) -> None:
        self.page = document[index]
        self.drawing, self.overlay = Drawing(self.page), Overlay(self.page)
        self._data, self._index = data, index
        self._layer = self.page.get_textpage()
        self._characters = characters(self._layer)
        self.turns = usual_turns(self._layer, self._characters)
        if (upright := -self.turns % 4 * 90) != (rotation := self.page.get_rotation()) and self._characters:
            # PDFium orders text by where it is displayed, which reverses the lines of a page shown sideways.
            self.page.set_rotation(upright)
            self._layer = self.page.get_textpage()
            self._characters = characters(self._layer)
            self.page.set_rotation(rotation)
        self._doubtful = self.drawing.doubtful_texts()

    def close(self) -> None:
        self.page.close()

    @cached_property
    def is_garbled(self) -> bool:
        """A font with no character map comes out as control and private-use characters."""
        return len(_UNMAPPED.findall(self._characters)) > max(10, len(self._characters) / 5)

    @cached_property
    def text(self) -> str:
        has_marks = self.overlay or self._doubtful or self.drawing.rules or self.drawing.squares
        if not (has_marks or self.is_garbled) and is_plain_prose(self.page, self._layer, self._characters):
            return clean(rejoin(self._characters))
        return text_of(self.blocks)

    @cached_property
    def blocks(self) -> list[Block]:
        return blocks_of(self.lines, self.rulings)

    @cached_property
    def rulings(self) -> list[Ruling]:
        return rulings(self._rules)

    @cached_property
    def lines(self) -> list[Line]:
        glyphs = [] if self.is_garbled else self._seen_glyphs()
        write_links(glyphs, [(address, box.turned(self.turns)) for address, box in self.overlay.links])
        values = [*self.overlay.values, *drawn_ticks(self.drawing, glyphs, self.turns)]
        if self.overlay.only_drawn:
            values += drawn_words(self._data, self._index, self.overlay.only_drawn)
        lines = lines_of(glyphs, lambda glyph: self.turns_of(glyph) == self.turns)
        lines = with_values(
            with_rows_joined(lines, self._rules), [(text, box.turned(self.turns)) for text, box in values]
        )
        walls = walls_among(self._rules)
        return [pieces for line in lines if (pieces := pieces_of(line, walls))]

    def turns_of(self, glyph: Glyph) -> int:
        return self.turns if glyph.index < 0 else turns_of(self._layer, glyph.index)

    def words(self) -> Iterator[tuple[str, Box]]:
        """In reading order, and in the page's own coordinates."""
        for piece in (piece for line in self.lines for piece in line):
            words: list[list[Glyph]] = []
            for glyph in piece.glyphs:
                words += [[]] if glyph.before or not words else []
                words[-1] += [glyph] if glyph.text else []
            for word in filter(None, words):
                text = clean("".join(glyph.text for glyph in word))
                yield text, union(glyph.box for glyph in word).turned(-self.turns)

    @cached_property
    def _rules(self) -> list[Box]:
        return [rule.turned(self.turns) for rule in self.drawing.rules]

    def _seen_glyphs(self) -> list[Glyph]:
        glyphs = glyphs_of(self._layer, self._characters, self.turns)
        signs.name_symbols(self._layer, glyphs)
        glyphs = signs.join_accents(glyphs)
        signs.shift_figures(glyphs, lambda glyph: baseline_of(self._layer, glyph.index, self.turns))
        unseen.drop_invisible(self.page, self._layer, glyphs, self._doubtful, self.turns)
        strokes = [*self._rules, *(stroke.turned(self.turns) for stroke in self.overlay.strokes)]
        unseen.drop_struck(self._layer, glyphs, strokes, self.turns)
        for box in (struck.turned(self.turns) for struck in self.overlay.struck):
            for glyph in glyphs:
                glyph.text = "" if box.holds(glyph.box) else glyph.text
        return join_fractions(glyphs, self._rules)
