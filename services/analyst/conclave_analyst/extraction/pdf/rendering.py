"""A PDF page as an image, and the way between its pixels and the page's coordinates."""

import pypdfium2 as pdfium

from conclave_analyst.extraction.ocr import word_at
from conclave_analyst.extraction.pdf.boxes import Box, around
from conclave_shared.documents.viewing import Word

MAX_DPI = 300


class Rendering:
    def __init__(
        self, page: pdfium.PdfPage, max_pixels: int, *, annotations: bool = True, colour: bool = False
    ) -> None:
        width, height = page.get_size()
        scale = min(MAX_DPI / 72, (max_pixels / max(1, width * height)) ** 0.5)
        bitmap = page.render(
            scale=scale, grayscale=not colour, draw_annots=annotations, may_draw_forms=annotations
        )
        self.image, self.dpi = bitmap.to_pil().copy(), round(scale * 72)
        self._places = bitmap.get_posconv(page)

    def pixels(self, box: Box) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        corners = self._places.to_bitmap(box.left, box.top), self._places.to_bitmap(box.right, box.bottom)
        left, top, right, bottom = map(int, around(corners))
        return left, top, right, bottom

    def word(self, text: str, box: Box) -> Word:
        (left, top, right, bottom), (width, height) = self.pixels(box), self.image.size
        return word_at(text, left / width, top / height, right / width, bottom / height)

    def box(self, word: Word, turns: int) -> Box:
        """Where on the page lies a word found in the image after these quarter turns to the left."""
        corners = [(word.left, word.top), (word.right, word.bottom)]
        for _ in range(turns):
            corners = [(1 - y, x) for x, y in corners]
        width, height = self.image.size
        return around(self._places.to_page(round(x * width), round(y * height)) for x, y in corners)


def turned(word: Word, turns: int) -> Word:
    """The word once its image is given these quarter turns to the left."""
    for _ in range(turns):
        word = word_at(word.text, word.top, 1 - word.right, word.bottom, 1 - word.left)
    return word
