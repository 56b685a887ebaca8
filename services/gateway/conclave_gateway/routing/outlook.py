"""Completes the router's proposal with what only the scout knows: where it can search."""

from uuid import UUID

from pydantic import BaseModel

from conclave_gateway.context import Gateway
from conclave_gateway.problems import Refusal
from conclave_gateway.short_requests import ask_service
from conclave_shared.runs.routing import Proposal, SearchOutlook
from conclave_shared.runs.scout_requests import SEARCH_OUTLOOK, RoutedInput, may_search_after_review

OUTLOOK_TIMEOUT_SECONDS = 5


async def with_outlook(gateway: Gateway, account_id: UUID, given: BaseModel, proposal: Proposal) -> Proposal:
    """The classification is paid for, so a silent scout leaves the places unknown and refuses nothing."""
    routing = proposal.routing
    routed, setup = RoutedInput(**dict(given), routing=routing), await gateway.runtime.setups.current()
    if routing.not_grounded and not may_search_after_review(routed, routing, setup.search.enabled):
        return proposal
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
        may_search_later_in=outlook.later_places,
    )
