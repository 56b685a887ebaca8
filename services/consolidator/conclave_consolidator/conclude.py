"""From a deliberation to the answer that is stored. Pure, so that a receipt can be checked offline."""

import hashlib
import json
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import BaseModel

from conclave_consolidator import notices
from conclave_consolidator.barrier import render
from conclave_consolidator.index import control_index
from conclave_consolidator.support import with_support
from conclave_consolidator.versions import CURRENT, Checks
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.conclusion import BibliographyEntry, Conclusion
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.review import Round
from conclave_shared.values.diagnostics import Diagnostic

M = TypeVar("M", bound=BaseModel)

_NOT_MODEL_TEXT = ("model", "criteria", "labels")


def conclude(
    case: CaseFile, deliberation: Deliberation, checks: Checks = CURRENT
) -> tuple[Conclusion, list[Diagnostic]]:
    digest = _digest(case, deliberation)
    case = case.with_grounding(deliberation.grounding)
    shown, notes = _through_barrier(case, deliberation)
    checked = checks.citations(shown.text, case.citable)
    debate, council = deliberation.debate, deliberation.council
    conclusion = Conclusion(
        answer=checked.text.strip() or notices.UNUSABLE_OUTPUT().text(case.language),
        draft=render(deliberation.draft or "", case.question).text or None,
        control_index=control_index(case, shown) if checked.text.strip() else None,
        violations=checked.violations,
        evidence=with_support(checks.evidence(checked.text.strip(), case.citable), shown.rounds),
        bibliography=tuple(BibliographyEntry(**vars(source)) for source in case.grounding.sources),
        arbitration=_checked_copy(debate.arbitration, case, checks)
        if debate and debate.arbitration
        else None,
        council_verdict=_checked_copy(council.verdict, case, checks) if council and council.verdict else None,
        inputs_digest=digest,
        checks_version=checks.version,
    )
    unusable = [] if checked.text.strip() else [notices.UNUSABLE_OUTPUT()]
    return conclusion, [*notes, *unusable, *_citation_notes(conclusion)]


def _through_barrier(case: CaseFile, deliberation: Deliberation) -> tuple[Deliberation, list[Diagnostic]]:
    final = render(deliberation.text, case.question)
    if final.text:
        notes = [notices.RAW_DATA_REMOVED()] if final.stripped else []
        notes += [notices.PROMPT_TAGS_REMOVED()] if final.echoed else []
        return deliberation.model_copy(update={"text": final.text}), notes
    draft = render(deliberation.draft or "", case.question).text
    unrevised = tuple(Round(audit=first.audit) for first in deliberation.rounds[:1])
    notes = [notices.UNUSABLE_REVISION()] if draft else []
    return deliberation.model_copy(update={"text": draft, "rounds": unrevised}), notes


def _citation_notes(conclusion: Conclusion) -> Iterator[Diagnostic]:
    if conclusion.violations:
        yield notices.CITATIONS_CORRECTED(count=len(conclusion.violations))
    if missing := [part for claim in conclusion.evidence for part in claim.missing]:
        yield notices.EVIDENCE_NOT_FOUND(missing=" ; ".join(dict.fromkeys(missing)))


def _checked_copy(value: M, case: CaseFile, checks: Checks) -> M:
    """Text shown beside the answer may no more cite an unknown source than the answer itself."""

    def checked(item: Any) -> Any:
        if isinstance(item, dict):
            return {name: part if name in _NOT_MODEL_TEXT else checked(part) for name, part in item.items()}
        if isinstance(item, tuple):
            return tuple(map(checked, item))
        if isinstance(item, str):
            return checks.citations(render(item, case.question).text, case.citable).text
        return item

    return value.model_validate(checked(value.model_dump()))


def _digest(*inputs: BaseModel) -> str:
    """Defaults are left out, so that a field added in a later release does not change it."""
    dumped = [value.model_dump(mode="json", exclude_defaults=True) for value in inputs]
    return hashlib.sha256(json.dumps(dumped, sort_keys=True).encode()).hexdigest()
