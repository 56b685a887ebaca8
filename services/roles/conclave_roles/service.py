"""Wires the modes to the roles stage."""

from collections.abc import Awaitable, Callable

from conclave_roles.annotation.mode import annotate
from conclave_roles.annotation.replies import AnnotatorReply, SupervisorReply
from conclave_roles.calibration.campaign import run_campaign
from conclave_roles.calibration.catalogue import register_cases
from conclave_roles.calibration.checker_campaign import run_checker_campaign
from conclave_roles.check.mode import check
from conclave_roles.chores import do_chore
from conclave_roles.connection_test import try_model
from conclave_roles.council.chair import VerdictReply
from conclave_roles.council.framing import FramingReply, frame_before_launch
from conclave_roles.council.mode import council
from conclave_roles.council.peer_review import ReviewReply
from conclave_roles.debate.arbitration import Ruling
from conclave_roles.debate.critique import critique_shape
from conclave_roles.debate.mode import debate
from conclave_roles.drafting import quick
from conclave_roles.final_check.checker import CheckerReply
from conclave_roles.final_check.repair import RepairReply
from conclave_roles.legal_references.register import Register
from conclave_roles.remembering import bring_up_to_date
from conclave_roles.verified.audit import Review
from conclave_roles.verified.mode import verified
from conclave_roles.verified.revision import Rewrite
from conclave_shared.calibration.claims import CHECKER_CAMPAIGN
from conclave_shared.calibration.trials import CAMPAIGN
from conclave_shared.connection_tests.models import MODEL_TEST
from conclave_shared.runs.chores import CHORE
from conclave_shared.runs.council import FRAMING
from conclave_shared.runs.deliberation import Deliberation
from conclave_shared.runs.modes import RunMode
from conclave_shared.runs.routing import RUN
from conclave_shared.stages.run_context import RunContext
from conclave_shared.stages.service import Service
from conclave_shared.stages.work import Work

HANDLERS: dict[RunMode, Callable[[RunContext], Awaitable[Deliberation]]] = {
    "quick": quick,
    "verified": verified,
    "analysis": verified,
    "debate": debate,
    "council": council,
    "annotation": annotate,
    "check": check,
}


async def deliberate(work: Work) -> Deliberation:
    run = RunContext(work)
    if run.input.pipeline is None:
        await bring_up_to_date(run)
    deliberation = await HANDLERS[run.routing.mode](run)
    # A mode with no final check still shows its references, each with its status.
    references = deliberation.legal_references or await Register(run).closed("delivered", deliberation.text)
    return deliberation.model_copy(
        update={"legal_references": references, "grounding": run.extended_grounding}
    )


SERVICE = Service(
    stage="roles",
    handlers={
        RUN: deliberate,
        FRAMING: frame_before_launch,
        CAMPAIGN: run_campaign,
        CHECKER_CAMPAIGN: run_checker_campaign,
        MODEL_TEST: try_model,
        CHORE: do_chore,
    },
    slots={"runs": 1_200, "requests": 32, "background": 2},
    output_shapes={
        "annotator": AnnotatorReply,
        "supervisor": SupervisorReply,
        "reviewer": Review,
        "revision": Rewrite,
        "checker": CheckerReply,
        "repair": RepairReply,
        "critic": critique_shape(("A", "B")),
        "arbiter": Ruling,
        "framer": FramingReply,
        "council_reviewer": ReviewReply,
        "chair": VerdictReply,
    },
    register=register_cases,
)
