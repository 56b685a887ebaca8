import pytest

from tests.support.instances import embedded

TRIAL_MODULES = ("counts", "documents", "files", "reached", "replies", "requests")
pytest.register_assert_rewrite(*(f"tests.limits.{name}" for name in TRIAL_MODULES))


@pytest.fixture(scope="module")
async def instance(environment):
    """Replaces the shared instance, since the trials fill it and change its settings."""
    async with embedded(environment()) as running:
        yield running
