"""Each breaks something, and returns once it is back, as an orchestrator would bring it back."""

import asyncio
import signal
from functools import partial

from redis.asyncio import Redis

from conclave.hosting.installation import GATEWAY, SERVICES
from tests.support.api import eventually

OUTAGE_SECONDS = 2

_HELD = "SELECT job_id, holder FROM stages WHERE name = %(name)s AND holder IS NOT NULL"


async def kill(name, site):
    await _until_busy(site, name)
    await site.cluster.service(name).end(signal.SIGKILL)
    orphans = await _held(site, name)
    await site.cluster.start(name)
    await _until_taken_over(site, name, orphans)


async def freeze(name, site):
    """Past its leases, which a new replica takes. Then it wakes, and the two go on side by side."""
    sleeper = site.cluster.service(name)
    await _until_busy(site, name)
    sleeper.send(signal.SIGSTOP)
    try:
        orphans = await _held(site, name)
        await site.cluster.start(name)
        await _until_taken_over(site, name, orphans)
    finally:
        sleeper.send(signal.SIGCONT)
    await asyncio.sleep(OUTAGE_SECONDS)
    assert await sleeper.end(signal.SIGTERM) == 0


async def restart_kafka(site):
    await _outage(site.kafka)


async def wipe_kafka(site):
    await asyncio.to_thread(site.kafka.wipe)


async def restart_postgres(site):
    await _outage(site.postgres)


async def stop_redis(site):
    await _outage(site.redis)


async def flush_redis(site):
    async with Redis.from_url(site.redis.url) as redis:
        await redis.flushall()


async def roll(name, site):
    """The gateway's successor needs its port, so it starts second."""
    old = site.cluster.service(name)
    if name != GATEWAY:
        await site.cluster.start(name)
    await _until_busy(site, name)
    assert await old.end(signal.SIGTERM) == 0
    await site.cluster.restore()


KILLS = {f"kill -9 {name}": partial(kill, name) for name in SERVICES}
FREEZES = {f"freeze {name}": partial(freeze, name) for name in ("roles", "analyst")}
OUTAGES = {
    "restart Kafka": restart_kafka,
    "wipe Kafka": wipe_kafka,
    "restart PostgreSQL": restart_postgres,
    "stop Redis": stop_redis,
    "flush Redis": flush_redis,
}
ROLL = {f"SIGTERM {name}": partial(roll, name) for name in SERVICES}


async def _outage(server):
    await asyncio.to_thread(server.stop)
    await asyncio.sleep(OUTAGE_SECONDS)
    await asyncio.to_thread(server.start)


async def _held(site, name):
    rows = await site.ask(_HELD, {"name": name})
    return {(row["job_id"], row["holder"]) for row in rows}


async def _until_busy(site, name):
    """The gateway holds no stage, and the consolidator's last too little to be waited for."""
    if name not in (GATEWAY, "consolidator"):
        await eventually(lambda: _held(site, name), seconds=120)


async def _until_taken_over(site, name, orphans):
    async def none_left():
        return not orphans & await _held(site, name)

    await eventually(none_left, seconds=120)
