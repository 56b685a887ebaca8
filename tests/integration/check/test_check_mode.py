"""A user's own text: checked, corrected, edited, approved, shared and signed."""

import asyncio
import json
from hashlib import sha256

import pytest
from starlette.responses import HTMLResponse

from conclave_shared.runs.drafts import MAX_DRAFT_CHARACTERS
from tests.fakes.provider import HttpError
from tests.releases import RELEASES
from tests.support import word
from tests.support.api import codes, ok
from tests.support.claims import checker, numbered, repair
from tests.support.command import conclave
from tests.support.documents import FACT, settled, text_file, upload

WRONG, RIGHT = (f"La caution du local commercial est de {sum_} euros." for sum_ in ("9 000", "4 200"))
OTHERS = ["Le bail est signé demain.", "Le preneur est une association.", "Il faudra le relire."]
DRAFT = "  Note au maire\n" + " ".join([WRONG, *OTHERS]) + "\n"
VERDICTS = {"9 000": ("contradicted", FACT), "4 200": ("supported", FACT), "preneur": "unsourced"}


@pytest.fixture
async def lease(api, provider):
    provider.script("checker", checker(VERDICTS))
    provider.script("repair", repair({"9 000": RIGHT.replace(".", " [D1 p. 2].")}))
    return (await settled(api, "bail.txt", text_file(["Préambule.", f"{FACT}."])))["id"]


async def check(api, **fields):
    return await api.finished(ok(await api.post("/runs", json={"mode": "check", **fields}))["id"])


async def edit(api, run, **body):
    return await api.finished(ok(await api.post(f"/runs/{run['id']}/versions", json=body))["id"])


def verdicts(run):
    return {claim["text"]: claim["verdict"] for claim in run["claims"]}


def asked(provider):
    return [text for request in provider.seen("checker") for text in numbered(request, "C").values()]


@pytest.mark.parametrize("rules", ["reinforced", "reference"])
async def test_the_text_comes_back_as_it_was_with_its_fault_and_a_correction(api, provider, lease, rules):
    run = await check(api, draft=DRAFT, document_ids=[lease], rules=rules)
    assert (run["mode"], run["answer"], run["question"]) == ("check", DRAFT, "Vérifier mon texte")
    assert (verdicts(run)[WRONG], len(run["claims"])) == ("contradicted", 5)
    assert run["control_index"]["score"] <= 49
    (correction,) = run["corrections"]
    assert (correction["text"], correction["replacement"], correction["verdict"]) == (
        WRONG,
        RIGHT,
        "supported",
    )
    assert {request.role for request in provider.requests} <= {"router", "reviewer", "checker", "repair"}
    assert not any("9 000" in each for each in numbered(provider.seen("checker")[0], "E").values())


async def test_what_the_reviewer_faults_is_marked_commented_and_acknowledged(api, provider, lease):
    problems = [
        {"quote": "signé demain", "description": "Plus haut, il l’est déjà.", "severity": "critical"},
        {"quote": "", "description": "La conclusion manque.", "severity": "major"},
        {"quote": "relire", "description": "Par qui ?", "severity": "minor"},
    ]
    provider.script("reviewer", {"problems": problems})
    path = f"/runs/{(await check(api, draft=' '.join(OTHERS)))['id']}"
    copy = (await api.json(f"{path}/copy"))["markdown"]
    assert copy.startswith(f"{OTHERS[0]} [⚠ défaut relevé par le relecteur]")
    assert "Par qui ?" in copy
    comments = dict(word.comments((await api.get(f"{path}/export?format=redline")).content))
    assert "Plus haut, il l’est déjà." in comments[OTHERS[0]]
    assert all(problem["description"] in comments[""] for problem in problems)
    assert [mark["id"] for mark in (await api.json(f"{path}/approval"))["open_marks"]] == ["P1", "P2", "C2"]


async def test_a_file_is_no_source_for_itself_under_any_name(api, provider, lease):
    draft, copy = [await upload(api, name, DRAFT.encode()) for name in ("note.txt", "copie.md")]
    run = await check(api, draft_document_id=draft, document_ids=[draft, copy, lease], question=DRAFT)
    assert (run["own_text"]["name"], verdicts(run)[WRONG]) == ("note.txt", "contradicted")
    assert "draft_is_no_source" in codes(run)
    assert not any("9 000" in each for each in numbered(provider.seen("checker")[0], "E").values())
    assert (await api.json("/conversations"))["items"][0]["title"].endswith("note.txt")


