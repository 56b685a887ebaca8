"""docs/settings.md and the deployment files name the settings that the code reads, and no other."""

import re
from pathlib import Path

import pytest

from conclave_gateway.identity.providers import IdentitySettings
from conclave_scout.settings import ScoutSettings
from conclave_shared.environment.settings import Settings

ROOT = Path(__file__).parents[2]
VALIDATED = {
    field.validation_alias or f"CONCLAVE_{name.upper()}"
    for shape in (Settings, IdentitySettings, ScoutSettings)
    for name, field in shape.model_fields.items()
}
READ_BY_THE_COMMAND = {
    f"CONCLAVE_{name}" for name in ("API_KEY", "BUILTIN_MODEL", "HOME", "LOG_FORMAT", "LOG_LEVEL", "URL")
}


def named_in(pattern):
    text = "\n".join(file.read_text() for file in ROOT.glob(pattern))
    return set(re.findall(r"\b(?:CONCLAVE|OPENROUTER|OPENLEGI|EXA|PISTE|JUDILIBRE)_[A-Z_]+", text))


def test_every_setting_is_documented():
    assert named_in("docs/settings.md") == VALIDATED | READ_BY_THE_COMMAND


@pytest.mark.parametrize("pattern", ["docker-compose.yml", ".env.example", "deploy/**/*.yaml"])
def test_deployments_set_nothing_that_would_be_ignored(pattern):
    read_by_compose = {"CONCLAVE_PORT"}
    assert named_in(pattern)
    assert named_in(pattern) <= VALIDATED | READ_BY_THE_COMMAND | read_by_compose
