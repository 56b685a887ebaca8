import asyncio

from tests.support.api import Api
from tests.support.instances import ADMIN_KEY


async def test_limits_hold_across_two_gateway_processes(cluster, provider):
    """The cluster has no search provider: the search tests that are let through fail, and still count."""
    await cluster.database.execute("DELETE FROM connection_tests")
    async with Api((await cluster.start("gateway")).url, ADMIN_KEY) as second:

        async def let_through(path, body):
            responses = await asyncio.gather(
                *(each.post(path, json=body) for each in [cluster.admin, second] * 15)
            )
            return [response.status_code for response in responses if response.status_code != 429]

        assert await let_through("/admin/models/test", {"model": "alpha/one"}) == [200] * 10
        assert len(provider.requests) == 10
        assert await let_through("/admin/search/test", {"query": "inflation"}) == [422] * 5
