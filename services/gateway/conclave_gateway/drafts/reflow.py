"""Makes whole again the paragraphs that a word processor's page turn cut in two.

The analyst writes a page's notes at its foot, and the headers and footers under the first page. They would
otherwise part a sentence into halves that each say nothing, and that would be checked apart.
"""

import re
from collections.abc import Sequence

FLOWING_EXTENSIONS = (".docx", ".doc", ".odt", ".rtf")
LONGEST_HEADING_CHARACTERS = 120

_FIRST_NOTE = re.compile(r"\n+\[[^:\]\n]{1,12}: …")
_FINISHED = re.compile(r"[.!?…:;][\s»”\"')]*\Z")


def reflowed(pages: Sequence[str]) -> list[str]:
    """The end of a paragraph moves back to the page on which it began."""
    result = list(pages)
    for rank in range(1, len(result)):
        before, (opening, _, rest) = result[rank - 1], result[rank].partition("\n")
        for end in _ends_of_body(before, is_first=rank == 1):
            body = before[:end].rstrip(" ")
            if _goes_on(body.rpartition("\n")[2], opening):
                joint = "" if body.endswith("-") else " "
                result[rank - 1 : rank + 1] = body + joint + opening.lstrip(" ") + before[end:], rest
                break
    return result


def _ends_of_body(page: str, *, is_first: bool) -> list[int]:
    """Where it may end, the likeliest first: a blank line may or may not set the headers apart."""
    if note := _FIRST_NOTE.search(page):
        return [note.start()]
    body, gap, _ = page.rpartition("\n\n")
    # A title too is an unfinished line above a blank one, but it is short.
    may_have_headers = is_first and gap and len(body.rpartition("\n")[2]) > LONGEST_HEADING_CHARACTERS
    return [len(body), len(page)] if may_have_headers else [len(page)]


def _goes_on(line: str, following: str) -> bool:
    if not line or not following.strip() or "\t" in line + following:
        return False
    if _FINISHED.search(line) and not re.search(r"\b(?:[LRD]|[Aa]rt)\.\Z", line):
        return False
    return following.lstrip()[0].islower() or len(line) > LONGEST_HEADING_CHARACTERS
