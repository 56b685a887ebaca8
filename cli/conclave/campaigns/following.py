"""Starts, resumes and follows a campaign, whichever role it measures."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, TypeVar
from uuid import UUID

from pydantic import BaseModel

from conclave.client import Client
from conclave.client.transport import Patience, parsed
from conclave.errors import ConclaveError
from conclave.terminal import console, tell
from conclave_gateway.calibration.checkers.schemas import CheckerCampaign
from conclave_gateway.calibration.conformity import Conformity
from conclave_gateway.calibration.rates import Rate
from conclave_gateway.calibration.schemas import Campaign

POLL_SECONDS = 2
RESUMABLE = ("failed", "interrupted")
CONCLUSIONS: dict[Conformity, tuple[str, str]] = {
    "conforming": ("The campaign conforms.", "green"),
    "not_conforming": ("The campaign does not conform.", "red"),
    "incomplete": ("The campaign is incomplete: conformity cannot be declared.", "yellow"),
}

C = TypeVar("C", Campaign, CheckerCampaign)
Lines = Iterator[tuple[str, str | None]]
"""Each with its style."""


@dataclass(frozen=True)
class Bench(Generic[C]):
    path: str
    shape: type[C]
    command: str
    unit: str
    progress: Callable[[C], tuple[int, int]]
    """Units done, and in all."""
    report: Callable[[C], Lines]

    def start(self, client: Client, request: BaseModel) -> C:
        return parsed(self.shape, client.request("POST", self.path, json=request.model_dump()).content)

    def resume(self, client: Client, campaign_id: UUID) -> C:
        campaign = self._read(client, campaign_id)
        if campaign.status not in RESUMABLE:
            return campaign
        return parsed(self.shape, client.request("POST", f"{self.path}/{campaign_id}/resume").content)

    def follow(self, client: Client, campaign: C) -> C:
        """Ctrl-C stops the campaign too, or it would go on spending."""
        size, estimate = self.progress(campaign)[1], _dollars(campaign.estimated_cost_usd)
        tell(f"Campaign {campaign.id}: {size} {self.unit} by {campaign.model}, estimated cost {estimate}.")
        patience = Patience()
        try:
            with console(stderr=True).status("") as spinner:
                while campaign.status == "running":
                    spinner.update(f"{self.progress(campaign)[0]} of {size} {self.unit}")
                    with patience.attempt():
                        campaign = self._read(client, campaign.id, POLL_SECONDS)
        except KeyboardInterrupt:
            with suppress(ConclaveError):
                client.request("POST", f"{self.path}/{campaign.id}/stop")
                tell(f"Stopped. {self.how_to_resume(campaign)}")
            raise
        return campaign

    def how_to_resume(self, campaign: C) -> str:
        return f"Go on with: {self.command} --resume {campaign.id}"

    def _read(self, client: Client, campaign_id: UUID, wait_seconds: float = 0) -> C:
        response = client.request("GET", f"{self.path}/{campaign_id}", params={"wait": wait_seconds})
        return parsed(self.shape, response.content)


def percent(rate: Rate | None) -> str:
    if rate is None:
        return "not measured"
    return f"{rate.value:.0%} of {rate.count} (95% interval: {rate.low:.0%} to {rate.high:.0%})"


def cost(campaign: Campaign | CheckerCampaign) -> str:
    unknown = campaign.unknown_cost_calls
    return _dollars(campaign.cost_usd) + f", and {unknown} call(s) of unknown cost" * bool(unknown)


def _dollars(usd: Decimal | None) -> str:
    return "unavailable" if usd is None else f"${usd:.4f}"
