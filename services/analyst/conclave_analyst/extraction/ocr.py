"""Reads an image with Tesseract, where it is installed, whichever way up it was scanned."""

import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from conclave_analyst.extraction.hyphens import LINE_END_HYPHEN, rejoin
from conclave_analyst.extraction.pages import Scan, clean
from conclave_shared.documents.viewing import Word

if TYPE_CHECKING:
    from PIL.Image import Image

LANGUAGES = ("fra", "eng")
PAGE_SECONDS = 100
MAX_PIXELS = 25_000_000
SURE_CONFIDENCE = 75
"""Of 100. Print read the right way up scores about 90, and upside down under 50."""
LEGIBLE_CONFIDENCE = 60
STRAY_WORDS = 8
"""Tesseract imagines up to this many in a photograph, a stamp or a signature."""

_LINE = "4"
_WORDLIKE = re.compile(r"\w{3}")
_BROKEN_WORD = re.compile(r"(?<=\w)-\n(?=\w)")


class Reading(NamedTuple):
    text: str
    scan: Scan
    is_whole: bool
    """False when the image seems to hold writing that could not be read."""


class _Found(NamedTuple):
    word: Word
    line: int
    confidence: float
    is_upright: bool


@cache
def installed_languages() -> tuple[str, ...]:
    """Those of `LANGUAGES` that Tesseract has; none without Tesseract."""
    listing = _tesseract("--list-langs", seconds=PAGE_SECONDS) or ""
    return tuple(language for language in LANGUAGES if language in listing.split())


def recognise(image: "Image", dpi: int | None = None) -> Reading:
    """Of a greyscale image. The other ways up are tried only while the reading is poor."""
    from conclave_analyst.extraction.scan_cleaning import without_rules, without_tints

    deadline, image = time.monotonic() + PAGE_SECONDS, without_tints(without_rules(image))
    readings: dict[int, list[_Found]] = {}
    for turns in (0, 2, 1, 3):
        if (found := _words(image.rotate(90 * turns, expand=True), dpi, deadline)) is None:
            break
        readings[turns] = found
        if not found or _confidence(found) >= SURE_CONFIDENCE:
            break
    if not readings:
        return Reading("", Scan(turns=0, words=()), is_whole=False)
    turns, found = max(readings.items(), key=lambda reading: _confidence(reading[1]))
    is_whole = True
    if _confidence(found) < LEGIBLE_CONFIDENCE:
        is_whole = sum(bool(_WORDLIKE.search(each.word.text)) for each in found) <= STRAY_WORDS
        turns, found = 0, _legible_lines(readings[0])
    aspect = image.height / image.width if turns % 2 else image.width / image.height
    return Reading(_text(found, aspect), Scan(turns=turns, words=[each.word for each in found]), is_whole)


def _confidence(found: Sequence[_Found]) -> float:
    letters = sum(len(each.word.text) for each in found)
    return sum(len(each.word.text) * each.confidence * each.is_upright for each in found) / max(1, letters)


def _lines(found: Sequence[_Found]) -> Iterator[list[_Found]]:
    return (list(line) for _, line in groupby(found, key=lambda each: each.line))


def _legible_lines(found: Sequence[_Found]) -> list[_Found]:
    return [each for line in _lines(found) if _confidence(line) >= SURE_CONFIDENCE for each in line]


def _text(found: Sequence[_Found], aspect: float) -> str:
    """A gap of twice the line's height parts two cells."""
    lines = []
    for line in _lines(found):
        words = [each.word for each in line]
        rest = (
            ("\t" if (word.left - before.right) * aspect > 2 * (word.bottom - word.top) else " ") + word.text
            for before, word in pairwise(words)
        )
        lines.append(words[0].text + "".join(rest))
    return clean(rejoin(_BROKEN_WORD.sub(LINE_END_HYPHEN, "\n".join(lines))))


def _words(image: "Image", dpi: int | None, deadline: float) -> list[_Found] | None:
    """Each is as tall as its line. None when Tesseract failed."""
    options = ("-l", "+".join(installed_languages()), *(("--dpi", str(dpi)) if dpi else ()))
    table = _tesseract(
        *("stdin", "stdout", *options, "-c", "tessedit_create_tsv=1"),
        image=b"P5 %d %d 255\n" % image.size + image.tobytes(),
        seconds=deadline - time.monotonic(),
    )
    if table is None:
        return None
    found, line, top, bottom = [], 0, 0.0, 0.0
    for row in table.split("\n")[1:-1]:
        level, *_, x, y, width, height, confidence, text = row.split("\t")
        if level == _LINE:
            line, top, bottom = line + 1, int(y) / image.height, (int(y) + int(height)) / image.height
        elif text := clean(text).strip():
            edges = int(x) / image.width, top, (int(x) + int(width)) / image.width, bottom
            is_upright = len(text) < 4 or int(width) > int(height)
            found.append(_Found(word_at(text, *edges), line, float(confidence), is_upright))
    return found


def word_at(text: str, left: float, top: float, right: float, bottom: float) -> Word:
    left, top, right, bottom = (round(edge, 4) for edge in (left, top, right, bottom))
    return Word(text=text, left=left, top=top, right=right, bottom=bottom)


def _tesseract(*arguments: str, image: bytes = b"", seconds: float) -> str | None:
    try:
        done = subprocess.run(
            ["tesseract", *arguments], input=image, capture_output=True, timeout=seconds, check=True
        )
    except (OSError, subprocess.SubprocessError):
        return None
    return done.stdout.decode(errors="replace")
