import asyncio
import json
import os
import subprocess
import sys

import pytest

from tests.fakes.provider import Held, HttpError
from tests.support import checkers
from tests.support.api import eventually, ok
from tests.support.checkers import CAMPAIGNS, LABELS, ended, measure
from tests.support.claims import numbered

SETS, RECORD = "/calibration/checkers/sets", "/calibration/checkers/record"
ROWS = [
    {
        "source_text": "Le préavis est de trois mois.",
        "claim": "Le préavis dure 3 mois.",
        "label": "supported",
    },
    {
        "source_text": "Le préavis est de trois mois.",
        "claim": "Il est verbal.",
        "label": "absent",
        "kind": "forme",
    },
]
LINES = "\n".join(map(json.dumps, ROWS))


@pytest.fixture
def python(admin):
    variables = os.environ | {"CONCLAVE_URL": admin.url, "CONCLAVE_API_KEY": admin.key}

    def run(*arguments):
        command = [sys.executable, "-m", *arguments]
        return asyncio.to_thread(subprocess.run, command, env=variables, capture_output=True, text=True)

    return run


async def test_a_checker_that_knows_the_labels_conforms_and_gets_a_record(admin, provider):
    provider.script("checker", checkers.knows_the_labels)
    assert await admin.json(RECORD, model="beta/two") is None
    estimate = ok(await admin.post("/calibration/checkers/estimate", json={"model": "beta/two"}))
    assert (estimate["claims"], float(estimate["cost_usd"]) > 0, provider.seen("checker")) == (80, True, [])

    campaign = await measure(admin, model="beta/two")

    assert campaign["mistakes"] == []
    assert (campaign["conformity"], set(campaign["score"]["sets"])) == ("conforming", {"english", "french"})
    assert [(each.model, len(numbered(each, "C"))) for each in provider.seen("checker")] == [
        ("beta/two", 20)
    ] * 4
    record = await admin.json(RECORD, model="beta/two")
    assert (record["balanced"], record["claims"], record["current"]) == (1, len(LABELS), True)
    assert {"id": "beta/two", "record": record} in (await admin.json("/calibration/checkers"))["models"]
    ok(await admin.put("/admin/roles/checker", json={"model": "beta/two", "temperature": 0.7}))
    assert (await admin.json(RECORD, model="beta/two"))["current"] is False


async def test_a_checker_that_approves_everything_is_only_saved_by_code(admin, provider):
    provider.script("checker", checkers.always_approves)
    campaign = await measure(admin)
    assert (campaign["conformity"], campaign["score"]["model_alone"]["balanced"]) == ("not_conforming", 0.5)
    assert 0.5 < campaign["score"]["balanced"] < 0.7
    assert {mistake["verdict"] for mistake in campaign["mistakes"]} == {"supported"}


@pytest.mark.parametrize("fault", [[HttpError(400, "Flagged")], ["Not JSON"] * 2])
async def test_a_failed_call_leaves_no_record_and_alone_is_made_again(admin, provider, fault):
    provider.script("checker", checkers.knows_the_labels, *fault, checkers.knows_the_labels)
    failed = await measure(admin, model="beta/two")
    assert (failed["status"], failed["conformity"], failed["claims_done"]) == ("failed", "incomplete", 60)
    assert "without a verdict: 20" in failed["failure"]["message"]
    assert await admin.json(RECORD, model="beta/two") is None
    calls = len(provider.seen("checker"))

    resumed = await ended(admin, ok(await admin.post(f"{CAMPAIGNS}/{failed['id']}/resume")))
    assert (resumed["conformity"], len(provider.seen("checker"))) == ("conforming", calls + 1)


async def test_a_model_that_is_down_is_given_up_and_no_other_answers_for_it(admin, provider):
    provider.script("checker", HttpError(400, "Flagged"))
    campaign = await measure(admin, model="beta/two")
    assert campaign["failure"]["code"] == "checker_campaign_failures_in_a_row"
    assert [request.model for request in provider.seen("checker")] == ["beta/two"] * 3


async def test_a_campaign_runs_once_for_a_model_and_a_stop_loses_nothing(admin, provider):
    held = Held(checkers.knows_the_labels)
    provider.script("checker", checkers.knows_the_labels, held)
    campaign = ok(await admin.post(CAMPAIGNS, json={}))
    await eventually(lambda: len(provider.seen("checker")) == 2)
    assert (await admin.post(CAMPAIGNS, json={})).json()["code"] == "campaign_already_running"
    assert ok(await admin.post(f"{CAMPAIGNS}/{campaign['id']}/stop"))["status"] == "interrupted"
    held.release()
    resumed = await ended(admin, ok(await admin.post(f"{CAMPAIGNS}/{campaign['id']}/resume")))
    assert (resumed["claims_done"], len(provider.seen("checker"))) == (80, 4)


async def test_an_administrators_file_joins_campaigns_which_outlive_it(admin, provider):
    provider.script("checker", checkers.knows_the_labels)
    own = ok(await admin.post(SETS, files={"file": ("baux.jsonl", LINES)}))
    assert (own["name"], own["claims"]) == ("baux", 2)
    assert len((await admin.json(f"{SETS}/{own['id']}"))["sources"]) == 1
    assert (await admin.post(SETS, files={"file": ("baux.jsonl", LINES)})).status_code == 409
    refused = await admin.post(SETS, files={"file": ("faux.jsonl", LINES.replace("absent", "faux"))})
    assert "faux.jsonl, line 2, field label" in refused.json()["detail"]

    campaign = await measure(admin)
    ok(await admin.delete(f"{SETS}/{own['id']}"))

    assert (campaign["claims"], campaign["score"]["sets"]["baux"]["balanced"]) == (82, 0.5)
    (mistake,) = (await admin.json(f"{CAMPAIGNS}/{campaign['id']}"))["mistakes"]
    assert (mistake["claim"], mistake["proof"]) == ("Il est verbal.", ["Le préavis est de trois mois."])
    built_in = await admin.json(SETS)
    assert [each["name"] for each in built_in] == ["english", "french"]
    assert (await admin.delete(f"{SETS}/{built_in[0]['id']}")).status_code == 404


async def test_the_command_measures_a_checker(python, provider):
    provider.script("checker", checkers.knows_the_labels)
    done = await python("conclave", "calibrate", "--role", "checker")
    assert (done.returncode, "Balanced accuracy: 100.0%" in done.stdout) == (0, True)


async def test_the_benchmark_reads_both_kinds_of_row_and_leaves_no_record(admin, python, provider, tmp_path):
    provider.script("checker", checkers.always_approves)
    wice = {
        "evidence": ["It opened in 1990.", "It is red."],
        "claim": "It opened in 1975.",
        "label": "not_supported",
    }
    (tmp_path / "claims.jsonl").write_text(f"{LINES}\n{json.dumps(wice)}\n")
    done = await python("benchmarks.checker", str(tmp_path), "--model", "beta/two")
    assert (done.returncode, "Balanced accuracy: 75.0%" in done.stdout) == (0, True), done.stderr
    assert "absent        forme  0% of 1" in done.stdout
    assert await admin.json(RECORD, model="beta/two") is None
