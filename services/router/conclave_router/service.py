"""Wires the first stage of a run."""

from conclave_router.classification import ResearchReply, RouterReply
from conclave_router.handlers import propose, route
from conclave_shared.runs.routing import ROUTE_PREVIEW, RUN
from conclave_shared.stages.service import Service

SERVICE = Service(
    stage="router",
    handlers={RUN: route, ROUTE_PREVIEW: propose},
    slots={"runs": 500, "requests": 64},
    output_shapes={"router": RouterReply, "router.research": ResearchReply},
)
