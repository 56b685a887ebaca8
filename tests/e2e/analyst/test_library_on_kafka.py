import re

from tests.e2e.analyst.test_documents_on_kafka import stages_done
from tests.fakes.provider import Calls
from tests.support.api import eventually, ok
from tests.support.documents import FILLER, FINISH, finding, note, said
from tests.support.libraries import DELIBERATIONS, DEPOSIT, found, send, settled, zipped

FILES = {f"archives/{n}.txt": f"Délibération {n}.\n{FILLER}" for n in range(1_000)} | DELIBERATIONS


def read_the_first_hit(request):
    handle, page = re.search(r"\[(L\d+) p\. (\d+)\]", request.messages[-1]["content"]).groups()
    return Calls(("read", {"document": handle, "pages": [int(page)]}))


async def test_two_analysts_share_the_filling_and_either_can_cite_the_right_page(cluster, provider):
    api, first = await cluster.user(), cluster.service("analyst")
    second = await cluster.start("analyst")
    library = ok(await api.post("/libraries", json={"name": "Délibérations"}))["id"]
    ok(await send(api, library, "tout.zip", zipped(FILES)))
    assert (await settled(api, library))["ready"] == len(FILES)
    for analyst in (first, second):
        await eventually(lambda analyst=analyst: stages_done(analyst, "library_batch"))
    provider.script("analyst", note(finding(2, DEPOSIT)))
    provider.script("text", answer := "La caution est de 4 200 euros [D1 p. 2].")

    async def ask():
        provider.script("tools", Calls(("search", {"query": "caution salle"})), read_the_first_hit, FINISH)
        run = await api.ask("Que faut-il verser pour louer ?", library_ids=[library])
        assert (run["answer"], run["evidence"][0]["passages"][0]["text"]) == (answer, DEPOSIT)
        assert said(run, "library_searched") == {"searched": str(len(FILES)), "read": "1"}
        return run

    await ask()
    await first.end()
    run = await ask()

    ok(await api.delete(f"/libraries/{library}/documents/{run['documents'][0]['id']}"))
    assert await found(api, library, "caution") == []
