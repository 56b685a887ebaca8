from collections import Counter
from decimal import Decimal
from uuid import uuid4

import pytest

from conclave_roles.calibration.catalogue import built_in_cases
from conclave_roles.materials import sources_of
from tests.fakes.provider import Held, HttpError, Priced
from tests.support import reviewers
from tests.support.api import codes, eventually, ok
from tests.support.reviewers import ended_campaign, on_the_wire, run_campaign, start_campaign

CASES = {file.name: file.case for file in built_in_cases()}
KNOWS = on_the_wire(reviewers.knows_the_answers)
REFUSED = HttpError(400, "Flagged by moderation")
CAMPAIGNS = "/calibration/campaigns"


def about(*names):
    return lambda request: any(CASES[name].question in request.user for name in names)


def outcomes(campaign):
    return Counter(case["outcome"] for case in campaign["cases"])


async def resumed(admin, campaign_id):
    ok(await admin.post(f"{CAMPAIGNS}/{campaign_id}/resume"))
    return await ended_campaign(admin, campaign_id)


async def test_a_reviewer_that_knows_the_answers_conforms_and_can_be_assigned(bench, admin, provider):
    provider.script("reviewer", KNOWS)
    campaign = await run_campaign(admin, model="gamma/three")
    assert (campaign["status"], campaign["score"]["conformity"]) == ("completed", "conforming")
    assert outcomes(campaign) == {"passed": 60}
    assert campaign["trials_done"] == len(provider.seen("reviewer")) == 180
    assert campaign["cost_usd"] == "0.18"

    listed = await admin.json("/calibration/reviewers")
    assert (listed["best"], listed["assigned"], listed["in_use"]) == ("gamma/three", None, "beta/two")
    assert listed["builder"] == "alpha/one"
    ok(await admin.put("/calibration/reviewer", json={"model": listed["best"]}))
    provider.reset()
    member = await bench.user()
    await member.ask()
    assert provider.seen("reviewer")[0].model == "gamma/three"
    record = await member.json("/calibration/record", model="gamma/three")
    assert record["detection"] == {"value": 1, "low": 0.9347, "high": 1, "count": 55}
    assert record["false_alarms"] == {"value": 0, "low": 0, "high": 0.2775, "count": 10}
    assert await member.json("/calibration/record", model="beta/two") is None

    await bench.database.execute("UPDATE role_assignments SET temperature = 1")
    assert not (await member.json("/calibration/record", model="gamma/three"))["current"]
    assert (await admin.json("/calibration/reviewers"))["best"] is None


async def test_a_case_is_reviewed_as_a_run_s_draft_is_and_without_its_labels(admin, provider):
    await admin.ask()
    await run_campaign(admin, patterns=["P12"], domains=["law"])
    assert {request.model for request in provider.seen("reviewer")} == {"beta/two"}
    of_run, of_case, *_ = provider.seen("reviewer")
    case = CASES["p12-law-fr"]
    assert (of_case.system, of_case.schema) == (of_run.system, of_run.schema)
    assert of_case.body["temperature"] == of_run.body["temperature"]
    assert of_case.fallbacks in ([], [of_case.model])
    assert of_case.user.startswith(sources_of(case.sources))
    assert not any(label in of_case.prompt for label in ("P12", "p12", case.defects[0].summary))


async def test_each_review_is_shown_with_what_it_found(admin, provider):
    half = {"verdict": "revise", "problems": [reviewers.problem(quote="son silence vaut acceptation")]}
    provider.script("reviewer", half)
    campaign = await run_campaign(admin, patterns=["P12"], domains=["law"])
    detail = await admin.json(f"{CAMPAIGNS}/{campaign['id']}/cases/{campaign['cases'][0]['id']}")
    assert [trial["number"] for trial in detail["trials"]] == [1, 2, 3]
    assert detail["trials"][0]["grade"]["findings"] == [{"problem_id": "P1", "by": "quote"}, None]
    assert detail["trials"][0]["grade"]["shortfalls"] == ["missed_defects"]
    assert campaign["score"]["conformity"] == "incomplete"
    assert len(campaign["score"]["missing_coverage"]) == 11


