"""A text as its reader sees it, and the way back to the Markdown that has to be corrected."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from conclave_shared.citations.addresses import find_addresses
from conclave_shared.citations.findings import Violation
from conclave_shared.citations.markdown import Span, lay_out, plain_lines

HIDDEN = "\0"
"""Stands for each character that a check must not read."""

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_ENCODED = re.compile(rf"\\[!-/:-@\[-`{{-~]|&#?\w{{1,32}};|[{_INVISIBLE}]")


class Edit(NamedTuple):
    """Offsets are those of the Markdown. An edit with no violation only changes a spelling."""

    start: int
    end: int
    replacement: str
    violations: tuple[Violation, ...] = ()


class Prose:
    """`text` has code and formulas hidden, and entities and escapes decoded. Offsets are those of `text`."""

    def __init__(self, markdown: str) -> None:
        self.markdown = markdown
        plain = plain_lines(markdown)
        layout = lay_out(plain)
        self.links, self.outline = layout.links, layout.outline
        self.unindented = cover(plain, layout.margins, " ")
        """The Markdown, with spaces in place of the quotation marks of a block's later lines."""
        self._seen, self._written = [0], [0]
        self.text = self._decode(cover(self.unindented, layout.verbatim, HIDDEN))
        self.blocks = [(self.seen_at(start), self.seen_at(end)) for start, end in layout.blocks]

    @cached_property
    def addresses(self) -> list[Span]:
        return list(find_addresses(self.text))

    @cached_property
    def words(self) -> str:
        """`text` with web addresses hidden too."""
        return cover(self.text, self.addresses, HIDDEN)

    def written_at(self, offset: int) -> int:
        index = bisect_right(self._seen, offset) - 1
        return self._written[index] + offset - self._seen[index]

    def seen_at(self, offset: int) -> int:
        index = bisect_right(self._written, offset) - 1
        return self._seen[index] + offset - self._written[index]

    def edit(self, start: int, end: int, replacement: str, *violations: Violation) -> Edit:
        return Edit(self.written_at(start), self.written_at(end), replacement, violations)

    def _decode(self, text: str) -> str:
        def decode(match: re.Match[str]) -> str:
            seen = _character(match[0])
            if seen != match[0]:
                self._seen.append(self._seen[-1] + match.start() - self._written[-1] + len(seen))
                self._written.append(match.end())
            return seen

        return _ENCODED.sub(decode, text)


def _character(written: str) -> str:
    if written[0] == "\\":
        return written[1]
    seen = html.unescape(written)
    return written if len(seen) > 1 else seen.strip(_INVISIBLE).replace("\n", " ").replace("\r", " ")


def cover(text: str, spans: Iterable[Span], filler: str) -> str:
    return apply(text, (Edit(start, end, filler * (end - start)) for start, end in spans))[0]


def apply(text: str, edits: Iterable[Edit]) -> tuple[str, list[Violation]]:
    """Of two edits that overlap, the one that starts first is made."""
    pieces: list[str] = []
    violations: list[Violation] = []
    cursor = 0
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if edit.start >= cursor:
            pieces += [text[cursor : edit.start], edit.replacement]
            violations += edit.violations
            cursor = edit.end
    return "".join([*pieces, text[cursor:]]), violations


def skip_back(text: str, offset: int, characters: str, floor: int = 0) -> int:
    """Where the run of `characters` that ends at `offset` starts."""
    while offset > floor and text[offset - 1] in characters:
        offset -= 1
    return offset


def skip_forward(text: str, offset: int, characters: str) -> int:
    while offset < len(text) and text[offset] in characters:
        offset += 1
    return offset
