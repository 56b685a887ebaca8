"""Records this checkout as a release: `python -m tests.releases.record VERSION`."""

import asyncio
import gzip
import json
import subprocess
import sys

from conclave.stack.conda import conda_programs
from conclave.stack.postgres import MAJOR_VERSION, Postgres
from conclave.stack.redis import Redis
from conclave_gateway import openapi
from conclave_gateway.questions import asyncapi
from tests.fakes.provider import FakeProvider, Held
from tests.fakes.sources.search import EXA_KEY, FakeExa, page
from tests.releases import FOLDER
from tests.support import annotation, documents
from tests.support.api import eventually, ok
from tests.support.grounding import script_scout
from tests.support.instances import embedded, environment
from tests.support.servers import temporary

CITED = "Prices rose by 1.8 % over the year [S1]."


def postgres_tool(name, url, *options, stdin=None):
    command = [conda_programs("postgresql", MAJOR_VERSION) / name, *options, url]
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


async def use(api, provider):
    """A run in each mode, and one stopped after its review. Returns the routes that show what was stored."""
    script_scout(provider)
    annotation.script_contract(provider)
    provider.script("text", f"{CITED} They will fall [S9].", CITED)
    provider.script("reviewer", {"problems": [{"severity": "major", "description": "Which year?"}]})
    provider.script("revision", {"answer": CITED, "journal": [{"problem": "P1", "outcome": "fixed"}]})
    provider.script("analyst", documents.note(documents.finding(1)))
    lease = (await documents.settled(api, "bail.txt", documents.FACT.encode()))["id"]
    pipeline = ok(await api.post("/pipelines", json=annotation.pipeline(severity="strict")))["id"]
    runs = [
        await api.ask(grounding="always", criteria=["Give the figure"]),
        await api.ask(mode="analysis", document_ids=[lease]),
        *[await api.ask(mode=mode) for mode in ("auto", "quick", "debate", "council")],
        await annotation.annotate(api, pipeline),
    ]
    ids = [*(run["id"] for run in runs), await _stopped_run(api, provider)]
    return [
        f"/runs/{ids[0]}/receipt",
        *(f"/runs/{run_id}{part}" for run_id in ids for part in ("", "/calls")),
        *(f"/documents/{lease}{part}" for part in ("", "/pages/1", "/search?q=caution")),
        f"/pipelines/{pipeline}",
    ]


async def _stopped_run(api, provider):
    provider.script("reviewer", review := Held({"problems": [{"severity": "major", "description": "Why?"}]}))
    run_id = await api.start()
    await review.wait()
    ok(await api.post(f"/runs/{run_id}/stop"))
    review.release()

    async def given_back():
        return [call["status"] for call in await api.calls(run_id)] == ["ok", "ok"]

    await eventually(given_back)
    return run_id


async def record():
    with temporary(Postgres) as postgres, temporary(Redis) as redis, FakeProvider() as provider:
        with FakeExa() as search:
            search.pages = [page(f"https://{host}/prices") for host in ("insee.fr", "oecd.org", "who.int")]
            variables = environment(postgres, redis, provider, EXA_API_KEY=EXA_KEY, exa_url=search.url)
            async with embedded(variables) as instance:
                routes = await use(instance.admin, provider)
                replies = {route: ok(await instance.admin.get(route)) for route in routes}
        dump = postgres_tool("pg_dump", variables["CONCLAVE_DATABASE_URL"], "--no-owner")
    return {
        "database.sql.gz": gzip.compress(dump, mtime=0),
        "replies.json.gz": gzip.compress(json.dumps(replies).encode(), mtime=0),
        "receipt.json": json.dumps(replies[routes[0]], indent=1, ensure_ascii=False).encode(),
        "openapi.json": json.dumps(json.loads(openapi.document())).encode(),
        "asyncapi.json": json.dumps(json.loads(asyncapi.document())).encode(),
    }


if __name__ == "__main__":
    files, folder = asyncio.run(record()), FOLDER / sys.argv[1]
    folder.mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