async def test_a_technical_failure_is_passed_over_and_a_resume_runs_only_that(admin, provider):
    provider.script("reviewer", KNOWS)
    provider.script("reviewer", REFUSED, when=about("p01-science-fr"))
    campaign = await run_campaign(admin, patterns=["P1"])
    assert (campaign["status"], codes(campaign)) == ("failed", ["campaign_cases_undecided"])
    assert outcomes(campaign) == {"passed": 4, "incomplete": 1}

    provider.reset()
    provider.script("reviewer", KNOWS)
    campaign = await resumed(admin, campaign["id"])
    assert (campaign["status"], outcomes(campaign)) == ("completed", {"passed": 5})
    assert list(map(about("p01-science-fr"), provider.seen("reviewer"))) == [True] * 3
    assert (await admin.post(f"{CAMPAIGNS}/{campaign['id']}/resume")).status_code == 409


async def test_one_failed_trial_in_three_still_decides_the_case(admin, provider):
    provider.script("reviewer", REFUSED, KNOWS)
    campaign = await run_campaign(admin, patterns=["P1"], domains=["law"])
    assert (campaign["status"], codes(campaign)) == ("partial", ["campaign_trials_failed"])
    assert outcomes(campaign) == {"passed": 1}


async def test_three_cases_that_fail_in_a_row_stop_the_campaign(admin, provider):
    provider.script("reviewer", REFUSED)
    campaign = await run_campaign(admin)
    assert (campaign["status"], campaign["score"]["conformity"]) == ("failed", "incomplete")
    assert outcomes(campaign) == {"incomplete": 3, "not_run": 57}
    assert "Flagged by moderation" in campaign["diagnostics"][0]["message"]
    assert await admin.json("/calibration/record", model=campaign["model"]) is None


async def test_a_stopped_campaign_resumes_with_the_prompt_of_its_start(bench, admin, provider):
    held = Held(KNOWS)
    provider.script("reviewer", KNOWS)
    provider.script("reviewer", held, when=about("p01-science-fr"))
    campaign_id = await start_campaign(admin, patterns=["P1"])
    await eventually(lambda: len(provider.seen("reviewer")) == 6)
    stopped = ok(await admin.post(f"{CAMPAIGNS}/{campaign_id}/stop"))
    held.release()
    assert (stopped["status"], stopped["trials_done"]) == ("interrupted", 3)

    edit = "UPDATE prompt_versions SET body = body || '!', fingerprint = 'new' WHERE name = 'reviewer'"
    await bench.database.execute(edit)
    campaign = await resumed(admin, campaign_id)
    assert (campaign["status"], len(provider.seen("reviewer"))) == ("completed", 15)
    assert len({request.system for request in provider.seen("reviewer")}) == 1
    assert campaign["prompts"] == stopped["prompts"]
    assert not (await admin.json("/calibration/record", model=campaign["model"]))["current"]


async def test_a_campaign_killed_halfway_repeats_no_finished_call(cluster, provider):
    held = Held(KNOWS)
    provider.script("reviewer", KNOWS)
    provider.script("reviewer", held, when=about("p01-law-fr"))
    campaign_id = await start_campaign(cluster.admin, patterns=["P1"])
    await eventually(lambda: len(provider.seen("reviewer")) == 9)
    await cluster.service("roles").end()
    held.release()
    await cluster.start("roles")
    campaign = await ended_campaign(cluster.admin, campaign_id)
    assert (campaign["status"], outcomes(campaign)) == ("completed", {"passed": 5})
    asked = Counter(request.digest for request in provider.seen("reviewer"))
    assert list(asked.values()) == [3, 3, 6, 3, 3], "only the case in flight is asked again"
    assert campaign["unknown_cost_calls"] == 3