async def test_a_cited_page_is_fetched_unless_nothing_may_leave(api, provider, site):
    site.responses["/delais"] = HTMLResponse("<title>Délais</title><p>Le recours se forme en deux mois.</p>")
    provider.script("checker", checker({"six mois": ("contradicted", "deux mois")}))
    draft = f"Le recours se forme en six mois ({site.url}/delais). Voir aussi {site.url}/absente"

    run = await check(api, draft=draft, grounding="never")
    assert (site.requests, "links_not_opened" in codes(run)) == ([], True)

    run = await check(api, draft=draft)
    first = run["claims"][0]
    assert (first["references"], first["proof"][0]["text"]) == (["S1"], "Le recours se forme en deux mois.")
    assert "link_not_read" in codes(run, "reservation")


async def test_with_every_model_down_code_still_compares_the_figures(api, provider, lease):
    for role in ("checker", "reviewer", "router"):
        provider.script(role, HttpError(400))
    run = await check(api, draft=DRAFT, document_ids=[lease])
    assert (set(verdicts(run).values()), run["control_index"]) == ({"unchecked"}, None)
    assert [(each["sentence"], each["missing"]) for each in run["evidence"]] == [(WRONG, ["9 000 euros"])]


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({}, "one_draft_required"),
        ({"draft": " \n…"}, "draft_empty"),
        ({"draft": "x" * (MAX_DRAFT_CHARACTERS + 1)}, "invalid_request"),
        ({"draft": "Un texte.", "mode": "quick", "question": "Oui ?"}, "draft_out_of_place"),
        ({"mode": "quick"}, "invalid_request"),
        ({"file": ("long.txt", text_file(["Une page."] * 101))}, "draft_too_long"),
        ({"file": ("faux.pdf", b"%PDF-1.7 and nothing")}, "draft_unreadable"),
    ],
)
async def test_a_draft_that_cannot_be_checked_is_refused_with_its_cause(api, fields, code):
    if "file" in fields:
        fields = {"draft_document_id": await upload(api, *fields["file"])}
    refused = await api.post("/runs", json={"mode": "check", **fields})
    assert (refused.status_code, refused.json()["code"]) == (422, code)


async def test_editing_one_sentence_of_an_answer_checks_that_one_alone(api, provider, lease):
    provider.script("text", "\n\n".join(OTHERS))
    answer = await api.ask("Que dit le bail ?")
    provider.requests.clear()
    version = await edit(api, answer, text=answer["answer"].replace("demain", "lundi"))
    assert [request.role for request in provider.requests] == ["checker"]
    assert asked(provider) == ["Le bail est signé lundi."]
    assert (version["version"], version["version_of"]) == (2, answer["id"])
    assert (version["coverage"], version["control_index"]) == (answer["coverage"], answer["control_index"])

    await edit(api, version, text="Tout a changé. Rien ne reste. Il faut relire.")
    assert len(provider.seen("reviewer")) == 1


async def test_a_correction_is_paid_for_once_and_a_rejected_one_does_not_come_back(api, provider, lease):
    first = await check(api, draft=DRAFT, document_ids=[lease])
    second = await edit(api, first, text=DRAFT.replace("au maire", "au préfet"))
    (correction,) = second["corrections"]
    assert (correction["replacement"], correction["verdict"]) == (RIGHT, "supported")
    assert second["answer"][correction["start"] : correction["end"]] == WRONG

    ok(await api.put(f"/runs/{second['id']}/corrections/{correction['id']}", json={"decision": "rejected"}))
    third = await edit(api, second, text=DRAFT)
    assert (third["corrections"], verdicts(third)[WRONG]) == ([], "contradicted")
    assert len(provider.seen("repair")) == 1


async def test_an_edit_clears_no_reservation_that_still_holds(api, provider, lease):
    provider.script("text", " ".join(OTHERS))
    problem = {"quote": OTHERS[1], "description": "Faux.", "severity": "major"}
    provider.script("reviewer", {"problems": [problem]})
    provider.script("revision", HttpError(400, "bad request"))
    answer = await api.ask("Que dit le bail ?", grounding="always")
    second = await edit(api, answer, text=answer["answer"].replace("association.", "association !"))
    third = await edit(api, second, text=second["answer"].replace("demain", "lundi"))
    *of_search, of_review = codes(answer, "reservation")
    assert (len(of_search), of_review) == (1, "revision_unavailable")
    assert (third["status"], codes(third, "reservation")) == ("partial", [*of_search, of_review])
    assert third["control_index"] == answer["control_index"]

    rewritten = await edit(api, third, text="Tout a changé. Rien ne reste. Il faut relire.")
    assert codes(rewritten, "reservation") == of_search


async def test_an_export_says_that_a_code_block_was_not_checked(api, provider, lease):
    provider.script("text", "Voici la lettre.\n\n```\nJe dispose de 60 jours.\n```")
    answer = await api.ask("Rédige la lettre.")
    assert "ne lit pas les blocs de code" in (await api.json(f"/runs/{answer['id']}/copy"))["markdown"]


