"""The analyst's result."""

from uuid import UUID

from conclave_shared.values import Frozen


class AttachedDocument(Frozen):
    """The document at position n of a run, from 1, is labelled `Dn` and cited as `[Dn p. 12]`."""

    id: UUID
    label: str
    name: str


class PageText(Frozen):
    document: str
    """The document's label, such as `D1`."""
    page: int
    text: str


class Reading(Frozen):
    note: str
    """The factual note with its checked anchors, or, if `raw_corpus`, excerpts of the documents."""
    raw_corpus: bool = False
    pages: tuple[PageText, ...] = ()
    """The pages that the note cites, whole: the only ones that the answer may cite."""
