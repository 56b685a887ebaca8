"""A page of a PDF or of an image file, drawn with the place of each word.

The parsers are imported where they are used, so that only the child loads one.
"""

import base64
import io
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.pages import Scan
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import IMAGE_EXTENSIONS, extension_of
from conclave_shared.documents.viewing import PageImage, Word

if TYPE_CHECKING:
    from PIL.Image import Image

PIXELS = 2_500_000
"""An A4 sheet at 160 dots an inch."""
JPEG_QUALITY = 75
JPEG_MAX_SIDE = 16_000


def draw_page(name: str, data: bytes, number: int, stored_scan: object) -> bytes:
    """Call it only in the sandbox. A scan is shown the way up that OCR read it."""
    scan = Scan.model_validate(stored_scan) if stored_scan else None
    if (extension := extension_of(name)) not in (".pdf", *IMAGE_EXTENSIONS):
        raise FileRefused(notices.NO_PAGE_IMAGE())
    image, words = (
        _of_pdf(data, number - 1, not scan) if extension == ".pdf" else (_of_image(data, number - 1), [])
    )
    if scan:
        image, words = image.rotate(90 * scan.turns, expand=True), scan.words
    image.thumbnail((JPEG_MAX_SIDE, JPEG_MAX_SIDE))
    image.save(jpeg := io.BytesIO(), "JPEG", quality=JPEG_QUALITY)
    drawn = PageImage(
        jpeg=base64.b64encode(jpeg.getvalue()).decode(), width=image.width, height=image.height, words=words
    )
    return drawn.model_dump_json().encode()


def _of_pdf(data: bytes, index: int, with_words: bool) -> tuple["Image", Sequence[Word]]:
    from conclave_analyst.extraction.pdf.opening import open_pdf
    from conclave_analyst.extraction.pdf.rendering import Rendering
    from conclave_analyst.extraction.pdf.sheet import Sheet

    with closing(open_pdf(data)) as document:
        if index >= len(document):  # A file that a portfolio holds.
            raise FileRefused(notices.NO_PAGE_IMAGE())
        with closing(Sheet(document, data, index)) as sheet:
            rendering = Rendering(sheet.page, PIXELS, colour=True)
            words = [rendering.word(*word) for word in sheet.words()] if with_words else []
            return rendering.image.convert("RGB"), words


def _of_image(data: bytes, index: int) -> "Image":
    from conclave_analyst.extraction.images import shown

    image = shown(data, index)
    scale = min(1, (PIXELS / (image.width * image.height)) ** 0.5)
    image.thumbnail((max(1, image.width * scale), max(1, image.height * scale)))
    return image
