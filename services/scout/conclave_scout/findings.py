"""What each part of a search found, and the status that they earn together."""

from dataclasses import dataclass, field

from conclave_scout import notices
from conclave_scout.screening import page_key
from conclave_shared.diagnostics import Diagnostic
from conclave_shared.runs.grounding import Grounding, GroundingStatus, KeptSource, RefusedSource

ENOUGH_SOURCES = 3
ENOUGH_PRIMARY = 2


@dataclass
class Findings:
    kept: list[KeptSource] = field(default_factory=list)
    refused: list[RefusedSource] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    answered: bool = False
    """Whether a service did answer, if only to say that it had nothing."""

    def __add__(self, other: "Findings") -> "Findings":
        known = {_identity(source) for source in self.kept}
        return Findings(
            self.kept + [source for source in other.kept if _identity(source) not in known],
            self.refused + other.refused,
            self.diagnostics + [entry for entry in other.diagnostics if entry not in self.diagnostics],
            self.answered or other.answered,
        )

    @property
    def status(self) -> GroundingStatus:
        if not self.kept:
            return "partiel_non_probant" if self.refused else "echoue"
        if len(self.kept) < ENOUGH_SOURCES:
            return "partiel"
        primary = sum(source.primary for source in self.kept)
        solid = primary >= ENOUGH_PRIMARY or any(source.official for source in self.kept)
        return "reussi" if solid else "secondaire"


def conclude(findings: Findings, queries: tuple[str, ...]) -> tuple[Grounding, list[Diagnostic]]:
    """Number the sources, and say what the status means. A page refused twice keeps its last reason."""
    sources = [source.model_copy(update={"id": f"S{n}"}) for n, source in enumerate(findings.kept, start=1)]
    refused = {page_key(source.url) or source.title: source for source in findings.refused}
    for source in sources:
        refused.pop(page_key(source.url), None)
    grounding = Grounding(
        status=findings.status, sources=tuple(sources), refused=tuple(refused.values()), queries=queries
    )
    stale = ", ".join(source.id for source in sources if source.stale and source.origin != "openlegi")
    flags = [notices.STALE_SOURCES(ids=stale)] if stale else []
    return grounding, [*_shortfall(grounding, findings.answered), *findings.diagnostics, *flags]


def _shortfall(grounding: Grounding, answered: bool) -> list[Diagnostic]:
    match grounding.status:
        case "secondaire":
            return [notices.GROUNDING_SECONDARY(count=len(grounding.sources))]
        case "partiel":
            return [notices.GROUNDING_WEAK(count=len(grounding.sources))]
        case "partiel_non_probant":
            return [notices.NOTHING_KEPT(count=len(grounding.refused))]
        case "echoue":
            return [notices.NOTHING_FOUND() if answered else notices.COULD_NOT_SEARCH()]
        case _:
            return []


def _identity(source: KeptSource) -> str:
    return page_key(source.url) or source.title
