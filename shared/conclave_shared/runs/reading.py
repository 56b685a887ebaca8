"""The analyst's result."""

from conclave_shared.values import Frozen
from conclave_shared.values.material import PageText


class Reading(Frozen):
    note: str
    """The factual note with its checked anchors, or, if `raw_corpus`, excerpts of the documents."""
    raw_corpus: bool = False
    pages: tuple[PageText, ...] = ()
    """The pages that the note cites, whole: the only ones that the answer may cite."""
