from conclave_gateway.calibration import case_store
from conclave_roles.calibration.catalogue import CASES, register_cases
from tests.support.api import ok
from tests.support.reviewers import run_campaign

PATH = "/calibration/cases"
OWN = {
    "pattern": "P7",
    "domain": "finance",
    "language": "en",
    "question": "What is 10% of 50?",
    "answer": "It is 5.",
    "verdict": "approve",
}


async def add(admin, name="percent", **changes):
    return await admin.post(PATH, json={"name": name, "case": OWN | changes})


async def test_an_own_case_joins_campaigns_which_keep_it_once_edited_or_deleted(admin):
    first = ok(await add(admin))
    campaign = await run_campaign(admin, patterns=["P7"], domains=["finance"])
    assert [case["name"] for case in campaign["cases"]] == ["p07-finance-fr", "percent"]

    edit = {"name": "percent", "case": OWN | {"answer": "Five."}}
    second = ok(await admin.put(f"{PATH}/{first['id']}", json=edit))
    assert [each for each in await admin.json(PATH) if not each["built_in"]] == [second]
    ok(await admin.delete(f"{PATH}/{second['id']}"))
    assert len(await admin.json(PATH)) == 60
    kept = await admin.json(f"/calibration/campaigns/{campaign['id']}/cases/{first['id']}")
    assert (kept["case"]["answer"], len(kept["trials"])) == ("It is 5.", 3)


async def test_a_file_is_imported_under_its_name_or_refused_with_its_field(admin):
    text = (CASES / "p12-law-fr.yaml").read_bytes()
    stored = ok(await admin.post(f"{PATH}/import", files={"file": ("télétravail.yaml", text)}))
    assert (stored["name"], stored["case"]["sources"][0]["published"]) == ("télétravail", "2026-01-15")
    broken = {"file": ("autre.yaml", text.replace(b"domain: law", b"domain: droit"))}
    refused = await admin.post(f"{PATH}/import", files=broken, headers={"Accept-Language": "fr"})
    assert refused.status_code == 422
    assert refused.json()["detail"].startswith("autre.yaml, champ domain : ")


async def test_a_refused_edit_leaves_the_case_as_it_was(admin):
    stored = ok(await add(admin))
    for edit, status in (({"name": "p01-law-fr"}, 409), ({"case": OWN | {"verdict": "reject"}}, 422)):
        refused = await admin.put(f"{PATH}/{stored['id']}", json={"name": "percent", "case": OWN} | edit)
        assert refused.status_code == status
    assert [error["field"] for error in refused.json()["errors"]] == ["case.verdict"]
    assert stored in await admin.json(PATH)


async def test_own_cases_are_limited_in_number(admin, monkeypatch):
    monkeypatch.setattr(case_store, "MAX_OWN_CASES", 1)
    ok(await add(admin))
    assert (await add(admin, "second")).json()["code"] == "too_many_cases"


async def test_a_built_in_case_cannot_be_deleted(admin):
    shipped = (await admin.json(PATH))[0]
    assert (await admin.delete(f"{PATH}/{shipped['id']}")).status_code == 404


async def test_an_upgrade_replaces_changed_cases_and_leaves_the_instance_s_own(bench, admin):
    ok(await add(admin))
    before = await admin.json(PATH)
    older = "UPDATE calibration_cases SET id = gen_random_uuid() WHERE name = 'p01-law-fr'"
    async with bench.database.transaction() as transaction:
        await transaction.execute(older)
        await register_cases(transaction)
    assert await admin.json(PATH) == before
