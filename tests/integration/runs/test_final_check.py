"""The final check on a user's document, through the API and the command."""

import json

import pytest

from tests.fakes.provider import Held
from tests.support.api import codes, eventually, ok
from tests.support.claims import checker, repair
from tests.support.command import conclave
from tests.support.documents import FACT, finding, note, settled, text_file

RIGHT = "La caution est de 4 200 euros [D1 p. 2]."
WRONG = "La caution est de 9 000 euros [D1 p. 2]."


@pytest.fixture
async def lease(api, provider):
    provider.script("analyst", note(finding(2)))
    provider.script("checker", checker({"9 000": ("contradicted", FACT), "4 200": ("supported", FACT)}))
    document = await settled(api, "bail.txt", text_file(["Préambule.", FACT]))
    return {"question": "Quelle est la caution ?", "document_ids": [document["id"]], "rules": "reinforced"}


async def test_a_contradicted_statement_is_shown_with_its_proof_and_its_receipt_holds(
    api, provider, lease, tmp_path
):
    provider.script("text", WRONG)
    run = await api.ask(**lease)
    (claim,) = run["claims"]
    assert (claim["verdict"], claim["references"]) == ("contradicted", ["D1 p. 2"])
    assert [(each["reference"], each["text"]) for each in claim["proof"]] == [("D1 p. 2", FACT)]
    assert (run["status"], run["coverage"]["contradicted"]) == ("partial", 1)
    assert run["coverage_text"]["en"] == "1 statement: 1 contradicted"
    assert run["control_index"]["score"] <= 49

    receipt, path = await api.json(f"/runs/{run['id']}/receipt"), tmp_path / "receipt.json"
    path.write_text(json.dumps(receipt))
    assert conclave("verify", path, settings={}).returncode == 0
    receipt["conclusion"]["claims"][0]["verdict"] = "supported"
    path.write_text(json.dumps(receipt))
    assert conclave("verify", path, settings={}).returncode == 1


async def test_the_check_runs_beside_the_review_and_is_not_paid_again_after_a_stop(api, provider, lease):
    provider.script("text", WRONG)
    provider.script("reviewer", review := Held())
    provider.script("repair", repair({"9 000": RIGHT}))
    run_id = await api.start(**lease)
    await review.wait()

    async def checked():
        return any(call["role"] == "checker" and call["status"] == "ok" for call in await api.calls(run_id))

    await eventually(checked)
    stopped = ok(await api.post(f"/runs/{run_id}/stop"))
    assert stopped["final_check"] == "upcoming"
    review.release()
    ok(await api.post(f"/runs/{run_id}/resume"))
    run = await api.finished(run_id)

    assert (run["answer"], codes(run, "reservation"), len(provider.seen("checker"))) == (RIGHT, [], 2)
    assert run["repairs"] == [{"text": WRONG, "verdict": "contradicted", "replacement": RIGHT}]
    assert run["final_check"] == "done"
