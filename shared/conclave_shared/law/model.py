"""A legal reference of a text, and what an authority said of it."""

import datetime
from typing import Literal

from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

LegalStatus = Literal["found", "repealed", "not_found", "not_checked"]
LegalKind = Literal[
    "article", "law", "decree", "ordinance", "ministerial_order", "eu_directive", "eu_regulation", "decision"
]


class LegalReference(Frozen):
    """`text` is the slice of the checked text from `start` to `end`, in code points."""

    text: str
    start: int
    end: int
    kind: LegalKind
    code: str | None = None
    number: str | None = None
    """Compact, as `L2121-8`."""
    date: datetime.date | None = None
    """The date that the reference gives for a law or a decision."""
    court: str | None = None
    status: LegalStatus = "not_checked"
    reason: Diagnostic | None = None
    """Why it was not checked, or what the status means here."""
    url: str | None = None
    authority: str | None = None
    """Who answered. For the local copy, the name holds the copy's date."""
    version_date: datetime.date | None = None
    official_text: str | None = None
