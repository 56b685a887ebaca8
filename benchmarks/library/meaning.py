"""Recall by words, then with a real multilingual model, over HTTP.

Embedding runs on the processor, so the library holds only the files that answer the first questions.
"""

import asyncio

from benchmarks.library.collection import Collection, recall
from benchmarks.retrieval_embedder import MODEL, embeddings_server
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.fakes.provider import FakeProvider
from tests.support import instances
from tests.support.api import eventually, ok
from tests.support.libraries import filled, found
from tests.support.servers import temporary

QUESTIONS = 400


def main(collection: Collection) -> None:
    with (
        temporary(Postgres) as postgres,
        temporary(Redis) as redis,
        FakeProvider(record=False) as provider,
        embeddings_server() as url,
    ):
        variables = instances.environment(
            postgres, redis, provider, log_level="warning", llm_url=url, models=MODEL
        )
        asyncio.run(measure(variables, collection))


async def measure(variables: dict[str, str], collection: Collection) -> None:
    questions = collection.questions[:QUESTIONS]
    files = {name: collection.files[name] for question in questions for name in question.gold}
    async with instances.embedded(variables) as instance:
        api = instance.admin
        library = await filled(api, files)
        address = f"/libraries/{library}/embedding"
        quote = await api.json(address)
        ok(await api.post(address, json={name: quote[name] for name in ("model", "documents")}))

        async def embedded() -> bool:
            await asyncio.sleep(2)
            return not (await api.json(address))["running"]

        await eventually(embedded, seconds=3_600)
        print(f"{len(questions)} questions, {(await api.json(address))['embedded']} files embedded")
        for name, by_meaning in (("words alone", False), ("with meaning", True)):
            names = [await found(api, library, each.text, by_meaning=by_meaning) for each in questions]
            print(f"{name:13} {recall(questions, names)}")
