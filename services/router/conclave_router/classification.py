"""What the classifying call is shown, and what it returns."""

from typing import Literal, NamedTuple

from pydantic import Field

from conclave_router.notices import ROUTER_FAILED, TOO_SMALL_TO_CLASSIFY
from conclave_shared.configuration.casting import cast
from conclave_shared.jobs.model import StepFailed
from conclave_shared.runs.modes import AUTO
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


class ResearchReply(RouterReply):
    """Under rules that search for any verifiable fact, the router prepares that search too."""

    needs_outside_facts: bool = True
    legal_keywords: str = ""

    def checked(self, pack_ids: set[str]) -> Classification:
        # Empty keywords say that no law applies, which a router that left the field out did not say.
        given = "legal_keywords" in self.model_fields_set
        keywords = "".join(tidy_queries([self.legal_keywords])) if given else None
        return super().checked(pack_ids).model_copy(update={"legal_keywords": keywords})


class Classified(NamedTuple):
    """With no classification, the run goes on with the default choices."""

    question: Classification | None = None
    failed: bool = False
    """The call was wanted of a capable model, and gave nothing."""


async def classify(run: RunContext) -> Classified:
    """A demonstration-size model is not asked, since its reply would be a guess."""
    others = [pack for pack in run.setup.packs.values() if pack.id != GENERAL_PACK_ID]
    packs = "\n".join(f"{pack.id}: {pack.name}. {shorten(pack.description, 200)}" for pack in others)
    attached = f"Documents attached: {len(run.input.documents)}."
    if libraries := run.input.libraries:
        attached += f" Libraries of the user's documents, which count as attached: {len(libraries)}."
    researches = run.rules.searches_verifiable_facts
    given = [each.name for each in run.input.documents] + [each.name for each in libraries]
    names = "\n".join(shorten(name, 120) for name in given if researches)
    user = sections(material("packs", packs), attached, material("document names", names), enquiry(run.input))
    brief = run.brief("router", user, after=["router.research"] if researches else [])
    shape = ResearchReply if researches else RouterReply
    try:
        router = cast(run.setup, "router", tokens=brief.tokens)
        if router.model.demo:
            # In a chosen mode this call is one extra step among others, which the final check reports once.
            if run.request.mode == AUTO or not all(model.demo for model in run.setup.models):
                run.work.note(TOO_SMALL_TO_CLASSIFY(model=router.model.id))
            return Classified()
        reply = await ask_structured(run.work, "classify", router, brief, shape)
    except StepFailed as failure:
        run.work.note(ROUTER_FAILED(cause=failure.cause))
        return Classified(failed=True)
    return Classified(reply.value.checked({pack.id for pack in others}))
