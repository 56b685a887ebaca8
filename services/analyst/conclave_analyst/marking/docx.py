"""A copy of a Word file with a comment on each annotated passage."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import accumulate

from lxml import etree

from conclave_analyst.extraction.archive import Element, name_of, refusing_damage
from conclave_analyst.extraction.office.docx_styles import Styles, as_shown
from conclave_analyst.extraction.office.package import attribute
from conclave_analyst.marking.docx_editing import KEEP_SPACES, EditablePackage, element
from conclave_analyst.marking.notes import Note
from conclave_analyst.marking.relocating import Relocator

_HIDDEN = ("{*}del", "{*}moveFrom", "{*}Fallback", "{*}rt", "{*}pPr", "{*}rPr", "{*}t")


@refusing_damage("DOCX")
def comment_docx(data: bytes, pages: Sequence[str], notes: Sequence[Note]) -> bytes:
    package = EditablePackage(data)
    body, comments = package.body(), package.part("comments")
    text = _Text([body, *package.parts("footnotes"), *package.parts("endnotes")], Styles(package, body))
    relocator = Relocator("\n".join(pages), text.content)
    page_starts = list(accumulate((len(page) + 1 for page in pages), initial=0))
    boundaries: list[tuple[int, bool, int]] = []
    for id, note in enumerate(notes, _first_free_id(comments)):
        marked = note.annotation
        span = relocator.find(
            page_starts[marked.page - 1] + marked.start, page_starts[marked.end_page - 1] + marked.end
        )
        if span:
            boundaries += [(span[0], True, id), (span[1], False, id)]
        else:
            first_paragraph(body).append(comment_reference(body, id))
        on_its_words = span and not text.is_boxed(span[0])
        comments.append(_comment(body, id, note.author, note.text if on_its_words else note.text_with_quote))
    # From the end, so that cutting a run leaves every earlier offset where it was.
    for offset, opens, id in sorted(boundaries, reverse=True):
        if opens:
            text.open_at(offset, element(body, "commentRangeStart", id=str(id)))
        else:
            text.close_at(offset, element(body, "commentRangeEnd", id=str(id)), comment_reference(body, id))
    return package.save()


class _Text:
    """The visible characters of some parts, with the element that holds each."""

    def __init__(self, parts: Sequence[Element], styles: Styles) -> None:
        shown = [each for part in parts for each in _text_nodes(part, styles)]
        self._nodes = [node for node, _ in shown]
        self._starts = list(accumulate((len(node.text or "") for node in self._nodes), initial=0))
        self.content = "".join(text for _, text in shown)

    def is_boxed(self, offset: int) -> bool:
        """Word takes no comment inside a text box: it goes on the run that holds the box."""
        return len(_runs_around(self._at(offset)[0])) > 1

    def open_at(self, offset: int, marker: Element) -> None:
        node, index = self._at(offset)
        run = _runs_around(node)[-1]
        if self.is_boxed(offset) or (index == 0 and run.find("{*}t") is node):
            run.addprevious(marker)
        else:
            _cut(run, node, index)
            run.addnext(marker)

    def close_at(self, offset: int, marker: Element, reference: Element) -> None:
        node, index = self._at(offset - 1)
        run = _runs_around(node)[-1]
        if not self.is_boxed(offset - 1):
            _cut(run, node, index + 1)
        run.addnext(marker)
        marker.addnext(reference)

    def _at(self, offset: int) -> tuple[Element, int]:
        rank = bisect_right(self._starts, offset) - 1
        return self._nodes[rank], offset - self._starts[rank]


def _text_nodes(part: Element, styles: Styles) -> Iterator[tuple[Element, str]]:
    """Each with its text as extraction reads it. Struck and hidden runs are left out."""
    for node in part.iter("{*}t"):
        runs = _runs_around(node)
        is_kept = runs[:1] == [node.getparent()] and next(node.iterancestors(*_HIDDEN), None) is None
        if is_kept and (look := styles.look(runs[0])) is not None:
            yield node, as_shown(node.text or "", look)


def _runs_around(node: Element) -> list[Element]:
    return list(node.iterancestors(str(node.tag).removesuffix("t") + "r"))


def _cut(run: Element, node: Element, length: int) -> None:
    """End the run after `length` characters of the node; the rest goes to a new run of the same style."""
    text, rest = node.text or "", list(node.itersiblings())
    if text[length:]:
        node.set(KEEP_SPACES, "preserve")
        rest.insert(0, deepcopy(node))
        node.text, rest[0].text = text[:length], text[length:]
    if rest:
        following = etree.Element(run.tag)
        following.extend([*(deepcopy(child) for child in run if name_of(child) == "rPr"), *rest])
        run.addnext(following)


def first_paragraph(body: Element) -> Element:
    if body.find(".//{*}p") is None:
        body.insert(0, element(body, "p"))
    return next(body.iter("{*}p"))


def _first_free_id(comments: Element) -> int:
    ids = (attribute(comment, "id") or "" for comment in comments)
    return max((int(id) + 1 for id in ids if id.isdecimal()), default=0)


def _comment(body: Element, id: int, author: str, text: str) -> Element:
    return element(body, "comment", *written_comment(body, text), id=str(id), author=author)


def written_comment(body: Element, text: str) -> Iterator[Element]:
    for line in text.splitlines():
        words = element(body, "t")
        words.text = line
        yield element(body, "p", element(body, "r", words))


def comment_reference(body: Element, id: int) -> Element:
    return element(body, "r", element(body, "commentReference", id=str(id)))
