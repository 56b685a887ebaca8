"""A text that the user wrote or edited. It is checked, and never rewritten."""

from typing import Literal
from uuid import UUID

from conclave_shared.claims.model import ClaimVerdict
from conclave_shared.values import Frozen, Language
from conclave_shared.values.diagnostics import Diagnostic
from conclave_shared.values.material import Source

MAX_DRAFT_PAGES = 100
MAX_DRAFT_CHARACTERS = 500_000
MAX_LINKS = 60
FETCH_LINKS = "draft_links"
"""The errand by which the roles have the scout read the pages that a draft cites."""

DEFAULT_QUESTION: dict[Language, str] = {"fr": "Vérifier mon texte", "en": "Check my text"}

Layout = Literal["lines", "markdown"]
"""`lines`: as a person typed it, a paragraph to a line. `markdown`: an answer, with labels such as [S1]."""

Decision = Literal["accepted", "rejected"]


class Draft(Frozen):
    text: str
    layout: Layout = "lines"
    name: str = ""
    document_id: UUID | None = None
    page_starts: tuple[int, ...] = ()
    """For a file, where each page begins in `text`."""
    unread_pages: tuple[int, ...] = ()


class Correction(Frozen):
    """A proposal for `text`, which is the slice of the draft from `start` to `end`."""

    id: str
    text: str
    replacement: str
    start: int
    end: int
    verdict: ClaimVerdict = "unchecked"
    """Of the replacement, which is checked in its turn."""


class CitedLink(Frozen):
    url: str
    subject: str
    """The sentences that cite it, for which its excerpt is chosen."""


class CitedLinks(Frozen):
    links: tuple[CitedLink, ...]
    blocked_domains: tuple[str, ...] = ()


class FetchedLink(Frozen):
    url: str
    page: Source | None = None
    failure: Diagnostic | None = None


class FetchedLinks(Frozen):
    links: tuple[FetchedLink, ...]
