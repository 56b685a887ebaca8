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
from tests.fakes.provider import FakeProvider
from tests.fakes.sources.search import EXA_KEY, FakeExa, page
from tests.releases import FOLDER
from tests.releases.usage import use
from tests.support.api import ok
from tests.support.instances import embedded, environment
from tests.support.servers import temporary


def postgres_tool(name, url, *options, stdin=None):
    command = [conda_programs("postgresql", MAJOR_VERSION) / name, *options, url]
    return subprocess.run(command, input=stdin, stdout=subprocess.PIPE, check=True).stdout


async def record():
    with temporary(Postgres) as postgres, temporary(Redis) as redis, FakeProvider() as provider:
        with FakeExa() as search:
            search.pages = [page(f"https://{host}/prices") for host in ("insee.fr", "oecd.org", "who.int")]
            variables = environment(postgres, redis, provider, EXA_API_KEY=EXA_KEY, exa_url=search.url)
            async with embedded(variables) as instance:
                routes = await use(instance, provider)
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
