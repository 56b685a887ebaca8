"""What the classifying call is shown, and what it returns."""

from typing import Literal

from pydantic import Field

from conclave_router.notices import ROUTER_FAILED, TOO_SMALL_TO_CLASSIFY
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.packs import GENERAL_PACK_ID
from conclave_shared.runs.routing import Classification, Nature, Volatility, tidy_queries
from conclave_shared.stages.asking import ask_structured, material, sections
from conclave_shared.stages.enquiry import enquiry
from conclave_shared.stages.run_context import RunContext
from conclave_shared.values import Frozen, shorten


class RouterReply(Frozen):
    nature: Nature
    complexity: int = Field(json_schema_extra={"minimum": 1, "maximum": 5})
    stakes: Literal["low", "medium", "high"]
    volatility: Volatility
    document_volume: Literal["none", "small", "large"]
    arbitration: bool
    controversy: bool
    verifiable: bool
    queries: list[str]
    suggested_pack: str

    def checked(self, pack_ids: set[str]) -> Classification:
        corrected = {
            "complexity": min(max(self.complexity, 1), 5),
            "queries": tidy_queries(self.queries),
            "suggested_pack": self.suggested_pack if self.suggested_pack in pack_ids else None,
        }
        return Classification.model_validate(self.model_dump() | corrected)


async def classify(run: RunContext) -> Classification | None:
    """None if the call fails or would be a guess: the run goes on with the default choices."""
    others = [pack for pack in run.setup.packs.values() if pack.id != GENERAL_PACK_ID]
    packs = "\n".join(f"{pack.id}: {pack.name}. {shorten(pack.description, 200)}" for pack in others)
    attached = f"Documents attached: {len(run.input.documents)}."
    brief = run.brief("router", sections(material("packs", packs), attached, enquiry(run.input)))
    try:
        router = cast(run.setup, "router", tokens=brief.tokens)
        if router.model.demo:
            run.work.note(TOO_SMALL_TO_CLASSIFY(model=router.model.id))
            return None
        reply = await ask_structured(run.work, "classify", router, brief, RouterReply)
    except StepFailed as failure:
        run.work.note(ROUTER_FAILED(cause=failure.cause))
        return None
    return reply.value.checked({pack.id for pack in others})
