"""The files inside a message or a PDF portfolio, read as further pages."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial

from conclave_analyst.extraction import notices
from conclave_analyst.extraction.formats import open_file
from conclave_analyst.extraction.marks import flat
from conclave_analyst.extraction.pages import Heading, Opened, Page, PageReader, as_read, check_page_count
from conclave_analyst.sandbox import FileRefused
from conclave_shared.values import shorten, storable

MAX_ATTACHMENTS = 100
"""At all depths together."""
MAX_DEPTH = 3
MAX_NAME_CHARACTERS = 200

Attachment = tuple[str, bytes | None]
"""Its name, and its content if it is a file."""


@dataclass
class _Tally:
    files: int = 0
    depth: int = 0


_TALLY: ContextVar[_Tally] = ContextVar("attachments")


def with_attachments(cover: Opened, attachments: Sequence[Attachment]) -> Opened:
    """One that cannot be read takes a page, which is marked unread and gives the cause."""
    pages, headings = list(cover.pages), list(cover.headings)
    with _one_level_down(len(attachments)) as depth:
        for given_name, content in attachments:
            name, before = shorten(flat(storable(given_name)), MAX_NAME_CHARACTERS), len(pages)
            inner = _opened(name, content, depth)
            pages += [partial(_named, read, name, rank == 0) for rank, read in enumerate(inner.pages)]
            headings.append(Heading(page=before + 1, level=1, title=f"[{name}]"))
            headings += [
                Heading(page=before + h.page, level=h.level + 1, title=h.title) for h in inner.headings
            ]
    check_page_count(len(pages))
    return Opened(pages, headings)


@contextmanager
def _one_level_down(files: int) -> Iterator[int]:
    token = _TALLY.set(tally := _TALLY.get(_Tally()))
    tally.files, tally.depth = tally.files + files, tally.depth + 1
    try:
        if tally.files > MAX_ATTACHMENTS:
            raise FileRefused(notices.TOO_MANY_ATTACHMENTS(limit=MAX_ATTACHMENTS))
        yield tally.depth
    finally:
        tally.depth -= 1
        _TALLY.reset(token)


def _opened(name: str, content: bytes | None, depth: int) -> Opened:
    cause = notices.NOT_A_FILE() if content is None else notices.NESTED_TOO_DEEP(limit=MAX_DEPTH)
    if content is not None and depth <= MAX_DEPTH:
        try:
            opened = open_file(name, content)
            return opened if opened.pages else Opened([as_read(Page(text=""))])
        except FileRefused as refusal:
            cause = refusal.reason
    return Opened([as_read(Page(text=f"[{cause.text('fr')} / {cause.text('en')}]", origin="unread"))])


def _named(read: PageReader, name: str, is_first: bool, with_ocr: bool) -> Page:
    page = read(with_ocr)
    text = f"[{name}]\n{page.text}".rstrip() if is_first else page.text
    return page.model_copy(
        update={"text": text, "label": ", ".join(filter(None, (name, page.label))), "scan": None}
    )
