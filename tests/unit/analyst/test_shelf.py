import asyncio
from types import SimpleNamespace

from conclave_analyst.shelf import Shelf


async def test_what_is_used_is_loaded_once_and_the_least_recent_goes_first():
    shelf, loads = Shelf(capacity_bytes=20), []

    def get(key):
        async def load():
            loads.append(key)
            await asyncio.sleep(0)
            return SimpleNamespace(size_bytes=10)

        return shelf.get(key, load)

    await asyncio.gather(get("a"), get("a"))
    for key in "bacab":
        await get(key)
    assert loads == ["a", "b", "c", "b"]
