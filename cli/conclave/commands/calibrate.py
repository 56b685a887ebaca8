"""Measure a reviewer on cases with known defects. Exits 1 unless the campaign conforms."""

from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Annotated
from uuid import UUID

import typer
from pydantic import ValidationError
from typer import Option

from conclave import flags
from conclave.client import Client
from conclave.client.transport import Patience, parsed
from conclave.errors import ConclaveError
from conclave.instance.guest import connect
from conclave.terminal import console, show, show_json, tell
from conclave_gateway.calibration.rates import Rate
from conclave_gateway.calibration.schemas import Campaign, CampaignRequest
from conclave_shared.calibration.cases import DOMAINS, PATTERNS

CAMPAIGNS = "/api/v1/calibration/campaigns"
POLL_SECONDS = 2

_WORDS = {"passed": "passed", "failed": "FAILED", "incomplete": "incomplete", "not_run": "-"}
_CONFORMITY = {
    "conforming": ("The campaign conforms.", "green"),
    "not_conforming": ("The campaign does not conform.", "red"),
    "incomplete": ("The campaign is incomplete: conformity cannot be declared.", "yellow"),
}


def command(
    model: Annotated[str | None, Option(metavar="ID", help="By default, the reviewer's model.")] = None,
    patterns: Annotated[
        list[str] | None, Option("--pattern", help="Only this, P1 to P12. Repeatable.")
    ] = None,
    domains: Annotated[
        list[str] | None, Option("--domain", help=f"Only this: {', '.join(DOMAINS)}. Repeatable.")
    ] = None,
    resume: Annotated[UUID | None, Option(help="Go on with this campaign, or show it.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the whole campaign as JSON.")] = False,
    yes: flags.AcceptModels = False,
) -> None:
    if resume and (model or patterns or domains):
        raise typer.BadParameter("a campaign keeps its model and cases.", param_hint="--resume")
    request = _request(model, patterns, domains)
    with connect(yes=yes) as client:
        campaign = _follow(client, _resumed(client, resume) if resume else _started(client, request))
    if as_json:
        show_json(campaign.model_dump(mode="json"))
    else:
        for text, style in _report(campaign):
            show(text, style)
    if campaign.status in ("failed", "interrupted"):
        tell(_how_to_resume(campaign))
    raise typer.Exit(0 if campaign.score.conformity == "conforming" else 1)


def _request(model: str | None, patterns: list[str] | None, domains: list[str] | None) -> CampaignRequest:
    chosen = {"patterns": set(map(str.upper, patterns or PATTERNS)), "domains": set(domains or DOMAINS)}
    try:
        return CampaignRequest.model_validate({"model": model, **chosen})
    except ValidationError as error:
        fault = error.errors()[0]
        raise typer.BadParameter(fault["msg"], param_hint=f"--{fault['loc'][0]}".removesuffix("s")) from None


def _started(client: Client, request: CampaignRequest) -> Campaign:
    return parsed(Campaign, client.request("POST", CAMPAIGNS, json=request.model_dump()).content)


def _resumed(client: Client, campaign_id: UUID) -> Campaign:
    campaign = _read(client, campaign_id)
    if campaign.status not in ("failed", "interrupted"):
        return campaign
    return parsed(Campaign, client.request("POST", f"{CAMPAIGNS}/{campaign_id}/resume").content)


def _read(client: Client, campaign_id: UUID, wait_seconds: float = 0) -> Campaign:
    response = client.request("GET", f"{CAMPAIGNS}/{campaign_id}", params={"wait": wait_seconds})
    return parsed(Campaign, response.content)


def _follow(client: Client, campaign: Campaign) -> Campaign:
    """Ctrl-C stops the campaign too, or it would go on spending."""
    estimate = _dollars(campaign.estimated_cost_usd)
    tell(f"Campaign {campaign.id}: {campaign.trials} reviews by {campaign.model}, estimated cost {estimate}.")
    patience = Patience()
    try:
        with console(stderr=True).status("") as spinner:
            while campaign.status == "running":
                spinner.update(f"{campaign.trials_done} of {campaign.trials} reviews")
                with patience.attempt():
                    campaign = _read(client, campaign.id, POLL_SECONDS)
    except KeyboardInterrupt:
        with suppress(ConclaveError):
            client.request("POST", f"{CAMPAIGNS}/{campaign.id}/stop")
            tell(f"Stopped. {_how_to_resume(campaign)}")
        raise
    return campaign


def _how_to_resume(campaign: Campaign) -> str:
    return f"Go on with: conclave calibrate --resume {campaign.id}"


def _report(campaign: Campaign) -> Iterator[tuple[str, str | None]]:
    score = campaign.score
    yield _line("", *DOMAINS, "pattern"), "bold"
    for row in score.patterns:
        outcome = _WORDS[row.outcome] + (", local skill" if row.local_skill else "")
        yield _line(row.pattern, *(_WORDS[row.domains[domain]] for domain in DOMAINS), outcome), None
    yield f"\nCases passed:  {_percent(score.pass_rate)}", None
    yield f"Defects found: {_percent(score.detection)}", None
    yield f"False alarms:  {_percent(score.false_alarms)}", None
    unknown = f", and {campaign.unknown_cost_calls} call(s) of unknown cost" * bool(
        campaign.unknown_cost_calls
    )
    yield f"Cost:          {_dollars(campaign.cost_usd)}{unknown}\n", None
    if score.missing_coverage:
        yield f"Missing coverage: {', '.join(score.missing_coverage)}.", "dim"
    for earlier in campaign.regressions:
        drop = f"from {earlier.change.before:.0%} to {earlier.change.after:.0%}"
        yield f"Regression: {drop} since campaign {earlier.campaign_id} ({earlier.model}).", "red"
    for diagnostic in campaign.diagnostics:
        yield diagnostic.message, "yellow" if diagnostic.kind == "reservation" else "dim"
    yield _CONFORMITY[score.conformity]


def _line(pattern: str, *cells: str) -> str:
    return (f"{pattern:5}" + "".join(f"{cell:12}" for cell in cells)).rstrip()


def _percent(rate: Rate | None) -> str:
    if rate is None:
        return "not measured"
    return f"{rate.value:.0%} of {rate.count} (95% interval: {rate.low:.0%} to {rate.high:.0%})"


def _dollars(usd: Decimal | None) -> str:
    return "unavailable" if usd is None else f"${usd:.4f}"
