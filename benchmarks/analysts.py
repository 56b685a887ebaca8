"""Whether analysts scale on their own: `python -m benchmarks.analysts [RUNS]`.

Six services on Kafka answer a backlog of questions about one document, first with one analyst, then with
four. An analyst has two slots and its call takes 3 s, while every other call returns at once, so those
slots are the bottleneck. The clock runs from the first question sent to the last answer received.
"""

import asyncio
import sys
import threading
import time

from conclave.stack.kafka import Kafka
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.fakes.provider import FakeProvider, Held, Request
from tests.support import instances
from tests.support.documents import FACT, finding, note, settled
from tests.support.servers import temporary

RUNS = 48
SLOTS = 2
CALL_SECONDS = 3
ANALYSTS = 4
MIN_SPEED_UP = 3.2


def slow_note(_request: Request) -> Held:
    reply = Held(note(finding(1)))
    threading.Timer(CALL_SECONDS, reply.release).start()
    return reply


async def seconds_to_clear(cluster: instances.Cluster, document_id: str, runs: int) -> float:
    api, started = cluster.admin, time.perf_counter()
    run_ids = [
        await api.start(f"Quelle est la caution {n} ?", document_ids=[document_id]) for n in range(runs)
    ]
    statuses = {(await api.finished(run_id))["status"] for run_id in run_ids}
    if statuses != {"completed"}:
        sys.exit(f"Not every run completed: {statuses}")
    return time.perf_counter() - started


async def measure(variables: dict[str, str], runs: int) -> dict[int, float]:
    seconds = {}
    others = [name for name in instances.SERVICES if name != "analyst"]
    async with instances.cluster(variables, others) as cluster:
        document_id = None
        for analysts in (1, ANALYSTS):
            missing = range(analysts - len(cluster.running("analyst")))
            await asyncio.gather(*(cluster.start("analyst", CONCLAVE_SLOTS=str(SLOTS)) for _ in missing))
            document_id = document_id or (await settled(cluster.admin, "bail.txt", FACT.encode()))["id"]
            await seconds_to_clear(cluster, document_id, analysts * SLOTS)  # Lets the consumer group settle.
            seconds[analysts] = await seconds_to_clear(cluster, document_id, runs)
    return seconds


def main() -> None:
    runs = int(sys.argv[1]) if sys.argv[1:] else RUNS
    with (
        temporary(Postgres) as postgres,
        temporary(Redis) as redis,
        temporary(Kafka) as kafka,
        FakeProvider(record=False) as provider,
    ):
        provider.script("analyst", slow_note)
        provider.script("text", "La caution est de 4 200 euros [D1 p. 1].")
        variables = instances.environment(
            postgres, redis, provider, kafka_bootstrap=kafka.bootstrap, log_level="warning"
        )
        seconds = asyncio.run(measure(variables, runs))
    for analysts, spent in seconds.items():
        calls_alone = runs * CALL_SECONDS / (analysts * SLOTS)
        print(f"{analysts} analyst(s)  {runs} runs in {spent:.1f} s (their calls alone: {calls_alone:.1f} s)")
    speed_up = seconds[1] / seconds[ANALYSTS]
    print(f"Speed-up      {speed_up:.2f}")
    if speed_up < MIN_SPEED_UP:
        sys.exit(f"{ANALYSTS} analysts are less than {MIN_SPEED_UP} times as fast as one.")


if __name__ == "__main__":
    main()
