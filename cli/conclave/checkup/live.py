"""The paid part of the check-up: which calls it will make, what they may cost, and their outcome."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal

import httpx

from conclave.checkup.findings import Finding
from conclave.checkup.trials import Outcome, Trial, Unfit, search_trial, trials_of
from conclave.errors import ConclaveError
from conclave_gateway.models.starter import starter_set
from conclave_scout.law.services import law_services
from conclave_scout.settings import ScoutSettings
from conclave_shared.environment.settings import Settings
from conclave_shared.llm.client import ModelClient
from conclave_shared.llm.models import ModelSpec
from conclave_shared.llm.servers import Server
from conclave_shared.network.http import create_http_client
from conclave_shared.values.calls import Bill, CallError

PATIENCE_SECONDS = 180


@dataclass(frozen=True)
class Plan:
    trials: tuple[Trial, ...]
    left_out: tuple[Finding, ...]
    """A call that is not made shows as not made."""

    @property
    def quote(self) -> str:
        known = sum((trial.most_usd or 0 for trial in self.trials), Decimal(0))
        targets = ", ".join(dict.fromkeys(trial.target for trial in self.trials))
        quote = f"{len(self.trials)} small trials of {targets}: at most ${known:.4f} at listed prices"
        unpriced = dict.fromkeys(trial.target for trial in self.trials if trial.most_usd is None)
        return f"{quote}, plus {', '.join(unpriced)}, with no listed price." if unpriced else f"{quote}."


async def plan(settings: Settings, scout: ScoutSettings, named: Sequence[str]) -> Plan:
    """It only reads catalogues, which is free. Raises ConclaveError if a named model is in none."""
    async with create_http_client() as http:
        catalogues = [await _catalogue(http, server) for server in settings.servers]
        search = search_trial(http, scout)
        has_law = bool(law_services(http, scout, datetime.now(UTC).date()).by_name)
    models = chosen(catalogues, named)
    trials = (*(trial for model in models for trial in trials_of(model)), *filter(None, [search]))
    lacking = {
        "Stream": "no chat model is listed",
        "Schema": "no model has structured output",
        "Tools": "no model calls tools",
        "Embedding": "no embedding model is listed",
        "Search": "no provider is set",
        "Law": "no service is set",
    }
    # The law services are free, so the plain check-up has tried them.
    planned = {trial.kind for trial in trials} | ({"Law"} if has_law else set())
    left_out = (Finding("warning", kind, f"Not tried: {why}.") for kind, why in lacking.items())
    return Plan(trials, tuple(finding for finding in left_out if finding.subject not in planned))


def chosen(catalogues: Sequence[Sequence[ModelSpec]], named: Sequence[str]) -> list[ModelSpec]:
    """The named models, or else each server's first proposal. An embedding model is added if needed."""
    listed = {model.id: model for catalogue in catalogues for model in catalogue}
    if unknown := [name for name in named if name not in listed]:
        raise ConclaveError(f"No server lists {', '.join(unknown)}, so nothing was tried.")
    models = [listed[name] for name in dict.fromkeys(named)]
    models = models or [model for catalogue in catalogues for model in starter_set(catalogue)[:1]]
    embedders = [model for model in listed.values() if model.kind == "embedding"]
    if embedders and not any(model.kind == "embedding" for model in models):
        models.append(min(embedders, key=lambda model: (":free" in model.id, model.prompt_price_usd or 0)))
    return models


async def attempt(settings: Settings, trial: Trial) -> tuple[Finding, Bill]:
    started = time.monotonic()
    try:
        async with create_http_client() as http, asyncio.timeout(PATIENCE_SECONDS):
            outcome = await trial.make(http, ModelClient(http, settings.servers))
    except TimeoutError:
        return Finding("failure", trial.kind, f"{trial.target}: no answer in {PATIENCE_SECONDS} s."), Bill()
    except CallError as error:
        return Finding("failure", trial.kind, f"{error.cause.message} [{error.cause.code}]"), error.bill
    except Unfit as unfit:
        return Finding("warning", trial.kind, f"{trial.target}: {unfit}."), unfit.bill
    return Finding("ok", trial.kind, _told(trial, outcome, time.monotonic() - started)), outcome.bill


def total(bills: Sequence[Bill]) -> Finding:
    known = sum((bill.cost_usd or 0 for bill in bills), Decimal(0))
    unknown = sum(bill.cost_usd is None for bill in bills)
    return Finding("ok", "Cost", f"${known:f} reported" + (f"; {unknown} gave no cost." if unknown else "."))


def _told(trial: Trial, outcome: Outcome, seconds: float) -> str:
    adapted = f"; adapted: {', '.join(sorted(outcome.quirks))}" if outcome.quirks else ""
    return f"{trial.target}: {outcome.seen} in {seconds:.1f} s{adapted}."


async def _catalogue(http: httpx.AsyncClient, server: Server) -> list[ModelSpec]:
    with suppress(CallError):  # The free checks have already said why.
        return await ModelClient(http, [server]).catalogue(server.kind, server.name)
    return []
