import pytest

from tests.support.instances import embedded

pytest.register_assert_rewrite("tests.limits")


@pytest.fixture(scope="module")
async def instance(environment):
    """Replaces the shared instance, since the trials fill it and change its settings."""
    async with embedded(environment()) as running:
        yield running
