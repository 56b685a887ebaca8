"""The analyst's memory in a run on 50 attached documents, just under their limit and then over it."""

import asyncio
import time

from benchmarks.library.collection import Collection
from benchmarks.library.site import site
from conclave_shared.documents.sizes import MAX_ATTACHED_MEGABYTES
from conclave_shared.runs.request import MAX_DOCUMENTS
from tests.fakes.provider import Calls
from tests.support.documents import FINISH, upload

LARGE_BYTES = 4_800_000


def main(collection: Collection) -> None:
    asyncio.run(measure(collection))


async def measure(collection: Collection) -> None:
    text, question = b"\n".join(collection.files.values()) * 2, collection.questions[0].text
    size = MAX_ATTACHED_MEGABYTES * 2**20 // MAX_DOCUMENTS - 1_000

    def part(start: int, length: int) -> bytes:
        return text[start : start + length].decode(errors="ignore").encode()

    async with site() as running:
        api = running.cluster.admin
        ids = [await upload(api, f"{n}.txt", part(n * size, size)) for n in range(MAX_DOCUMENTS)]
        read = Calls(("read", {"document": "D1", "pages": [1]}))
        running.provider.script("tools", Calls(("search", {"query": question})), read, FINISH)
        run_id = await api.start(question, document_ids=ids, rules="reinforced")
        while (run := await api.json(f"/runs/{run_id}", wait=60))["status"] == "running":
            pass
        print(
            f"At the limit: {run['status']}, and the analyst peaks at {running.analyst_peak_megabytes()} MB"
        )

        ids = [await upload(api, f"{n}.txt", part(n, LARGE_BYTES)) for n in range(MAX_DOCUMENTS)]
        started = time.perf_counter()
        reply = await api.post("/runs", json={"question": question, "document_ids": ids})
        print(reply.json().get("detail"))
        print(f"4.8 MB each: {reply.status_code} in {time.perf_counter() - started:.2f} s")
