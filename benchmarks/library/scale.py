"""Over HTTP, with one analyst: filling, recall and search time, then the same at ten times the size.

The nine further copies of each file end with a line of their own, so that none is stored as a duplicate.
"""

import asyncio
import shutil
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.library.collection import Collection, Question, latency, recall
from benchmarks.library.site import Site, site
from conclave import Client
from tests.support import documents
from tests.support.api import ok
from tests.support.libraries import found, send, zipped

TIMES = 10


def main(collection: Collection) -> None:
    asyncio.run(measure(collection))


async def measure(collection: Collection) -> None:
    async with site() as running:
        api, files, questions = running.cluster.admin, collection.files, collection.questions
        library = ok(await api.post("/libraries", json={"name": "Collection"}))["id"]
        await fill(running, library, [zipped(files)])
        print(f"  {recall(questions, await search(running, library, questions))}")
        await asyncio.to_thread(sync_again, Client(api.url, api.key), library, collection.folder)

        print(f"Another account's upload and run, alone: {await neighbour(running):.2f} s")
        copies = [
            zipped({f"{n}/{name}": data + f"\n{n}\n".encode() for name, data in files.items()})
            for n in range(1, TIMES)
        ]
        filling = asyncio.create_task(fill(running, library, copies))
        await asyncio.sleep(30)
        print(f"The same, while a library fills: {await neighbour(running):.2f} s")
        await filling
        await search(running, library, questions)
        print(f"  the analyst's peak: {running.analyst_peak_megabytes()} MB")

        await running.cluster.service("analyst").end()
        await running.cluster.start("analyst")
        started, cpu = time.perf_counter(), running.cpu_seconds()
        await found(api, library, questions[0].text)
        print(
            f"First search, restarted: {spent(running, started, cpu)}, {running.analyst_peak_megabytes()} MB"
        )

        started, cpu = time.perf_counter(), running.cpu_seconds()
        ok(await api.delete(f"/libraries/{library}", timeout=600))
        print(f"Deleting the library: {spent(running, started, cpu)}")


async def fill(running: Site, library: str, archives: Sequence[bytes]) -> None:
    api, started, cpu = running.cluster.admin, time.perf_counter(), running.cpu_seconds()
    for archive in archives:
        ok(await send(api, library, "collection.zip", archive))
    while (state := await api.json(f"/libraries/{library}", wait=60))["processing"]:
        pass
    await found(api, library, "impôt")
    print(
        f"{state['ready']} documents searchable, {state['refused']} refused: {spent(running, started, cpu)}"
    )


async def search(running: Site, library: str, questions: Sequence[Question]) -> list[list[str]]:
    names, seconds, cpu = [], [], running.cpu_seconds()
    for question in questions:
        started = time.perf_counter()
        names.append(await found(running.cluster.admin, library, question.text))
        seconds.append(time.perf_counter() - started)
    print(
        f"  a search: {latency(seconds)}; {1000 * (running.cpu_seconds() - cpu) / len(names):.0f} ms of CPU"
    )
    return names


def sync_again(client: Client, library: str, folder: Path) -> None:
    with client, TemporaryDirectory() as parent:
        copy = Path(shutil.copytree(folder, Path(parent, "copy")))
        changed = min(copy.iterdir())
        changed.write_bytes(changed.read_bytes() + b"\nUn ajout.\n")
        synced = client.libraries.sync(library, copy)
        client.libraries.wait(library)
    print(f"  a sync with one file changed sends {synced.sent}, and leaves {len(synced.unchanged)}")


async def neighbour(running: Site) -> float:
    """The median of five."""
    api, seconds = await running.cluster.user(), []
    for _ in range(5):
        started = time.perf_counter()
        document = await documents.settled(api, "bail.txt", documents.FACT.encode())
        await api.ask(document_ids=[document["id"]])
        seconds.append(time.perf_counter() - started)
    return sorted(seconds)[2]


def spent(running: Site, started: float, cpu: float) -> str:
    return f"{time.perf_counter() - started:.0f} s, {running.cpu_seconds() - cpu:.0f} s of CPU"
