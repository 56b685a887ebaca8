"""Pins which prompts make up each role's system message. Their wording is in their own files."""

import re

import pytest

from conclave.hosting.installation import prompts_of
from conclave_shared.configuration.prompts import PLACEHOLDER, read_prompts
from tests.support.panels import VERDICT, script_council

MODES = ["quick", "verified", "debate", "council"]
PATTERNS = {
    prompt.name: ".*?".join(map(re.escape, PLACEHOLDER.split(prompt.body)[::2]))
    for prompt in sorted(read_prompts(prompts_of("roles")), key=lambda prompt: -len(prompt.body))
}


@pytest.fixture
def outline(api, provider):
    """Runs, and gives each distinct system message with the prompts' names in place of their text."""

    async def run(mode, **settings):
        if mode == "council":
            script_council(provider)
        provider.script("reviewer", {"problems": [{"severity": "minor", "description": "Terse."}]})
        await api.ask(mode=mode, **settings)
        return sorted({named(request.system) for request in provider.requests})

    return run


def named(system):
    for name, pattern in PATTERNS.items():
        system = re.sub(pattern, f"[{name}]", system)
    return system.replace("\n\n", " + ").replace("\n", " ")


@pytest.mark.parametrize("mode", MODES)
async def test_an_empty_pack_with_standard_settings_gives_base_and_role(outline, snapshot, mode):
    assert await outline(mode) == snapshot


@pytest.mark.parametrize(
    ("mode", "plainness", "method"),
    [
        ("quick", "expert", None),
        ("verified", "accessible", "six_hats"),
        ("debate", "general", "triz"),
        ("council", "expert", "scamper"),
    ],
)
async def test_writers_get_the_controls_and_judges_their_checks(outline, snapshot, mode, plainness, method):
    settings = {"plainness": plainness, "depth": "dossier", "method": method, "criteria": ["Be fair"]}
    assert await outline(mode, **settings) == snapshot


@pytest.mark.parametrize(("mode", "role"), [("debate", "arbiter"), ("council", "chair")])
async def test_the_whole_dossier_is_delivered_with_no_cap_on_its_length(api, provider, mode, role):
    dossier = "> **In brief**\n\n" + "\n\n".join(f"## Part {n}\n\nA long development." for n in range(200))
    provider.script(role, (VERDICT if mode == "council" else {}) | {"answer": dossier})
    assert (await api.ask(mode=mode, depth="dossier"))["answer"].startswith(dossier)
    assert "max_tokens" not in provider.seen(role)[0].body
