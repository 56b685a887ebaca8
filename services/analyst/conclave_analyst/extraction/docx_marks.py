"""A DOCX body as one string, in which control characters, which XML cannot hold, mark breaks and notes."""

import re
from itertools import zip_longest

from conclave_analyst.extraction.pages import clean

FORCED, FRESH, RENDERED, ODD, EVEN, NOTE = "\x01", "\x02", "\x03", "\x04", "\x05", "\x06"
"""A typed break; a paragraph that must open a page; where Word's last layout turned the page; a section
that must open on an odd or an even page; both ends of a note."""

ANY_BREAK = re.compile(f"([{FORCED}{FRESH}{RENDERED}{ODD}{EVEN}])")
MARKED_NOTE = re.compile(f"{NOTE}([^{NOTE}]*){NOTE}")


def sheets_of(marked: str) -> list[str]:
    return [_with_notes_last(sheet) for sheet in _sheets(marked)]


def flat(marked: str) -> str:
    return " ".join(clean(marked).split())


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
