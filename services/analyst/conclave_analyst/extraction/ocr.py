"""Reads the image of a page with Tesseract, where it is installed."""

import subprocess
from functools import cache

LANGUAGES = ("fra", "eng")
PAGE_SECONDS = 90


@cache
def installed_languages() -> tuple[str, ...]:
    """Those of `LANGUAGES` that Tesseract has; none without Tesseract."""
    listing = _tesseract("--list-langs") or ""
    return tuple(language for language in LANGUAGES if language in listing.split())


def recognise(pixels: bytes, width: int, height: int, dpi: int, *, word_boxes: bool = False) -> str | None:
    """The text in a greyscale image, or Tesseract's table of words and their boxes. None when it failed."""
    image = b"P5 %d %d 255\n" % (width, height) + pixels
    languages = "+".join(installed_languages())
    table = ("-c", "tessedit_create_tsv=1") if word_boxes else ()
    return _tesseract("stdin", "stdout", "-l", languages, "--dpi", str(dpi), *table, image=image)


def _tesseract(*arguments: str, image: bytes = b"") -> str | None:
    try:
        done = subprocess.run(
            ["tesseract", *arguments], input=image, capture_output=True, timeout=PAGE_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace")
