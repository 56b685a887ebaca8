"""From the citations of a text to what must be asked, and from the answers to its references."""

from collections.abc import Iterable, Mapping

from conclave_shared.law import reasons
from conclave_shared.law.finding import Citation
from conclave_shared.law.lookups import Finding, Target, Wanted
from conclave_shared.law.model import LegalReference

AROUND_CHARACTERS = 250


def wanted_by(text: str, citations: Iterable[Citation]) -> list[Wanted]:
    """Each target once, with the words around its first citation."""
    wanted: dict[Target, Wanted] = {}
    for citation in citations:
        about = text[max(0, citation.start - AROUND_CHARACTERS) : citation.end + AROUND_CHARACTERS]
        wanted.setdefault(citation.target, Wanted(target=citation.target, about=about))
    return list(wanted.values())


def references_of(
    text: str, citations: Iterable[Citation], findings: Mapping[Target, Finding], otherwise: Finding
) -> tuple[LegalReference, ...]:
    return tuple(_reference(text, each, findings.get(each.target, otherwise)) for each in citations)


def _reference(text: str, citation: Citation, finding: Finding) -> LegalReference:
    if finding.status == "not_found" and citation.doubtful:
        finding = Finding(reason=reasons.MAYBE_ELSEWHERE(cause=finding.reason), authority=finding.authority)
    written = citation.written
    exists = finding.status in ("found", "repealed")
    return LegalReference(
        text=text[citation.start : citation.end],
        start=citation.start,
        end=citation.end,
        kind=written.kind,
        code=written.code,
        number=written.number,
        date=written.date,
        court=written.court,
        status=finding.status,
        reason=finding.reason,
        url=finding.url,
        authority=finding.authority,
        version_date=finding.version_date,
        official_text=(finding.text or finding.title or None) if exists else None,
    )
