"""Runs that name libraries."""

import re

import pytest

from conclave_shared.documents import sizes
from conclave_shared.jobs.notices import REPLAY_DRIFT
from tests.fakes.provider import Calls, Held
from tests.support.api import codes, ok
from tests.support.documents import FINISH, finding, note, said, settled
from tests.support.libraries import DELIBERATIONS, DEPOSIT, filled, share

QUESTION = "Quelle caution pour la salle des fêtes ?"
ANSWER = "La caution est de 4 200 euros [D1 p. 2]."
READ = Calls(("read", {"document": "L1", "pages": [2]}), ("note", {"established": ["4 200 euros [L1 p. 2]"]}))


@pytest.fixture(scope="module")
async def owner(instance):
    return await instance.user()


@pytest.fixture(scope="module")
async def library(owner):
    return await filled(owner, name="Délibérations")


def pages_in(request):
    return re.findall(r'name="page (D\d+ p\. \d+)"', request.prompt)


def script(provider, *turns, document="D1"):
    provider.script("tools", *turns)
    provider.script("analyst", note(finding(2, DEPOSIT, document)))
    provider.script("text", ANSWER.replace("D1", document))


async def test_the_analyst_searches_and_only_what_it_reads_gets_a_label(owner, library, provider):
    script(provider, Calls(("search", {"query": "tarif de la cantine"})), READ, FINISH)

    run = await owner.ask(QUESTION, library_ids=[library])

    first, second, _ = provider.seen("tools")
    assert f"[L1 p. 2] salle.txt (2 pages): {DEPOSIT}" in first.user
    assert "[L2 p. 1] cantine.txt" in second.messages[-1]["content"]
    assert (run["status"], run["mode"], run["answer"]) == ("completed", "analysis", ANSWER)
    assert [(each["label"], each["name"]) for each in run["documents"]] == [("D1", "salle.txt")]
    assert run["evidence"][0]["passages"][0]["text"] == DEPOSIT
    assert said(run, "library_searched") == {"searched": "3", "read": "1"}
    assert "Lus : 1." in (await owner.get(f"/runs/{run['id']}/export?format=md")).text
    assert "all that have text" not in run["note"]
    assert "Never present what they say as a complete list" in provider.seen("text")[0].user


async def test_an_analyst_that_reads_nothing_is_given_the_best_pages(owner, library, provider):
    script(
        provider,
        Calls(("read", {"document": "L9", "pages": [1]}), ("read", {"document": "L1", "pages": [7]})),
        FINISH,
    )
    run = await owner.ask(QUESTION, library_ids=[library])
    unknown, past_the_end = (each["content"] for each in provider.seen("tools")[1].messages[-2:])
    assert ("Name one document" in unknown, "from 1 to 2" in past_the_end) == (True, True)
    assert (run["answer"], "library_best_pages" in codes(run)) == (ANSWER, True)


async def test_when_nothing_matches_the_answer_says_so(owner, library, provider):
    provider.script("tools", FINISH)
    run = await owner.ask("Xylophone ?", library_ids=[library])
    assert (run["status"], run["documents"], provider.seen("analyst")) == ("partial", [], [])
    assert "library_nothing_found" in codes(run, "reservation")


async def test_an_attached_document_keeps_its_label_and_is_read_whole(owner, library, provider):
    attached = await settled(owner, "projet.txt", b"Le projet porte la caution au double.")
    script(provider, READ, FINISH, document="D2")
    run = await owner.ask(QUESTION, library_ids=[library], document_ids=[attached["id"]])
    assert pages_in(provider.seen("analyst")[0]) == ["D1 p. 1", "D2 p. 2"]
    assert [each["name"] for each in run["documents"]] == ["projet.txt", "salle.txt"]


async def test_a_right_withdrawn_during_a_run_ends_its_searches_and_reads(owner, library, api, provider):
    await share(owner, library, api, "reader")
    turn = Held(Calls(("read", {"document": "L1", "pages": [2]}), ("search", {"query": "cantine"})))
    provider.script("tools", turn, FINISH)
    run_id = await api.start(QUESTION, library_ids=[library])
    await turn.wait()
    ok(await owner.delete(f"/libraries/{library}/shares/{api.account.id}"))
    turn.release()

    run = await api.finished(run_id)

    assert "repas" not in provider.seen("tools")[1].prompt
    assert (run["documents"], said(run, "library_withdrawn")) == ([], {"name": "Délibérations"})


