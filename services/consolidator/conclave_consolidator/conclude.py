"""From a deliberation to the answer that is stored. Pure, so that a receipt can be checked offline."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace

from pydantic import BaseModel

from conclave_consolidator import notices
from conclave_consolidator.barrier import render
from conclave_consolidator.code_blocks import without_code_blocks
from conclave_consolidator.findings import Findings, notes_on
from conclave_consolidator.index import control_index
from conclave_consolidator.language import in_wrong_language
from conclave_consolidator.placing import placed
from conclave_consolidator.side_texts import SideTexts
from conclave_consolidator.support import with_support
from conclave_consolidator.versions import CURRENT, Checks
from conclave_shared.citations import Checked, Evidence
from conclave_shared.claims.by_code import compare
from conclave_shared.claims.coverage import Coverage
from conclave_shared.claims.cutting import statements_of
from conclave_shared.claims.verdicts import settle, texts_of
from conclave_shared.runs.case_file import CaseFile
from conclave_shared.runs.conclusion import BibliographyEntry, Conclusion
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.review import Round
from conclave_shared.values.diagnostics import Diagnostic


def conclude(
    case: CaseFile, deliberation: Deliberation, checks: Checks = CURRENT
) -> tuple[Conclusion, list[Diagnostic]]:
    digest = _digest(case, deliberation)
    case = case.with_grounding(deliberation.grounding)
    if deliberation.layout:  # The user's own text is delivered exactly as it came.
        shown, notes, checked = deliberation, list[Diagnostic](), Checked(text=deliberation.text)
        answer = deliberation.text
    else:
        shown, notes = _through_barrier(case, deliberation)
        checked = checks.citations(shown.text, case.citable)
        answer = checked.text.strip()
    side = SideTexts(case, checks)
    debate, council, final_check = shown.debate, shown.council, shown.final_check
    references = placed(deliberation.legal_references, deliberation.text, answer)
    findings = replace(_findings(answer, case, shown), legal_references=references)
    conclusion = Conclusion(
        answer=answer or notices.UNUSABLE_OUTPUT().text(case.language),
        draft=render(deliberation.draft or "", case.question).text or None,
        control_index=control_index(case, shown, findings) if answer else None,
        violations=(*(final_check.violations if final_check else ()), *checked.violations),
        evidence=with_support(_evidence(answer, case, shown, findings, checks), shown.rounds),
        bibliography=tuple(BibliographyEntry(**vars(source)) for source in case.grounding.sources),
        arbitration=side.checked(debate.arbitration if debate else None),
        council_verdict=side.checked(council.verdict if council else None),
        side_evidence=side.evidence(),
        claims=findings.claims,
        coverage=findings.coverage,
        legal_references=findings.legal_references,
        corrections=shown.corrections,
        inputs_digest=digest,
        checks_version=checks.version,
    )
    notes += [*_answer_notes(answer, case, shown), *_citation_notes(conclusion), *notes_on(findings)]
    return conclusion, notes


def _findings(answer: str, case: CaseFile, shown: Deliberation) -> Findings:
    if (final_check := shown.final_check) is None:
        return Findings()
    statements = statements_of(answer, case.citable, shown.layout == "lines")
    claims = settle(statements, final_check.judgements, case.citable, case.user_words)
    return Findings(claims, Coverage.of(claims), final_check.complete, own_text=shown.layout == "lines")


def _evidence(
    answer: str, case: CaseFile, shown: Deliberation, findings: Findings, checks: Checks
) -> tuple[Evidence, ...]:
    if shown.layout != "lines":
        return checks.evidence(answer, case.citable)
    unjudged = [claim for claim in findings.claims if claim.verdict == "unchecked"]
    texts = {name: text for name, text in texts_of(case.citable, "").items() if text}
    return tuple(compare(unjudged, texts, case.user_words))


def _answer_notes(answer: str, case: CaseFile, shown: Deliberation) -> Iterator[Diagnostic]:
    if not answer:
        yield notices.UNUSABLE_OUTPUT()
    if not shown.layout and in_wrong_language(answer, case):
        yield notices.WRONG_LANGUAGE()
    if shown.final_check and shown.layout != "lines" and without_code_blocks(answer) != answer:
        yield notices.CODE_BLOCKS_NOT_CHECKED()
    if shown.rounds and shown.rounds[-1].audit.declined:
        yield notices.ANSWER_DECLINED()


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
    beside = (each for side in conclusion.side_evidence for each in side.evidence)
    # Where every statement has a verdict, that verdict says more than a search for its figures.
    judged = bool(conclusion.claims) and all(claim.verdict != "unchecked" for claim in conclusion.claims)
    cited = [*(() if judged else conclusion.evidence), *beside]
    if missing := [part for claim in cited for part in claim.missing]:
        yield notices.EVIDENCE_NOT_FOUND(missing=" ; ".join(dict.fromkeys(missing)))


def _digest(*inputs: BaseModel) -> str:
    """Defaults are left out, so that a field added in a later release does not change it."""
    dumped = [value.model_dump(mode="json", exclude_defaults=True) for value in inputs]
    return hashlib.sha256(json.dumps(dumped, sort_keys=True).encode()).hexdigest()
