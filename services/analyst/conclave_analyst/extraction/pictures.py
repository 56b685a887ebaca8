"""The pictures of a flowing document: each leaves a mark in the text, where OCR later puts its words."""

import re
import time
from collections.abc import Callable
from functools import partial

from conclave_analyst.extraction import ocr
from conclave_analyst.extraction.pages import Page, PageReader, as_read

SMALLEST_SQUARE_POINTS = 8_000
"""About 4 cm by 2.5. A smaller picture is taken for a logo or an icon."""
START_SECONDS = 45
"""No further picture of a page is started after this long, so that the page ends within its limit."""

UNREADABLE = "\ufdd3"
"""Marks something that a person sees and no reader here can."""

_FIRST_MARK, _MARKS = 0x100000, 0xFFFD
_MARK = re.compile(f"[{UNREADABLE}{chr(_FIRST_MARK)}-{chr(_FIRST_MARK + _MARKS)}]")


class Pictures:
    def __init__(self) -> None:
        self._loaders: dict[str, Callable[[], bytes]] = {}

    def mark(self, load: Callable[[], bytes] | None, square_points: float | None = None) -> str:
        """`load` is None for a picture that is not in the file."""
        if square_points is not None and square_points < SMALLEST_SQUARE_POINTS:
            return ""
        if load is None or len(self._loaders) >= _MARKS:
            return UNREADABLE
        self._loaders[mark := chr(_FIRST_MARK + len(self._loaders))] = load
        return mark

    def reader(self, page: Page) -> PageReader:
        return partial(self._read, page) if _MARK.search(page.text) else as_read(page)

    def _read(self, page: Page, with_ocr: bool) -> Page:
        marks = dict.fromkeys(_MARK.findall(page.text))
        readable = [mark for mark in marks if mark in self._loaders and ocr.installed_languages()]
        deadline = time.monotonic() + START_SECONDS
        readings = {
            mark: reading
            for mark in readable
            if with_ocr and time.monotonic() < deadline and (reading := self._recognise(mark))
        }
        words = {mark: f"\n{reading.text}\n" for mark, reading in readings.items() if reading.text}
        is_whole = all(mark in readings and readings[mark].is_whole for mark in marks)
        return Page(
            text=_MARK.sub(lambda mark: words.pop(mark[0], ""), page.text).lstrip("\n").rstrip(),
            origin="unread"
            if not is_whole
            else "ocr"
            if any(r.text for r in readings.values())
            else page.origin,
            label=page.label,
            awaits_ocr=bool(readable) and not with_ocr,
        )

    def _recognise(self, mark: str) -> ocr.Reading | None:
        from conclave_analyst.extraction.images import recognise

        return recognise(self._loaders[mark]())
