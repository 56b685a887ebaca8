"""A paragraph's Markdown as a flat row of pieces, for the formats that have pages and footnotes."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from conclave_gateway.exports.formulas import Formula
from conclave_gateway.exports.listings import Entry
from conclave_gateway.exports.wording import WORDS
from conclave_shared.citations.sentences import REFERENCE
from conclave_shared.values import NOT_IN_XML, Language, shorten

RECALLED_CHARACTERS = 80

_CITATIONS = re.compile(rf"\s*{REFERENCE.pattern}(?:[ ,;]{{0,2}}{REFERENCE.pattern})*")


class Words(NamedTuple):
    text: str
    styles: frozenset[str] = frozenset()
    """The types of the Markdown nodes around it, such as `strong`."""
    url: str = ""


class Flag(NamedTuple):
    """A mark of the check."""

    text: str
    sign: str


class Footnote(NamedTuple):
    words: tuple[Words, ...]


Span = Words | Flag | Formula | Footnote


class Citations:
    """Turns the labels of a text into footnotes. A source is named in full once, then recalled."""

    def __init__(self, sources: Mapping[str, Entry], language: Language) -> None:
        self._sources, self._words = sources, WORDS[language]
        self._named: set[str] = set()

    def split(self, words: Words) -> Iterator[Words | Footnote]:
        done = 0
        for group in _CITATIONS.finditer(words.text):
            references = list(dict.fromkeys(REFERENCE.findall(group[0])))
            if all(reference.split()[0] in self._sources for reference in references):
                # A label alone in its cell stays, or the cell would hold nothing but a raised number.
                alone = "td" in words.styles and group[0] == words.text
                before = ", ".join(references) if alone else words.text[done : group.start()]
                # Right after a figure, the call would read as an exponent.
                yield words._replace(text=before + "\u00a0" * before[-1:].isdigit())
                yield Footnote(tuple(self._footnote(references)))
                done = group.end()
        yield words._replace(text=words.text[done:])

    def _footnote(self, references: list[str]) -> Iterator[Words]:
        for position, reference in enumerate(references):
            label, _, page = reference.partition(" ")
            source, is_new = self._sources[label], label not in self._named
            self._named.add(label)
            name = source.text if is_new else shorten(source.text, RECALLED_CHARACTERS)
            parts = (name, page, "" if is_new or page else self._words["cited_above"])
            yield Words(" ; " * bool(position) + NOT_IN_XML.sub("", ", ".join(filter(None, parts))))
            if is_new and source.url:
                url = NOT_IN_XML.sub("", source.url)
                yield from (
                    Words(", "),
                    Words(url, url=url if url.startswith(("http://", "https://")) else ""),
                )
        yield Words(".")


def spans_of(parent: SyntaxTreeNode, citations: Citations | None = None) -> Iterator[Span]:
    for span in _flattened(parent, frozenset([parent.type]), ""):
        if citations and isinstance(span, Words) and not span.url and "code_inline" not in span.styles:
            yield from citations.split(span)
        else:
            yield span


def _flattened(parent: SyntaxTreeNode, styles: frozenset[str], url: str) -> Iterator[Span]:
    for node in parent.children:
        if node.children:
            yield from _flattened(node, styles | {node.type}, str(node.attrs.get("href", url)))
        elif node.type == "formula":
            yield node.meta["formula"]
        elif node.type == "mark":
            yield Flag(NOT_IN_XML.sub("", node.content), node.meta["sign"])
        elif node.token:
            text = "\n" if node.type in ("softbreak", "hardbreak") else node.content
            yield Words(NOT_IN_XML.sub("", text), styles | {node.type}, url)


def alignment_of(cell: SyntaxTreeNode) -> str:
    return str(cell.attrs.get("style", "left")).removeprefix("text-align:")
