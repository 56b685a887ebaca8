"""What a text may cite: sources, documents and their pages."""

from datetime import date
from uuid import UUID

from conclave_shared.values import Frozen


class Source(Frozen):
    """What a citation is checked against. The source at position n, from 1, is cited as `[Sn]`."""

    title: str = ""
    url: str = ""
    publisher: str = ""
    published: date | None = None
    text: str = ""


class AttachedDocument(Frozen):
    """The document at position n of a run, from 1, is labelled `Dn` and cited as `[Dn p. 12]`."""

    id: UUID
    label: str
    name: str


class AttachedLibrary(Frozen):
    id: UUID
    name: str


class PageText(Frozen):
    document: str
    """The document's label, such as `D1`."""
    page: int
    text: str
