"""What is asked of the scout about legal references, and what it answers."""

import datetime

from conclave_shared.law.model import LegalKind, LegalStatus
from conclave_shared.values import Frozen
from conclave_shared.values.diagnostics import Diagnostic

LOOK_UP = "law_look_up"
MAX_TEXT_CHARACTERS = 12_000
"""Of an official text. Beyond that, its passages closest to the citing sentence are kept."""


class Target(Frozen):
    """What a reference points at. Nothing else ever leaves the instance."""

    kind: LegalKind
    code: str | None = None
    number: str | None = None
    date: datetime.date | None = None
    court: str | None = None
    provision: str | None = None
    """The article of a European act."""


class Wanted(Frozen):
    target: Target
    about: str = ""
    """The words around the reference, which choose the passages of a long text."""


class LookUp(Frozen):
    wanted: tuple[Wanted, ...]
    may_leave: bool
    """If not, only the local copy is read."""


class Finding(Frozen):
    status: LegalStatus = "not_checked"
    reason: Diagnostic | None = None
    url: str | None = None
    authority: str | None = None
    version_date: datetime.date | None = None
    title: str = ""
    text: str = ""


class Findings(Frozen):
    findings: tuple[Finding, ...]
    """One for each of `wanted`, in order."""
