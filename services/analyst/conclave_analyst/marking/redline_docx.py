"""A checked Word file as itself, with a comment on each finding and each correction as a tracked change."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, islice

from conclave_analyst.extraction.archive import Element, integer, name_of, refusing_damage
from conclave_analyst.extraction.office.docx_styles import Styles
from conclave_analyst.extraction.office.package import attribute
from conclave_analyst.marking.docx import comment_reference, first_paragraph, written_comment
from conclave_analyst.marking.docx_editing import EditablePackage, element
from conclave_analyst.marking.docx_text import RunText
from conclave_analyst.marking.docx_tracking import Tracker
from conclave_analyst.marking.edits import carried_over, edits_between
from conclave_analyst.marking.relocating import Relocator
from conclave_shared.documents.redline import RedlineOrder, Remark
from conclave_shared.values import NOT_IN_XML, Language

LONGEST_NUMBER_WORDS = 2

_PASSAGE: dict[Language, str] = {"en": "Passage: “{quote}”", "fr": "Passage\u00a0: «\u00a0{quote}\u00a0»"}
_NOT_APPLIED: dict[Language, str] = {
    "en": "This correction could not be written into the file: make it by hand.",
    "fr": "Cette correction n’a pas pu être portée dans le fichier\u00a0: faites-la à la main.",
}


@refusing_damage("DOCX")
def redline_docx(data: bytes, order: RedlineOrder) -> bytes:
    package = EditablePackage(data)
    redline = _Redline(package, order)
    for remark in order.remarks:
        redline.add(remark)
    return package.save()


class _Redline:
    def __init__(self, package: EditablePackage, order: RedlineOrder) -> None:
        self._order, self._body, self._comments = order, package.body(), package.part("comments")
        others = ("footnotes", "endnotes", "header", "footer")
        parts = [self._body, *(part for kind in others for part in package.parts(kind))]
        self._text = RunText(parts, Styles(package, self._body))
        self._relocator = Relocator(order.text, self._text.content)
        self._tracker = Tracker(self._text, _free_ids([*parts, self._comments]), order.checked_at)
        self._comment(self._anchor([]), order.summary)

    def add(self, remark: Remark) -> None:
        quote, language = self._order.text[remark.start : remark.end], self._order.language
        span = self._widened(self._located(remark, quote), quote)
        runs = self._text.runs(*span) if span else []
        anchor, lines = self._anchor(runs), [remark.comment]
        if anchor != runs:
            lines.insert(0, _PASSAGE[language].format(quote=" ".join(quote.split())))
        comment = self._comment(anchor, "\n".join(lines))
        if remark.replacement is not None and not (span and self._correct(span, quote, remark.replacement)):
            comment.extend(written_comment(self._body, _NOT_APPLIED[language]))

    def _located(self, remark: Remark, quote: str) -> tuple[int, int] | None:
        """A short heading is not found with its number, such as "Article 2", which no run holds."""
        words = islice(re.finditer(r"\S+", quote), LONGEST_NUMBER_WORDS + 1)
        spans = (self._relocator.find(remark.start + word.start(), remark.end) for word in words)
        return next(filter(None, spans), None)

    def _widened(self, span: tuple[int, int] | None, quote: str) -> tuple[int, int] | None:
        """The search ignores dashes and spaces, and so leaves out those that begin or end the passage."""
        if span is None:
            return None
        exact = self._text.content.find(quote, max(0, span[0] - 4), span[1] + 4)
        return (exact, exact + len(quote)) if exact >= 0 else span

    def _correct(self, span: tuple[int, int], old: str, new: str) -> bool:
        start, end = span
        edits = carried_over(edits_between(old, NOT_IN_XML.sub("", new)), old, self._text.content[start:end])
        return edits is not None and self._tracker.apply(
            [edit._replace(start=start + edit.start, end=start + edit.end) for edit in edits]
        )

    def _anchor(self, runs: list[Element]) -> list[Element]:
        """Not every word processor shows a comment that lies in a note, a header or a text box."""
        if runs and self._body in runs[0].iterancestors() and self._body in runs[-1].iterancestors():
            return [[run, *run.iterancestors(str(run.tag))][-1] for run in runs]
        for note in runs[0].iterancestors("{*}footnote", "{*}endnote") if runs else ():
            for call in self._body.iter(f"{note.tag}Reference"):
                if attribute(call, "id") == attribute(note, "id"):
                    return list(call.iterancestors("{*}r"))[-1:]
        first_paragraph(self._body).append(empty := element(self._body, "r"))
        return [empty]

    def _comment(self, anchor: Sequence[Element], text: str) -> Element:
        signature = self._tracker.signature()
        id, lines = signature["id"], written_comment(self._body, NOT_IN_XML.sub(" ", text))
        first, last = (_outside_deletion(run) for run in (anchor[0], anchor[-1]))
        first.addprevious(element(self._body, "commentRangeStart", id=id))
        last.addnext(end := element(self._body, "commentRangeEnd", id=id))
        end.addnext(comment_reference(self._body, int(id)))
        self._comments.append(comment := element(self._body, "comment", *lines, **signature))
        return comment


def _outside_deletion(run: Element) -> Element:
    parent = run.getparent()
    return parent if parent is not None and name_of(parent) == "del" else run


def _free_ids(parts: Sequence[Element]) -> Iterator[int]:
    """Comments, changes and bookmarks share one series."""
    taken = {integer(attribute(node, "id"), -1) for part in parts for node in part.iter()}
    return (id for id in count() if id not in taken)
