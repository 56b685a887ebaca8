import asyncio
import re

import httpx

from tests.fakes.provider import Calls, Held
from tests.support.api import codes, eventually
from tests.support.documents import FACT, FINISH, finding, long_lease, note, said, upload
from tests.support.files import pdf

QUESTION = "Quelle est la caution du local ?"


def read_the_first_hit(request):
    page = re.search(r"\[D1 p\. (\d+)\]", request.messages[-1]["content"])[1]
    return Calls(("read", {"document": "D1", "pages": [int(page)]}))


async def stages_done(process, kind):
    async with httpx.AsyncClient(trust_env=False, verify=False) as http:
        metrics = (await http.get(f"{process.url}/metrics")).text
    found = re.search(rf'conclave_stage_seconds_count{{kind="{kind}",stage="analyst"}} (\d+)', metrics)
    return int(found[1]) if found else 0


async def test_a_fact_on_page_454_is_found_and_cited_though_the_analyst_is_killed(cluster, provider):
    api = await cluster.user()
    search = Calls(("search", {"query": "caution du local commercial"}))
    provider.script("tools", search, read_the_first_hit, last_turn := Held(FINISH), FINISH)
    provider.script("analyst", note(finding(454), finding(499, quote="", statement="Page inventée.")))
    provider.script("text", "La caution est de 4 200 euros [D1 p. 454]. Elle est restituée [D1 p. 77].")
    document = await upload(api, "recueil.pdf", pdf(*long_lease()))
    run_id = await api.start(QUESTION, document_ids=[document])

    await last_turn.wait(120)
    await cluster.service("analyst").end()
    replacement = await cluster.start("analyst")
    run = await api.finished(run_id)

    assert ("[D1 p. 454]" in run["answer"], "p. 77" in run["answer"]) == (True, False)
    assert said(run, "note_anchor_removed") == {"anchors": "[D1 p. 499]"}
    assert {violation["found"] for violation in run["violations"]} == {"[D1 p. 77]"}
    assert (run["status"], "resumed" in codes(run)) == ("partial", True)
    (passage,) = run["evidence"][0]["passages"]
    page = await api.json(f"/documents/{document}/pages/454")
    assert (passage["reference"], FACT in page["text"][passage["start"] : passage["end"]]) == (
        "D1 p. 454",
        True,
    )
    turns = [(call["step"], call["status"]) for call in await api.calls(run_id) if "reading" in call["step"]]
    assert turns == [("reading/1", "ok"), ("reading/2", "ok"), ("reading/3", "lost"), ("reading/3", "ok")]
    assert len(provider.seen("tools")) == 4

    provider.script("tools", search, read_the_first_hit, FINISH)
    follow_up = await api.ask(
        "Et son montant ?", document_ids=[document], conversation_id=run["conversation_id"]
    )

    assert "[D1 p. 454]" in follow_up["answer"]
    assert (await stages_done(replacement, "run"), await stages_done(replacement, "document")) == (2, 0)
    assert len(await api.json("/documents")) == 1


async def test_with_no_analyst_other_runs_finish_and_with_two_both_take_work(cluster, provider):
    api = await cluster.user()
    await cluster.service("analyst").end()
    provider.script("analyst", held := Held(note(finding(1))))
    document = await upload(api, "bail.txt", FACT.encode())
    waiting = [await api.start(QUESTION, document_ids=[document]) for _ in range(2)]

    assert (await api.ask())["status"] == "completed"
    assert (await api.json(f"/runs/{waiting[0]}"))["waiting_for"] == ["documents"]

    try:
        analysts = await asyncio.gather(*(cluster.start("analyst", CONCLAVE_SLOTS="1") for _ in range(2)))
        await eventually(lambda: len(provider.seen("analyst")) == 2)
        held.release()
        assert [(await api.finished(run_id))["status"] for run_id in waiting] == ["completed"] * 2
        assert [await stages_done(analyst, "run") for analyst in analysts] == [1, 1]
    finally:
        for analyst in cluster.running("analyst"):
            await analyst.end()
