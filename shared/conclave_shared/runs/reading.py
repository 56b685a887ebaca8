"""The analyst's result."""

from conclave_shared.values import Frozen
from conclave_shared.values.material import AttachedDocument, PageText


class LibraryReach(Frozen):
    """In documents."""

    searched: int
    read: int


class Reading(Frozen):
    note: str
    """The factual note with its checked anchors, or, if `raw_corpus`, excerpts of the documents."""
    raw_corpus: bool = False
    pages: tuple[PageText, ...] = ()
    """The only pages that the answer may cite: those that the note cites, or all those `given_whole`."""
    given_whole: bool = False
    """Whether the builder gets `pages` themselves, beside the note."""
    documents: tuple[AttachedDocument, ...] = ()
    """Those that were found in a library and read."""
    libraries: LibraryReach | None = None
    notebook: tuple[str, ...] = ()
    """For the next run of the conversation."""
