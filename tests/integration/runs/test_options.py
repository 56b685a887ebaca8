"""In every mode, an option has an effect, or is not offered and is reported as ignored."""

from decimal import Decimal
from typing import get_args

import pytest

from conclave_shared.runs.modes import MODES, Option
from tests.support.annotation import CONTRACT, pipeline, script_contract
from tests.support.api import codes, ok
from tests.support.documents import upload
from tests.support.instances import embedded
from tests.support.panels import script_council

EVERY_OPTION = {
    "criteria": ["Name the wavelength."],
    "clarification": "I mean at noon.",
    "grounding": "always",
    "plainness": "expert",
    "depth": "dossier",
    "method": "triz",
    "pack": "optics",
    "caution": "demanding",
    "rules": "reinforced",
    "max_cost_usd": "5",
}
PACK = {"id": "optics", "name": "Optics", "context": "Readers are opticians."}
# With a balanced caution, this question gets a quick answer.
LIGHT = {"complexity": 2, "stakes": "low", "arbitration": False, "controversy": False}


@pytest.fixture(scope="module")
async def instance(environment):
    async with embedded(environment()) as running:
        ok(await running.admin.post("/admin/packs", json=PACK))
        yield running


async def ask(api, provider, mode, **options):
    script_council(provider)
    script_contract(provider)
    provider.script("text", "Air scatters blue light.")
    provider.script("router", LIGHT)
    declared = MODES[mode]
    if declared.documents in ("required", "exactly_one"):
        options["document_ids"] = [await upload(api, "contrat.txt", CONTRACT)]
    if declared.takes_draft:
        options["draft"] = "The sky is blue because air scatters light."
    return await api.ask(mode=mode, pipeline=pipeline() if mode == "annotation" else None, **options)


async def effects(instance, run, provider):
    """Read from what the models were sent and what the run did, never from the declaration."""
    sent = "\n".join(request.prompt for request in provider.requests)
    prompts = (await instance.runtime.setups.current()).prompts

    def used(prompt):
        return prompts[prompt].body.strip().splitlines()[0] in sent

    return {
        "criteria": EVERY_OPTION["criteria"][0] in sent,
        "clarification": EVERY_OPTION["clarification"] in sent,
        "grounding": "requested" in run["routing"]["grounding_reasons"],
        "plainness": used("plainness.expert"),
        "depth": used("dossier"),
        "method": used("method.triz"),
        "pack": PACK["context"] in sent,
        "caution": run["request"]["mode"] == "auto" and run["mode"] == "verified",
        "rules": "Our earlier question" in sent or bool(provider.seen("checker")),
    }


@pytest.mark.parametrize("mode", MODES)
async def test_an_option_has_an_effect_or_is_not_offered_and_is_said_to_be_ignored(
    instance, api, provider, mode
):
    (offered,) = (each["options"] for each in await api.json("/modes") if each["mode"] == mode)
    # Only the reinforced rules recall more than the last exchange.
    first = await api.ask("Our earlier question", mode="quick")
    thread = {"conversation_id": first["conversation_id"]}
    await api.ask(mode="quick", **thread)
    provider.reset()
    run = await ask(api, provider, mode, **EVERY_OPTION, **thread)
    had_effect = await effects(instance, run, provider)
    penniless = await ask(api, provider, mode, max_cost_usd="0")
    had_effect["max_cost_usd"] = Decimal(penniless["cost_usd"] or 0) == 0 < Decimal(run["cost_usd"])

    ignored = [note["params"]["option"] for note in run["diagnostics"] if note["code"] == "option_ignored"]
    assert had_effect == {option: option in offered for option in get_args(Option)}
    assert sorted([*offered, *ignored]) == sorted(EVERY_OPTION)
    assert "option_ignored" not in codes(penniless)


async def test_a_complaint_about_annotations_offers_no_identical_rerun(api, provider):
    run = await ask(api, provider, "annotation")
    saved = ok(await api.put(f"/runs/{run['id']}/feedback", json={"rating": "down", "comment": "Too few."}))
    assert (saved["rerun"], saved["rerun_refused"]["code"]) == (None, "rerun_takes_no_criteria")