async def test_a_resumed_run_keeps_its_labels_though_the_library_has_changed(owner, provider):
    library = await filled(owner)
    script(provider, READ, last_turn := Held(FINISH))
    run_id = await owner.start(QUESTION, library_ids=[library])
    await last_turn.wait()
    ok(await owner.post(f"/runs/{run_id}/stop"))
    last_turn.release()
    ok(await owner.delete(f"/libraries/{library}/paths", params={"path": "2021/salle.txt"}))

    ok(await owner.post(f"/runs/{run_id}/resume"))
    run = await owner.finished(run_id)

    assert (run["answer"], len(provider.seen("tools")), REPLAY_DRIFT.code in codes(run)) == (ANSWER, 2, False)


async def test_a_follow_up_starts_from_the_notebook_and_the_pages_already_read(owner, library, provider):
    script(provider, READ, FINISH)
    asked = {"library_ids": [library], "rules": "reinforced"}
    first = await owner.ask(QUESTION, **asked)

    second = await owner.ask("Rédige le courrier.", conversation_id=first["conversation_id"], **asked)

    again = provider.seen("tools")[2].user
    assert ("Established: 4 200 euros [D1 p. 2]" in again, "La caution est de 4 200 euros." in again) == (
        True,
        True,
    )
    assert (second["answer"], second["documents"]) == (ANSWER, first["documents"])


async def test_a_pack_brings_its_libraries_to_those_who_may_read_them(own_instance, provider):
    admin, member = own_instance.admin, await own_instance.user()
    ok(
        await admin.post(
            "/admin/packs", json={"id": "mairie", "name": "Mairie", "libraries": [await filled(admin)]}
        )
    )
    script(provider, READ, FINISH)
    assert (await admin.ask(QUESTION, pack="mairie"))["documents"][0]["name"] == "salle.txt"
    without = await member.ask(QUESTION, pack="mairie")
    assert (without["documents"], said(without, "library_withheld")) == ([], {"count": "1"})


async def test_a_draft_is_checked_against_a_library_and_never_against_its_own_copy(owner, provider):
    draft = "Le conseil municipal fixe la caution de la salle des fêtes à 2 400 euros."
    library = await filled(owner, DELIBERATIONS | {"brouillon.txt": draft})
    run = await owner.ask("", mode="check", draft=draft, library_ids=[library], grounding="never")
    assert [each["name"] for each in run["documents"]] == ["salle.txt", "cantine.txt"]
    assert said(run, "draft_in_library") == {"name": "brouillon.txt"}
    assert "4 200 euros" in provider.seen("checker")[0].prompt


async def test_an_empty_library_is_refused_before_anything_is_paid(owner):
    library = ok(await owner.post("/libraries", json={"name": "Vide"}))["id"]
    refused = await owner.post("/runs", json={"question": QUESTION, "library_ids": [library]})
    assert (refused.status_code, refused.json()["code"]) == (422, "library_empty")


async def test_documents_too_large_together_are_refused_at_once(owner, monkeypatch):
    monkeypatch.setattr(sizes, "MAX_ATTACHED_MEGABYTES", 1)
    ids = [(await settled(owner, f"{n}.txt", b"Des mots en rang.\n" * 33_000))["id"] for n in range(2)]
    refused = await owner.post("/runs", json={"question": QUESTION, "document_ids": ids})
    assert (refused.status_code, refused.json()["code"]) == (422, "documents_too_large_together")


async def test_deleting_a_run_can_remove_the_documents_that_only_it_used(api, provider):
    own, common = [(await settled(api, name, DEPOSIT.encode()))["id"] for name in ("seul.txt", "commun.txt")]
    runs = [await api.ask(QUESTION, document_ids=ids) for ids in ([own, common], [common], [common])]

    async def left():
        return [each["name"] for each in await api.json("/documents")]

    ok(await api.delete(f"/runs/{runs[2]['id']}"))
    assert await left() == ["commun.txt", "seul.txt"]
    ok(await api.delete(f"/runs/{runs[0]['id']}", params={"with_documents": True}))
    assert await left() == ["commun.txt"]
    ok(await api.delete(f"/conversations/{runs[1]['conversation_id']}", params={"with_documents": True}))
    assert await left() == []
