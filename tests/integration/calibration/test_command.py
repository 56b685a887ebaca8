import asyncio
import json
import os
import subprocess
import sys

import pytest

from tests.fakes.provider import HttpError
from tests.support import reviewers
from tests.support.reviewers import on_the_wire


@pytest.fixture
def calibrate(admin):
    variables = os.environ | {"CONCLAVE_URL": admin.url, "CONCLAVE_API_KEY": admin.key}

    def run(*arguments):
        command = [sys.executable, "-m", "conclave", "calibrate", *arguments]
        return asyncio.to_thread(subprocess.run, command, env=variables, capture_output=True, text=True)

    return run


async def test_the_exit_code_is_zero_only_for_a_campaign_that_conforms(calibrate, provider):
    provider.script("reviewer", on_the_wire(reviewers.knows_the_answers))
    good = await calibrate("--model", "beta/two", "--json")
    assert (good.returncode, json.loads(good.stdout)["model"]) == (0, "beta/two")

    provider.script("reviewer", on_the_wire(reviewers.always_approves))
    bad = await calibrate("--model", "beta/two")
    assert bad.returncode == 1
    assert "Defects found: 0% of 55 (95% interval: 0% to 7%)" in bad.stdout
    assert "Regression: from 100% to 17%" in bad.stdout
    assert bad.stdout.endswith("The campaign does not conform.\n")


async def test_a_failed_campaign_says_why_and_how_to_go_on(calibrate, provider):
    provider.script("reviewer", HttpError(400, "Flagged by moderation"))
    failed = await calibrate("--pattern", "p7", "--domain", "science")
    assert failed.returncode == 1
    assert "Flagged by moderation" in failed.stdout
    provider.reset()
    resumed = await calibrate("--resume", failed.stderr.split()[-1])
    assert "Cases passed:  100% of 1" in resumed.stdout
    assert (resumed.returncode, "is incomplete" in resumed.stdout) == (1, True)


async def test_an_unknown_pattern_is_a_usage_error(calibrate):
    refused = await calibrate("--pattern", "P13")
    assert (refused.returncode, "--pattern" in refused.stderr) == (2, True)
