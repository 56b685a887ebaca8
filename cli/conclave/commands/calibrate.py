"""Measure a reviewer or a checker on cases with known faults. Exits 1 unless the campaign conforms."""

from typing import Annotated, Literal, TypeVar
from uuid import UUID

import typer
from pydantic import BaseModel, ValidationError
from typer import Option

from conclave import flags
from conclave.campaigns.checkers import CHECKERS
from conclave.campaigns.following import RESUMABLE, Bench, C
from conclave.campaigns.reviewers import REVIEWERS
from conclave.instance.guest import connect
from conclave.terminal import show, show_json, tell
from conclave_gateway.calibration.checkers.schemas import CheckerCampaignRequest
from conclave_gateway.calibration.schemas import CampaignRequest
from conclave_shared.calibration.cases import DOMAINS, PATTERNS

Request = TypeVar("Request", bound=BaseModel)


def command(
    model: Annotated[str | None, Option(metavar="ID", help="By default, the role's model.")] = None,
    patterns: Annotated[
        list[str] | None, Option("--pattern", help="Only this, P1 to P12. Repeatable.")
    ] = None,
    domains: Annotated[
        list[str] | None, Option("--domain", help=f"Only this: {', '.join(DOMAINS)}. Repeatable.")
    ] = None,
    resume: Annotated[UUID | None, Option(help="Go on with this campaign, or show it.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the whole campaign as JSON.")] = False,
    yes: flags.AcceptModels = False,
    role: Annotated[Literal["reviewer", "checker"], Option(help="The role to measure.")] = "reviewer",
) -> None:
    if resume and (model or patterns or domains):
        raise typer.BadParameter("a campaign keeps its model and cases.", param_hint="--resume")
    if role == "checker":
        if patterns or domains:
            raise typer.BadParameter("patterns and domains are for reviewers.", param_hint="--role")
        task = resume or _request(CheckerCampaignRequest, model=model)
        conformity = _run(CHECKERS, task, as_json=as_json, yes=yes).conformity
    else:
        chosen = {"patterns": set(map(str.upper, patterns or PATTERNS)), "domains": set(domains or DOMAINS)}
        review = resume or _request(CampaignRequest, model=model, **chosen)
        conformity = _run(REVIEWERS, review, as_json=as_json, yes=yes).score.conformity
    raise typer.Exit(0 if conformity == "conforming" else 1)


def _request(shape: type[Request], **fields: object) -> Request:
    try:
        return shape.model_validate(fields)
    except ValidationError as error:
        fault = error.errors()[0]
        raise typer.BadParameter(fault["msg"], param_hint=f"--{fault['loc'][0]}".removesuffix("s")) from None


def _run(bench: Bench[C], task: UUID | BaseModel, *, as_json: bool, yes: bool) -> C:
    """`task` is a request, or the id of the campaign to go on with."""
    with connect(yes=yes) as client:
        begun = bench.resume(client, task) if isinstance(task, UUID) else bench.start(client, task)
        campaign = bench.follow(client, begun)
    if as_json:
        show_json(campaign.model_dump(mode="json"))
    else:
        for text, style in bench.report(campaign):
            show(text, style)
    if campaign.status in RESUMABLE:
        tell(bench.how_to_resume(campaign))
    return campaign
