"""Writes edits into a Word file as tracked changes."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from lxml import etree

from conclave_analyst.extraction.archive import Element, attributes, name_of
from conclave_analyst.marking.docx_editing import KEEP_SPACES, element
from conclave_analyst.marking.docx_text import RunText, run_like
from conclave_analyst.marking.edits import Edit

AUTHOR = "Conclave"


class Tracker:
    def __init__(self, text: RunText, ids: Iterator[int], made_at: datetime) -> None:
        self._text, self._ids = text, ids
        self._date = f"{made_at.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"

    def signature(self) -> dict[str, str]:
        return {"id": str(next(self._ids)), "author": AUTHOR, "date": self._date}

    def apply(self, edits: Sequence[Edit]) -> bool:
        """All of them, or none. Note calls, pictures and bookmarks inside a deleted passage stay."""
        planned = [(edit, self._text.runs(edit.start, edit.end), self._beside(edit)) for edit in edits]
        if not all(_is_possible(edit, struck, beside) for edit, struck, beside in planned):
            return False
        for edit, struck, beside in planned:
            deletions = [self._strike(run) for run in struck]
            if edit.text and struck:
                self._insert(edit.text, struck[0], deletions[-1], after=True)
            elif edit.text and beside:
                self._insert(edit.text, beside[0], beside[0], after=beside[1])
        return True

    def _beside(self, edit: Edit) -> tuple[Element, bool] | None:
        """For a pure insertion, the run that it touches, and whether it comes after that run."""
        for start, after in ((edit.start - 1, True), (edit.start, False)) if edit.start == edit.end else ():
            if 0 <= start < len(self._text.content) and (runs := self._text.runs(start, start + 1)):
                return runs[0], after
        return None

    def _strike(self, run: Element) -> Element:
        for words in run.iterchildren("{*}t"):
            words.tag = str(words.tag).removesuffix("t") + "delText"
        previous = run.getprevious()
        if previous is None or name_of(previous) != "del" or self._date not in previous.values():
            run.addprevious(previous := element(run, "del", **self.signature()))
        previous.append(run)
        return previous

    def _insert(self, text: str, model: Element, neighbour: Element, *, after: bool) -> None:
        run = run_like(model, *_content(model, text))
        etree.strip_elements(run, "{*}rPrChange")
        insertion = element(run, "ins", run, **self.signature())
        (neighbour.addnext if after else neighbour.addprevious)(insertion)
        outer = insertion.getparent()
        if outer is not None and name_of(outer) in ("ins", "moveTo"):
            # One insertion cannot lie inside another: the author's own is parted around ours.
            if following := list(insertion.itersiblings()):
                signature = {
                    key: value for key, value in attributes(outer).items() if key in ("author", "date")
                }
                outer.addnext(
                    element(outer, name_of(outer), *following, id=str(next(self._ids)), **signature)
                )
            outer.addnext(insertion)


def _is_possible(edit: Edit, struck: list[Element], beside: tuple[Element, bool] | None) -> bool:
    """Nothing is struck twice, and no words move from one cell to another."""
    touched = [*struck, beside[0]] if beside else struck
    cells = {next(run.iterancestors("{*}tc"), None) for run in touched}
    is_fresh = all(next(run.iterancestors("{*}del"), None) is None for run in touched)
    return is_fresh and (not edit.text or len(cells) == 1)


def _content(model: Element, text: str) -> Iterator[Element]:
    for piece in filter(None, re.split("([\t\n])", text)):
        made = element(model, {"\t": "tab", "\n": "br"}.get(piece, "t"))
        if name_of(made) == "t":
            made.text = piece
            made.set(KEEP_SPACES, "preserve")
        yield made