async def test_accepted_corrections_make_a_version_to_which_no_approval_passes(api, provider, lease):
    run = await check(api, draft=DRAFT, document_ids=[lease])
    path = f"/runs/{run['id']}"
    marks = [mark["id"] for mark in (await api.json(f"{path}/approval"))["open_marks"]]
    refused = await api.put(f"{path}/approval", json={"acknowledged": marks[1:]})
    assert (marks, refused.json()["code"]) == (["C2", "C4"], "marks_not_acknowledged")
    approval = ok(await api.put(f"{path}/approval", json={"acknowledged": marks}))["approval"]
    assert (approval["email"], approval["digest"]) == (api.account.email, sha256(DRAFT.encode()).hexdigest())

    assert (await api.post(f"{path}/versions", json={})).json()["code"] == "text_unchanged"
    choice = f"{path}/corrections/{run['corrections'][0]['id']}"
    assert (await api.put(f"{path}/corrections/none", json={"decision": "accepted"})).status_code == 404
    ok(await api.put(choice, json={"decision": "accepted"}))
    version = await edit(api, run)

    assert (version["answer"], verdicts(version)[RIGHT]) == (DRAFT.replace(WRONG, RIGHT), "supported")
    assert version["control_index"]["score"] > run["control_index"]["score"]
    assert (version["approval"], (await api.json(path))["approval"]) == (None, approval)


async def test_a_colleague_reads_a_shared_version_until_it_is_withdrawn(instance, api, lease):
    run, colleague = await check(api, draft=DRAFT), await instance.user()
    path = f"/runs/{run['id']}"
    (reader,) = ok(await api.post(f"{path}/readers", json={"email": colleague.account.email.upper()}))
    shared = await colleague.json(path, wait=1)
    assert (shared["answer"], shared["read_only"]) == (DRAFT, True)
    assert [each["id"] for each in (await colleague.json("/shared-runs"))["items"]] == [run["id"]]
    assert (await colleague.get(f"{path}/export")).is_success
    private = [colleague.get(f"{path}/{part}") for part in ("calls", "receipt", "readers")]
    changes = [colleague.post(f"{path}/versions", json={"text": "Non."}), colleague.delete(path)]
    assert {(await request).status_code for request in (*private, *changes)} == {404}

    ok(await api.delete(f"{path}/readers/{reader['id']}"))
    assert [(await colleague.get(each)).status_code for each in (path, f"{path}/export")] == [404, 404]


async def test_a_receipt_is_signed_by_the_instances_key(api, lease, tmp_path):
    run = await check(api, draft=DRAFT, document_ids=[lease])
    receipt, key = await api.json(f"/runs/{run['id']}/receipt"), await api.json("/receipts/key")
    (pem := tmp_path / "key.pem").write_text(key["pem"])

    def verify(document, given=pem):
        (path := tmp_path / "receipt.json").write_text(json.dumps(document, indent=1))
        done = conclave("verify", path, "--public-key", given, settings={})
        return done.returncode, " ".join(done.stdout.split())

    (served := tmp_path / "key.json").write_text(json.dumps(key))
    status, said = verify(receipt, served)
    assert (status, "1 with no source" in said) == (0, True)
    status, said = verify(receipt | {"created_at": "1" + receipt["created_at"][1:]})
    assert (status, "changed after it was signed" in said) == (1, True)
    assert verify(receipt | {"signature": None})[0] == 1
    assert verify(receipt, "11qYAYKxCrfVS/7TyWQHOg7hcvPapiMlrwIaaPcHURo=")[0] == 1
    status, said = verify(json.loads((RELEASES[0] / "receipt.json").read_text()))
    assert (status, "not signed" in said) == (0, True)


async def test_the_command_exits_3_on_a_contradiction_and_chat_clients_get_the_marks(api, lease, tmp_path):
    (note := tmp_path / "note.txt").write_bytes(DRAFT.encode("cp1252"))
    (source := tmp_path / "bail.txt").write_text(FACT)
    settings = {"CONCLAVE_URL": api.url, "CONCLAVE_API_KEY": api.key}
    arguments = ("check", note, "--source", source, "--out", tmp_path / "rapport.md")
    done = await asyncio.to_thread(conclave, *arguments, settings=settings)
    assert (done.returncode, f"+ {RIGHT}" in done.stdout) == (3, True), done.stderr
    assert "⚠" in (tmp_path / "rapport.md").read_text()

    chat = {"model": "conclave/check", "messages": [{"role": "user", "content": DRAFT}]}
    reply = ok(await api.post(f"{api.url}/v1/chat/completions", json=chat))
    assert f"{WRONG} [⚠" in reply["choices"][0]["message"]["content"]
