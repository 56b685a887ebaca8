"""A flowing document as one string, in which characters that XML cannot hold mark breaks and notes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from conclave_analyst.extraction.pages import Heading, Opened, Page, clean, paginate
from conclave_analyst.extraction.pictures import Pictures

FORCED, FRESH, RENDERED, ODD, EVEN, NOTE = "\x01", "\x02", "\x03", "\x04", "\x05", "\x06"
"""A typed break; a paragraph that must open a page; where Word's last layout turned the page; a section
that must open on an odd or an even page; both ends of a note."""

ANY_BREAK = re.compile(f"([{FORCED}{FRESH}{RENDERED}{ODD}{EVEN}])")
MARKED_NOTE = re.compile(f"{NOTE}([^{NOTE}]*){NOTE}")

HEADINGS, HEADINGS_END, TABLE_END = "\ufdd0", "\ufdd1", "\ufdd2"
"""Both ends of a table's heading rows, and the end of that table."""

TABLE_MARK = re.compile(f"[{HEADINGS}{HEADINGS_END}{TABLE_END}]")
_TABLE_EDGE = re.compile(f"{HEADINGS}([^{HEADINGS}{HEADINGS_END}]{{1,2000}}){HEADINGS_END}|{TABLE_END}")


def sheets_of(marked: str) -> list[str]:
    return [_with_notes_last(sheet) for sheet in _sheets(marked)]


def paged(pages: Sequence[Page], pictures: Pictures, titles: Iterable[tuple[int, str]] = ()) -> Opened:
    """Pages that still hold the marks of tables and pictures. `titles` are the headings, with their level."""
    pages = list(_with_table_headings(pages))
    return Opened([pictures.reader(page) for page in pages], list(_located(titles, pages)))


def flowing(marked: str, pictures: Pictures, titles: Iterable[tuple[int, str]] = ()) -> Opened:
    """A text that has no page breaks."""
    return paged(paginate([marked], recorded=False), pictures, titles)


def flat(marked: str) -> str:
    return " ".join(clean(TABLE_MARK.sub("", marked)).split())


def _sheets(marked: str) -> list[str]:
    first, *rest = ANY_BREAK.split(marked)
    sheets, previous = [first], RENDERED
    for mark, text in zip(rest[::2], rest[1::2], strict=True):
        # A break and the page turn that Word recorded for it are one.
        is_repeat = previous == mark == RENDERED and "\n" in sheets[-1]
        if mark == FORCED or sheets[-1].strip() or is_repeat:
            sheets.append("")
        if mark == (EVEN if len(sheets) % 2 else ODD):
            sheets.append("")
        sheets[-1] += text
        previous = mark
    return sheets


def _with_notes_last(sheet: str) -> str:
    """Each note goes to the foot of its page, and recalls the words that it followed."""
    body, notes = "", []
    pieces = MARKED_NOTE.split(sheet)
    for text, note in zip_longest(pieces[::2], pieces[1::2]):
        body += text
        if note is not None:
            number, _, content = note.partition(" ")
            notes.append(f"[{number}: …{' '.join(body[-80:].split()[-3:])}] {content}")
    return "\n".join([body, *notes])


def _with_table_headings(pages: Iterable[Page]) -> Iterator[Page]:
    """A page that opens inside a table names its columns again."""
    headings = ""
    for page in pages:
        text = TABLE_MARK.sub("", page.text).rstrip()
        if headings and text and not text.startswith(headings):
            text = f"{headings}\n{text}"
        for edge in _TABLE_EDGE.finditer(page.text):
            headings = edge[1] or ""
        yield page.model_copy(update={"text": text})


def _located(titles: Iterable[tuple[int, str]], pages: list[Page]) -> Iterator[Heading]:
    if not (titles := list(titles)):
        return
    lines = [(number, flat(line)) for number, page in enumerate(pages, 1) for line in page.text.split("\n")]
    texts, position = [text for _, text in lines], 0
    for level, title in titles:
        try:
            position = texts.index(title, position) + 1
        except ValueError:
            continue
        yield Heading(page=lines[position - 1][0], level=level, title=title)
