"""A real-sized Word file, from its upload to its redline."""

import asyncio
from datetime import date

import pytest

from conclave_scout.law.import_store import store_codes
from conclave_shared.text.phrases import fold
from tests.integration.check.french_note import FAULTS, FILE, LABOUR_CODE, NOTES, SAID, word_file
from tests.support import word
from tests.support.api import ok
from tests.support.claims import numbered
from tests.support.command import conclave
from tests.support.documents import upload

NOTE = word_file()


def meant(statement):
    """The sentence of the note, faulty or corrected, that a prompt's line shows."""
    shown = fold(statement.split(" (note: ")[0])
    wordings = ((said, text) for said in SAID for text in (said.plain, said.corrected))
    held = [(said, text) for said, text in wordings if all(fold(cell) in shown for cell in text.split("\t"))]
    return max(held, key=lambda pair: len(pair[1]), default=(None, None))


def checker(request):
    material, claims = numbered(request, "E"), []
    for id, statement in numbered(request, "C").items():
        said, text = meant(statement)
        cues = said.proof.split("|") if said and said.proof else []
        proof = [name for name, sentence in material.items() if any(cue in sentence for cue in cues)]
        verdict = "supported" if cues else "not_factual"
        if said and said.fault and text == said.plain:
            verdict = said.verdict
        claims.append({"id": id, "verdict": verdict, "proof": proof})
    return {"claims": claims}


def repair(request):
    asked = numbered(request, "C").items()
    return {
        "replacements": [
            {"id": id, "text": meant(text)[0].corrected.replace("\t", " | ")} for id, text in asked
        ]
    }


@pytest.fixture
async def scripted(instance, provider):
    await store_codes(instance.database, [LABOUR_CODE], date(2026, 3, 27))
    provider.script("checker", checker)
    provider.script("repair", repair)


async def test_ten_faults_are_marked_in_their_place_and_come_back_as_tracked_changes(api, scripted):
    draft, file = await upload(api, "note.docx", NOTE), await upload(api, "fiche.txt", FILE.encode())
    asked = {"mode": "check", "draft_document_id": draft, "document_ids": [file], "grounding": "never"}
    run = await api.finished(ok(await api.post("/runs", json=asked))["id"])

    assert ((await api.json(f"/documents/{draft}"))["page_count"], len(FAULTS)) == (5, 10)
    claims = {each["text"]: each for each in run["claims"]}
    assert [said.plain for said in SAID if said.proof and said.plain not in claims] == []
    marked = {
        text: each["verdict"]
        for text, each in claims.items()
        if each["verdict"] not in ("supported", "not_factual")
    }
    for reference in run["legal_references"]:
        (text,) = (text for text, each in claims.items() if each["start"] <= reference["start"] < each["end"])
        marked |= {} if reference["status"] == "found" else {text: reference["status"]}
    assert marked == {said.plain: said.fault for said in FAULTS}

    path = f"/runs/{run['id']}"
    redline = (await api.get(f"{path}/export", params={"format": "redline"})).content
    for part in ("document", "footnotes"):
        assert word.styled(redline, part, accept=False) == word.styled(NOTE, part, accept=False)
        assert text_of(redline, part) == corrected(text_of(NOTE, part), FAULTS)
    assert word.changes(redline)[:2] == ["-3\u00a0250", "+2 800"]
    (_, summary), *comments = word.comments(redline)
    assert run["coverage_text"]["fr"] in summary
    in_body = [said.plain.replace("\t", "") for said in FAULTS if said != NOTES["hired"]]
    assert sorted(words.replace("†", "") for words, _ in comments) == sorted(["", *in_body])
    (deadline,) = (comment for words, comment in comments if "dix jours" in words)
    assert all(part in deadline for part in ("Contredit", "quinze jours calendaires après", "1237-13"))

    (refused,) = (each for each in run["corrections"] if "Trois mois" in each["text"])
    ok(await api.put(f"{path}/corrections/{refused['id']}", json={"decision": "rejected"}))
    redline = (await api.get(f"{path}/export", params={"format": "redline"})).content
    assert text_of(redline) == corrected(text_of(NOTE), [said for said in FAULTS if "Trois" not in said.text])


async def test_the_command_writes_the_redline(api, scripted, tmp_path):
    (note := tmp_path / "note.docx").write_bytes(NOTE)
    (source := tmp_path / "fiche.txt").write_text(FILE)
    arguments = ("check", note, "--source", source, "--out", out := tmp_path / "relue.docx")
    done = await asyncio.to_thread(
        conclave, *arguments, settings={"CONCLAVE_URL": api.url, "CONCLAVE_API_KEY": api.key}
    )
    assert done.returncode == 3, done.stderr
    assert text_of(out.read_bytes()) == corrected(text_of(NOTE), FAULTS)


def text_of(data, part="document"):
    """With every change accepted. Cells are a tab apart, and all spaces are alike."""
    return "\t".join(word.lines(data, part)).replace("†", "").replace("\u00a0", " ")


def corrected(text, faults):
    for said in faults:
        text = text.replace(said.plain.replace("\u00a0", " "), said.corrected.replace("\u00a0", " "))
    return text
