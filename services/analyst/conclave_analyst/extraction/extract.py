"""Reads a file page by page from a limited child process."""

from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from functools import partial

from pydantic import TypeAdapter

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.formats import open_file
from conclave_analyst.extraction.pages import Contents, Heading, Page
from conclave_analyst.sandbox import (
    BULK_NICENESS,
    DEFAULT_LIMITS,
    ChildStopped,
    FileRefused,
    Limits,
    stream_limited,
)
from conclave_shared.values.diagnostics import Diagnostic

MAX_FATAL_PAGES = 3
MAX_CHARACTERS = 60_000_000

Progress = Callable[[int, int], Awaitable[None]]
"""Told the pages done and the pages in all. One that awaits OCR is not done."""


@dataclass(frozen=True)
class Extraction:
    pages: list[Page]
    headings: tuple[Heading, ...]


_BULK = Limits(niceness=BULK_NICENESS)
_OUTCOME: TypeAdapter[Extraction | Diagnostic] = TypeAdapter(Extraction | Diagnostic)


async def extract(
    name: str,
    data: bytes,
    on_progress: Progress | None = None,
    limits: Limits = DEFAULT_LIMITS,
    *,
    with_ocr: bool = True,
) -> Extraction:
    """Raises `FileRefused`. A page that stops the child is marked unread, and a new child reads the rest."""
    contents, fatal_pages, characters, put_off = None, 0, 0, 0
    pages: list[Page] = []
    read = partial(_read, with_ocr=with_ocr)
    while contents is None or len(pages) < contents.page_count:
        try:
            async with aclosing(stream_limited(read, name, data, len(pages) + 1, limits=limits)) as parts:
                contents = Contents.model_validate_json(await anext(parts))
                async for part in parts:
                    pages.append(Page.model_validate_json(part))
                    _check_length(characters := characters + len(pages[-1].text))
                    put_off += pages[-1].awaits_ocr
                    if on_progress:
                        await on_progress(len(pages) - put_off, contents.page_count)
        except ChildStopped:
            fatal_pages += 1
            if contents is None or fatal_pages > min(MAX_FATAL_PAGES, contents.page_count - 1):
                raise
            pages.append(Page(text="", origin="unread"))
    return checked(Extraction(pages[: contents.page_count], contents.headings))


async def extract_many(
    files: Sequence[tuple[str, bytes]], *, with_ocr: bool = True
) -> AsyncIterator[Extraction | FileRefused]:
    """Small files, by name and content, in one child. One that stops the child is read again alone."""
    done = 0
    while done < len(files):
        try:
            async with aclosing(stream_limited(_read_each, files[done:], with_ocr, limits=_BULK)) as parts:
                async for part in parts:
                    done, outcome = done + 1, _OUTCOME.validate_json(part)
                    yield FileRefused(outcome) if isinstance(outcome, Diagnostic) else outcome
        except ChildStopped:
            for name, data in files[done : (done := done + 1)]:
                try:
                    yield await extract(name, data, with_ocr=with_ocr)
                except FileRefused as refusal:
                    yield refusal


async def recognise_pages(
    name: str, data: bytes, numbers: Sequence[int]
) -> AsyncGenerator[Page | None, None]:
    """These pages, read with OCR. None stands for one that stopped the child."""
    done = 0
    while done < len(numbers):
        with suppress(FileRefused):
            async with aclosing(stream_limited(_recognise, name, data, numbers[done:])) as parts:
                async for part in parts:
                    done += 1
                    yield Page.model_validate_json(part)
        if (done := done + 1) <= len(numbers):
            yield None


def _check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise FileRefused(notices.TOO_MUCH_TEXT(millions=MAX_CHARACTERS // 10**6))


def checked(extraction: Extraction) -> Extraction:
    _check_length(sum(len(page.text) for page in extraction.pages))
    if not any(page.text or page.origin == "unread" for page in extraction.pages):
        raise FileRefused(notices.EMPTY())
    return extraction


def _read(name: str, data: bytes, first_page: int, *, with_ocr: bool) -> Iterator[bytes]:
    pages, headings = open_file(name, data)
    yield Contents(page_count=len(pages), headings=headings).model_dump_json().encode()
    yield from (read(with_ocr).model_dump_json().encode() for read in pages[first_page - 1 :])


def _read_each(files: Sequence[tuple[str, bytes]], with_ocr: bool) -> Iterator[bytes]:
    for name, data in files:
        try:
            pages, headings = open_file(name, data)
            yield _OUTCOME.dump_json(checked(Extraction([read(with_ocr) for read in pages], tuple(headings))))
        except FileRefused as refusal:
            yield _OUTCOME.dump_json(refusal.reason)


def _recognise(name: str, data: bytes, numbers: Sequence[int]) -> Iterator[bytes]:
    pages = open_file(name, data).pages
    yield from (pages[number - 1](True).model_dump_json().encode() for number in numbers)
