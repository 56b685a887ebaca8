"""What each part of a search found, and the status that they earn together."""

from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass, field

from conclave_scout import notices, refusals
from conclave_scout.publishers import publisher_of
from conclave_scout.results import Result
from conclave_scout.screening import page_key, refuse
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.grounding import (
    NOT_TRIED,
    GateScores,
    Grounding,
    GroundingStatus,
    KeptSource,
    RefusedSource,
)
from conclave_shared.stages.work import together
from conclave_shared.text.injection import injected_order
from conclave_shared.values.diagnostics import Diagnostic

ENOUGH_SOURCES = 3
ENOUGH_PRIMARY = 2


@dataclass
class Findings:
    kept: list[KeptSource] = field(default_factory=list)
    refused: list[RefusedSource] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    incomplete: bool = False
    """Something could not be asked, so finding nothing does not mean that there is nothing."""

    def fail(self, cause: Diagnostic) -> None:
        self.diagnostics.append(cause)
        self.incomplete = True

    def refuse(self, result: Result, reason: Diagnostic, scores: GateScores | None = None) -> None:
        self.refused.append(refuse(result, reason, scores))
        if reason.code == refusals.INJECTION.code:
            self.diagnostics.append(notices.INJECTION_REFUSED(publisher=publisher_of(result.url)))

    def accepts(self, result: Result, objection: Diagnostic | None, scores: GateScores | None = None) -> bool:
        """Records the refusal if there is an objection, or if the page gives orders to a model."""
        gives_orders = injected_order(f"{result.title}\n{result.author}\n{result.text}")
        if reason := refusals.INJECTION() if gives_orders else objection:
            self.refuse(result, reason, scores)
        return reason is None

    def __add__(self, other: "Findings") -> "Findings":
        known = {_identity(source) for source in self.kept}
        return Findings(
            self.kept + [source for source in other.kept if _identity(source) not in known],
            self.refused + other.refused,
            self.diagnostics + [entry for entry in other.diagnostics if entry not in self.diagnostics],
            self.incomplete or other.incomplete,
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


async def gathered(parts: Iterable[Awaitable[Findings]]) -> Findings:
    """Runs the parts side by side, and adds them up in declared order."""
    total = Findings()
    for part in await together(parts):
        total += Findings(diagnostics=[part.cause], incomplete=True) if isinstance(part, StepFailed) else part
    return total


def conclude(findings: Findings, queries: tuple[str, ...]) -> tuple[Grounding, list[Diagnostic]]:
    """Number the sources, and say what the status means. A page refused twice keeps its last reason."""
    sources = [source.model_copy(update={"id": f"S{n}"}) for n, source in enumerate(findings.kept, start=1)]
    refused = {page_key(source.url) or source.title: source for source in findings.refused}
    for source in sources:
        refused.pop(page_key(source.url), None)
    grounding = Grounding(
        status=findings.status, sources=tuple(sources), refused=tuple(refused.values()), queries=queries
    )
    return grounding, [*_shortfall(grounding, findings.incomplete), *findings.diagnostics, *_flags(sources)]


def extend(
    earlier: Grounding, findings: Findings, queries: tuple[str, ...]
) -> tuple[Grounding, list[Diagnostic]]:
    """New sources take the next labels. A further search that brings none leaves the status as it was."""
    whole = Findings([*earlier.sources, *findings.kept], [*earlier.refused, *findings.refused])
    grounding, _ = conclude(whole, (*earlier.queries, *queries))
    if added := grounding.sources[len(earlier.sources) :]:
        # A second excerpt of a page has its own label, but the page counts once.
        pages = Findings(list(earlier.sources)) + findings
        grounding = grounding.model_copy(update={"status": pages.status})
        told = [notices.SOURCES_ADDED(ids=", ".join(source.id for source in added)), *_flags(added)]
        # A run that had not searched has yet to hear how far its sources go.
        shortfall = _shortfall(grounding, False) if earlier.status in NOT_TRIED else []
        return grounding, [*told, *shortfall, *findings.diagnostics]
    told = [] if findings.incomplete else [notices.NOTHING_ADDED()]
    return grounding.model_copy(update={"status": earlier.status}), [*told, *findings.diagnostics]


def _flags(sources: Sequence[KeptSource]) -> list[Diagnostic]:
    flagged = {
        notices.STALE_SOURCES: [s.id for s in sources if s.stale and s.origin in ("web", "http")],
        notices.UNDATED_SOURCES: [s.id for s in sources if s.published is None and s.origin == "web"],
    }
    return [notice(ids=", ".join(ids)) for notice, ids in flagged.items() if ids]


def _shortfall(grounding: Grounding, incomplete: bool) -> list[Diagnostic]:
    match grounding.status:
        case "secondaire":
            return [notices.GROUNDING_SECONDARY(count=len(grounding.sources))]
        case "partiel":
            return [notices.GROUNDING_WEAK(count=len(grounding.sources))]
        case "partiel_non_probant":
            return [notices.NOTHING_KEPT(count=len(grounding.refused))]
        case "echoue":
            return [notices.COULD_NOT_SEARCH() if incomplete else notices.NOTHING_FOUND()]
        case _:
            return []


def _identity(source: KeptSource) -> str:
    return page_key(source.url) or source.title
