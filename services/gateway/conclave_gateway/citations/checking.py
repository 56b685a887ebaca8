from datetime import date
from typing import Annotated

from pydantic import BeforeValidator, Field

from conclave_gateway.citations.notices import TOO_MANY_CITATIONS, TOO_MANY_QUOTATIONS
from conclave_gateway.problems import Refusal
from conclave_shared import citations
from conclave_shared.values import Frozen, Submitted
from conclave_shared.values.material import Source

MAX_TEXT_CHARACTERS = 1_000_000
MAX_SOURCES = 100
MAX_CITATIONS = 10_000
MAX_QUOTATIONS = 2_000
MAX_METADATA_CHARACTERS = 4_000


def _day(value: object) -> object:
    """Search engines give timestamps, and an empty string for no date."""
    return value.strip()[:10] or None if isinstance(value, str) else value


Metadata = Annotated[str, Field(max_length=MAX_METADATA_CHARACTERS)] | None


class GivenSource(Frozen):
    title: Metadata = None
    url: Metadata = None
    publisher: Metadata = None
    published: Annotated[date | None, BeforeValidator(_day)] = None
    text: Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS)] | None = None


class CitationCheck(Submitted):
    text: Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS)]
    sources: Annotated[tuple[GivenSource, ...], Field(max_length=MAX_SOURCES)] = ()
    """The first is `[S1]`."""


class CitationReport(Frozen):
    text: str
    violations: tuple[citations.Violation, ...]
    evidence: tuple[citations.Evidence, ...]


def check(asked: CitationCheck) -> CitationReport:
    citable = citations.Citable(
        sources=tuple(Source(**source.model_dump(exclude_none=True)) for source in asked.sources),
        language=citations.guess_language(asked.text),
    )
    examination = citations.Examination(asked.text, citable)
    checked = examination.checked
    if checked.citation_count > MAX_CITATIONS:
        raise Refusal(422, TOO_MANY_CITATIONS(limit=MAX_CITATIONS), field="text")
    if examination.count_quotations() > MAX_QUOTATIONS:
        raise Refusal(422, TOO_MANY_QUOTATIONS(limit=MAX_QUOTATIONS), field="text")
    return CitationReport(text=checked.text, violations=checked.violations, evidence=examination.evidence())
