"""CPU a call, against an earlier commit: `python -m benchmarks.cpu [--against COMMIT]`.

Each side is a `conclave up` under `reference`, with its own PostgreSQL and Redis, whose CPU counts too.
They take turns at councils of 12 calls, on the same interpreter and libraries.
"""

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import aiohttp
import psutil
import psycopg
import uvloop

from benchmarks.load.callers import User, closed_loop
from benchmarks.load.meter import cpu_seconds_of, listed
from benchmarks.load.provider import Provider, provider_process
from conclave.stack.postgres import Postgres
from conclave.stack.redis import Redis
from tests.fakes.provider import FakeProvider
from tests.fakes.sources.search import FakeExa
from tests.support.command import in_background, ready_url
from tests.support.instances import ADMIN_KEY, environment
from tests.support.panels import script_council
from tests.support.servers import temporary

ROOT = Path(__file__).parent.parent
FIRST_RELEASE = "9d5660a"
MAX_RATIO = 0.70
CALLS = 12
WARM_UP_RUNS = 60
ANSWER = "The rent is due each month, and the lease allows a single yearly rise. " * 21


@dataclass(frozen=True)
class Traffic:
    in_flight: int
    call_seconds: float
    runs_a_turn: int


TRAFFIC = {
    "one at a time, 20 ms a call": Traffic(1, 0.02, 15),
    "20 in flight, 20 ms a call": Traffic(20, 0.02, 60),
    "50 in flight, 1 s a call": Traffic(50, 1, 50),
}


@dataclass(frozen=True)
class Side:
    url: str
    processes: dict[str, psutil.Process]

    def cpu_seconds(self) -> Counter[str]:
        return Counter({name: cpu_seconds_of(process) for name, process in self.processes.items()})


def script(provider: FakeProvider, _: FakeExa) -> None:
    script_council(provider)
    provider.script("text", ANSWER)


@contextmanager
def checkout_of(commit: str) -> Iterator[Path]:
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)


@contextmanager
def serving(checkout: Path, provider: Provider) -> Iterator[Side]:
    packages = [checkout / "cli", checkout / "shared", *(checkout / "services").iterdir()]
    with temporary(Postgres) as postgres, temporary(Redis) as redis, tempfile.TemporaryDirectory() as home:
        path = os.pathsep.join(map(str, packages))
        settings = environment(postgres, redis, provider, home=home, PYTHONPATH=path)
        with in_background("up", "--port", 0, settings=settings) as up:
            url = ready_url(up)
            with psycopg.connect(settings["CONCLAVE_DATABASE_URL"]) as database:
                database.execute("UPDATE model_settings SET panel_size = 5")
            pids = {"services": up.pid, "PostgreSQL": postgres.pid, "Redis": redis.pid}
            yield Side(url, {name: psutil.Process(pid) for name, pid in pids.items()})


async def hold_councils(session: aiohttp.ClientSession, side: Side, count: int, in_flight: int) -> None:
    user = User(session, side.url, ADMIN_KEY)

    async def ask(number: int) -> None:
        run = await user.finished(
            await user.submit({"question": f"Raise price {number}?", "mode": "council"})
        )
        assert (run["status"], run["call_count"]) == ("completed", CALLS), run["diagnostics"]

    await closed_loop(ask, count, in_flight)


async def compare(sides: dict[str, Side], provider: Provider, turns: int) -> list[float]:
    ratios = []
    provider.pace(0, script)
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        for side in sides.values():
            await hold_councils(session, side, WARM_UP_RUNS, in_flight=20)
        for title, traffic in TRAFFIC.items():
            provider.pace(traffic.call_seconds, script)
            spent = {name: Counter[str]() for name in sides}
            for turn in range(turns):
                for name in sorted(sides, reverse=turn % 2 == 1):
                    before = sides[name].cpu_seconds()
                    await hold_councils(session, sides[name], traffic.runs_a_turn, traffic.in_flight)
                    spent[name] += sides[name].cpu_seconds() - before
            scale = 1000 / (turns * traffic.runs_a_turn * CALLS)
            earlier, today = (seconds.total() for seconds in spent.values())
            ratios.append(today / earlier)
            print(f"{title}: {today / earlier:.2f} times")
            for name, seconds in spent.items():
                print(f"  {name}: {seconds.total() * scale:.2f} ms ({listed(seconds, scale, 2)})", flush=True)
    return ratios


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=FIRST_RELEASE, metavar="COMMIT")
    parser.add_argument("--turns", type=int, default=4)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        provider = stack.enter_context(provider_process())
        checkouts = {arguments.against: stack.enter_context(checkout_of(arguments.against)), "today": ROOT}
        sides = {name: stack.enter_context(serving(folder, provider)) for name, folder in checkouts.items()}
        ratios = uvloop.run(compare(sides, provider, arguments.turns))
    return 0 if max(ratios) <= MAX_RATIO else 1


if __name__ == "__main__":
    sys.exit(main())
