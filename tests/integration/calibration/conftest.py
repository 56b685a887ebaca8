import pytest

from tests.support.instances import embedded

_RESET = """
DELETE FROM jobs; DELETE FROM role_assignments; DELETE FROM calibration_cases WHERE NOT built_in;
DELETE FROM claim_sets WHERE NOT built_in;
UPDATE models SET active = true WHERE spec->>'kind' = 'chat' AND NOT active
"""


@pytest.fixture(scope="module")
async def bench(environment):
    async with embedded(environment()) as running:
        yield running


@pytest.fixture
async def admin(bench, provider):
    """On an instance with no campaign, no assignment and no case of its own."""
    await bench.database.execute(_RESET)
    return bench.admin