async def test_campaigns_that_fill_their_lane_do_not_hold_up_a_run(admin, provider):
    held = Held(KNOWS)
    provider.script("reviewer", held, when=about("p01-law-fr"))
    request = {"patterns": ["P1"], "domains": ["law"]}
    models = ("alpha/one", "beta/two", "gamma/three")
    started = [await start_campaign(admin, model=model, **request) for model in models]
    await eventually(lambda: len(provider.seen("reviewer")) == 6)
    assert (await admin.ask())["status"] == "completed"
    again = await admin.post(CAMPAIGNS, json={"model": "alpha/one"})
    assert (again.status_code, again.json()["code"]) == (409, "campaign_already_running")
    held.release()
    assert [(await ended_campaign(admin, each))["status"] for each in started] == ["completed"] * 3


async def test_a_drop_alerts_even_when_another_model_was_measured_in_between(admin, provider):
    request = {"patterns": ["P1", "P7"], "domains": ["science"]}
    provider.script("reviewer", KNOWS)
    first = await run_campaign(admin, model="alpha/one", **request)
    provider.script("reviewer", on_the_wire(reviewers.always_approves))
    other = await run_campaign(admin, model="beta/two", **request)
    again = await run_campaign(admin, model="alpha/one", **request)
    assert first["regressions"] == []
    for campaign in (other, again):
        assert [earlier["campaign_id"] for earlier in campaign["regressions"]] == [first["id"]]
    change = await admin.json(f"{CAMPAIGNS}/{again['id']}/against/{first['id']}")
    assert (change["before"], change["after"]) == (1, 0.5)
    assert [case["name"] for case in change["flipped"]] == ["p01-science-fr"]
    assert [each["id"] for each in await admin.json(CAMPAIGNS)] == [again["id"], other["id"], first["id"]]


async def test_the_estimate_follows_prices_and_an_unreported_cost_stays_unknown(admin, provider):
    request = {"patterns": ["P7"], "domains": ["science"]}
    cheap, dear = [
        ok(await admin.post("/calibration/estimate", json={"model": model, **request}))
        for model in ("alpha/one", "beta/two")
    ]
    assert (cheap["cases"], cheap["trials"], provider.requests) == (1, 3, [])
    assert Decimal(dear["cost_usd"]) == 2 * Decimal(cheap["cost_usd"]) > 0
    provider.script("reviewer", Priced(KNOWS, None))
    campaign = await run_campaign(admin, **request)
    assert (campaign["estimated_cost_usd"], campaign["cost_usd"]) == (dear["cost_usd"], None)


async def test_a_model_that_is_off_is_neither_measured_nor_assigned(bench, admin):
    await bench.database.execute("UPDATE models SET active = false WHERE id = 'zeta/six'")
    for method, path in (("POST", CAMPAIGNS), ("PUT", "/calibration/reviewer")):
        refused = await admin.request(method, path, json={"model": "zeta/six"})
        assert (refused.status_code, refused.json()["code"]) == (422, "not_a_reviewer")


@pytest.mark.parametrize("action", ["stop", "resume"])
async def test_a_run_cannot_be_steered_as_a_campaign(admin, action):
    for job_id in (uuid4(), (await admin.ask(mode="quick"))["id"]):
        assert (await admin.post(f"{CAMPAIGNS}/{job_id}/{action}")).status_code == 404


async def test_members_are_refused_everything_but_a_model_s_record(bench):
    member = await bench.user()
    paths = ok(await member.get(f"{bench.url}/openapi.json"))["paths"]
    served = {
        path
        for path, methods in paths.items()
        if path.startswith(("/api/v1/calibration", "/api/v1/analytics"))
        for method in methods
        if (await member.request(method, bench.url + path, json={})).status_code != 403
    }
    assert served == {"/api/v1/calibration/record"}
