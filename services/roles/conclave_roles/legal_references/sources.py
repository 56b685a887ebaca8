"""Adds official texts to a run's sources. Earlier labels never change."""

from collections.abc import Iterable

from conclave_shared.law.lookups import Finding
from conclave_shared.runs.grounding import Grounding, KeptSource


def with_texts(grounding: Grounding, findings: Iterable[Finding]) -> Grounding:
    """The status stays that of the search: a text looked up after the writing did not ground it."""
    sources = list(grounding.sources)
    for finding in findings:
        if not is_among(finding, sources):
            sources.append(_source(f"S{len(sources) + 1}", finding))
    return grounding.model_copy(update={"sources": tuple(sources)})


def is_among(finding: Finding, sources: Iterable[KeptSource]) -> bool:
    """An excerpt of the same text does not count: it may lack what the answer relies on."""
    return any(source.url == (finding.url or "") and source.text == finding.text for source in sources)


def _source(label: str, finding: Finding) -> KeptSource:
    publisher, _, copy = (finding.authority or "").partition(", ")
    remarks = filter(None, ("version non en vigueur" * (finding.status == "repealed"), copy))
    return KeptSource(
        id=label,
        origin="openlegi",
        title=finding.title + "".join(f" ({remark})" for remark in remarks),
        url=finding.url or "",
        publisher=publisher.partition(" (")[0],
        published=finding.version_date,
        text=finding.text,
        primary=True,
        official=finding.status == "found",
        stale=finding.status == "repealed",
    )
