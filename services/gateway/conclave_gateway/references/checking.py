from typing import Annotated
from uuid import UUID

from pydantic import Field

from conclave_gateway.computing import PROCESSES, THREADS
from conclave_gateway.context import Gateway
from conclave_gateway.problems import Refusal
from conclave_gateway.short_requests import ask_service
from conclave_shared.law import reasons
from conclave_shared.law.finding import find_citations
from conclave_shared.law.lookups import LOOK_UP, Finding, Findings, LookUp
from conclave_shared.law.model import LegalReference
from conclave_shared.law.statuses import references_of, wanted_by
from conclave_shared.values import Frozen, Submitted
from conclave_shared.values.diagnostics import reservation

MAX_TEXT_CHARACTERS = 1_000_000
MAX_REFERENCES = 2_000
SHORT_CHARACTERS = 50_000
PATIENCE_SECONDS = 90

TOO_MANY_REFERENCES = reservation(
    "too_many_references",
    en="The text holds more than {limit} legal references. Check it in parts.",
    fr="Le texte compte plus de {limit} références juridiques. Vérifiez-le par parties.",
)


class ReferenceCheck(Submitted):
    text: Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS)]


class ReferenceReport(Frozen):
    legal_references: tuple[LegalReference, ...]


async def check(gateway: Gateway, account_id: UUID, text: str) -> ReferenceReport:
    """Without the scout, the references are still listed, as not checked. Raises Refusal."""
    pool = THREADS if len(text) < SHORT_CHARACTERS else PROCESSES
    cited = await pool.run(account_id, find_citations, text)
    if len(cited) > MAX_REFERENCES:
        raise Refusal(422, TOO_MANY_REFERENCES(limit=MAX_REFERENCES), field="text")
    if not cited:
        return ReferenceReport(legal_references=())
    asked = LookUp(wanted=tuple(wanted_by(text, cited)), may_leave=True)
    try:
        answer = await ask_service(
            gateway,
            account_id,
            "scout",
            LOOK_UP,
            asked,
            Findings,
            timeout_seconds=PATIENCE_SECONDS,
            keep_result=False,
        )
        findings = answer.findings
    except Refusal as refusal:
        findings = (Finding(reason=reasons.UNANSWERED(cause=refusal.cause)),) * len(asked.wanted)
    by_target = {each.target: finding for each, finding in zip(asked.wanted, findings, strict=True)}
    return ReferenceReport(legal_references=references_of(text, cited, by_target, Finding()))
