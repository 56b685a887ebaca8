"""Completes the router's proposal with what only the scout knows: where it can search."""

from uuid import UUID

from pydantic import BaseModel

from conclave_gateway.context import Gateway
from conclave_gateway.problems import Refusal
from conclave_gateway.short_requests import ask_service
from conclave_shared.runs.routing import Proposal, SearchOutlook
from conclave_shared.runs.scout_requests import SEARCH_OUTLOOK, RoutedInput

OUTLOOK_TIMEOUT_SECONDS = 5


async def with_outlook(gateway: Gateway, account_id: UUID, given: BaseModel, proposal: Proposal) -> Proposal:
    """The classification is paid for, so a silent scout leaves the places unknown and refuses nothing."""
    routing = proposal.routing
    if routing.not_grounded:
        return proposal
    routed = RoutedInput(**dict(given), routing=routing)
    try:
        outlook = await ask_service(
            gateway,
            account_id,
            "scout",
            SEARCH_OUTLOOK,
            routed,
            SearchOutlook,
            timeout_seconds=OUTLOOK_TIMEOUT_SECONDS,
        )
    except Refusal:
        return proposal.model_copy(update={"searches_in": None})
    return Proposal(
        routing=routing.model_copy(update={"not_grounded": "non_requis"}) if outlook.skipped else routing,
        diagnostics=(*proposal.diagnostics, *outlook.diagnostics),
        searches_in=outlook.places,
    )
