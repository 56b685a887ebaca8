import pytest

from tests.support.api import ok
from tests.support.instances import embedded


@pytest.fixture(scope="module")
async def instance(environment):
    """Replaces the shared instance, since these tests change its limits."""
    async with embedded(environment(lease_seconds=3)) as running:
        yield running


@pytest.fixture
async def set_limits(instance):
    async def save(**limits):
        ok(await instance.admin.put("/admin/limits", json=limits))

    yield save
    await save()
