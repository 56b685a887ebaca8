"""Reads a file page by page from a limited child process."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import aclosing
from dataclasses import dataclass

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.formats import format_of
from conclave_analyst.extraction.pages import Contents, Heading, Page
from conclave_analyst.extraction.text import read_text
from conclave_analyst.sandbox import DEFAULT_LIMITS, ChildStopped, FileRefused, Limits, stream_limited

MAX_FATAL_PAGES = 3
MAX_CHARACTERS = 60_000_000

Progress = Callable[[int, int], Awaitable[None]]
"""Told the pages done and the pages in all."""


@dataclass(frozen=True)
class Extraction:
    pages: list[Page]
    headings: tuple[Heading, ...]


async def extract(
    name: str, data: bytes, on_progress: Progress | None = None, limits: Limits = DEFAULT_LIMITS
) -> Extraction:
    """Raises `FileRefused`. A page that stops the child is marked unread, and a new child reads the rest."""
    contents, fatal_pages, characters = None, 0, 0
    pages: list[Page] = []
    while contents is None or len(pages) < contents.page_count:
        try:
            async with aclosing(stream_limited(_read, name, data, len(pages) + 1, limits=limits)) as parts:
                contents = Contents.model_validate_json(await anext(parts))
                async for part in parts:
                    pages.append(Page.model_validate_json(part))
                    if (characters := characters + len(pages[-1].text)) > MAX_CHARACTERS:
                        raise FileRefused(notices.TOO_MUCH_TEXT(millions=MAX_CHARACTERS // 10**6))
                    if on_progress:
                        await on_progress(len(pages), contents.page_count)
        except ChildStopped:
            fatal_pages += 1
            if contents is None or fatal_pages > min(MAX_FATAL_PAGES, contents.page_count - 1):
                raise
            pages.append(Page(text="", origin="unread"))
    if not any(page.text or page.origin == "unread" for page in pages):
        raise FileRefused(notices.EMPTY())
    return Extraction(pages[: contents.page_count], contents.headings)


def _read(name: str, data: bytes, first_page: int) -> Iterator[bytes]:
    contents, pages = _open(name, data, first_page)
    yield contents.model_dump_json().encode()
    yield from (page.model_dump_json().encode() for page in pages)


def _open(name: str, data: bytes, first_page: int) -> tuple[Contents, Iterable[Page]]:
    """Parsers are imported here, so that only the child loads one."""
    match format_of(name, data):
        case "pdf":
            from conclave_analyst.extraction.pdf import read_pdf

            return read_pdf(data, first_page)
        case "docx":
            from conclave_analyst.extraction.docx import read_docx

            contents, pages = read_docx(data)
        case "text":
            contents, pages = read_text(data)
    return contents, pages[first_page - 1 :]
