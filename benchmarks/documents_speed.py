"""From upload to the first search by words, on Kafka, against pypdf's extraction of the same file.

    python -m benchmarks.documents_speed FILE.pdf

Memory is the peak of the analyst and its children together. A search is timed by the analyst itself, from
claiming the request to storing its result.
"""

import argparse
import asyncio
import random
import statistics
import time
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path

import httpx
import psutil
import pypdf
from prometheus_client.parser import text_string_to_metric_families

from conclave.stack.kafka import Kafka
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from conclave_shared.jobs.background import in_background
from tests.fakes.provider import FakeProvider
from tests.support import instances
from tests.support.api import Api, eventually
from tests.support.documents import settled
from tests.support.servers import temporary

UPLOADS = 5
"""Each follows a run of pypdf, so that both see the machine in the same state. Medians are compared."""
SEARCHES = 100


async def watch_memory(pid: int, samples: list[int]) -> None:
    analyst = psutil.Process(pid)
    while True:
        with suppress(psutil.NoSuchProcess):
            samples.append(
                sum(each.memory_info().rss for each in (analyst, *analyst.children(recursive=True)))
            )
        await asyncio.sleep(0.05)


async def seconds_searching(
    http: httpx.AsyncClient, analyst: instances.ServiceProcess, since: float = 0
) -> float:
    families = text_string_to_metric_families((await http.get(f"{analyst.url}/metrics")).text)
    return -since + sum(
        sample.value
        for family in families
        for sample in family.samples
        if sample.name == "conclave_stage_seconds_sum" and sample.labels["kind"] == "document_search"
    )


def extract_with_pypdf(path: Path) -> tuple[list[str], float]:
    started = time.perf_counter()
    texts = [page.extract_text() for page in pypdf.PdfReader(path).pages]
    return texts, time.perf_counter() - started


async def upload_and_search(api: Api, path: Path, query: str) -> tuple[str, float]:
    """The document's search route, and the seconds until it first answered."""
    content = await asyncio.to_thread(path.read_bytes)
    started = time.perf_counter()
    document = await settled(api, path.name, content)
    route = f"/documents/{document['id']}/search"
    assert (await api.json(route, q=query))["hits"]
    return route, time.perf_counter() - started


async def measure(variables: dict[str, str], path: Path) -> None:
    texts, _ = extract_with_pypdf(path)
    lines = [line for text in texts for line in text.splitlines() if len(line.split()) > 8]
    queries = random.Random(0).choices(lines, k=SEARCHES)
    async with instances.cluster(variables) as cluster, httpx.AsyncClient() as http:
        api, analyst, memory = cluster.admin, cluster.service("analyst"), []
        await settled(api, "warm-up.txt", b"The consumer group has now joined.")
        theirs, ours, durations = [], [], []
        for _ in range(UPLOADS):
            theirs.append(extract_with_pypdf(path)[1])
            async with in_background(watch_memory(analyst.process.pid, memory)):
                route, seconds = await upload_and_search(api, path, queries[0])
            ours.append(seconds)
        for query in queries:
            before = await seconds_searching(http, analyst)
            await api.json(route, q=query)
            durations.append(await eventually(partial(seconds_searching, http, analyst, since=before)))
    seconds, pypdf_seconds = statistics.median(ours), statistics.median(theirs)
    median, p95 = (1000 * statistics.quantiles(durations, n=20)[rank] for rank in (9, 18))
    print(f"{len(texts)} pages")
    print(f"pypdf, extraction alone     {pypdf_seconds:6.2f} s")
    print(f"upload to first search      {seconds:6.2f} s, {seconds / pypdf_seconds:.2f} times pypdf")
    print(f"peak memory of the analyst  {max(memory) / 2**20:6.0f} MB")
    print(f"a search in the analyst     {median:6.1f} ms median, {p95:.1f} ms at the 95th percentile")


def main(path: Path) -> None:
    with ExitStack() as stack:
        postgres, redis, kafka = (stack.enter_context(temporary(kind)) for kind in (Postgres, Redis, Kafka))
        provider = stack.enter_context(FakeProvider())
        variables = instances.environment(postgres, redis, provider, kafka_bootstrap=kafka.bootstrap)
        asyncio.run(measure(variables, path))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    main(parser.parse_args().path)
