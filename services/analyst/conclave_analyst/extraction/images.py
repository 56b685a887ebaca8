"""PNG, JPEG and TIFF files, and the pictures inside other files."""

import io
import warnings
from functools import partial

from PIL import Image, ImageOps

from conclave_analyst.extraction import notices, ocr
from conclave_analyst.extraction.pages import Opened, Page, check_page_count
from conclave_analyst.sandbox import FileRefused
from conclave_shared.documents.files import MAX_PDF_PAGES

MAX_IMAGE_MEGAPIXELS = 150
SMALL_IMAGE_PIXELS = 1_000_000
"""A screenshot's letters are too small for Tesseract, so an image under this size is doubled."""

_FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError)


def read_image(data: bytes) -> Opened:
    """Each image of a TIFF is a page."""
    image = _open(data)
    try:
        count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
        image.load()
    except _DAMAGE:
        raise FileRefused(notices.DAMAGED(format=image.format)) from None
    check_page_count(count, MAX_PDF_PAGES)
    return Opened([partial(_read_page, data, index) for index in range(count)])


def shown(data: bytes, index: int = 0) -> Image.Image:
    """As a viewer shows it: turned as the camera noted, on white, with square pixels. Raises FileRefused."""
    image = _open(data)
    try:
        image.seek(index)
        across, down = (float(dots) for dots in image.info.get("dpi", (1, 1)))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I;16"):
            upright = upright.convert("I").point(lambda level: level / 256)
        if upright.has_transparency_data:
            upright = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright.convert("RGBA"))
        upright = upright.convert("L" if upright.mode in ("1", "L", "I") else "RGB")
    except _DAMAGE:
        raise FileRefused(notices.DAMAGED(format=image.format)) from None
    is_fax = down > 0 and 1.5 < across / down < 2.5
    return upright.resize((upright.width, upright.height * 2)) if is_fax else upright


def recognise(data: bytes, index: int = 0) -> ocr.Reading | None:
    """None if the image cannot be opened."""
    try:
        image = shown(data, index).convert("L")
    except FileRefused:
        return None
    pixels = image.width * image.height
    scale = 2 if pixels < SMALL_IMAGE_PIXELS else min(1, (ocr.MAX_PIXELS / pixels) ** 0.5)
    return ocr.recognise(ImageOps.scale(image, scale))


def _open(data: bytes) -> Image.Image:
    too_large = FileRefused(notices.TOO_MANY_PIXELS(millions=MAX_IMAGE_MEGAPIXELS))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
    except Image.DecompressionBombError:
        raise too_large from None
    except _DAMAGE:
        raise FileRefused(notices.DAMAGED(format="PNG, JPEG, TIFF")) from None
    if image.width * image.height > MAX_IMAGE_MEGAPIXELS * 10**6:
        raise too_large
    return image


def _read_page(data: bytes, index: int, with_ocr: bool) -> Page:
    if not (with_ocr and ocr.installed_languages()):
        return Page(text="", origin="unread", awaits_ocr=bool(ocr.installed_languages()))
    if (reading := recognise(data, index)) is None:
        return Page(text="", origin="unread")
    origin = "ocr" if reading.text and reading.is_whole else "unread"
    return Page(text=reading.text, origin=origin, scan=reading.scan)
